import type { Run } from '../cells/cells';
import { tooFarApart, tooManyCells } from '../cells/run-list';
import { LimitError } from '../errors';
import type { Rect } from '../geometry';
import { LIMITS } from '../limits';
import { grouped, lowestBit, twoTo } from '../numbers';
import { LEAF_LEVEL, LEAF_SIZE, leafRow, NW, SW, WORDS, type Tree } from './store';

/** The nodes of one level that lie side by side at height `y`, from left to right. */
interface Band {
  readonly level: number;
  readonly y: bigint;
  readonly xs: bigint[];
  readonly nodes: number[];
}

const LONGEST_BAND = 2 ** 22;

/** A tree's cells in reading order, relative to `bounds`. */
export function* treeRuns(tree: Tree, bounds: Rect, population: bigint): Iterable<Run> {
  if (population > LIMITS.listedCells) throw tooManyCells();
  if (bounds.width > LIMITS.listedSpan || bounds.height > LIMITS.listedSpan) throw tooFarApart();
  const { level, root, origin, store } = tree;
  const bands: Band[] = [
    { level, y: origin.y - bounds.y, xs: [origin.x - bounds.x], nodes: [root] },
  ];
  for (let band = bands.pop(); band; band = bands.pop()) {
    if (band.nodes.length === 0) continue;
    if (band.level === LEAF_LEVEL) yield* leafRuns(store.words, band);
    else bands.push(half(store.words, band, SW), half(store.words, band, NW));
  }
}

function half(words: Int32Array, band: Band, westQuadrant: number): Band {
  const size = twoTo(band.level - 1);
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
    const limit = grouped(LONGEST_BAND * LEAF_SIZE);
    throw new LimitError(`a row is past the limit of ${limit} occupied columns; use .mc`);
  }
  return result;
}

function* leafRuns(words: Int32Array, band: Band): Iterable<Run> {
  const xs = band.xs.map(Number);
  for (let row = 0; row < LEAF_SIZE; row++) {
    const y = Number(band.y) + row;
    let [start, end] = [0, 0];
    for (let index = 0; index < xs.length; index++) {
      for (let bits = leafRow(words, band.nodes[index], row); bits; bits &= bits - 1) {
        const x = xs[index] + lowestBit(bits);
        if (x !== end) {
          if (end > start) yield { x: start, y, length: end - start, state: 1 };
          start = x;
        }
        end = x + 1;
      }
    }
    if (end > start) yield { x: start, y, length: end - start, state: 1 };
  }
}
