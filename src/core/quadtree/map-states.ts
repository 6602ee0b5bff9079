import { throwIfCancelled } from '../cancel';
import { BIT_LEAVES, type LeafKind } from './leaf-kinds';
import { Quadtree } from './quadtree';
import { ArrayStore, childrenOf, newLeaf } from './store';

/** Cells are converted through a 16x16 block of bytes, which holds whole leaves of either kind. */
const { level: BLOCK_LEVEL, size: BLOCK_SIZE } = BIT_LEAVES;

/** Copies a tree with its states changed by `stateFor`, into leaves of the given kind. */
export function mapTreeStates(
  tree: Quadtree,
  leaves: LeafKind,
  stateFor: (state: number) => number,
): Quadtree {
  const { store: source } = tree;
  const store = new ArrayStore(leaves);
  const block = new Uint8Array(BLOCK_SIZE ** 2);
  const cache = new Map<number, number>();
  const quadrantAt = (at: number, level: number, quadrant: number): number =>
    at + (((quadrant & 1) + (quadrant >> 1) * BLOCK_SIZE) << (level - 1));

  function readBlock(node: number, level: number, at: number): void {
    const { size } = source.leaves;
    if (node === 0) return;
    if (level > source.leaves.level) {
      const children = childrenOf(source, node);
      return children.forEach((child, q) => readBlock(child, level - 1, quadrantAt(at, level, q)));
    }
    for (let y = 0; y < size; y++) {
      const row = source.leaves.row(source.words, node, y);
      for (let x = 0; row !== 0 && x < size; x++) {
        const state = source.leaves.stateIn(row, x);
        if (state) block[at + y * BLOCK_SIZE + x] = stateFor(state);
      }
    }
  }

  function writeBlock(level: number, at: number): number {
    if (level > leaves.level) {
      const [nw, ne, sw, se] = [0, 1, 2, 3].map((q) =>
        writeBlock(level - 1, quadrantAt(at, level, q)),
      );
      return store.branch(nw, ne, sw, se);
    }
    const record = newLeaf();
    for (let y = 0; y < leaves.size; y++) {
      for (let x = 0; x < leaves.size; x++) {
        const state = block[at + y * BLOCK_SIZE + x];
        if (state) leaves.addRow(record, 0, y, leaves.run(x, x + 1, state));
      }
    }
    return store.leaf(record);
  }

  function visit(node: number, level: number): number {
    let result = node && cache.get(node);
    if (result !== undefined) return result;
    throwIfCancelled();
    if (level === BLOCK_LEVEL) {
      block.fill(0);
      readBlock(node, level, 0);
      result = writeBlock(level, 0);
    } else {
      const children = childrenOf(source, node);
      for (let q = 0; q < 4; q++) children[q] = visit(children[q], level - 1);
      result = store.branch(children[0], children[1], children[2], children[3]);
    }
    cache.set(node, result);
    return result;
  }

  return new Quadtree(store, visit(tree.root, tree.level), tree.level, tree.origin);
}
