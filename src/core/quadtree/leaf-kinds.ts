// The two layouts of a quadtree leaf's record (see store.ts). In both, a row of cells is read as one
// number, whose lowest bits are the leftmost cell.
//
//   two states    16x16 cells at a bit each, which fill the record
//   many states   4x4 cells at a byte each, in its first four words; the rest are 0
import { countBits } from '../numbers';

/** The number of 32-bit words in a node's record. */
export const WORDS = 8;

export interface LeafKind {
  readonly level: number;
  /** The leaf's width and height in cells, which is 2^level. */
  readonly size: number;
  /** Bits per cell. */
  readonly depth: number;
  row(words: Int32Array, leaf: number, row: number): number;
  /** Adds cells to one row of a record that is being built, and that starts at index `at`. */
  addRow(record: Uint16Array, at: number, row: number, cells: number): void;
  /** A row that has this state from column `start` up to, but not including, `end`. */
  run(start: number, end: number, state: number): number;
  /** A mask with a bit for each cell of a row that is not empty. */
  occupied(cells: number): number;
  stateIn(cells: number, column: number): number;
  /** Merges two rows. Where both have a cell, `over` wins. */
  overlaid(under: number, over: number): number;
  population(words: Int32Array, leaf: number): number;
}

export const BIT_LEAVES: LeafKind = {
  level: 4,
  size: 16,
  depth: 1,
  row: (words, leaf, row) => (words[leaf * WORDS + (row >> 1)] >>> ((row & 1) * 16)) & 0xffff,
  addRow(record, at, row, cells) {
    record[at + row] |= cells;
  },
  run: (start, end) => (1 << end) - (1 << start),
  occupied: (cells) => cells,
  stateIn: (cells, column) => (cells >> column) & 1,
  overlaid: (under, over) => under | over,
  population(words, leaf) {
    let total = 0;
    for (let word = 0; word < WORDS; word++) total += countBits(words[leaf * WORDS + word]);
    return total;
  },
};

/** Sets each byte of a word to 1 if it is not zero. */
const filled = (cells: number): number =>
  ((((cells & 0x7f7f7f7f) + 0x7f7f7f7f) | cells) >>> 7) & 0x01010101;

export const BYTE_LEAVES: LeafKind = {
  level: 2,
  size: 4,
  depth: 8,
  row: (words, leaf, row) => words[leaf * WORDS + row],
  addRow(record, at, row, cells) {
    record[at + 2 * row] |= cells;
    record[at + 2 * row + 1] |= cells >>> 16;
  },
  run: (start, end, state) =>
    Math.imul(0x01010101 >>> (32 - 8 * (end - start)), state) << (8 * start),
  // The product gathers the four bytes' bits in its top byte.
  occupied: (cells) => Math.imul(filled(cells), 0x01020408) >>> 24,
  stateIn: (cells, column) => (cells >>> (8 * column)) & 0xff,
  overlaid: (under, over) => (under & ~Math.imul(filled(over), 0xff)) | over,
  population(words, leaf) {
    let total = 0;
    for (let row = 0; row < 4; row++) total += countBits(filled(words[leaf * WORDS + row]));
    return total;
  },
};
