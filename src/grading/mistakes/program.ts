// A step taken as a plain program takes it, so that its usual mistakes are easy to make too.
import type { Edges } from '../../core/board';
import { CENTRE_INDEX, NEIGHBOUR_OFFSETS, type Neighbourhood } from '../../core/neighbourhood';
import { EMPTY, hasWanderers, type Rule } from '../../core/rule';
import { type StateGrid, transposed } from '../grid';
import { outcomeLookupFor, type Weights } from './outcome-lookup';
import { type MoveOrder, moveWanderers, type Trace } from './wanderers';
import { type Lookup, lookupFor, OUTSIDE, wiringOf } from './wiring';

/** One step of a transcript, with the grids before it that a faulty program may still hold. */
export interface TranscriptStep {
  /** Counts from 1. */
  readonly number: number;
  readonly first: StateGrid;
  readonly earlier?: StateGrid;
  readonly before: StateGrid;
  readonly found: StateGrid;
  /** A cell on which most programs fail. Where the order is free, it is worked out first. */
  readonly hardest?: number;
}

/** Picks what an array still holds from before. Undefined is an array of empty cells. */
export type Leftover = (step: TranscriptStep) => StateGrid | undefined;

/** A program that does not write every cell, so that some keep what the array held. */
export interface Omission {
  skips(x: number, y: number, grid: StateGrid, was: number, next: number): boolean;
  readonly leftover: Leftover;
}

export interface Program {
  readonly rule: Rule;
  readonly lookup: Lookup;
  readonly reading: MoveOrder;
  /** In place of a rule, each cell becomes what was found, and this is told of it. */
  readonly watch: ((cells: Neighbourhood, next: number) => void) | null;
  readonly weights: Weights | null;
  /** From this step on, it writes into the grid that it is reading. */
  readonly inPlace: { readonly from: number; readonly isByColumns: boolean } | null;
  /** What lies beyond the edges is a copy of this. */
  readonly border: Leftover | null;
  readonly omission: Omission | null;
  /** The grid that it steps from, if not the last one. */
  readonly input: ((step: TranscriptStep) => StateGrid) | null;
  /** How many generations it takes for one that it prints. */
  readonly generations: ((step: TranscriptStep) => number) | null;
  /** It swaps row and column for the cell's neighbours, or for the cell itself. */
  readonly swaps: 'neighbours' | 'cell' | null;
  /** What happens to the finished grid. */
  readonly output: ((grid: StateGrid) => StateGrid) | null;
  readonly trace: Trace | null;
  /** Is told when the wanderers' moves get the benefit of the doubt. */
  readonly onUndecided: (() => void) | null;
}

export const rightProgram = (rule: Rule, edges: Edges | null, reading: MoveOrder): Program => ({
  rule,
  lookup: lookupFor(edges),
  reading,
  watch: null,
  weights: null,
  inPlace: null,
  border: null,
  omission: null,
  input: null,
  generations: null,
  swaps: null,
  output: null,
  trace: null,
  onUndecided: null,
});

/**
 * A grid that the program can print at this step. Where chance decides, it decides as in `found`
 * if it can: so the result equals `found` exactly when that is a possible outcome.
 */
export const nearestOutcome = (program: Program, step: TranscriptStep): StateGrid =>
  outcome(program, step, false) as StateGrid;

export function reproduces(program: Program, step: TranscriptStep): boolean {
  const grid = outcome(program, step, true);
  return !!grid && Buffer.compare(grid.states, step.found.states) === 0;
}

/** With `givesUp`, null as soon as the grid cannot be the one that was found. */
function outcome(program: Program, step: TranscriptStep, givesUp: boolean): StateGrid | null {
  let grid: StateGrid | null = program.input?.(step) ?? step.before;
  for (let left = program.generations?.(step) ?? 1; left > 0 && grid; left--) {
    const before: StateGrid = grid;
    grid = birthsAndDeaths(program, step, before, givesUp && left === 1 && !program.output);
    if (grid && hasWanderers(program.rule)) moveWanderers(program, before, grid, step.found);
  }
  return grid && program.output ? program.output(grid) : grid;
}

const stateAt = (states: Uint8Array, cell: number): number =>
  cell === OUTSIDE ? EMPTY : states[cell];

function birthsAndDeaths(
  program: Program,
  step: TranscriptStep,
  before: StateGrid,
  givesUp: boolean,
): StateGrid | null {
  const { rule, omission, swaps, watch } = program;
  const { width, height } = before;
  const fate = outcomeLookupFor(rule, program.weights);
  const wiring = wiringOf(program.lookup, before);
  const inPlace = program.inPlace && step.number >= program.inPlace.from ? program.inPlace : null;
  const states = before.states.slice();
  const current = inPlace ? states : before.states;
  const source = swaps === 'neighbours' ? transposed(before).states : current;
  const own = swaps === 'cell' ? transposed(before).states : current;
  const border = program.border ? program.border(step)?.states : source;
  const leftover = omission?.leftover(step)?.states;
  const found = step.found.states;
  const cells = [0, 0, 0, 0, 0, 0, 0, 0, 0];

  const first = inPlace ? 0 : (step.hardest ?? 0);

  for (let done = 0; done < states.length; done++) {
    const turn = (first + done) % states.length;
    const cell = inPlace?.isByColumns ? (turn % height) * width + Math.floor(turn / height) : turn;
    const y = Math.floor(cell / width);
    const x = cell - y * width;
    for (let place = 0, at = cell + 2 * y; place < 9; place += 3, at += width + 2) {
      cells[place] = stateAt(source, wiring[at]);
      cells[place + 1] = stateAt(source, wiring[at + 1]);
      cells[place + 2] = stateAt(source, wiring[at + 2]);
    }
    if (border !== source) {
      for (const { dx, dy } of NEIGHBOUR_OFFSETS) {
        if (x + dx >= 0 && x + dx < width && y + dy >= 0 && y + dy < height) continue;
        const near = wiring[(y + dy + 1) * (width + 2) + x + dx + 1];
        cells[CENTRE_INDEX + 3 * dy + dx] = border ? stateAt(border, near) : EMPTY;
      }
    }
    const was = (cells[CENTRE_INDEX] = own[cell]);
    watch?.(cells, found[cell]);
    const outcomes = watch ? [found[cell]] : fate(cells);
    const next = outcomes.length > 1 && outcomes.includes(found[cell]) ? found[cell] : outcomes[0];
    states[cell] = omission?.skips(x, y, before, was, next) ? (leftover?.[cell] ?? EMPTY) : next;
    if (givesUp && states[cell] !== found[cell]) {
      if (!rule.states[was].wanders && !rule.states[found[cell]].wanders) return null;
    }
  }
  return { width, height, states };
}
