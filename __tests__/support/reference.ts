// Every game, written as plainly as its rules are. The engines are tested against this. It takes
// rule tables, topologies and chance from core/, and nothing from engines/. Livestock and Pasture
// are written out here, so that their model files are tested too.
import { cellOnBoard, type Position } from '../../src/core/board';
import { randomBitsAt, stepKey } from '../../src/core/random';
import { EMPTY } from '../../src/core/rule';
import type { World } from '../../src/core/universe';
import type { LifeLikeRule } from '../../src/rules/life-like/rule';
import type { Model } from '../../src/rules/model/model';
import { isTable, nextState as underRuleFile } from '../../src/rules/table/rule';

export const [SHEEP, WOLF, FARMER] = [1, 2, 3];

/** Rows of states: a whole board, or the part of the plane whose top-left cell is (left, top). */
export interface Field {
  readonly left: number;
  readonly top: number;
  readonly rows: number[][];
}

/** The steps to the nine cells of a square, in reading order. */
const DX = [-1, 0, 1, -1, 0, 1, -1, 0, 1];
const DY = [-1, -1, -1, 0, 0, 0, 1, 1, 1];

function underTable(rule: LifeLikeRule, square: number[]): number {
  const state = square[4];
  const alive = square.reduce((bits, cell, place) => (cell === 1 ? bits | (1 << place) : bits), 0);
  if (state <= 1 && rule.table[alive]) return 1;
  return state === 0 ? 0 : (state + 1) % rule.states.length;
}

function underSpecies(isPasture: boolean, square: number[], heads: () => boolean): number {
  const around = [0, 0, 0, 0];
  for (let place = 0; place < 9; place++) if (place !== 4) around[square[place]]++;
  switch (square[4]) {
    case SHEEP:
      if (around[WOLF] > 0) return isPasture && heads() ? WOLF : EMPTY;
      return around[SHEEP] > 3 ? EMPTY : SHEEP;
    case WOLF:
      return around[FARMER] > 0 || (isPasture && around[SHEEP] === 0) ? EMPTY : WOLF;
    case FARMER:
      return FARMER;
    default:
      if (around[SHEEP] === 2) return SHEEP;
      if (isPasture) return EMPTY;
      return around[WOLF] === 2 ? WOLF : around[FARMER] === 2 ? FARMER : EMPTY;
  }
}

const COMPARE = {
  '=': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

/** Each of a state's chances has a draw of its own. A wanderer's first is for its move. */
function underModel(model: Model, square: number[], chance: (draw: number) => number): number {
  const state = square[4];
  let draws = model.states[state].wanders ? 1 : 0;
  for (const rule of model.transitions) {
    if (rule.from !== state || rule.chance === 0) continue;
    const draw = rule.chance < 1 ? draws++ : null;
    const holds = rule.conditions.every((condition) => {
      let count = 0;
      for (let place = 0; place < 9; place++)
        if ((model.neighbours >> place) & 1 && square[place] === condition.state) count++;
      return COMPARE[condition.comparison](count, condition.count);
    });
    if (holds && (draw === null || chance(draw) >= 1 - rule.chance)) return rule.to;
  }
  return state;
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
  const drawAt = (x: number, y: number, draw = 0) => randomBitsAt(key, left + x, top + y, draw);
  const chance = (x: number, y: number, draw = 0) => drawAt(x, y, draw) / 2 ** 32;
  const [width, height] = [rows[0].length, rows.length];
  const isInside = (x: number, y: number) => x >= 0 && y >= 0 && x < width && y < height;
  const placeOf = (x: number, y: number): Position | null =>
    isInside(x, y) ? [x, y] : board && cellOnBoard(board, x, y);

  function stateAt(x: number, y: number): number {
    if (isInside(x, y)) return rows[y][x];
    const place = placeOf(x, y);
    return place ? rows[place[1]][place[0]] : EMPTY;
  }

  const isFarm = rule.name === 'Livestock' || rule.name === 'Pasture';
  const square = new Array<number>(9).fill(EMPTY);
  function nextState(x: number, y: number): number {
    for (let place = 0; place < 9; place++) square[place] = stateAt(x + DX[place], y + DY[place]);
    if (rule.family === 'life-like') return underTable(rule as LifeLikeRule, square);
    if (isTable(rule)) return underRuleFile(rule, square);
    if (!isFarm) return underModel(rule as Model, square, (draw) => chance(x, y, draw));
    return underSpecies(rule.name === 'Pasture', square, () => chance(x, y) >= 0.5);
  }
  const next = rows.map((row, y) => row.map((_, x) => nextState(x, y)));

  function move(x: number, y: number): void {
    const free: Position[] = [];
    for (let place = 0; place < 9; place++) {
      if (!((rule.neighbours >> place) & 1)) continue;
      if (stateAt(x + DX[place], y + DY[place]) !== EMPTY) continue;
      const to = placeOf(x + DX[place], y + DY[place]);
      // On a tiny board, one cell can be a neighbour more than once.
      if (to && next[to[1]][to[0]] === EMPTY && !free.some(([a, b]) => a === to[0] && b === to[1]))
        free.push(to);
    }
    if (free.length === 0) return;
    // The draw's top 22 bits choose the cell.
    const [toX, toY] = free[Math.floor(((drawAt(x, y) >>> 10) / 2 ** 22) * free.length)];
    next[toY][toX] = next[y][x];
    next[y][x] = EMPTY;
  }

  if (rule.family === 'model') {
    const wanders = (state: number) => (isFarm ? state === FARMER : rule.states[state].wanders);
    // The draw's lowest byte is the round. Even rounds go in reading order, and odd ones in reverse.
    const rounds = Array.from({ length: 256 }, (): Position[] => []);
    rows.forEach((row, y) =>
      row.forEach((state, x) => {
        if (wanders(state) && wanders(next[y][x])) rounds[drawAt(x, y) % 256].push([x, y]);
      }),
    );
    const turns = rounds.flatMap((places, round) => (round % 2 ? places.reverse() : places));
    for (const [x, y] of turns) move(x, y);
  }
  return { left, top, rows: next };
}

export function referenceRun(world: World, field: Field, steps: number, from = 0n): Field {
  let now = field;
  for (let step = 0; step < steps; step++) now = referenceStep(world, now, from + BigInt(step));
  return now;
}
