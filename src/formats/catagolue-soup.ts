// Catagolue knows a soup by its id alone. The id's SHA-256 fills a 16x16 square, and a symmetry
// lays down copies of that square.
import { createHash, hash } from 'node:crypto';
import type { Position } from '../core/board';
import type { Cells } from '../core/cells/cells';
import { RunCollector } from '../core/cells/collector';
import { InputError } from '../core/errors';

const SIDE = 16;

/** The cells of the soup that one live cell of the square gives. Some may be given twice. */
type Copies = (x: number, y: number, id: string) => Position[];
type Mirror = (n: number) => number;

/** A mirror through the square's first row or column, and one beside it. */
const through: Mirror = (n) => 0 - n;
const beside: Mirror = (n) => -1 - n;

// prettier-ignore
const halfTurn = (mx: Mirror, my: Mirror): Copies => (x, y) => [[x, y], [mx(x), my(y)]];
// prettier-ignore
const quarterTurns = (m: Mirror): Copies => (x, y) => [[x, y], [m(y), x], [m(x), m(y)], [y, m(x)]];
// prettier-ignore
const oneMirror = (my: Mirror): Copies => (x, y) => [[x, y], [x, my(y)]];
// prettier-ignore
const twoMirrors = (mx: Mirror, my: Mirror): Copies => (x, y) =>
  [[x, y], [mx(x), y], [x, my(y)], [mx(x), my(y)]];
const alone: Copies = (x, y) => [[x, y]];

/** Copies only the half of the square on and above its diagonal, and that half's reflection. */
function upperHalf(copies: Copies): Copies {
  return (x, y, id) => (x >= y ? [...copies(x, y, id), ...copies(y, x, id)] : []);
}

/** The upper half makes two opposite quarters of the soup, and the lower half the other two. */
function twoDiagonals(m: Mirror): Copies {
  const upper = upperHalf(halfTurn(m, m));
  const lower = upperHalf((x, y, id) => halfTurn(m, m)(m(x), y, id));
  return (x, y, id) => [...upper(x, y, id), ...lower(y, x, id)];
}

/** The square's cells in reading order, in rows of another width. */
function strip(width: number): Copies {
  return (x, y) => [[(y * SIDE + x) % width, Math.floor((y * SIDE + x) / width)]];
}

/** A mirror image beyond an empty row, shifted along that row by `skew` cells. */
// prettier-ignore
const acrossGutter = (skew: number): Copies => (x, y) => [[x, y], [x - skew, -2 - y]];

/** Each cell becomes a 2x2 block. */
function inflated(copies: Copies): Copies {
  const block = ([x, y]: Position): Position[] =>
    [0, 1, 2, 3].map((corner) => [2 * x + (corner & 1), 2 * y + (corner >> 1)]);
  return (x, y, id) => copies(x, y, id).flatMap(block);
}

const COPIES = {
  C1: alone,
  C2_1: halfTurn(through, through),
  // apgsearch transposes the square for this one, except under the roots that start with `l_`.
  C2_2: (x, y, id): Position[] =>
    id.startsWith('l_') ? halfTurn(beside, through)(x, y, id) : halfTurn(beside, through)(y, x, id),
  C2_4: halfTurn(beside, beside),
  C4_1: quarterTurns(through),
  C4_4: quarterTurns(beside),
  'D2_+1': oneMirror(through),
  'D2_+2': oneMirror(beside),
  D2_x: upperHalf(alone),
  'D4_+1': twoMirrors(through, through),
  'D4_+2': twoMirrors(beside, through),
  'D4_+4': twoMirrors(beside, beside),
  D4_x1: twoDiagonals(through),
  D4_x4: twoDiagonals(beside),
  D8_1: upperHalf(twoMirrors(through, through)),
  D8_4: upperHalf(twoMirrors(beside, beside)),
} satisfies Record<string, Copies>;

export type SoupSymmetry = keyof typeof COPIES;
export const SOUP_SYMMETRIES = Object.keys(COPIES) as SoupSymmetry[];

/** Searches on graphics cards write G for C and H for D, and have the same soups. */
const usualName = (text: string): string =>
  text.toLowerCase().replace(/^g/, 'c').replace(/^h/, 'd');

export function parseSoupSymmetry(text: string): SoupSymmetry {
  const symmetry = SOUP_SYMMETRIES.find((name) => name.toLowerCase() === usualName(text));
  if (symmetry) return symmetry;
  throw new InputError(`"${text}" is not a symmetry; choose from ${SOUP_SYMMETRIES.join(', ')}`);
}

/** The square's cells, row by row, as a character for each byte. The first is the highest bit. */
function squareOf(id: string): string {
  // `hash`, which came with Node 20.12, leaves no native object that waits to be collected.
  return hash ? hash('sha256', id, 'binary') : createHash('sha256').update(id).digest('binary');
}

const bitOf = (square: string, cell: number): number =>
  (square.charCodeAt(cell >> 3) >> (~cell & 7)) & 1;

/** They lie from -16 to 15 each way. */
function placesOf(cell: number, symmetry: SoupSymmetry, id: string): Position[] {
  return COPIES[symmetry](cell % SIDE, Math.floor(cell / SIDE), id);
}

export const soupCells = (id: string, symmetry: SoupSymmetry): Cells =>
  cellsOf(id, COPIES[symmetry]);

/** A soup under any of Catagolue's names for a symmetry, including those that a search lacks. */
export function namedSoup(id: string, symmetry: string, isMirrored: boolean): Cells {
  const copies = copiesNamed(symmetry);
  if (!isMirrored) return cellsOf(id, copies);
  return cellsOf(id, (x, y) => copies(x, y, id).map(([across, down]) => [through(across), down]));
}

function copiesNamed(symmetry: string): Copies {
  const name = usualName(symmetry);
  if (/^i{1,4}[^i]/.test(name)) return inflated(copiesNamed(symmetry.slice(1)));
  if (/^(8x32|4x64|2x128|1x256)$/.test(name)) return strip(Number(name.slice(2)));
  if (name === 'd2_xo') return upperHalf((x, y) => [[x, through(y)]]);
  const [, skew] = /^d2_\+1_go1s([012])$/.exec(name) ?? [];
  if (skew) return acrossGutter(Number(skew));
  if (/^(c3_[13]|c6|d6_(1o?|3)|d12)$/.test(name))
    throw new InputError(`soups of the hexagonal symmetry ${symmetry} are not supported`);
  return COPIES[parseSoupSymmetry(symmetry)];
}

function cellsOf(id: string, copies: Copies): Cells {
  const collector = new RunCollector();
  const square = squareOf(id);
  for (let cell = 0; cell < SIDE * SIDE; cell++) {
    if (!bitOf(square, cell)) continue;
    for (const [x, y] of copies(cell % SIDE, Math.floor(cell / SIDE), id)) collector.add(x, y);
  }
  return collector.build();
}

/** Writes the soup of an index into 32 rows of 32 bits, whose lowest bit in row 0 is (-16, -16). */
export type SoupPainter = (index: number, rows: Uint32Array) => void;

export function soupPainter(root: string, symmetry: SoupSymmetry): SoupPainter {
  const copies = Array.from({ length: SIDE * SIDE }, (_, cell) =>
    placesOf(cell, symmetry, root).map(([x, y]) => [cell, x + SIDE, y + SIDE]),
  ).flat();
  const [cells, xs, ys] = [0, 1, 2].map((part) => Uint8Array.from(copies, (copy) => copy[part]));
  return (index, rows) => {
    const square = squareOf(root + index);
    rows.fill(0);
    for (let n = 0; n < cells.length; n++) rows[ys[n]] |= bitOf(square, cells[n]) << xs[n];
  };
}
