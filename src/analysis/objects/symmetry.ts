import { HEXAGONAL } from '../../core/neighbourhood';
import type { Rule } from '../../core/rule';
import { boxOf, cellAt, type CellList, inReadingOrder, matches } from './cell-list';

/** A rotation or reflection, which takes (x, y) to (ax + by, cx + dy). */
type Turn = readonly [a: number, b: number, c: number, d: number];

/** Every power of a rotation, each also with x and y exchanged. */
function turnsFrom([p, q, r, s]: Turn, powers: number): Turn[] {
  const all: Turn[] = [];
  for (let [a, b, c, d] = [1, 0, 0, 1]; all.length < 2 * powers;) {
    all.push([a, b, c, d], [c, d, a, b]);
    [a, b, c, d] = [p * a + q * c, p * b + q * d, r * a + s * c, r * b + s * d];
  }
  return all;
}

const QUARTER_TURN: Turn = [0, -1, 1, 0];
const OF_A_SQUARE = turnsFrom(QUARTER_TURN, 4);
const OF_A_HEXAGON = turnsFrom([1, -1, 1, 0], 6);

export const isHexagonal = (rule: Rule): boolean => rule.neighbours === HEXAGONAL;

const turned = (figure: CellList, [a, b, c, d]: Turn): CellList =>
  inReadingOrder(figure.map(({ x, y, state }) => cellAt(a * x + b * y, c * x + d * y, state)));

/** The figure in each of the ways that make no difference to the rule. */
export function* orientations(figure: CellList, rule: Rule): Iterable<CellList> {
  if (rule.isDirected) return yield figure;
  for (const turn of isHexagonal(rule) ? OF_A_HEXAGON : OF_A_SQUARE) yield turned(figure, turn);
}

export const sameCellList = (a: CellList, b: CellList): boolean =>
  matches(a, b, b[0].x - a[0].x, b[0].y - a[0].y);

/**
 * Catagolue's name for a figure's symmetry on the square grid. The last digit says where the centre
 * lies: in 1 cell, between 2 or among 4. After `D2_+` it says the same of the mirror.
 */
export function symmetryOf(figure: CellList): string {
  const has = (turn: Turn): boolean => sameCellList(figure, turned(figure, turn));
  const { left, top, right, bottom } = boxOf(figure);
  const [across, down] = [1 + ((right - left) % 2), 1 + ((bottom - top) % 2)];
  const centre = across * down;
  const [mirrorsX, mirrorsY] = [has([-1, 0, 0, 1]), has([1, 0, 0, -1])];
  const diagonals = Number(has([0, 1, 1, 0])) + Number(has([0, -1, -1, 0]));
  if (mirrorsX && mirrorsY) return diagonals ? `D8_${centre}` : `D4_+${centre}`;
  if (mirrorsX || mirrorsY) return `D2_+${mirrorsX ? across : down}`;
  if (diagonals) return diagonals === 2 ? `D4_x${centre}` : 'D2_x';
  if (has(QUARTER_TURN)) return `C4_${centre}`;
  return has([-1, 0, 0, -1]) ? `C2_${centre}` : 'C1';
}
