// The three kinds of Cells, and what can be done with them, against plain lists of cells.
import fc from 'fast-check';
import { DEAD, WRAP } from '../../src/core/board';
import {
  cropped,
  mapStates,
  reoriented,
  sameShape,
  wrapOntoBoard,
} from '../../src/core/cells/operations';
import { Raster, rasterShape } from '../../src/core/cells/raster';
import { LimitError } from '../../src/core/errors';
import { ORIGIN, point, rectAt } from '../../src/core/geometry';
import { clip, grown, shrunk, union } from '../../src/core/quadtree/algebra';
import { treeOf } from '../../src/core/quadtree/build';
import { Quadtree } from '../../src/core/quadtree/quadtree';
import { ArrayStore } from '../../src/core/quadtree/store';
import { whole } from '../support/arbitraries';
import { type Cell, cellsOf, drawn, listCells, listField, randomField } from '../support/fields';

const fields = fc
  .tuple(whole(-70, 20), whole(-70, 20), whole(1, 90), whole(1, 70), fc.nat())
  .map(([left, top, width, height, seed]) => {
    return {
      ...randomField(width, height, 2, seed, Math.min(0.6, 60 / width / height)),
      left,
      top,
    };
  });
const areas = fc.tuple(whole(-80, 20), whole(-80, 20), whole(1, 99), whole(1, 99));
const rect = ([x, y, width, height]) => rectAt(point(x, y), width, height);
const within =
  ([x, y, width, height]) =>
  (cell: Cell) =>
    cell[0] >= x && cell[1] >= y && cell[0] < x + width && cell[1] < y + height;
const sorted = (cells: Cell[]) => cells.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);
const check = (property) => fc.assert(property, { seed: 1, numRuns: 20 });

const asTree = (field) => treeOf(new ArrayStore(), cellsOf(field));
function asRaster({ left, top, rows }, states) {
  const shape = rasterShape({ width: rows[0].length, height: rows.length }, states);
  const raster = new Raster(shape, undefined, point(left, top));
  for (const [x, y] of listField({ left: 0, top: 0, rows })) raster.fill(x, y, 1, 1);
  return raster;
}

describe.each([
  ['a run list', cellsOf],
  ['a raster of bits', (field) => asRaster(field, 2)],
  ['a raster of bytes', (field) => asRaster(field, 3)],
  ['a quadtree', asTree],
])('%s', (_, make) => {
  test('lists, counts, moves and crops its cells', () => {
    check(
      fc.property(fields, areas, (field, area) => {
        const [cells, list] = [make(field), listField(field)];
        expect(listCells(cells)).toEqual(list);
        expect(cells.population).toBe(BigInt(list.length));
        expect(cells.bounds).toEqual(cellsOf(list).bounds);
        expect(listCells(cells.moved(point(-3, 7)))).toEqual(
          list.map(([x, y]) => [x - 3, y + 7, 1]),
        );
        expect(listCells(cropped(cells, rect(area)))).toEqual(list.filter(within(area)));
      }),
    );
  });

  test('lights the dots that cover its cells', () => {
    check(
      fc.property(fields, whole(0, 6), whole(-9, 3), (field, scale, inset) => {
        // On the grid of the cells' own corner, where a quadtree is exact too.
        const { x, y } = cellsOf(field).bounds ?? ORIGIN;
        const [left, top] = [Number(x) + (inset << scale), Number(y) + (inset << scale)];
        const [dots, expected] = [new Uint8Array(600), new Uint8Array(600)];
        make(field).paint({ ...point(left, top), scale, width: 30, height: 20 }, dots);
        for (const [a, b] of listField(field).filter(within([left, top, 30 << scale, 20 << scale])))
          expected[((b - top) >> scale) * 30 + ((a - left) >> scale)] = 1;
        expect(dots.join('')).toBe(expected.join(''));
      }),
    );
  });
});

test('cells may be collected in any order', () => {
  check(
    fc.property(fields, (field) => {
      expect(listCells(cellsOf(listField(field).reverse()))).toEqual(listField(field));
    }),
  );
});

test('trees are joined, cut, grown and shrunk at any offset', () => {
  check(
    fc.property(fields, fields, areas, (a, b, area) => {
      const [tree, list] = [asTree(a), listField(a)];
      const others = listField(b).filter(([x, y]) => !a.rows[y - a.top]?.[x - a.left]);
      expect(listCells(union(tree, asTree(b)))).toEqual(sorted([...list, ...others]));
      const outside = list.filter((cell) => !within(area)(cell));
      expect(listCells(clip(tree.store, tree, rect(area), 'outside'))).toEqual(outside);
      expect(listCells(grown(tree))).toEqual(list);
      expect(listCells(shrunk(grown(grown(tree))))).toEqual(list);
    }),
  );
});

test('a full square of 2^100 a side is measured and cut without being listed', () => {
  const store = new ArrayStore();
  let node = store.leaf(new Uint16Array(16).fill(0xffff));
  for (let level = 4; level < 100; level++) node = store.branch(node, node, node, node);
  const square = new Quadtree(store, node, 100);
  const area = rectAt(point(12345, 2n ** 70n + 1n), 10n ** 25n, 3n ** 40n);
  expect(square.population).toBe(2n ** 200n);
  expect(cropped(square, area).bounds).toEqual(area);
  expect(cropped(square, area).population).toBe(area.width * area.height);
  expect(() => [...square.runs()]).toThrow(LimitError);
});

test.each([
  [{ mirrorX: true }, '.OO/..O'],
  [{ mirrorY: true }, 'O../OO.'],
  [{ transpose: true, mirrorX: true }, 'OO/.O/..'],
  [{ transpose: true, mirrorY: true }, '../O./OO'],
])('%j turns cells within their frame', (how, expected) => {
  const { cells } = reoriented(cellsOf(drawn('OO./O..', 5, -5)), rect([5, -5, 3, 2]), how);
  expect(listCells(cells)).toEqual(listField(drawn(expected, 5, -5)));
});

test('cells fold over joined edges, and not over dead ones', () => {
  const [cells, size] = [cellsOf(drawn('OO/OO', 3, 2)), { width: 4, height: 3 }];
  const folded = wrapOntoBoard({ ...size, edges: WRAP }, cells);
  expect(listCells(folded)).toEqual(listField(drawn('O..O/..../O..O')));
  expect(() => wrapOntoBoard({ ...size, edges: DEAD }, cells)).toThrow('dead edge');
});

test('states are mapped, and shapes compared wherever they lie', () => {
  const mapped = mapStates(cellsOf(drawn('SWF')), (state) => state % 2);
  expect(sameShape(mapped, cellsOf(drawn('O.O', 9, 9)))).toBe(true);
  expect(sameShape(mapped, cellsOf(drawn('OO')))).toBe(false);
});
