import { HEXAGONAL } from '../../core/neighbourhood';
import type { Rule } from '../../core/rule';
import { boxOf, cellAt, type CellList, inReadingOrder, isMovedCopy } from './cell-list';

/** A rotation or reflection, which takes (x, y) to (ax + by, cx + dy). */
type Transform = readonly [a: number, b: number, c: number, d: number];

/** Lists the first `powers` powers of a rotation, and their reflections that exchange x and y. */
function dihedralGroup([p, q, r, s]: Transform, powers: number): Transform[] {
  const all: Transform[] = [];
  for (let [a, b, c, d] = [1, 0, 0, 1]; all.length < 2 * powers;) {
    all.push([a, b, c, d], [c, d, a, b]);
    [a, b, c, d] = [p * a + q * c, p * b + q * d, r * a + s * c, r * b + s * d];
  }
  return all;
}

const QUARTER_TURN: Transform = [0, -1, 1, 0];
const SQUARE_SYMMETRIES = dihedralGroup(QUARTER_TURN, 4);
const HEXAGON_SYMMETRIES = dihedralGroup([1, -1, 1, 0], 6);

export const isHexagonal = (rule: Rule): boolean => rule.neighbours === HEXAGONAL;

const applyTransform = (cells: CellList, [a, b, c, d]: Transform): CellList =>
  inReadingOrder(cells.map(({ x, y, state }) => cellAt(a * x + b * y, c * x + d * y, state)));

/** Yields the cells in every rotation and reflection under which the rule behaves the same. */
export function* orientations(cells: CellList, rule: Rule): Iterable<CellList> {
  if (rule.isDirected) return yield cells;
  for (const transform of isHexagonal(rule) ? HEXAGON_SYMMETRIES : SQUARE_SYMMETRIES)
    yield applyTransform(cells, transform);
}

/** Tests whether two non-empty lists have the same shape and orientation, wherever they lie. */
export const isTranslationOf = (a: CellList, b: CellList): boolean =>
  isMovedCopy(a, b, b[0].x - a[0].x, b[0].y - a[0].y);

/**
 * Returns the name that Catagolue, the online census, gives the symmetry of cells on the square
 * grid. The last digit says where the centre lies: in 1 cell, between 2 or among 4. After `D2_+` it
 * says the same of the mirror line.
 */
export function symmetryOf(cells: CellList): string {
  const isInvariantUnder = (transform: Transform): boolean =>
    isTranslationOf(cells, applyTransform(cells, transform));
  const { width, height } = boxOf(cells);
  const [centreWidth, centreHeight] = [2 - (width % 2), 2 - (height % 2)];
  const centre = centreWidth * centreHeight;
  const [mirrorsX, mirrorsY] = [isInvariantUnder([-1, 0, 0, 1]), isInvariantUnder([1, 0, 0, -1])];
  const diagonals =
    Number(isInvariantUnder([0, 1, 1, 0])) + Number(isInvariantUnder([0, -1, -1, 0]));
  if (mirrorsX && mirrorsY) return diagonals ? `D8_${centre}` : `D4_+${centre}`;
  if (mirrorsX || mirrorsY) return `D2_+${mirrorsX ? centreWidth : centreHeight}`;
  if (diagonals) return diagonals === 2 ? `D4_x${centre}` : 'D2_x';
  if (isInvariantUnder(QUARTER_TURN)) return `C4_${centre}`;
  return isInvariantUnder([-1, 0, 0, -1]) ? `C2_${centre}` : 'C1';
}
