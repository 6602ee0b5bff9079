// Asks the checker about the output of one run, and reduces its verdict to what a mark needs.
// The checker is ../check.ts. A span is the number of generations between two printed grids, and is
// 0 for a fresh start. The ring is the outermost cells of a grid (see cell-checks.ts).
import { InputError } from '../../core/errors';
import { checkTranscript } from '../check';
import { isEmpty, sameGrid } from '../grid';
import { describeVerdict } from '../reports/report';
import type { Verdict } from '../verdict';
import type { Assignment } from './assignment';
import { impossibleCells, isOnRing } from './cell-checks';
import type { TestCase } from './test-cases';

export interface Reading {
  /** Why the output cannot be judged, if it cannot. The other fields then claim nothing. */
  readonly doubt?: string;
  /** How many steps were printed, whether they are right or not. */
  readonly steps: number;
  readonly hasAllSteps: boolean;
  /** Whether at least one step was printed, and the inner cells were right in every step. */
  readonly isInsideRight: boolean;
  /** The same for the outer ring. */
  readonly isRingRight: boolean;
  readonly mistakes: readonly string[];
  /** The states that appear in any grid. */
  readonly states: ReadonlySet<number>;
  /** The checker's report for the student. */
  readonly report: readonly string[];
}

const REPORT_COLUMNS = 100;
/** The output of a program that was killed is read in pieces that grow from this size. */
const FIRST_PIECE_BYTES = 8192;
const EDGE_MISTAKES = ['no-wrap', 'skips-border', 'edge-index', 'stale-border'];

const inDoubt = (doubt: string): Reading => ({
  doubt,
  steps: 0,
  hasAllSteps: false,
  isInsideRight: false,
  isRingRight: false,
  mistakes: [],
  states: new Set(),
  report: [],
});

export function readOutput(output: Buffer, testCase: TestCase, assignment: Assignment): Reading {
  const { rule, edges, steps } = assignment;
  const { start, size } = testCase;
  if (output.toString().trim() === '') return inDoubt('nothing was printed');
  try {
    const options = { rule, edges, steps, start, size: start || !edges ? undefined : size };
    return readingOf(checkTranscript(output, options), testCase, assignment);
  } catch (error) {
    if (error instanceof InputError) return inDoubt(error.message);
    throw error;
  }
}

/** Reads no more of a program that never ends than it takes to find the steps that were asked for. */
export function readUnfinishedOutput(
  output: Buffer,
  testCase: TestCase,
  assignment: Assignment,
): Reading {
  for (let bytes = FIRST_PIECE_BYTES; bytes < output.length; bytes *= 4) {
    const piece = output.subarray(0, output.lastIndexOf('\n', bytes) + 1);
    const reading = readOutput(piece, testCase, assignment);
    if (reading.steps > assignment.steps) return reading;
  }
  return readOutput(output, testCase, assignment);
}

function readingOf(verdict: Verdict, { start }: TestCase, assignment: Assignment): Reading {
  const { grids, spans = [] } = verdict.trial.run;
  const steps = spans.filter((span) => span > 0).length;
  // What a program prints after the steps that were asked for does not count against it.
  const fault = verdict.fault && verdict.fault.step <= assignment.steps ? verdict.fault : null;
  if (!start && !fault && grids.every((grid) => sameGrid(grid, grids[0])))
    return inDoubt('its own start never changes, so the rules were not put to the test');
  if (!start && !fault && grids.slice(1).every(isEmpty))
    return inDoubt('its own start dies at once, so the rules were not put to the test');
  const named: string[] = fault?.mistakes.map(({ kind }) => kind) ?? [];
  // The first grid may be generation 1 if the start is the program's own, or if it never changes.
  const isFrozen = named.includes('never-updates');
  const hasEnoughGrids = steps >= assignment.steps - (start && !isFrozen ? 0 : 1);
  const mistakes = named.filter((kind) => !(kind === 'stops-early' && isFrozen && hasEnoughGrids));
  const hasAllSteps =
    hasEnoughGrids &&
    spansUpTo(assignment.steps, spans).every((span) => span <= 1) &&
    !mistakes.some((kind) => kind === 'skips-steps' || kind === 'stops-early');
  const isInPrintedGrid = fault && mistakes[0] !== 'stops-early';
  const wrong = isInPrintedGrid ? wrongAreas(verdict, mistakes, assignment) : null;
  return {
    steps,
    hasAllSteps,
    isInsideRight: steps > 0 && !wrong?.inside,
    isRingRight: steps > 0 && !wrong?.ring,
    mistakes,
    states: new Set(grids.flatMap(({ states }) => [...new Set(states)])),
    report: describeVerdict({ ...verdict, fault, warnings: [] }, REPORT_COLUMNS),
  };
}

/** Leaves out the spans that begin at or after this generation. */
function spansUpTo(lastGeneration: number, spans: readonly number[]): readonly number[] {
  let generation = 0;
  const last = spans.findIndex((span) => (generation += span) >= lastGeneration);
  return last < 0 ? spans : spans.slice(0, last + 1);
}

/** Finds where the cells are wrong, in a transcript that has a wrong step. */
function wrongAreas(
  { trial, fault }: Verdict,
  mistakes: readonly string[],
  { rule, edges, steps }: Assignment,
): { inside: boolean; ring: boolean } {
  const causes = mistakes.filter((kind) => kind !== 'stops-early');
  const isAllAtEdges = causes.every((kind) => EDGE_MISTAKES.includes(kind));
  if (!edges || !fault?.comparison) return { inside: true, ring: true };
  const grids = trial.run.grids.slice(0, steps + 1);
  const areConsecutive = trial.run.spans?.slice(1, steps + 1).every((span) => span === 1);
  const impossible = areConsecutive ? impossibleCells(grids, rule, edges) : [];
  // If every cell could be right on its own, the fault is in the moves of the wanderers.
  if (impossible.length === 0 && causes.length > 0) return { inside: !isAllAtEdges, ring: true };
  const cells = impossible.length > 0 ? impossible : fault.comparison.wrong;
  return {
    inside: !isAllAtEdges || cells.some((cell) => !isOnRing(grids[0], cell)),
    ring: cells.some((cell) => isOnRing(grids[0], cell)),
  };
}
