import { refusal, workplace } from '../support/command-line';

const { lifeboard, json } = workplace();
const lines = (line: string) => lifeboard(line).stdout.trim().split('\n');

test('--json has a line for each pattern of the library', () => {
  const entries = lines('patterns --json').map((line) => JSON.parse(line));
  expect(entries.length).toBeGreaterThanOrEqual(60);
  for (const entry of entries)
    expect(Object.keys(entry)).toEqual(['name', 'category', 'description']);
});

test('a query narrows the list', () => {
  const found = lines('patterns gosper gun');
  expect(found).toContainEqual(expect.stringMatching(/^gosper-glider-gun +guns +\S/));
  expect(found.length).toBeLessThan(10);
});

test('a query that finds nothing says so', () => {
  const { status, stdout, stderr } = lifeboard('patterns zzzzzz');
  expect([status, stdout, stderr]).toEqual([0, '', 'lifeboard: no pattern matches "zzzzzz"\n']);
});

test('a name works as a file does, and a misspelt one gets a suggestion', () => {
  expect(json('run gosper-glider-gun -n 1e9').population).toBe('166666713');
  expect(lifeboard('run gosper-glidr-gun -n 1')).toEqual(refusal(/gosper-glider-gun/));
});

test("an ecosystem's name opens its random start, under the world options", () => {
  const options = '--size 30x20 --seed 3 --set hunt=0.4 -n 20 --out -';
  const cellsOf = (line: string) => lines(line).filter((text) => !/^[#!]/.test(text));
  expect(cellsOf(`run meadow ${options}`)).toEqual(cellsOf(`run --rule Meadow ${options}`));
  expect(lines('patterns fire')[0]).toMatch(/^forest-fire +ecosystems/);
});
