import fc from 'fast-check';
import { parseEdges } from '../../src/core/board';
import { PASTE_MODES, pasteEdit } from '../../src/core/cells/paste';
import { point, rectAt } from '../../src/core/geometry';
import { resolvePosition } from '../../src/core/neighbourhood';
import { createUniverse } from '../../src/engines/registry';
import { parseRule } from '../../src/rules/registry';
import { cellsOf, listCells, listField, randomField } from '../support/fields';

const SIDE = 8;
const EXPECTED = {
  or: (old, pasted) => pasted || old,
  copy: (_, pasted) => pasted,
  xor: (old, pasted) => (pasted ? (old ? 0 : pasted) : old),
  and: (old, pasted) => (old && pasted ? old : 0),
};
const EDGES = ['infinite', 'wrap', 'shifted+3', 'shifted-sides-2', 'klein+1', 'klein-sides'];

test.each(PASTE_MODES)('%s lands as it would cell by cell, across any edges', (mode) => {
  const corner = fc.nat(SIDE - 1);
  const edgeNames = fc.constantFrom(...EDGES, 'cross-surface');
  const rules = fc.constantFrom('Life', '/2/4');
  fc.assert(
    fc.property(fc.nat(), edgeNames, rules, corner, corner, (seed, name, notation, left, top) => {
      const [edges, rule] = [parseEdges(name), parseRule(notation)];
      const board = edges && { width: SIDE, height: SIDE, edges };
      const before = randomField(SIDE, SIDE, rule.states.length, seed);
      const pasted = { ...randomField(4, 3, rule.states.length, seed + 1), left, top };

      // Over the corner of a cross-surface, a frame would land on itself.
      fc.pre(name !== 'cross-surface' || left + 4 <= SIDE || top + 3 <= SIDE);

      const rows = Array.from({ length: 2 * SIDE }, (_, y) => [...(before.rows[y] ?? [])]);
      pasted.rows.forEach((row, dy) =>
        row.forEach((state, dx) => {
          const [x, y] = resolvePosition(board, left + dx, top + dy)!;
          rows[y][x] = EXPECTED[mode](rows[y][x] ?? 0, state);
        }),
      );

      const cells = cellsOf(before);
      const universe = createUniverse({ world: { rule, board, seed: 1 }, generation: 0n, cells });
      const paste = { cells: cellsOf(pasted), frame: rectAt(point(left, top), 4, 3) };
      universe.edit(pasteEdit(paste, mode, { rule, board }, () => cells));
      expect(listCells(universe.snapshot().cells)).toEqual(listField({ left: 0, top: 0, rows }));
    }),
    { seed: 7, numRuns: 60 },
  );
});

test('a dead margin may overhang a dead edge', () => {
  const board = { width: 3, height: 3, edges: parseEdges('dead')! };
  const paste = { cells: cellsOf([[2, 2, 1]]), frame: rectAt(point(1, 1), 50, 50) };
  const { erase } = pasteEdit(paste, 'copy', { rule: parseRule('Life'), board }, () => cellsOf([]));
  expect(erase).toEqual([rectAt(point(1, 1), 2, 2)]);
});
