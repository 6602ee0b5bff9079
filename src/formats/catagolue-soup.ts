// Generates the random starting patterns (soups) of Catagolue, the online census, and of its search
// program apgsearch. The SHA-256 hash of a soup's id fills a 16x16 square, and the soup's symmetry
// places rotated or reflected copies of that square.
import { createHash } from 'node:crypto';
import type { Position } from '../core/board';
import type { Cells } from '../core/cells/cells';
import { RunCollector } from '../core/cells/collector';
import { InputError } from '../core/errors';

const SIDE = 16;

/** Maps one live cell of the square to its positions in the soup, which may include repeats. */
type CopyMap = (x: number, y: number, id: string) => Position[];
type Mirror = (n: number) => number;

/**
 * Reflections of a coordinate: about the middle of cell 0, or about the edge before it. The first
 * subtracts from zero because negating zero would give -0.
 */
const aboutCell: Mirror = (n) => 0 - n;
const aboutEdge: Mirror = (n) => -1 - n;

// prettier-ignore
const halfTurn = (mx: Mirror, my: Mirror): CopyMap => (x, y) => [[x, y], [mx(x), my(y)]];
// prettier-ignore
const quarterTurns = (m: Mirror): CopyMap => (x, y) => [[x, y], [m(y), x], [m(x), m(y)], [y, m(x)]];
// prettier-ignore
const oneMirror = (my: Mirror): CopyMap => (x, y) => [[x, y], [x, my(y)]];
// prettier-ignore
const twoMirrors = (mx: Mirror, my: Mirror): CopyMap => (x, y) =>
  [[x, y], [mx(x), y], [x, my(y)], [mx(x), my(y)]];
const identity: CopyMap = (x, y) => [[x, y]];

/** Uses only the half of the square on and above its diagonal, together with its reflection. */
function upperHalf(copies: CopyMap): CopyMap {
  return (x, y, id) => (x >= y ? [...copies(x, y, id), ...copies(y, x, id)] : []);
}

/**
 * The square's diagonal divides it into two triangles. The upper one makes two opposite quarters of
 * the soup. The lower one, which is selected by swapping x and y, makes the other two.
 */
function twoDiagonals(m: Mirror): CopyMap {
  const upper = upperHalf(halfTurn(m, m));
  const lower = upperHalf((x, y, id) => halfTurn(m, m)(m(x), y, id));
  return (x, y, id) => [...upper(x, y, id), ...lower(y, x, id)];
}

/** Rearranges the square's cells, in reading order, into rows of a different width. */
function strip(width: number): CopyMap {
  return (x, y) => [[(y * SIDE + x) % width, Math.floor((y * SIDE + x) / width)]];
}

/** Adds a mirror image on the other side of an empty row, shifted sideways by `skew` cells. */
// prettier-ignore
const acrossGutter = (skew: number): CopyMap => (x, y) => [[x, y], [x - skew, -2 - y]];

/** Each cell becomes a 2x2 block. */
function inflated(copies: CopyMap): CopyMap {
  const block = ([x, y]: Position): Position[] =>
    [0, 1, 2, 3].map((corner) => [2 * x + (corner & 1), 2 * y + (corner >> 1)]);
  return (x, y, id) => copies(x, y, id).flatMap(block);
}

const COPY_MAPS = {
  C1: identity,
  C2_1: halfTurn(aboutCell, aboutCell),
  // apgsearch transposes the square for this symmetry, except for ids that start with `l_`.
  C2_2: (x, y, id): Position[] =>
    id.startsWith('l_')
      ? halfTurn(aboutEdge, aboutCell)(x, y, id)
      : halfTurn(aboutEdge, aboutCell)(y, x, id),
  C2_4: halfTurn(aboutEdge, aboutEdge),
  C4_1: quarterTurns(aboutCell),
  C4_4: quarterTurns(aboutEdge),
  'D2_+1': oneMirror(aboutCell),
  'D2_+2': oneMirror(aboutEdge),
  D2_x: upperHalf(identity),
  'D4_+1': twoMirrors(aboutCell, aboutCell),
  'D4_+2': twoMirrors(aboutEdge, aboutCell),
  'D4_+4': twoMirrors(aboutEdge, aboutEdge),
  D4_x1: twoDiagonals(aboutCell),
  D4_x4: twoDiagonals(aboutEdge),
  D8_1: upperHalf(twoMirrors(aboutCell, aboutCell)),
  D8_4: upperHalf(twoMirrors(aboutEdge, aboutEdge)),
} satisfies Record<string, CopyMap>;

export type SoupSymmetry = keyof typeof COPY_MAPS;
export const SOUP_SYMMETRIES = Object.keys(COPY_MAPS) as SoupSymmetry[];

/** Catagolue's GPU searches write G for C and H for D, but their soups are the same. */
const normaliseSymmetry = (text: string): string =>
  text.toLowerCase().replace(/^g/, 'c').replace(/^h/, 'd');

export function parseSoupSymmetry(text: string): SoupSymmetry {
  const symmetry = SOUP_SYMMETRIES.find((name) => name.toLowerCase() === normaliseSymmetry(text));
  if (symmetry) return symmetry;
  throw new InputError(`"${text}" is not a symmetry; choose from ${SOUP_SYMMETRIES.join(', ')}`);
}

/** The square's 256 cells in reading order, as one character per byte, highest bit first. */
const hashSquare = (id: string): string => createHash('sha256').update(id).digest('binary');

const bitOf = (square: string, cell: number): number =>
  (square.charCodeAt(cell >> 3) >> (7 - (cell & 7))) & 1;

/** The positions in the soup of one cell of the square. Both coordinates are from -16 to 15. */
function positionsOf(cell: number, symmetry: SoupSymmetry, id: string): Position[] {
  return COPY_MAPS[symmetry](cell % SIDE, Math.floor(cell / SIDE), id);
}

export const soupCells = (id: string, symmetry: SoupSymmetry): Cells =>
  buildSoup(id, COPY_MAPS[symmetry]);

/**
 * Generates a soup for any of Catagolue's symmetry names, even one that `search` does not offer.
 * `isMirrored` flips it left to right, as a census does under some rules (see codes.ts).
 */
export function namedSoup(id: string, symmetry: string, isMirrored: boolean): Cells {
  const copies = copyMapNamed(symmetry);
  if (!isMirrored) return buildSoup(id, copies);
  return buildSoup(id, (x, y) =>
    copies(x, y, id).map(([across, down]) => [aboutCell(across), down]),
  );
}

/**
 * Catagolue has further names: each `i` in front doubles the soup's size, `8x32` and its like
 * reshape the square, `D2_xo` is `D2_x` about the other diagonal, and `D2_+1_gO1s0` to `s2` put an
 * empty row between the two mirror images.
 */
function copyMapNamed(symmetry: string): CopyMap {
  const name = normaliseSymmetry(symmetry);
  if (/^i{1,4}[^i]/.test(name)) return inflated(copyMapNamed(symmetry.slice(1)));
  if (/^(8x32|4x64|2x128|1x256)$/.test(name)) return strip(Number(name.slice(2)));
  if (name === 'd2_xo') return upperHalf((x, y) => [[x, aboutCell(y)]]);
  const [, skew] = /^d2_\+1_go1s([012])$/.exec(name) ?? [];
  if (skew) return acrossGutter(Number(skew));
  if (/^(c3_[13]|c6|d6_(1o?|3)|d12)$/.test(name))
    throw new InputError(`soups of the hexagonal symmetry ${symmetry} are not supported`);
  return COPY_MAPS[parseSoupSymmetry(symmetry)];
}

function buildSoup(id: string, copies: CopyMap): Cells {
  const collector = new RunCollector();
  const square = hashSquare(id);
  for (let cell = 0; cell < SIDE * SIDE; cell++) {
    if (!bitOf(square, cell)) continue;
    for (const [x, y] of copies(cell % SIDE, Math.floor(cell / SIDE), id)) collector.add(x, y);
  }
  return collector.build();
}

/** Writes soup number `index` into 32 rows of 32 bits. Bit 0 of row 0 is the cell (-16, -16). */
export type SoupPainter = (index: number, rows: Uint32Array) => void;

/**
 * Precomputes where each cell is copied to, for a search. Each soup's id is `root` plus an index.
 */
export function soupPainter(root: string, symmetry: SoupSymmetry): SoupPainter {
  const copies = Array.from({ length: SIDE * SIDE }, (_, cell) =>
    positionsOf(cell, symmetry, root).map(([x, y]) => [cell, x + SIDE, y + SIDE]),
  ).flat();
  const [cells, xs, ys] = [0, 1, 2].map((part) => Uint8Array.from(copies, (copy) => copy[part]));
  return (index, rows) => {
    const square = hashSquare(root + index);
    rows.fill(0);
    for (let n = 0; n < cells.length; n++) rows[ys[n]] |= bitOf(square, cells[n]) << xs[n];
  };
}
