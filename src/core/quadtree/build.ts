import type { Cells } from '../cells/cells';
import type { Point } from '../geometry';
import { LeafCutter, type PlacedNode } from './leaves';
import { Quadtree, SMALLEST_ROOT_LEVEL } from './quadtree';
import { LEAF_LEVEL, LEAF_SIZE, NE, type NodeStore, NW, SE, SW, WORDS } from './store';

/** Any cells as a tree in `store`. */
export function treeOf(store: NodeStore, cells: Cells): Quadtree {
  if (cells instanceof Quadtree) return copied(store, cells);
  if (!cells.bounds) return new Quadtree(store);
  const cutter = new LeafCutter(store);
  for (const { x, y, length } of cells.runs()) cutter.add(x, y, length);
  return assembled(store, cutter.finish(), LEAF_LEVEL, cells.bounds);
}

/** Joins nodes of one level into a tree. Column 0, row 0 lies at `origin`. */
export function assembled(
  store: NodeStore,
  placed: PlacedNode[],
  nodeLevel: number,
  origin: Point,
): Quadtree {
  const reach = placed.reduce((far, { column, row }) => Math.max(far, column, row), 0);
  let level = SMALLEST_ROOT_LEVEL;
  while (2 ** (level - nodeLevel) <= reach) level++;

  function join(group: PlacedNode[], left: number, top: number, span: number): number {
    if (group.length === 0) return 0;
    if (span === 1) return group[0].node;
    const half = span / 2;
    const parts: PlacedNode[][] = [[], [], [], []];
    for (const one of group) {
      parts[(one.column - left < half ? NW : NE) + (one.row - top < half ? NW : SW)].push(one);
    }
    return store.branch(
      join(parts[NW], left, top, half),
      join(parts[NE], left + half, top, half),
      join(parts[SW], left, top + half, half),
      join(parts[SE], left + half, top + half, half),
    );
  }

  const root = join(placed, 0, 0, 2 ** (level - nodeLevel));
  return new Quadtree(store, root, level, { x: origin.x, y: origin.y });
}

function copied(store: NodeStore, tree: Quadtree): Quadtree {
  if (tree.store === store) return tree;
  const { words } = tree.store;
  const copies = new Map<number, number>([[0, 0]]);
  const rows = new Uint16Array(LEAF_SIZE);
  const rowPairs = new Int32Array(rows.buffer);

  function copy(node: number, level: number): number {
    let result = copies.get(node);
    if (result !== undefined) return result;
    const at = node * WORDS;
    if (level === LEAF_LEVEL) {
      for (let word = 0; word < WORDS; word++) rowPairs[word] = words[at + word];
      result = store.leaf(rows);
    } else {
      result = store.branch(
        copy(words[at + NW], level - 1),
        copy(words[at + NE], level - 1),
        copy(words[at + SW], level - 1),
        copy(words[at + SE], level - 1),
      );
    }
    copies.set(node, result);
    return result;
  }

  return new Quadtree(store, copy(tree.root, tree.level), tree.level, tree.origin);
}
