// Compares a simulated program with each step of a transcript, on a board or on the plane. A
// transcript is the series of grids that a student's program printed. The simulated program may be
// correct or have a known mistake. See program.ts for `Program` and `priorityCell`.
import { explainNeighbourhood } from '../../analysis/explain';
import type { Edges } from '../../core/board';
import { EMPTY, hasSpecies, type Rule } from '../../core/rule';
import {
  differences,
  liveBox,
  liveCells,
  type Offset,
  offsetOf,
  placed,
  type StateGrid,
} from '../grid';
import { neighbourhoodOf, type NeighbourTable, neighbourTableFor } from './neighbour-table';
import { nearestOutcome, type Program, reproduces, type TranscriptStep } from './program';

/** Grids that should be consecutive generations. On a board they all have the same size. */
export interface GridSequence {
  readonly rule: Rule;
  readonly edges: Edges | null;
  readonly grids: readonly StateGrid[];
  /**
   * For each grid, the number of generations since the one before it, which is 1 unless set. A grid
   * with 0 is a fresh start, and need not follow from anything.
   */
  readonly spans?: readonly number[];
}

/** Counts the generations from the first grid to the one at `index`. */
export const generationAt = ({ spans }: GridSequence, index: number): number =>
  spans ? spans.slice(1, index + 1).reduce((sum, span) => sum + span, 0) : index;

/**
 * One step in detail: the grid before it, the simulated result and the printed result, all one
 * size.
 */
export interface Comparison {
  /** The number of the later grid. The first is 0. */
  readonly step: number;
  readonly before: StateGrid;
  readonly correct: StateGrid;
  readonly found: StateGrid;
  /** The indices of the cells in which the two results differ. */
  readonly wrong: readonly number[];
  readonly neighbourTable: NeighbourTable;
  /**
   * The position of the printed grid's top-left cell in these grids, which are padded on the plane.
   */
  readonly corner: Offset;
}

export const stepOf = (
  grids: readonly StateGrid[],
  number: number,
  priorityCell = 0,
): TranscriptStep => ({
  number,
  priorityCell,
  first: grids[0],
  earlier: grids[number - 2],
  before: grids[number - 1],
  found: grids[number],
});

/** Like `stepOf`, but a fresh start begins the count of steps again. */
export function stepIn({ grids, spans }: GridSequence, index: number, cell = 0): TranscriptStep {
  const start = spans ? startsOf(spans)[index] : 0;
  const number = index - start;
  return {
    ...stepOf(grids, index, cell),
    number,
    span: spans?.[index],
    first: grids[start],
    earlier: number > 1 ? grids[index - 2] : undefined,
  };
}

const startsCache = new WeakMap<readonly number[], number[]>();

/** Gives each grid the index of the latest fresh start. */
function startsOf(spans: readonly number[]): number[] {
  let start = 0;
  const starts = startsCache.get(spans) ?? spans.map((span, at) => (start = span ? start : at));
  startsCache.set(spans, starts);
  return starts;
}

export function compare(program: Program, run: GridSequence, number: number): Comparison {
  const step = stepIn(run, number);
  const comparison = run.edges
    ? compareOnBoard(program, step, { x: 0, y: 0 })
    : compareOnPlane(program, step);
  return { ...comparison, step: number };
}

/**
 * Measures Cohen's kappa (agreement beyond chance) between the printed grids and the simulated ones.
 * Wanderers move at random, so they count as empty cells.
 */
export function agreementOf(comparisons: readonly Comparison[], { states }: Rule): number {
  const counted = states.map(({ wanders }, state) => (wanders ? EMPTY : state));
  const [expected, seen] = [states.map(() => 0), states.map(() => 0)];
  let [cells, wrong] = [0, 0];
  for (const { correct, found } of comparisons) {
    for (let cell = 0; cell < found.states.length; cell++, cells++) {
      const right = counted[correct.states[cell]];
      const printed = counted[found.states[cell]];
      expected[right]++;
      seen[printed]++;
      if (right !== printed) wrong++;
    }
  }
  const byChance = expected.reduce((sum, count, at) => sum + count * seen[at], 0) / cells ** 2;
  return wrong === 0 ? 1 : 1 - wrong / cells / (1 - byChance);
}

export function fitsStep(
  program: Program,
  run: GridSequence,
  number: number,
  priorityCell = 0,
): boolean {
  if (run.spans?.[number] === 0) return true;
  if (run.edges) return reproduces(program, stepIn(run, number, priorityCell));
  return compare(program, run, number).wrong.length === 0;
}

/**
 * Returns the number of the first step that the program does not reproduce, or 0 if there is none.
 */
export function firstWrongStep(program: Program, run: GridSequence): number {
  for (let step = 1; step < run.grids.length; step++)
    if (!fitsStep(program, run, step)) return step;
  return 0;
}

function compareOnBoard(program: Program, step: TranscriptStep, corner: Offset): Comparison {
  const { number, before, found } = step;
  const correct = nearestOutcome(program, step);
  const neighbourTable = neighbourTableFor(program.lookup, before);
  return {
    step: number,
    before,
    correct,
    found,
    wrong: differences(correct, found),
    neighbourTable,
    corner,
  };
}

/** A grid printed from the plane has no known position, so it is compared where it fits best. */
function compareOnPlane(program: Program, step: TranscriptStep): Comparison {
  const { number, before: earlier, found: later } = step;
  const earlierBox = liveBox(earlier);
  const box = liveBox(later);
  const reach = Math.max(1, program.generations?.(step) ?? 1) * (step.span ?? 1);
  const marginX = Math.max(reach, box.width - earlierBox.width);
  const marginY = Math.max(reach, box.height - earlierBox.height);
  const canvas = { width: earlierBox.width + 2 * marginX, height: earlierBox.height + 2 * marginY };
  const before = placed(earlier, canvas, {
    x: marginX - earlierBox.left,
    y: marginY - earlierBox.top,
  });
  const stepTo = (found: StateGrid): TranscriptStep => ({
    number,
    span: step.span,
    first: before,
    before,
    found,
  });
  const cells = liveCells(later).map((cell) => ({
    ...offsetOf(later, cell),
    state: later.states[cell],
  }));
  const isPossible = possibleStateTest(program, stepTo(before));

  // Collect the positions at which the fewest printed live cells are impossible.
  let corners: Offset[] = [];
  let fewest = Infinity;
  const [lastX, lastY] = cells.length
    ? [canvas.width - box.width, canvas.height - box.height]
    : [0, 0];
  for (let top = -box.top; top <= lastY - box.top; top++) {
    for (let left = -box.left; left <= lastX - box.left; left++) {
      let impossible = 0;
      for (const { x, y, state } of cells) {
        if (!isPossible((top + y) * canvas.width + left + x, state) && ++impossible > fewest) break;
      }
      if (impossible < fewest) [corners, fewest] = [[], impossible];
      if (impossible === fewest) corners.push({ x: left, y: top });
    }
  }
  let best: Comparison | undefined;
  // If some cells are impossible everywhere, the step is wrong, and any best position shows that.
  for (const corner of fewest > 0 ? corners.slice(0, 1) : corners) {
    const tried = compareOnBoard(program, stepTo(placed(later, canvas, corner)), corner);
    if (!best || tried.wrong.length < best.wrong.length) best = tried;
    if (best.wrong.length === 0) break;
  }
  return best as Comparison;
}

/**
 * Returns a test of whether a cell, considered on its own, can have a given state after the step.
 */
function possibleStateTest(
  program: Program,
  step: TranscriptStep,
): (cell: number, state: number) => boolean {
  const { rule } = program;
  const { states } = nearestOutcome(program, step);
  if (!hasSpecies(rule)) return (cell, state) => states[cell] === state;
  const neighbourTable = neighbourTableFor(program.lookup, step.before);
  return (cell, state) =>
    states[cell] === state ||
    rule.states[state].wanders ||
    explainNeighbourhood(
      rule,
      neighbourhoodOf(step.before, neighbourTable, cell),
    ).outcomes.includes(state);
}
