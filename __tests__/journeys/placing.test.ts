import { setTimeout } from 'node:timers/promises';
import { Game } from '../../src';
import { toRle } from '../../src/operations/save';
import { limitThreads } from '../../src/runtime/threads';
import { Journey, KEY, pasted } from '../support/journey';

// Each further thread would follow the gun afresh, which adds to the total work.
beforeAll(() => limitThreads(1));

/** Each look draws the whole screen, so the tests look only this often. */
const POLL_MS = 250;
const hasEnded = (rows: string[]) => / miss +│/.test(rows[1]);

/** The search has real threads, so it takes real time. This waits until its best outcome matches. */
async function untilBestIs(journey: Journey, outcome: RegExp) {
  for (;;) {
    const rows = await journey.rows();
    const list = rows.slice(3, 7).map((row) => row.split('│')[1]?.trim());
    if (outcome.test(list.join(' '))) return;
    if (hasEnded(rows)) throw new Error(`The search ended with:\n${rows.join('\n')}`);
    await setTimeout(POLL_MS);
  }
}

test('a gun, a Snark and an eater are put together from the gallery in under 40 keys', async () => {
  const journey = await Journey.start();
  let keyCount = 0;
  const type = async (keys: string) => {
    keyCount += keys.length;
    for (const key of keys) await journey.press(key).settle();
  };
  await type('/simk\rHHKKK/snar\t@');
  await untilBestIs(journey, /^\d+× survives, and a stream of gliders leaves south-west/);
  await type('\rHHJJ/eater 1\t@');
  await untilBestIs(journey, /^\d+× survives, and a gun of period 120 remains/);
  // Which placements have been found by now depends on timing, so the eater may land anywhere.
  const withoutEater = new Set(journey.cells);
  await type('\r');
  expect(keyCount).toBeLessThan(40);

  // The gun has 36 cells, the Snark 49 and the eater 7.
  expect(journey.cells).toHaveLength(36 + 49 + 7);
  const eater = journey.cells.filter((cell) => !withoutEater.has(cell));
  expect(eater).toHaveLength(7);
  const built = new Game({ text: toRle(journey.simulation.scene()) });
  expect(built.run(600).identify()).toMatchObject({ kind: 'oscillator', period: 120 });
  // Without the eater, the turned stream gets away.
  for (const cell of eater) built.set(...(cell.split(',').map(Number) as [number, number]), '.');
  expect(built.identify().emits).toMatchObject([{ name: 'glider', directions: { SW: 1 } }]);
}, 120_000);

const aiming = (edges: string) =>
  Journey.empty({ edges })
    .run('glider 0 0', 'cursor 14 14')
    .press(pasted('x = 4, y = 4\n2o$obo$2bo$2b2o!'));

test('the arrows step through placements, Esc leaves the world whole, and a landing is one undo', async () => {
  const journey = await aiming('infinite');
  const before = journey.state;
  await journey.press('@').settle();
  await untilBestIs(journey, /^\d+× survives, and nothing else is left/);
  // Nearer placements renumber the examples, until the search has ended.
  while (!hasEnded(await journey.rows())) await setTimeout(POLL_MS);
  expect(await journey.press(KEY.right).screen()).toMatch(/│ 2 of /);
  await journey.press(KEY.escape);
  expect(journey.state).toEqual(before);
  expect(journey.controller.frame.isPasting).toBe(true);

  await journey.run('place 4');
  await untilBestIs(journey, /^\d+× survives, and nothing else is left/);
  await journey.press(KEY.enter).settle();
  expect(new Game({ text: toRle(journey.simulation.scene()) }).run(200).population).toBe(7n);
  expect((await journey.press('u').settle()).state).toEqual(before);
}, 60_000);

test('on a board, it offers to move to the infinite plane, and searches where the cursor was', async () => {
  const journey = await aiming('wrap');
  const before = journey.state;
  expect(await journey.press('@').screen()).toMatch(/needs the infinite plane/);
  expect((await journey.press('n').settle()).state).toEqual(before);

  await journey.press('@', 'y').settle();
  await untilBestIs(journey, /^\d+× survives, and nothing else is left/);
  const { frame, cursor } = journey.controller;
  expect(frame.world.board).toBeNull();
  expect([cursor.at.x - frame.bounds!.x, cursor.at.y - frame.bounds!.y]).toEqual([14n, 14n]);
  await journey.press(KEY.enter).settle();
  expect((await journey.press('u', 'u').settle()).state).toEqual(before);
}, 60_000);

test('too large a search is refused', async () => {
  expect(await aiming('infinite').run('place 5000').screen()).toMatch(/too many/);
});

test('what-if judges a paste under an alternating B0 rule', async () => {
  // A lone cell is an oscillator under this rule, and two that are far apart never meet.
  const journey = await Journey.empty({ edges: 'infinite', rule: 'B026/S1' })
    .run('cursor 0 0')
    .press(pasted('x = 1, y = 1, rule = B026/S1\no!'), KEY.enter)
    .settle()
    .run('cursor 12 0')
    .press(pasted('x = 1, y = 1, rule = B026/S1\no!'), 'i')
    .settle();
  expect(await journey.screen()).toMatch(/survives/);
});
