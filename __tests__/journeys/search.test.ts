import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { soupCells } from '../../src/formats/catagolue-soup';
import { Journey, KEY } from '../support/journey';

const SEARCH_KEY = '\x06';
/** By then the commonest objects are in their final order. */
const THOUSAND_SOUPS = /\d,\d{3} soups/;

/** The search has real threads, so it takes real time. */
async function until(journey: Journey, wanted: RegExp) {
  const deadline = Date.now() + 40_000;
  while (Date.now() < deadline && !wanted.test(await journey.screen())) await setTimeout(50);
  expect(await journey.screen()).toMatch(wanted);
}

const soupsOf = (journey: Journey) => journey.controller.search!.search.tally.soups;

test('a search fills a table, and Enter opens a soup that made the chosen object', async () => {
  const journey = await Journey.start().run('search C1 k_lifeboard');
  await until(journey, THOUSAND_SOUPS);
  const rows = await journey.rows();
  expect(rows[0]).toContain('Search: B3/S23, C1, k_lifeboard');
  expect(rows.join('\n')).toMatch(/block[^]*blinker[^]*beehive[^]*glider[^]*loaf/);
  expect(rows[3]).toMatch(/^│ +██ +block +[\d,]+/);

  // apgsearch finds its first two gliders in soups 2 and 3.
  await journey.press(KEY.down, KEY.down, KEY.down, KEY.right).wait(300);
  expect(await journey.screen()).toMatch(/xq4_153[^]*soup:k_lifeboard3/);
  await journey.press(KEY.enter).settle();
  expect(await journey.screen()).not.toContain('Search:');
  expect([...journey.simulation.scene().cells.runs()]).toEqual([
    ...soupCells('k_lifeboard3', 'C1').runs(),
  ]);

  await setTimeout(400);
  const soups = soupsOf(journey);
  await setTimeout(300);
  expect(soupsOf(journey)).toBe(soups);
  await journey.press(SEARCH_KEY);
  expect(await journey.screen()).toMatch(/Search: [^]*soup:k_lifeboard2/);
  while (soupsOf(journey) === soups) await setTimeout(50);
}, 60_000);

test('o opens a soup where its object forms, or where a long-lived soup settles', async () => {
  const journey = await Journey.start().run('search C1 k_lifeboard');
  await until(journey, THOUSAND_SOUPS);
  await journey.press(KEY.down, 'o');
  await until(journey, /the blinker forms here/);
  // Soup 0 ends as a traffic light, whose four blinkers form together.
  expect(journey.state.generation).toBe(81n);

  await journey.press(SEARCH_KEY, 'p', '\t');
  expect(await journey.screen()).toMatch(/Longest +settles at generation[^]*Diehards +vanishes/);
  const [longest] = journey.controller.search!.search.tally.lists.longest;
  await journey.press('o');
  await until(journey, /it settles at/);
  expect(journey.state.generation).toBe(BigInt(longest.generation));
}, 60_000);

test("it takes the world's rule, opens soups under it, and saves its haul", async () => {
  const journey = await Journey.start({ rule: 'HighLife', size: '20x20' }).run(
    'search D2_x k_lifeboard',
  );
  await until(journey, /still life/);
  await journey.press(' ', 'w', `${journey.path('haul.json')}\r`);
  const haul = JSON.parse(readFileSync(journey.path('haul.json'), 'utf8'));
  expect(haul).toMatchObject({ root: 'k_lifeboard', rule: 'B36/S23', symmetry: 'D2_x' });
  expect(await journey.screen()).toContain('paused');
  await journey.press(KEY.enter).settle();
  expect(journey.state.world).toMatchObject({ rule: { name: 'B36/S23' }, board: null });
}, 60_000);

test('it stops where nearly every soup explodes', async () => {
  const journey = await Journey.start({ rule: 'B2/S' }).press(SEARCH_KEY);
  await until(journey, /Nearly every soup explodes/);
  expect(await journey.screen()).toMatch(/did not settle +16/);
}, 60_000);

test('it refuses a rule that it cannot search', async () => {
  const journey = await Journey.start({ rule: 'Livestock' }).press(SEARCH_KEY);
  expect(await journey.screen()).toContain('Livestock has 4 states');
});
