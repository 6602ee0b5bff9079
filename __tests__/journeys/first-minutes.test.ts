import { writeFileSync } from 'node:fs';
import { LESSONS } from '../../src/dashboard/ui/tour/lessons';
import { Journey, KEY, scratchFolder } from '../support/journey';

const foot = async (journey: Journey) => (await journey.rows()).at(-1)!;
const title = async (journey: Journey) => (await journey.rows())[0];
/** Chooses the core item at that place in the menu. */
const fromMenu = (index: number) => `\t${KEY.down.repeat(index)}\r`;

describe('the menu', () => {
  it("asks where to bring to life and to kill, with the cursor's place filled in", async () => {
    const journey = await Journey.empty().press(fromMenu(3));
    expect([await foot(journey), journey.cells]).toEqual([
      expect.stringContaining('BringToLife X Y: 10 10'),
      [],
    ]);
    expect((await journey.press('3 4\r', '\r', '\r')).cells).toEqual(['3,4', '10,10']);
    expect(await foot(await journey.press(KEY.down, '\r'))).toContain('Kill X Y: 10 10');
    expect((await journey.press('\r')).cells).toEqual(['3,4']);
  });

  it('asks when to pause, with "now" filled in', async () => {
    const journey = await Journey.start().press('g', fromMenu(2));
    expect(await foot(journey)).toContain('Pause GEN: now');
    expect((await journey.press('25\r').wait(5000)).generation).toBe(25n);
    expect((await journey.press('g', '\r', '\r')).controller.playback.isRunning).toBe(false);
  });
});

it.each([
  ['bb', 'Cell 10,10 is already alive'],
  ['x', 'Cell 10,10 is already dead'],
  ['11', 'Those cells are already alive'],
  ['X', 'The board is already empty'],
  ['gg', 'Already running'],
  ['p', 'Already paused'],
  ['R', 'Already at generation 0'],
  ['-----', 'This is the slowest speed'],
  [']'.repeat(9), 'This is the closest zoom'],
  ['f', 'Nothing is alive'],
  ['r'.repeat(9), 'No dead cell is left'],
  [':life\r', 'you are playing it already'],
  [':edges dead\rLl', 'The board ends here'],
])('says why %j changes nothing', async (keys, reason) => {
  expect(
    await Journey.empty()
      .press(...keys)
      .screen(),
  ).toContain(reason);
});

it.each([
  ['paused', ''],
  ['running', 'g'],
  ['selecting', 'vl'],
  ['carrying', '/glider\t'],
  ['after a mistake', `:${'x'.repeat(90)}\r`],
  ['under a pop-up', '?'],
])('keeps ? : and q in the foot when %s', async (_, keys) => {
  expect(await foot(await Journey.start().press(keys))).toMatch(/\? help {2}: command {2}q quit/);
  expect(await foot(await Journey.start({ screen: '40x12' }).press(keys))).toMatch(/\? {2}: {2}q/);
});

describe('the other game', () => {
  const ruleOf = ({ simulation }: Journey) => simulation.world.rule.name;

  it('is in view, and one key away each way', async () => {
    const journey = await Journey.start();
    const before = journey.state;
    expect(await title(journey)).toContain('Z Livestock');
    expect([ruleOf(await journey.press('Z')), ruleOf(await journey.press('Z'))]).toEqual([
      'Livestock',
      'B3/S23',
    ]);
    expect([ruleOf(await journey.run('livestock')), ruleOf(await journey.run('life'))]).toEqual([
      'Livestock',
      'B3/S23',
    ]);
    expect((await journey.press(...'uuuu')).state).toEqual(before);
  });

  it.each(['wolf', 'Sheep', 'wolves', 'farmer'])('is found in the gallery by %s', async (word) => {
    expect(await Journey.start().press(`/${word}`).screen()).toMatch(/Livestock +ecosystems/);
  });
});

describe('the rules page', () => {
  it("shows all of Life's rules at 80x24, each with a true picture", async () => {
    const rows = await Journey.start().press('E').rows();
    expect(rows.join('\n')).toMatch(/The rules of Life B3\/S23[^]*overpopulation/);
    const pictures = rows.flatMap((row, y) =>
      [...row.matchAll(/[■·]\[([■·])\][■·] → \[([■·])\]/g)].map(({ index, 1: cell, 2: after }) => {
        const square = rows.slice(y - 1, y + 2).map((line) => line.slice(index, index + 5));
        const isAlive = cell === '■';
        return { isAlive, count: square.join('').split('■').length - 1 - Number(isAlive), after };
      }),
    );
    expect(pictures).toHaveLength(5);
    for (const { isAlive, count, after } of pictures)
      expect(after).toBe(count === 3 || (isAlive && count === 2) ? '■' : '·');
  });

  it('scrolls to the last of the rules of Livestock', async () => {
    const journey = await Journey.start({ rule: 'Livestock', screen: '80x16' }).press('E');
    expect(await journey.screen()).toMatch(/\[S\]. → \[·\][^]*predation/);
    expect(await journey.screen()).not.toContain('moves at random');
    expect(await journey.press('   ').screen()).toContain('moves at random');
  });

  it.each(['WireWorld', 'R5,C0,M1,S34..58,B34..45,NM', '/2/256', 'B2/S34H', 'Meadow'])(
    'opens for %s',
    async (rule) => {
      const screen = await Journey.start({ rule }).press('E').screen();
      expect(screen).toMatch(/The rules of [^]*cell[^]*Esc close/);
    },
  );
});

describe('the tour', () => {
  const lesson = async (journey: Journey) =>
    /Tour \d+\/\d+ · ([\w ]+\w)/.exec(await journey.screen())?.[1];

  it('follows a user who does as it says, ends on an ecosystem, and Q brings their world back', async () => {
    const journey = await Journey.start().press('s');
    const before = journey.state;
    const steps: [string, string, number?][] = [
      [':tour\r', 'Draw a blinker'],
      [' l l', 'Draw a blinker'],
      [' ', 'Step'],
      ['sss', 'Ask why'],
      ['ehe', 'Launch a glider'],
      ['2', 'Over the edge'],
      ['g', 'Go back in time', 4500],
      ['SSSSS', 'Meet the wolves'],
      ['Zg', 'Your turn', 3500],
    ];
    for (const [keys, wanted, wait = 0] of steps) {
      await journey.press(...keys).wait(wait);
      expect([keys, await lesson(journey)]).toEqual([keys, wanted]);
      // The glider has come in at the left.
      if (wanted === 'Go back in time') expect(journey.controller.frame.bounds!.x).toBeLessThan(6n);
    }
    expect(await lesson(await journey.press(KEY.escape))).toBeUndefined();
    expect(journey.simulation.world.rule.name).toBe('Meadow');
    expect((await journey.press('Q')).state).toEqual(before);
  });

  it('can be watched by pressing T alone, from any game, with no text cut short', async () => {
    const journey = await Journey.start({ rule: 'Pasture' });
    for (const { text, keys } of LESSONS) {
      const rows = await journey.press('T').wait(5000).rows();
      const card = rows.slice(16, 22).map((row) => row.slice(28, 79).trim());
      expect(card.join(' ')).toContain(text);
      expect(card.join(' ')).toContain(keys.at(-1)!.join(' '));
    }
    expect(await lesson(await journey.press('T'))).toBeUndefined();
  });
});

describe('the title', () => {
  it("has the file's name, and a star while edits are unsaved", async () => {
    const path = `${scratchFolder()}/row.rle`;
    writeFileSync(path, 'x = 3, y = 1\n3o!');
    const journey = await Journey.start({ source: path });
    const after = async (...keys: string[]) =>
      /\S+\.rle\*?/.exec(await title(await journey.press(...keys).settle()))?.[0];
    expect([await after('s'), await after('Lb'), await after('u'), await after(KEY.redo)]).toEqual([
      'row.rle',
      'row.rle*',
      'row.rle',
      'row.rle*',
    ]);
    expect([await after(`W${journey.path('new.rle')}\r`), await after('u')]).toEqual([
      'new.rle',
      'new.rle*',
    ]);
    expect([await after('X'), await after('u')]).toEqual([undefined, 'new.rle*']);
  });
});

it('shows the seed only once chance has played a part', async () => {
  const showsSeed = async (journey: Journey) => (await journey.screen()).includes('seed ');
  const life = await Journey.empty().press(...'2s');
  expect([
    await showsSeed(life),
    await showsSeed(await life.press('r')),
    await showsSeed(await life.press('u')),
  ]).toEqual([false, true, false]);
  const farm = await Journey.empty({ rule: 'Livestock' }).press(...'bs');
  expect([await showsSeed(farm), await showsSeed(await farm.press(...'BBbs'))]).toEqual([
    false,
    true,
  ]);
});

describe('keys typed before the world has opened', () => {
  it('do what they would do after it', async () => {
    const keys = 'Xllj :rule Livestock\r:brush wolf\rl ';
    const early = await Journey.start({ size: '20x20', openingMs: 500 });
    early.dashboard.receive(keys);
    const late = await Journey.start({ size: '20x20' }).press(keys);
    expect((await early.wait(1000)).state).toEqual(late.state);
    expect(early.controller.cursor.at).toEqual(late.controller.cursor.at);
  });

  it('leave Esc free to stop a slow opening', async () => {
    const journey = await Journey.start({ openingMs: 5000 });
    journey.dashboard.receive('l ');
    (await journey.wait(2000)).dashboard.receive('\x1b');
    expect(await journey.wait(4000).screen()).toContain('Cancelled; this world is empty');
    expect(journey.cells).toEqual([]);
  });

  it.each(['q', 'l\x03'])('leave %j free to quit', async (keys) => {
    const journey = await Journey.start({ openingMs: 500 });
    journey.dashboard.receive(keys);
    expect((await journey.wait(1000)).host.quit).toHaveBeenCalled();
  });
});
