// Reads all that is known of one cell: its state, the ground under it, and its ages and numbers
// (see attributes.ts).
import type { Point } from '../geometry';
import { bareGround, EMPTY, type Rule } from '../rule';
import { stateAt } from '../universe';
import { AGE, attributeAt, GROUND, GROUND_AGE, numberLayer } from './attributes';
import type { Cells } from './cells';

/** An age or a number is undefined if the cell has none. `ground` is undefined if the rule has no ground. */
export interface CellDetails {
  /** The state of the upper layer, which is empty where only ground shows. */
  readonly state: number;
  readonly age?: number;
  readonly ground?: number;
  readonly groundAge?: number;
  number(name: string): number | undefined;
}

export function detailsAt(cells: Cells, rule: Rule, at: Point): CellDetails {
  const visible = stateAt(cells, at);
  const { isGround } = rule.states[visible];
  return {
    state: isGround ? EMPTY : visible,
    age: attributeAt(cells, AGE, at),
    ground: isGround ? visible : (attributeAt(cells, GROUND, at) ?? bareGround(rule)),
    groundAge: attributeAt(cells, GROUND_AGE, at),
    number: (name) => attributeAt(cells, numberLayer(name), at),
  };
}
