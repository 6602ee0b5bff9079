import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { judge } from '../../src/analysis/puzzle/judge';
import { describeGoal } from '../../src/analysis/puzzle/wording';
import { runToCompletion } from '../../src/core/work';
import { createUniverse } from '../../src/engines/registry';
import { loadPuzzle } from '../../src/operations/puzzles';
import { scratchFolder } from '../support/journey';

function load(text: string) {
  const path = join(scratchFolder(), 'puzzle.yaml');
  writeFileSync(path, text);
  return loadPuzzle(path);
}

const gliderOn = (suffix: string) =>
  `world: |\n  x = 3, y = 3, rule = B3/S23${suffix}\n  bo$2bo$3o!`;
const fileWith = (world: string, goal = 'population = 0', limit = 'by: 80') =>
  `name: A\n${world}\ndraw: { cells: 4, area: [1, 1, 5, 5] }\ngoal: ${goal}\n${limit}\n`;

test.each([
  [gliderOn(''), 'period = 4 and dx = 1 and dy = 1', 'by: 80', true, 4n],
  [gliderOn(''), 'period = 0 and dx = 0', 'until: 80', false, 4n],
  [gliderOn(''), 'Population >= 5 AND population<=5', 'until: 80', true, 80n],
  // The glider's bounding box arrives one generation before its first shape does.
  [gliderOn(''), 'population in 10,10,12,12 = 5', 'by: 40', true, 39n],
  [gliderOn(''), 'population in 10,10,12,12 = 5', 'by: 36', false, 36n],
  // A glider moves a cell every four generations, even while it lies across the edges.
  [gliderOn(':T8,8'), 'dx >= 0 and dx <= 1 and period < 5', 'until: 80', true, 80n],
  [gliderOn(':T8,8'), 'generation = 16 and period = 4 and dy = 1', 'by: 80', true, 16n],
  ['world: Life', 'period = 0', 'until: 5', true, 5n],
  ['world: block', 'generation > 9 and period = 1', 'by: 80', true, 10n],
  ['rule: Livestock\nworld: |\n  .W.S..\n  .F....', 'wolves = 0 and sheep = 1', 'by: 1', true, 1n],
])('%j with the goal %s, %s', (world, goal, limit, isSolved, generation) => {
  const puzzle = load(fileWith(world, goal, limit));
  const verdict = runToCompletion(judge(puzzle, puzzle.scene.cells));
  expect(verdict).toMatchObject({ isSolved, generation });
});

test.each([
  'world: { rule: Pasture, size: 9x7, edges: dead, seed: 3 }',
  'world: Pasture\nsize: 9x7\nedges: dead\nseed: 3',
  'rule: Pasture\nsize: 9x7\nedges: dead\nseed: 3',
])('a world may be a rule: %j', (text) => {
  const { world, cells } = load(fileWith(text)).scene;
  const board = { width: 9, height: 7, edges: { kind: 'dead' } };
  expect(world).toMatchObject({ rule: { name: 'Pasture' }, board, seed: 3 });
  expect(cells.population).toBeGreaterThan(0n);
});

test.each([
  ['B3/S23:T8,8', 'B3/S29x:T8,8', /line 3: "world"/],
  ['cells: 4', 'cells: 0', /line 5: "cells"/],
  ['5, 5]', '5]', /line 5: .*not an area/],
  ['[1, 1, 5, 5]', '[20, 20, 25, 25]', /line 5: .*off the board/],
  ['population', 'populaton', /line 6: .*did you mean .?population/],
  ['= 0', '== 0', /line 6: .*comparisons/],
  ['= 0', '= 0 or dx = 1', /line 6: .*"and"/],
  ['population', 'period in 1,1,2,2', /line 6: .*only a count/],
  ['by: 80', '', /line 6: .*no time limit/],
  ['by: 80', 'by: 1e9', /line 7: .*100,000/],
  ['by: 80', 'by: 8\nuntil: 8', /line 8: .*both/],
  ['population = 0', 'generation > 80', /line 7: .*rules out/],
  ['world: |', 'world:', /line 3: .*joined into one/],
  ['world: |', 'world: >', /line 2: .*joined into one/],
  [gliderOn(':T8,8'), 'world: glidr', /line 2: .*did you mean .?glider/],
  ['by: 80', 'by: 8\nhnit: a', /line 8: .*hint/],
  ['by: 80', 'by: 8\nsolution:\n  - [1, 1]\n  - [7, 7]', /line 10: cell 7,7/],
])('changing %j to %j is reported with its line', (right, wrong, message) => {
  expect(() => load(fileWith(gliderOn(':T8,8')).replace(right, wrong))).toThrow(message);
});

test('the world may be a file beside the puzzle', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'mine.rle'), 'x = 3, y = 1\n3o!');
  writeFileSync(join(folder, 'puzzle.yaml'), fileWith('world: mine.rle'));
  expect(loadPuzzle(join(folder, 'puzzle.yaml')).scene.cells.population).toBe(3n);
});

test('a setting that stands both in the world and beside it is refused', () => {
  const world = 'world: { rule: Life, size: 8x8 }\nsize: 9x9';
  expect(() => load(fileWith(world))).toThrow(/line 3: "size" is given both/);
});

test.each(['grass', 'dirt'])('%s in an area includes what lies under creatures', (ground) => {
  const world = 'world: { rule: WolfSheep, size: 30x20, seed: 3 }';
  const [inArea, everywhere] = [`${ground} in 0,0,29,19`, ground].map((subject) => {
    const puzzle = load(fileWith(world, `${subject} = -1`, 'until: 1'));
    return / has ([\d,]+|no) /.exec(runToCompletion(judge(puzzle, puzzle.scene.cells)).reason)![1];
  });
  expect(inArea).toBe(everywhere);
});

test.each(['empty', 'empty in 0,0,29,19', 'empty in 0,0,40,40'])(
  '%s counts the cells that have only ground',
  (subject) => {
    const world = 'world: { rule: WolfSheep, size: 30x20, seed: 3 }';
    const puzzle = load(fileWith(world, `${subject} = -1`, 'until: 1'));
    const universe = createUniverse(puzzle.scene);
    universe.advanceTo(1n, () => false);
    const { reason } = runToCompletion(judge(puzzle, puzzle.scene.cells));
    expect(reason).toContain(` has ${30n * 20n - universe.population()} empty cells`);
  },
);

test.each([
  ['period = 1', 'until: 9', 'an unchanging shape, until generation 9'],
  ['period = 4 and dx != 0', 'by: 9', 'a repeat every 4 generations and a move sideways, by'],
  [
    'period > 2 and dx < 0 and dy = 0',
    'by: 9',
    'over 2, a move to the left and no move up or down',
  ],
  ['dx = -2 and dy >= 1', 'by: 9', 'a move of 2 to the left and a move of at least 1 down'],
  ['wolves > 0 and sheep = 0', 'by: 9', 'at least one wolf and no sheep, by'],
  ['population in 0,0,4,4 = 1', 'by: 9', '1 cell in 0,0 to 4,4, by'],
  ['generation = 9 and wolves <= 1200', 'by: 9', 'at most 1,200 wolves, at generation 9'],
  ['generation = 5 and wolves = 2', 'by: 9', 'an age of 5 generations and 2 wolves, by'],
])('the goal %s, %s, is put into words', (goal, limit, words) => {
  const puzzle = load(fileWith('world: { rule: Pasture, size: 9x7 }', goal, limit));
  expect(describeGoal(puzzle.goal)).toContain(words);
});

test.each([
  ['population = 12', 'has 4 cells, but needs 12 cells'],
  ['period = 2', 'has an unchanging shape, but needs a repeat every 2 generations'],
  ['dx > 0', 'has no move sideways, but needs a move to the right'],
])('a block is told how it misses %s', (goal, words) => {
  const puzzle = load(fileWith('world: block', goal));
  expect(runToCompletion(judge(puzzle, puzzle.scene.cells)).reason).toContain(words);
});
