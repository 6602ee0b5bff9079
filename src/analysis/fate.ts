// What each rule does to one cell. A neighbourhood here is nine states in reading order.
import { type Board, cellOnBoard, type Place } from '../core/board';
import type { Rule, TableRule } from '../core/rules/rule';
import { EMPTY, FARMER, PASTURE, SHEEP, WOLF } from '../core/rules/species';

export const MIDDLE = 4;

/** The states that a cell can be in next. There is more than one only where chance decides. */
export type Outcomes = readonly number[];

/** The cell that stands at (x, y): itself on the plane, and null beyond a dead edge. */
export function placeOf(board: Board | null, x: number, y: number): Place | null {
  return board ? cellOnBoard(board, x, y) : [x, y];
}

export function placesAround(board: Board | null, x: number, y: number): (Place | null)[] {
  const places: (Place | null)[] = [];
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) places.push(placeOf(board, x + dx, y + dy));
  }
  return places;
}

/** The index into a rule's table. */
export function aliveBits(neighbourhood: readonly number[]): number {
  return neighbourhood.reduce(
    (bits, state, place) => (state === 1 ? bits | (1 << place) : bits),
    0,
  );
}

export function neighboursIn(neighbourhood: readonly number[], wanted: number): number {
  return neighbourhood.reduce(
    (count, state, place) => (state === wanted && place !== MIDDLE ? count + 1 : count),
    0,
  );
}

export function tableFate(rule: TableRule, state: number, bits: number): number {
  if (state <= 1 && rule.table[bits]) return 1;
  return state === 0 ? 0 : (state + 1) % rule.states.length;
}

/** The outcomes of births and deaths. The farmers' moves come afterwards. */
export function fateOf(rule: Rule, neighbourhood: readonly number[]): Outcomes {
  const state = neighbourhood[MIDDLE];
  if (rule.family === 'table') return [tableFate(rule, state, aliveBits(neighbourhood))];
  const count = (species: number): number => neighboursIn(neighbourhood, species);
  const pasture = rule.name === PASTURE.name;
  switch (state) {
    case SHEEP:
      if (count(WOLF) > 0) return pasture ? [EMPTY, WOLF] : [EMPTY];
      return [count(SHEEP) > 3 ? EMPTY : SHEEP];
    case WOLF:
      return [count(FARMER) > 0 || (pasture && count(SHEEP) === 0) ? EMPTY : WOLF];
    case FARMER:
      return [FARMER];
    default:
      return [(pasture ? [SHEEP] : [SHEEP, WOLF, FARMER]).find((one) => count(one) === 2) ?? EMPTY];
  }
}
