// Every game, written as plainly as its rules are. The engines are tested against this. It takes
// parsed notations, topologies and random draws from the product, but no code that steps a cell.
// Livestock and Pasture are written out here, so that their model files are tested too.
import { type Board, cellOnBoard, type Position } from '../../src/core/board';
import { randomBitsAt, stepKey } from '../../src/core/random';
import { EMPTY, type Rule } from '../../src/core/rule';
import type { World } from '../../src/core/universe';
import type { LargerRule } from '../../src/rules/larger/rule';
import type { LifeLikeRule } from '../../src/rules/life-like/rule';
import type { Model } from '../../src/rules/model/model';
import { ruleFileStepper } from './reference-tables';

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

/** Says whether the cell at an offset from the one that is being stepped is alive. */
type IsAlive = (dx: number, dy: number) => boolean;

/** The product keeps a B0 rule's table already inverted, so this goes by the rule's B/S name. */
function livesUnderB0({ name }: Rule, isAlive: IsAlive): boolean {
  const [births, survivals] = name.split('/');
  const count = DX.filter((dx, n) => n !== 4 && isAlive(dx, DY[n])).length;
  return (isAlive(0, 0) ? survivals : births).includes(`${count}`);
}

function livesUnderTable({ table }: LifeLikeRule, isAlive: IsAlive): boolean {
  return !!table[DX.reduce((bits, dx, n) => (isAlive(dx, DY[n]) ? bits | (1 << n) : bits), 0)];
}

/** Moore's square, von Neumann's diamond and a cross. The engine's own test has the other shapes. */
const LARGER_SHAPES = {
  M: () => true,
  N: (dx, dy, range) => Math.abs(dx) + Math.abs(dy) <= range,
  '+': (dx, dy) => dx === 0 || dy === 0,
};

function livesUnderLarger(rule: LargerRule, isAlive: IsAlive): boolean {
  const { range, shape, middle, births, survivals } = rule;
  let count = 0;
  for (let dy = -range; dy <= range; dy++)
    for (let dx = -range; dx <= range; dx++)
      if (LARGER_SHAPES[shape](dx, dy, range) && isAlive(dx, dy)) count += dx || dy ? 1 : middle;
  return (isAlive(0, 0) ? survivals : births).some(([low, high]) => low <= count && count <= high);
}

/**
 * Steps a cell under any rule of births and survivals. Under B0 the field holds the cells that differ
 * from the background, which is always alive if full space survives, and otherwise in odd generations.
 */
function lifeStepper(rule: Rule, generation: bigint) {
  const livesUnder = { larger: livesUnderLarger, b0: livesUnderB0 }[rule.family] ?? livesUnderTable;
  const lives = (isAlive: IsAlive) => livesUnder(rule, isAlive);
  const isFull = (at: bigint) => lives(() => false) && (lives(() => true) || at % 2n === 1n);
  const [isFullNow, isFullNext] = [isFull(generation), isFull(generation + 1n)];
  return (stateAt: (dx: number, dy: number) => number): number => {
    const state = stateAt(0, 0);
    if (state <= 1 && lives((dx, dy) => (stateAt(dx, dy) === 1) !== isFullNow) !== isFullNext)
      return 1;
    return state === 0 ? 0 : (state + 1) % rule.states.length;
  };
}

/** Golly's LifeHistory: 1 leaves 2 behind, 3 and 5 leave 4, and a 6 stays and kills its neighbours. */
function underHistory(square: number[], lives: boolean): number {
  const state = square[4];
  if (state === 6) return 6;
  if (state % 2 === 0) return lives ? (state === 4 ? 3 : 1) : state;
  if (lives && !square.includes(6)) return state;
  return state === 1 ? 2 : 4;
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

/** Adds room for one step's growth in each direction that is infinite. */
function withMargin({ left, top, rows }: Field, board: Board | null, range: number): Field {
  const [dx, dy] = [board?.width, board?.height].map((side) => (Number.isFinite(side) ? 0 : range));
  const padded = Array.from({ length: rows.length + 2 * dy }, (_, y) =>
    Array.from({ length: rows[0].length + 2 * dx }, (_, x) => rows[y - dy]?.[x - dx] ?? EMPTY),
  );
  return { left: left - dx, top: top - dy, rows: padded };
}

/** The field that follows the one at `generation`. */
export function referenceStep(world: World, field: Field, generation: bigint): Field {
  const { rule, board, seed } = world;
  const { left, top, rows } = withMargin(field, board, rule.range ?? 1);
  const key = stepKey(seed, generation);
  const drawAt = (x: number, y: number, draw = 0) => randomBitsAt(key, left + x, top + y, draw);
  const chance = (x: number, y: number, draw = 0) => drawAt(x, y, draw) / 2 ** 32;
  const [width, height] = [rows[0].length, rows.length];
  const isInside = (x: number, y: number) => x >= 0 && y >= 0 && x < width && y < height;
  function placeOf(x: number, y: number): Position | null {
    if (isInside(x, y)) return [x, y];
    const joined = board && cellOnBoard(board, left + x, top + y);
    const place: Position | null = joined && [joined[0] - left, joined[1] - top];
    return place && isInside(...place) ? place : null;
  }

  function stateAt(x: number, y: number): number {
    if (isInside(x, y)) return rows[y][x];
    const place = placeOf(x, y);
    return place ? rows[place[1]][place[0]] : EMPTY;
  }

  const isFarm = rule.name === 'Livestock' || rule.name === 'Pasture';
  const square = new Array<number>(9).fill(EMPTY);
  const underRuleFile = rule.family === 'table' && ruleFileStepper(rule.text!);
  const underLife =
    !underRuleFile && rule.family !== 'model' && lifeStepper(rule.live ?? rule, generation);
  function nextState(x: number, y: number): number {
    for (let place = 0; place < 9; place++) square[place] = stateAt(x + DX[place], y + DY[place]);
    if (underRuleFile) return underRuleFile(square);
    if (underLife && rule.live)
      return underHistory(square, underLife((dx, dy) => stateAt(x + dx, y + dy) % 2) === 1);
    if (underLife) return underLife((dx, dy) => stateAt(x + dx, y + dy));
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
