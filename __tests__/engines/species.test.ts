import fc from 'fast-check';
import { DEAD, WRAP } from '../../src/core/board';
import { MemoryLimitError } from '../../src/core/errors';
import { freshScene } from '../../src/rules/setup';
import { NEVER } from '../../src/core/work';
import { createUniverse } from '../../src/engines/registry';
import { cellsOf, drawn, expectSameCells, listCells, pictureOf } from '../support/fields';
import { LIVESTOCK, PASTURE } from '../support/models';
import { FARMER } from '../support/reference';

/** Each of the first `count` generations is another draw of the same step. */
function outcomes(rule, before: string, count: number): Map<string, number> {
  const field = drawn(before);
  const board = { width: field.rows[0].length, height: field.rows.length, edges: DEAD };
  const cells = cellsOf(field);
  const universe = createUniverse({ world: { rule, board, seed: 7 }, generation: 0n, cells });
  const tally = new Map<string, number>();
  for (let generation = 0n; generation < count; generation++) {
    universe.restore({ generation, cells });
    universe.advanceTo(generation + 1n, NEVER);
    const after = pictureOf(universe.snapshot().cells, rule, board.width, board.height);
    tally.set(after, (tally.get(after) ?? 0) + 1);
  }
  return tally;
}

const possible = (rule, before) => [...outcomes(rule, before, 40).keys()].sort().join(' or ');

test.each([
  ['a lone sheep lives', 'S', 'S'],
  ['a sheep with three sheep neighbours lives', 'SS/SS', 'SS/SS'],
  ['a sheep with more dies', 'SSS/SSS', 'S.S/S.S'],
  ['a sheep next to a wolf dies', 'SW', '.W'],
  ['a sheep does not mind a farmer', 'SF', 'SF'],
  ['a lone wolf lives', 'W', 'W'],
  ['wolves are never crowded', 'WWW/WWW', 'WWW/WWW'],
  ['a wolf next to a farmer dies', 'WF', '.F'],
  ['a dying wolf still kills', 'SWF', '..F'],
  ['two sheep breed', 'S.S', 'SSS'],
  ['two wolves breed', 'W.W', 'WWW'],
  ['two farmers breed, and the birth blocks their move', 'F.F', 'FFF'],
  ['one parent is too few', 'S.W', 'S.W'],
  ['three are too many', 'SS/S.', 'SS/S.'],
  ['sheep win a tie with wolves', 'S.S/.../W.W', 'SSS/.S./WWW'],
  ['sheep win a tie with farmers', 'S.F/SWF', '.SF/..F'],
  ['wolves win a tie with farmers', 'W.F/WSF', 'WWF/W.F'],
  ['dying parents still breed', '..../SSWW/....', 'SSWW/S.WW/SSWW'],
  ['a farmer with a free cell must move', 'F.', '.F'],
  ['a farmer moves only once', 'F..', '.F.'],
  ['a farmer may go either way', '.F.', '..F or F..'],
  ['a farmer does not follow another', 'FF.', 'F.F'],
  ['a farmer does not take the cell of one who has just left', '.FF', 'F.F'],
  ['any one of three farmers may get the cell', 'FF/F.', '.F/FF or F./FF or FF/.F'],
])('Livestock: %s', (_, before, after) => {
  expect(possible(LIVESTOCK, before)).toBe(after);
});

test.each([
  ['a wolf may take the cell of its prey', 'SW', '.W or WW'],
  ['a wolf with no sheep starves', 'WW', '..'],
  ['a farmer kills a wolf that has fed', 'SWF', '..F or W.F'],
  ['crowded sheep die', 'SSS/SSS', 'S.S/S.S'],
  ['sheep breed', 'S.S', 'SSS'],
  ['wolves do not', 'W.W', '...'],
  ['nor do farmers', 'F.F', '.FF or FF.'],
])('Pasture: %s', (_, before, after) => {
  expect(possible(PASTURE, before)).toBe(after);
});

test.each([
  ['a farmer in the open', LIVESTOCK, '...../...../..F../...../.....', 8],
  ['a farmer in a corner', LIVESTOCK, 'F./..', 3],
  ['a farmer beside a sheep', LIVESTOCK, '.../SF./...', 7],
  ['a cell that two farmers want', PASTURE, 'F.F', 2],
  ['a cell that eight farmers want', LIVESTOCK, 'FFF/F.F/FFF', 8],
  ['a hunt', PASTURE, 'SW', 2],
])('%s has evenly likely outcomes', (_, rule, before, choices) => {
  const expected = 300;
  const counts = [...outcomes(rule, before, expected * choices).values()];
  const chiSquared = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  expect(counts).toHaveLength(choices);
  // One fair trial in a thousand passes this with seven degrees of freedom.
  expect(chiSquared).toBeLessThan(24.3);
});

test('farmers are never lost or merged', () => {
  const side = fc.integer({ min: 1, max: 90 });
  const worlds = fc.record({
    rule: fc.constantFrom(LIVESTOCK, PASTURE),
    edges: fc.constantFrom(WRAP, DEAD, null),
    size: fc.record({ width: side, height: side }),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(worlds, (options) => {
      const { cells } = freshScene({ ...options, rule: LIVESTOCK, random: 0.5 });
      const universe = createUniverse({ ...freshScene(options), cells });
      for (let generation = 1n; generation <= 10n; generation++) {
        const before = universe.counts()[FARMER - 1];
        universe.advanceTo(generation, NEVER);
        const born = universe.counts()[FARMER - 1] - before;
        expect(options.rule === PASTURE ? born === 0n : born >= 0n).toBe(true);
      }
    }),
    { seed: 3, numRuns: 30 },
  );
});

test('Pasture on 80x48 keeps all three species for 2,000 steps on 9 seeds of 10', () => {
  const lasting = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].filter((seed) => {
    const size = { width: 80, height: 48 };
    const universe = createUniverse(freshScene({ rule: PASTURE, size, random: true, seed }));
    universe.advanceTo(2000n, NEVER);
    return universe.counts().every((count) => count > 0n);
  });
  expect(lasting.length).toBeGreaterThanOrEqual(9);
});

test('at the memory limit the plane keeps its last whole generation', () => {
  const field = drawn('F.F', 20, 20);
  const scene = { world: { rule: LIVESTOCK, board: null, seed: 1 }, generation: 0n };
  const universe = createUniverse({ ...scene, cells: cellsOf(field) }, 40_000);
  expect(() => universe.advanceTo(10_000n, NEVER)).toThrow(MemoryLimitError);
  const roomy = createUniverse({ ...scene, cells: cellsOf(field) });
  roomy.advanceTo(universe.generation, NEVER);
  expect(universe.counts()[FARMER - 1]).toBeGreaterThan(100n);
  expectSameCells(listCells(universe.snapshot().cells), listCells(roomy.snapshot().cells));
});
