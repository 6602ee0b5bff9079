// Every game, written as plainly as its rules are. The engines are tested against this. It takes
// rule tables, topologies and chance from core/, and nothing from engines/.
import { cellOnBoard, type Place } from '../../src/core/board';
import { chanceAt, stepKey } from '../../src/core/random';
import type { TableRule } from '../../src/core/rules/rule';
import { EMPTY, FARMER, SHEEP, WOLF } from '../../src/core/rules/species';
import type { World } from '../../src/core/universe';

/** Rows of states: a whole board, or the part of the plane whose top-left cell is (left, top). */
export interface Field {
  readonly left: number;
  readonly top: number;
  readonly rows: number[][];
}

const STEPS = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy]));

function underTable(rule: TableRule, square: number[]): number {
  const state = square[4];
  const alive = square.reduce((bits, cell, place) => (cell === 1 ? bits | (1 << place) : bits), 0);
  if (state <= 1 && rule.table[alive]) return 1;
  return state === 0 ? 0 : (state + 1) % rule.states.length;
}

function underSpecies(isPasture: boolean, square: number[], heads: () => boolean): number {
  const next = (to: number) => square.filter((cell, place) => place !== 4 && cell === to).length;
  switch (square[4]) {
    case SHEEP:
      if (next(WOLF) > 0) return isPasture && heads() ? WOLF : EMPTY;
      return next(SHEEP) > 3 ? EMPTY : SHEEP;
    case WOLF:
      return next(FARMER) > 0 || (isPasture && next(SHEEP) === 0) ? EMPTY : WOLF;
    case FARMER:
      return FARMER;
    default:
      return (isPasture ? [SHEEP] : [SHEEP, WOLF, FARMER]).find((to) => next(to) === 2) ?? EMPTY;
  }
}

/** On the plane, nothing gets further than one cell in a step. */
function withMargin({ left, top, rows }: Field): Field {
  const blank = () => new Array<number>((rows[0]?.length ?? 0) + 2).fill(0);
  const padded = rows.map((row) => [0, ...row, 0]);
  return { left: left - 1, top: top - 1, rows: [blank(), ...padded, blank()] };
}

/** The field that follows the one at `generation`. */
export function referenceStep(world: World, field: Field, generation: bigint): Field {
  const { rule, board, seed } = world;
  const { left, top, rows } = board ? field : withMargin(field);
  const key = stepKey(seed, generation);
  const chance = (x: number, y: number) => chanceAt(key, left + x, top + y) / 2 ** 32;
  const placeOf = (x: number, y: number): Place | null =>
    rows[y]?.[x] !== undefined ? [x, y] : board && cellOnBoard(board, x, y);
  const beyondEdge = (place: Place | null) => (place ? rows[place[1]][place[0]] : EMPTY);
  const stateAt = (x: number, y: number) => rows[y]?.[x] ?? beyondEdge(placeOf(x, y));

  const next = rows.map((row, y) =>
    row.map((_, x) => {
      const square = STEPS.map((step) => stateAt(x + step[0], y + step[1]));
      if (rule.family === 'table') return underTable(rule, square);
      return underSpecies(rule.name === 'Pasture', square, () => chance(x, y) >= 0.5);
    }),
  );

  function moveFarmer(x: number, y: number): void {
    const free = STEPS.map(([dx, dy]) => placeOf(x + dx, y + dy))
      .filter((place) => place !== null)
      .filter(([a, b]) => rows[b][a] === EMPTY && next[b][a] === EMPTY)
      .filter(([a, b], n, all) => all.findIndex(([c, d]) => a === c && b === d) === n);
    const [toX, toY] = free[Math.floor(chance(x, y) * free.length)] ?? [x, y];
    next[y][x] = EMPTY;
    next[toY][toX] = FARMER;
  }

  if (rule.family === 'species') {
    rows.forEach((row, y) => row.forEach((state, x) => state === FARMER && moveFarmer(x, y)));
  }
  return { left, top, rows: next };
}

export function referenceRun(world: World, field: Field, steps: number, from = 0n): Field {
  let now = field;
  for (let step = 0; step < steps; step++) now = referenceStep(world, now, from + BigInt(step));
  return now;
}
