// Simulates a student's program. It steps a grid with plain loops over arrays, as a beginner would,
// so that each common mistake can be switched on by one setting of `Program`. A transcript is the
// series of grids that the real program printed. Wanderers are species that move (wanderers.ts).
import type { Edges } from '../../core/board';
import { CENTRE_INDEX, NEIGHBOUR_OFFSETS, type Neighbourhood } from '../../core/neighbourhood';
import { EMPTY, hasWanderers, type Rule } from '../../core/rule';
import { type StateGrid, transposed } from '../grid';
import { type CellLookup, lookupFor, neighbourTableFor, OUTSIDE } from './neighbour-table';
import { outcomeLookupFor, type Weights } from './outcome-lookup';
import { fitsSinglePass } from './single-pass';
import { hasPossibleCount, type MoveFault, type MoveOrder, moveWanderers } from './wanderers';

/** One step of a transcript, with the earlier grids that a faulty program may still hold. */
export interface TranscriptStep {
  /** The number of the step, counting from 1. */
  readonly number: number;
  /** How many generations the step covers, if not 1, because those between were not printed. */
  readonly span?: number;
  readonly first: StateGrid;
  /** The grid before `before`, if there is one. */
  readonly earlier?: StateGrid;
  readonly before: StateGrid;
  /** The grid that the transcript shows after the step. */
  readonly found: StateGrid;
  /**
   * A cell to compute first, if the order does not matter, so that most wrong programs fail at
   * once.
   */
  readonly priorityCell?: number;
}

/**
 * Picks the grid that an array still holds from earlier. Undefined means that the array is empty.
 */
export type Leftover = (step: TranscriptStep) => StateGrid | undefined;

/** Describes a program that does not write every cell, so that some keep their old contents. */
export interface Omission {
  skips(x: number, y: number, grid: StateGrid, state: number, next: number): boolean;
  readonly leftover: Leftover;
}

/**
 * The settings of a simulated program. In a correct program, all those that can be null are null.
 */
export interface Program {
  readonly rule: Rule;
  readonly lookup: CellLookup;
  readonly moveOrder: MoveOrder;
  /**
   * If set, the rule is not applied. Each cell takes its printed state instead, and this function is
   * called with the cell's neighbourhood and that state.
   */
  readonly watch: ((cells: Neighbourhood, next: number) => void) | null;
  readonly weights: Weights | null;
  /** From step `from` on, the program writes into the grid that it is reading. */
  readonly inPlace: { readonly from: number; readonly isByColumns: boolean } | null;
  /** Wanderers move during the pass over the grid, and not after it. See single-pass.ts. */
  readonly movesInPass: true | null;
  /** Cells beyond the edges are read from this grid instead of the current one. */
  readonly border: Leftover | null;
  readonly omission: Omission | null;
  /** The grid that the program steps from, if that is not the previous one. */
  readonly input: ((step: TranscriptStep) => StateGrid) | null;
  /** How many generations the program computes for each one that it prints. */
  readonly generations: ((step: TranscriptStep) => number) | null;
  /** The program swaps row and column when it reads the neighbours, or the cell itself. */
  readonly swaps: 'neighbours' | 'cell' | null;
  /** A change that is applied to the finished grid. */
  readonly output: ((grid: StateGrid) => StateGrid) | null;
  readonly moveFault: MoveFault | null;
  /** Called when the search for legal wanderer moves gives up. The step then does not fit. */
  readonly onUndecided: (() => void) | null;
}

export const correctProgram = (rule: Rule, edges: Edges | null, moveOrder: MoveOrder): Program => ({
  rule,
  lookup: lookupFor(edges),
  moveOrder,
  watch: null,
  weights: null,
  inPlace: null,
  movesInPass: null,
  border: null,
  omission: null,
  input: null,
  generations: null,
  swaps: null,
  output: null,
  moveFault: null,
  onUndecided: null,
});

/**
 * Computes a grid that the program could print at this step. Random choices follow `step.found`
 * wherever possible, so the result equals `step.found` exactly when that is a possible outcome.
 */
export const nearestOutcome = (program: Program, step: TranscriptStep): StateGrid =>
  simulateStep(program, step, false) as StateGrid;

export function reproduces(program: Program, step: TranscriptStep): boolean {
  const grid = simulateStep(program, step, true);
  return !!grid && Buffer.compare(grid.states, step.found.states) === 0;
}

/**
 * Runs one step. With `stopsOnMismatch`, it returns null as soon as it cannot match `step.found`.
 */
function simulateStep(
  program: Program,
  step: TranscriptStep,
  stopsOnMismatch: boolean,
): StateGrid | null {
  if (program.movesInPass && stopsOnMismatch)
    return fitsSinglePass(program, step) ? step.found : null;
  let grid: StateGrid | null = program.input?.(step) ?? step.before;
  const generations = (program.generations?.(step) ?? 1) * (step.span ?? 1);
  // Wanderers' moves are inferred from the grid that they lead to, so that grid must be printed.
  const hidesMoves = (generations > 1 || !!program.output) && hasWanderers(program.rule);
  if (stopsOnMismatch && hidesMoves && grid.states.some((one) => program.rule.states[one].wanders))
    return null;
  for (let remaining = generations; remaining > 0 && grid; remaining--) {
    const before: StateGrid = grid;
    const mustMatch = stopsOnMismatch && remaining === 1 && !program.output;
    grid = birthsAndDeaths(program, step, before, mustMatch);
    if (!grid || !hasWanderers(program.rule)) continue;
    if (mustMatch && !hasPossibleCount(program, grid, step.found)) return null;
    moveWanderers(program, before, grid, step.found);
  }
  return grid && program.output ? program.output(grid) : grid;
}

/** Counts the wrong cells among the first `limit` that the program computes, before any moves. */
export function countWrongCells(program: Program, step: TranscriptStep, limit: number): number {
  const isWhole = step.before.states.length <= limit;
  const grid = isWhole
    ? nearestOutcome({ ...program, moveFault: 'still' }, step)
    : (birthsAndDeaths(program, step, step.before, false, limit) as StateGrid);
  const found = step.found.states;
  return grid.states.subarray(0, limit).filter((state, cell) => state !== found[cell]).length;
}

const stateAt = (states: Uint8Array, cell: number): number =>
  cell === OUTSIDE ? EMPTY : states[cell];

/** Applies the rule to every cell, without moving wanderers. */
function birthsAndDeaths(
  program: Program,
  step: TranscriptStep,
  before: StateGrid,
  stopsOnMismatch: boolean,
  cellCount = before.states.length,
): StateGrid | null {
  const { rule, omission, swaps, watch } = program;
  const { width, height } = before;
  const outcomesFor = outcomeLookupFor(rule, program.weights);
  const neighbourTable = neighbourTableFor(program.lookup, before);
  const inPlace = program.inPlace && step.number >= program.inPlace.from ? program.inPlace : null;
  const states = before.states.slice();
  const current = inPlace ? states : before.states;
  const source = swaps === 'neighbours' ? transposed(before).states : current;
  const centreSource = swaps === 'cell' ? transposed(before).states : current;
  const border = program.border ? program.border(step)?.states : source;
  const leftover = omission?.leftover(step)?.states;
  const found = step.found.states;
  const cells = [0, 0, 0, 0, 0, 0, 0, 0, 0];

  const first = inPlace ? 0 : (step.priorityCell ?? 0);

  for (let done = 0; done < cellCount; done++) {
    const turn = (first + done) % states.length;
    const cell = inPlace?.isByColumns ? (turn % height) * width + Math.floor(turn / height) : turn;
    const y = Math.floor(cell / width);
    const x = cell - y * width;
    // The table has a ring around the grid, so its rows are two entries longer than the grid's.
    for (let place = 0, at = cell + 2 * y; place < 9; place += 3, at += width + 2) {
      cells[place] = stateAt(source, neighbourTable[at]);
      cells[place + 1] = stateAt(source, neighbourTable[at + 1]);
      cells[place + 2] = stateAt(source, neighbourTable[at + 2]);
    }
    if (border !== source) {
      for (const { dx, dy } of NEIGHBOUR_OFFSETS) {
        if (x + dx >= 0 && x + dx < width && y + dy >= 0 && y + dy < height) continue;
        const near = neighbourTable[(y + dy + 1) * (width + 2) + x + dx + 1];
        cells[CENTRE_INDEX + 3 * dy + dx] = border ? stateAt(border, near) : EMPTY;
      }
    }
    const state = (cells[CENTRE_INDEX] = centreSource[cell]);
    watch?.(cells, found[cell]);
    const outcomes = watch ? [found[cell]] : outcomesFor(cells);
    const next = outcomes.length > 1 && outcomes.includes(found[cell]) ? found[cell] : outcomes[0];
    states[cell] = omission?.skips(x, y, before, state, next) ? (leftover?.[cell] ?? EMPTY) : next;
    if (stopsOnMismatch && states[cell] !== found[cell]) {
      // A mismatch that involves a wanderer may still be put right when the wanderers move.
      if (!rule.states[state].wanders && !rule.states[found[cell]].wanders) return null;
    }
  }
  return { width, height, states };
}
