import { readFileSync } from 'node:fs';
import { COMMANDS } from '../../src/dashboard/commands/table';
import { Journey, KEY, mouse } from '../support/journey';

const ruleOf = ({ simulation }: Journey) => simulation.world.rule.name;
const foot = async (journey: Journey) => (await journey.rows()).at(-1)!;

describe('the gallery', () => {
  it('goes from shelf to shelf with the arrows', async () => {
    const journey = await Journey.start().press('/');
    expect(await journey.screen()).toMatch(/Favourites[^]*gosper-glider-gun[^]*Ecosystems/);
    expect(ruleOf(await journey.press(KEY.right, KEY.right, KEY.left, '\r'))).toBe('Livestock');
  });

  it.each([
    ['meadow', 'Meadow'],
    ['fire', 'ForestFire'],
    ['highlife', 'B36/S23'],
    ['lwss', 'B3/S23'],
  ])('opens "%s" as a world, which undo takes back', async (query, rule) => {
    const journey = await Journey.start();
    const before = journey.state;
    expect(ruleOf(await journey.press(`/${query}\r`).settle())).toBe(rule);
    expect(journey.cells).not.toEqual(before.cells);
    expect((await journey.press('u')).state).toEqual(before);
  });

  it('carries a pattern by its middle, even when it is turned', async () => {
    expect((await Journey.empty().press('/blinker\t', '\r')).cells).toEqual([
      '9,10',
      '10,10',
      '11,10',
    ]);
    expect((await Journey.empty().press('/blinker\t', '>\r')).cells).toEqual([
      '10,9',
      '10,10',
      '10,11',
    ]);
  });
});

describe('the first screen', () => {
  const bare = () => Journey.start({ options: {} });

  it('moves and offers ways in, while the world underneath waits', async () => {
    const journey = await bare().wait(300);
    const first = await journey.screen();
    expect(first).toMatch(/d draw[^]*\/ patterns[^]*Z Livestock[^]*U ecosystems[^]*T two-minute/);
    expect(await journey.wait(300).screen()).not.toEqual(first);
    expect([journey.generation, journey.cells.length]).toEqual([0n, 7]);
  });

  it('gives way to any key, which acts at once', async () => {
    const journey = await bare().wait(300).press('s');
    expect([journey.generation, journey.cells.length]).toEqual([1n, 8]);
    expect(await journey.screen()).not.toContain('ecosystems');
  });

  it('leads to an empty board, or by a click to an ecosystem', async () => {
    expect((await bare().press('d')).cells).toEqual([]);
    const journey = await bare();
    const rows = await journey.rows();
    const row = rows.findIndex((text) => text.includes('U ecosystems'));
    await journey.press(mouse('press', rows[row].indexOf('ecosystems'), row), '\r').settle();
    expect(ruleOf(journey)).toBe('Meadow');
  });

  it('is left out when a world is asked for', async () => {
    for (const start of [{ source: 'glider' }, { rule: 'Pasture' }, { options: {}, go: true }])
      expect(await Journey.start(start).screen()).not.toContain('two-minute');
  });
});

describe('the menu', () => {
  it('follows the core items with those that suit the world', async () => {
    const journey = await Journey.start();
    expect(await journey.screen()).toMatch(/LoadScreen[^]*Identify[^]*Census[^]*Paste[^]*Gallery/);
    const meadow = await journey.press('/meadow\r').screen();
    expect(meadow).toMatch(/Step[^]*LoadScreen[^]*Sliders[^]*regrow[^]*graze[^]*hunt/);
    expect(meadow).not.toContain('Census');
  });
});

describe('the palette', () => {
  it.each([':', '?'])('has every description whole at 80 columns under %s', async (key) => {
    const journey = await Journey.start().press(key);
    let seen = '';
    for (let row = 0; row < 1.5 * COMMANDS.length; row += 10)
      seen += await journey.press('\x1b[6~').screen();
    expect(COMMANDS.filter(({ help }) => !seen.includes(help))).toEqual([]);
  });

  it('finds a command by words of its description, or by its key', async () => {
    expect((await Journey.start().press(':clear the board\r')).cells).toEqual([]);
    expect(await Journey.start().press(':Ctrl-R').screen()).toContain('Redo the change');
  });

  it('runs the row that the arrows choose, and recalls earlier lines', async () => {
    const journey = await Journey.start().press(':', KEY.down, KEY.down, KEY.up, '\r');
    expect(journey.generation).toBe(1n);
    expect((await journey.run('step 3').press(':', KEY.up, '\r')).generation).toBe(7n);
  });
});

describe('notices', () => {
  it('say that the farmers have filled the land, and lead to Pasture', async () => {
    const journey = await Journey.start({ rule: 'Livestock' }).press('s');
    expect(await journey.screen()).not.toContain('filled');
    expect(await journey.press('g').wait(5000).screen()).toContain('farmers have filled the land');
    expect(await journey.screen()).not.toContain('Not settled');
    expect(ruleOf(await journey.press('U\r').settle())).toBe('Pasture');
  });

  it("say that Random's cells died out, until the world is edited", async () => {
    const journey = await Journey.empty({ size: '200x200' }).press('r', 'g').wait(1000);
    expect(await journey.screen()).toMatch(/Random's 50 cells died out.*:soup/);
    expect(await journey.press('p', ' ').screen()).not.toContain(':soup');
  });
});

it('pauses a run with Space, and only then toggles a cell', async () => {
  const journey = await Journey.empty().press('g', ' ');
  expect([journey.controller.playback.isRunning, journey.cells]).toEqual([false, []]);
  expect((await journey.press(' ')).cells).toEqual(['10,10']);
});

it('swaps between the two worlds that Z has left', async () => {
  const journey = await Journey.start({ source: 'highlife-bomber' }).press('ssl ');
  const [own, cursor] = [journey.state, journey.controller.cursor.at];
  const farm = (await journey.press('Z', 'sss')).state;
  expect((await journey.press('Z')).state).toEqual(own);
  expect(journey.controller.cursor.at).toEqual(cursor);
  expect((await journey.press('Z')).state).toEqual(farm);
  expect((await journey.press('u')).state).toEqual(own);
});

it("returns from the tour to the user's own world with one key, even after a second tour", async () => {
  const journey = await Journey.start().press('s');
  const own = journey.state;
  await journey.press('T', 'T', KEY.escape, 'T', 'Q');
  expect(journey.state).toEqual(own);
  expect(await journey.screen()).not.toContain('Tour');
});

describe('prompts', () => {
  it.each(['(3,4)', '(3, 4)', '( 3 , 4 )', '(3 4)'])('take %s', async (point) => {
    const journey = await Journey.empty().run(`bringtolife ${point}`);
    expect(journey.cells).toEqual(['3,4']);
    await journey.press(':cursor\r', `${point}\r`);
    expect(journey.controller.cursor.at).toEqual({ x: 3n, y: 4n });
  });

  it('take bracketed points beside the name of a file', async () => {
    const journey = await Journey.empty().run('glider (1,1)');
    const path = journey.path('ship (1,2).txt');
    await journey.run(
      `savepattern (1,1), (3, 3) ${path} plain`,
      'killall',
      `loadpattern ${path} (10,0)`,
    );
    expect(readFileSync(path, 'utf8')).toBe('.O.\n..O\nOOO\n');
    expect(journey.cells).toEqual(['11,0', '12,1', '10,2', '11,2', '12,2']);
  });

  it('suggest plain rows only for a new small world', async () => {
    expect(await foot(await Journey.empty().press('W'))).toContain('screen.txt plain');
    expect(await foot(await Journey.empty().press('w\r'))).toContain('pattern.txt plain');
    for (const start of [{ size: '500x500' }, { rule: 'Meadow' }])
      expect(await foot(await Journey.empty(start).press('W'))).toContain('screen.rle');
  });

  it('show a long hint whole', async () => {
    const screen = await Journey.start().press(':edges\r').screen();
    expect(screen).toMatch(/wrap dead infinite[^]*shifted-sides/);
  });
});

describe('Z after the gallery', () => {
  const title = async (journey: Journey) => (await journey.rows())[0];

  it('returns to the drawing that an ecosystem replaced, and names where it leads', async () => {
    const journey = await Journey.empty().press('1\r').settle();
    const drawing = journey.state;
    expect(journey.cells).toHaveLength(3);
    expect(await title(await journey.press('/meadow\r').settle())).toContain('Z Life');
    expect((await journey.press('Z').settle()).state).toEqual(drawing);
    expect(await title(journey)).toContain('Z Meadow');
    expect(ruleOf(await journey.press('Z').settle())).toBe('Meadow');
  });

  it('still leads to the drawing after a second ecosystem', async () => {
    const journey = await Journey.start();
    const before = journey.state;
    await journey.press('/meadow\r').settle().press('/pasture\r').settle();
    expect((await journey.press('Z').settle()).state).toEqual(before);
  });
});

describe("a model's own board", () => {
  it.each([
    // Half blocks show 50 of the 51 rows.
    ['120x36', 'wolf-sheep', 'normal'],
    // Half blocks would show only 26 of them.
    ['80x24', 'wolf-sheep', 'far'],
    // Braille shows 52 of the 60 rows.
    ['80x24', 'wa-tor', 'far'],
  ])('at %s, %s opens at the zoom "%s"', async (screen, name, zoom) => {
    const journey = await Journey.start({ screen }).press(`/${name}\r`).settle();
    expect(await journey.screen()).toContain(`zoom ${zoom}`);
  });

  it('is fitted again when the terminal changes, though a row was out of view', async () => {
    const journey = await Journey.start({ screen: '120x36' }).press('/wolf-sheep\r').settle();
    await journey.resize('80x24');
    expect(await journey.screen()).toContain('zoom far');
    await journey.resize('124x36');
    expect(await journey.screen()).toContain('zoom normal');
  });
});
