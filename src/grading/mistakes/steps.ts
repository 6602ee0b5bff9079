// Holds a program against each step of a run, on a board or on the plane.
import { explainNeighbourhood } from '../../analysis/explain';
import type { Edges } from '../../core/board';
import { hasSpecies, type Rule } from '../../core/rule';
import {
  differences,
  liveBox,
  liveCells,
  type Offset,
  offsetOf,
  placed,
  type StateGrid,
} from '../grid';
import { nearestOutcome, type Program, reproduces, type TranscriptStep } from './program';
import { neighbourhoodOf, type Wiring, wiringOf } from './wiring';

/** Grids that are said to follow one another. On a board they are of one size. */
export interface GridSequence {
  readonly rule: Rule;
  readonly edges: Edges | null;
  readonly grids: readonly StateGrid[];
}

/** One step, as three grids of one size. */
export interface Comparison {
  /** The number of the later grid. The first is 0. */
  readonly step: number;
  readonly before: StateGrid;
  readonly right: StateGrid;
  readonly found: StateGrid;
  readonly wrong: readonly number[];
  readonly wiring: Wiring;
  /** Where the top-left cell of the grid as printed lies in these. */
  readonly corner: Offset;
}

export const stepOf = (
  grids: readonly StateGrid[],
  number: number,
  hardest = 0,
): TranscriptStep => ({
  number,
  hardest,
  first: grids[0],
  earlier: grids[number - 2],
  before: grids[number - 1],
  found: grids[number],
});

export function compare(
  program: Program,
  { edges, grids }: GridSequence,
  number: number,
): Comparison {
  const step = stepOf(grids, number);
  return edges ? compareOnBoard(program, step, { x: 0, y: 0 }) : compareOnPlane(program, step);
}

export function fitsStep(
  program: Program,
  run: GridSequence,
  number: number,
  hardest = 0,
): boolean {
  if (run.edges) return reproduces(program, stepOf(run.grids, number, hardest));
  return compare(program, run, number).wrong.length === 0;
}

/** The first step that the program does not reproduce, or 0 if there is none. */
export function firstMisfit(program: Program, run: GridSequence): number {
  for (let step = 1; step < run.grids.length; step++)
    if (!fitsStep(program, run, step)) return step;
  return 0;
}

function compareOnBoard(program: Program, step: TranscriptStep, corner: Offset): Comparison {
  const { number, before, found } = step;
  const right = nearestOutcome(program, step);
  const wiring = wiringOf(program.lookup, before);
  return { step: number, before, right, found, wrong: differences(right, found), wiring, corner };
}

/** On the plane a grid does not say where it lies, so it is laid where it fits best. */
function compareOnPlane(program: Program, step: TranscriptStep): Comparison {
  const { number, before: earlier, found: later } = step;
  const [old, box] = [liveBox(earlier), liveBox(later)];
  const reach = Math.max(1, program.generations?.(step) ?? 1);
  const across = Math.max(reach, box.width - old.width);
  const down = Math.max(reach, box.height - old.height);
  const canvas = { width: old.width + 2 * across, height: old.height + 2 * down };
  const before = placed(earlier, canvas, { x: across - old.x, y: down - old.y });
  const stepTo = (found: StateGrid): TranscriptStep => ({ number, first: before, before, found });
  const cells = liveCells(later).map((cell) => ({
    ...offsetOf(later, cell),
    state: later.states[cell],
  }));
  const canBe = possibilities(program, stepTo(before));

  let [corners, fewest]: [Offset[], number] = [[], Infinity];
  const [lastX, lastY] = cells.length
    ? [canvas.width - box.width, canvas.height - box.height]
    : [0, 0];
  for (let top = -box.y; top <= lastY - box.y; top++) {
    for (let left = -box.x; left <= lastX - box.x; left++) {
      let misfits = 0;
      for (const { x, y, state } of cells) {
        if (!canBe((top + y) * canvas.width + left + x, state) && ++misfits > fewest) break;
      }
      if (misfits < fewest) [corners, fewest] = [[], misfits];
      if (misfits === fewest) corners.push({ x: left, y: top });
    }
  }
  let best: Comparison | undefined;
  // With misfits the step is wrong wherever it lies, and any of the best places shows that.
  for (const corner of fewest > 0 ? corners.slice(0, 1) : corners) {
    const tried = compareOnBoard(program, stepTo(placed(later, canvas, corner)), corner);
    if (!best || tried.wrong.length < best.wrong.length) best = tried;
    if (best.wrong.length === 0) break;
  }
  return best as Comparison;
}

/** Makes a test of whether a cell, taken by itself, can be in a state next. */
function possibilities(
  program: Program,
  step: TranscriptStep,
): (cell: number, state: number) => boolean {
  const { rule } = program;
  const { states } = nearestOutcome(program, step);
  if (!hasSpecies(rule)) return (cell, state) => states[cell] === state;
  const wiring = wiringOf(program.lookup, step.before);
  return (cell, state) =>
    states[cell] === state ||
    rule.states[state].wanders ||
    explainNeighbourhood(rule, neighbourhoodOf(step.before, wiring, cell)).outcomes.includes(state);
}
