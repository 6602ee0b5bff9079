// What keeps the screen readable for someone who strays from the expected path.
import { COMMANDS } from '../../src/dashboard/commands/table';
import { Journey, KEY } from '../support/journey';

/** The board's pane at 80x24, border and all. */
const board = async (journey: Journey) =>
  (await journey.rows()).slice(0, 15).map((row) => row.slice(0, 58));
const step = async (journey: Journey) => Number(/Tour (\d+)\//.exec(await journey.screen())?.[1]);

async function tourAt(wanted: number) {
  const journey = await Journey.start();
  const keys = ['T', 'T', 'T', 'T', 'e', 'T', 'T', 'T', 'T'];
  for (const key of keys.slice(0, wanted)) await journey.press(key).wait(5000);
  return journey;
}

describe('the explanation', () => {
  it.each(['Life', 'Livestock'])('hides no cell of %s, nor the generation', async (rule) => {
    const journey = await Journey.start({ rule }).press('s');
    const before = await board(journey);
    expect(await board(await journey.press('e'))).toEqual(before);
    expect(await journey.screen()).toMatch(/Cell 28,13[^]*Generation 1 /);
  });

  it('keeps clear of both the board and the tour', async () => {
    const journey = await tourAt(3);
    const before = await board(journey);
    expect(await board(await journey.press('e'))).toEqual(before);
    expect(await journey.screen()).toMatch(/Cell 14,6[^]*born[^]*Tour 4/);
  });

  it('leaves out a figure beside it, rather than cut one short', async () => {
    const screen = await Journey.start({ size: '200x200', screen: '50x24' })
      .run('soup')
      .press(...'se')
      .screen();
    expect(screen).toMatch(/Births +[\d,]+ +│/);
  });

  it('still shows on a screen with no stats', async () => {
    expect(await Journey.empty({ screen: '40x12' }).press('e').screen()).toContain('Dead, 0 live');
  });
});

describe('the tour, when the user does something else', () => {
  it.each([
    [1, 'g', 'a paused game of Life'],
    [1, 'Z', 'a paused game of Life'],
    [2, 'X', 'a blinker'],
    [3, 'r', 'a blinker'],
    [6, 'X', 'a glider'],
    [9, 'Z', 'the Game of Livestock'],
  ])('at step %i, after %s, asks for %s and sets it up', async (number, key, need) => {
    const journey = await (await tourAt(number)).press(key).wait(500);
    const words = async () =>
      (await journey.rows()).map((row) => row.slice(28, 79).trim()).join(' ');
    expect(await words()).toContain(`This step needs ${need}`);
    await journey.press('T').wait(500);
    expect(await words()).not.toContain('This step needs');
    expect(await step(journey)).toBe(number);
  });

  it('waits for a glider that starts far from the edge', async () => {
    // From 10,1 it has 12 rows to go, at four generations a row.
    const journey = await (await tourAt(5)).press('H', '2').run('step 47');
    expect(await step(journey)).toBe(6);
    expect(await step(await journey.run('step 13'))).toBe(7);
  });

  it('shows the counts of the species beside "See who wins"', async () => {
    expect(await (await tourAt(9)).screen()).toMatch(/Sheep +\d+[^]*Wolves +\d+[^]*Farmers +\d+/);
  });
});

it('lines up the counts of species whose names differ in length', async () => {
  const rows = await Journey.start({ rule: 'Epidemic' }).rows();
  const ends = rows.flatMap(
    (row) => /^.*(Susceptible|Infected|Immune) +[\d,]+/.exec(row)?.[0].length ?? [],
  );
  expect(ends).toEqual([ends[0], ends[0], ends[0]]);
});

it('sets a long message into the border, which stays whole', async () => {
  const rows = await Journey.start().press('P').rows();
  expect(rows[22]).toMatch(/^╰─ Paste: nothing has been copied.* ─+╯$/);
});

describe('finding a command', () => {
  it('is helped by the : line as one types', async () => {
    const journey = await Journey.start();
    const hint = (keys: string) => journey.press(...keys).screen();
    expect(await hint(':')).toContain('Tab complete');
    expect(await hint('st')).toMatch(/step \[N\].*\n.*stride N/);
    expect(await hint('ep 1')).toMatch(/step \[N\] +Show the next generation/);
  });

  it('is helped by :help WORD', async () => {
    const journey = await Journey.start().run('help Zoom');
    expect(await journey.screen()).toMatch(/Help on Zoom[^]*:zoomin[^]*:zoomout/);
    expect(await journey.screen()).not.toContain(':step');
    expect(await journey.press(KEY.escape).run('help zebra').screen()).toContain(
      'no command mentions',
    );
  });

  it('shows all of every help line at 80 columns', async () => {
    const journey = await Journey.start({ screen: '80x200' }).press('?');
    const screen = await journey.screen();
    expect(COMMANDS.map(({ help }) => help).filter((help) => !screen.includes(help))).toEqual([]);
  });
});

describe('the figures', () => {
  it('round five cells in nine to 55.6%, and give round generations briefly', async () => {
    const screen = await Journey.start({ source: 'glider' }).run('goto 1e9').screen();
    expect(screen).toContain('55.6%');
    expect(screen).toMatch(/─ 5e8 ─+ 1e9 ─/);
  });

  it("keep clear of the plot's axis", async () => {
    const screen = await Journey.start({ source: 'acorn' }).run('goto 1000').screen();
    expect(screen).toMatch(/deaths \d+ {2,}\d+ ┤/);
  });
});

it('gives the whole code of an object in a census, where there is room', async () => {
  const rows = await Journey.start({ source: 'pulsar' }).run('census').rows();
  expect(rows.map((row) => row.slice(59, 79).trim()).join('')).toContain(
    'xp3_co9nas0san9oczgoldlo0oldlogz1047210127401',
  );
});
