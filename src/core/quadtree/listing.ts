import type { CellRun } from '../cells/cells';
import { tooFarApart, tooManyCells } from '../cells/run-list';
import { LimitError } from '../errors';
import type { Rect } from '../geometry';
import { LIMITS } from '../limits';
import { formatThousands, lowestBit, powerOfTwo } from '../numbers';
import { type NodeStore, NW, SW, type Tree, WORDS } from './store';

/** A horizontal strip of the tree: the non-empty nodes of one level at height `y`, left to right. */
interface Band {
  readonly level: number;
  readonly y: bigint;
  readonly xs: bigint[];
  readonly nodes: number[];
}

const LONGEST_BAND = 2 ** 22;

/** Lists a tree's cells in reading order, relative to `bounds`, by splitting bands down to leaves. */
export function* treeRuns(tree: Tree, bounds: Rect, population: bigint): Iterable<CellRun> {
  if (population > LIMITS.listedCells) throw tooManyCells();
  if (bounds.width > LIMITS.listedSpan || bounds.height > LIMITS.listedSpan) throw tooFarApart();
  const { level, root, origin, store } = tree;
  const bands: Band[] = [
    { level, y: origin.y - bounds.y, xs: [origin.x - bounds.x], nodes: [root] },
  ];
  for (let band = bands.pop(); band; band = bands.pop()) {
    if (band.nodes.length === 0) continue;
    if (band.level === store.leaves.level) yield* leafRuns(store, band);
    else bands.push(half(store, band, SW), half(store, band, NW));
  }
}

/** The upper half of a band if `westQuadrant` is NW, and the lower half if it is SW. */
function half({ words, leaves }: NodeStore, band: Band, westQuadrant: number): Band {
  const size = powerOfTwo(band.level - 1);
  const y = westQuadrant === NW ? band.y : band.y + size;
  const result: Band = { level: band.level - 1, y, xs: [], nodes: [] };
  band.nodes.forEach((node, index) => {
    for (const east of [0, 1]) {
      const child = words[node * WORDS + westQuadrant + east];
      if (child === 0) continue;
      result.nodes.push(child);
      result.xs.push(east ? band.xs[index] + size : band.xs[index]);
    }
  });
  if (result.nodes.length > LONGEST_BAND) {
    const limit = formatThousands(LONGEST_BAND * leaves.size);
    throw new LimitError(`a row is past the limit of ${limit} occupied columns; use .mc`);
  }
  return result;
}

function* leafRuns({ words, leaves }: NodeStore, band: Band): Iterable<CellRun> {
  const xs = band.xs.map(Number);
  for (let row = 0; row < leaves.size; row++) {
    const y = Number(band.y) + row;
    let [start, end, state] = [0, 0, 0];
    for (let index = 0; index < xs.length; index++) {
      const cells = leaves.row(words, band.nodes[index], row);
      for (let bits = leaves.occupied(cells); bits; bits &= bits - 1) {
        const column = lowestBit(bits);
        const x = xs[index] + column;
        const next = leaves.stateIn(cells, column);
        if (x !== end || next !== state) {
          if (end > start) yield { x: start, y, length: end - start, state };
          start = x;
          state = next;
        }
        end = x + 1;
      }
    }
    if (end > start) yield { x: start, y, length: end - start, state };
  }
}
