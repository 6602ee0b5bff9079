// Puts an interpretation (one way to read the text as grids; see transcripts/interpretations.ts) on
// trial. Its grids are tied to the given start, and related to one another (relate.ts) under each
// kind of edges and each order in which farmers may move (mistakes/wanderers.ts).
import { checkBoard, DEAD, WRAP } from '../core/board';
import { hasWanderers } from '../core/rule';
import { usesChance } from '../rules/registry';
import { cropped, isEmpty, sameGrid, sameSize, type StateGrid } from './grid';
import { correctProgram, type Program } from './mistakes/program';
import { generationAt, type GridSequence } from './mistakes/steps';
import { MOVE_ORDERS } from './mistakes/wanderers';
import type { CheckOptions } from './options';
import { relate, type Relation, testStep } from './relate';
import { type Heading, headingsOf } from './transcripts/headings';
import type { Interpretation } from './transcripts/interpretations';

/** A grid that is not a step, and the line on which it begins. */
export interface SetAside {
  readonly line: number;
  readonly reason: 'set-up' | 'repeat' | 'new-start' | 'cut-off';
}

/** A grid that stands in the way of a pass. */
export interface Problem {
  readonly relation: Relation;
  /** Its place among the trial's grids. */
  readonly index: number;
  readonly line: number;
}

/** One hypothesis about a transcript, and what each grid is under it. */
export interface Trial {
  readonly interpretation: Interpretation;
  /** The grids that are left once repeats and set-up have been taken out. */
  readonly run: GridSequence;
  readonly correct: Program;
  readonly setAside: readonly SetAside[];
  readonly problems: readonly Problem[];
}

interface PrintedGrid {
  readonly grid: StateGrid;
  readonly heading: Heading;
  readonly line: number;
}

/** Counts the generations that a trial covers, including any that were not printed. */
export const stepCountOf = ({ run }: Trial): number => generationAt(run, run.grids.length - 1);

export function trialsOf(interpretation: Interpretation, options: CheckOptions): Trial[] {
  const { rule, size, blocks, gridAt } = interpretation;
  const moveOrders =
    hasWanderers(rule) && !options.reading ? MOVE_ORDERS : [options.reading ?? MOVE_ORDERS[0]];
  // Grids with no size lie on the infinite plane, which has no edges.
  const allEdges = !size ? [null] : options.edges ? [options.edges] : [WRAP, DEAD];
  if (size && options.edges) checkBoard({ ...size, edges: options.edges }, rule);
  const headings = headingsOf(blocks);
  const printed = blocks.map(({ line }, at) => ({ grid: gridAt(at), heading: headings[at], line }));
  return moveOrders.flatMap((moveOrder) =>
    allEdges.flatMap((edges) => {
      const correct = correctProgram(rule, edges, moveOrder);
      const empty = { interpretation, run: { rule, edges, grids: [] }, correct };
      return withLastGenerationOnly(trialOf(empty, printed, options), options);
    }),
  );
}

type Setting = Pick<Trial, 'interpretation' | 'run' | 'correct'>;

function trialOf(setting: Setting, all: readonly PrintedGrid[], options: CheckOptions): Trial {
  const { setUp, printed } = fromStart(setting, all, options);
  const links = relate(
    { ...setting.run, grids: printed.map(({ grid }) => grid) },
    printed.map(({ heading }) => heading),
    setting.correct,
  );
  const setAside = setUp.map(({ line }): SetAside => ({ line, reason: 'set-up' }));
  const isShown = all.includes(printed[0]);
  const problems: Problem[] = [];
  const kept: (PrintedGrid & { span: number })[] = [];
  let steps = 0;
  printed.forEach((one, at) => {
    const { line } = one;
    const { span = 1 } = links[at];
    let { relation } = links[at];
    // No other board may take the place of the start that was given.
    const mayReplace = relation === 'start' || (relation === 'unclear' && span === 1 && !isShown);
    if (mayReplace && options.start && kept.length === 1)
      relation = testStep(setting.correct, { ...setting.run, grids: [kept[0].grid, one.grid] }, 1);
    // A program that never ends is stopped at some point, which may be in the middle of a grid.
    const isCutOff = at === printed.length - 1 && steps >= (options.steps ?? Infinity);
    if (relation === 'repeat') return setAside.push({ line, reason: 'repeat' });
    if (relation === 'start') {
      if (kept.at(-1)?.span === 0) setAside.push({ line: kept.pop()?.line ?? 0, reason: 'set-up' });
      return kept.push({ ...one, span: 0 });
    }
    if (relation !== 'step' && isCutOff && setting.interpretation.isPadded)
      return setAside.push({ line, reason: 'cut-off' });
    if (relation !== 'step') problems.push({ relation, index: kept.length, line });
    kept.push({ ...one, span });
    steps += span;
  });
  for (const { line, span } of kept.slice(1))
    if (span === 0) setAside.push({ line, reason: 'new-start' });
  const [grids, spans] = [kept.map(({ grid }) => grid), kept.map(({ span }) => span)];
  return { ...setting, run: { ...setting.run, grids, spans }, setAside, problems };
}

/** Makes the given start the first grid. Whatever was printed before it is set-up. */
function fromStart(
  { run, correct }: Setting,
  all: readonly PrintedGrid[],
  { start, steps, size }: CheckOptions,
): { setUp: readonly PrintedGrid[]; printed: readonly PrintedGrid[] } {
  if (!start) return { setUp: [], printed: all };
  // The program may place a small start on a larger board, unless the start also gives the size.
  const mayBePlaced = !run.edges || steps === undefined || (!!size && !sameSize(size, start));
  const isStart = ({ grid }: PrintedGrid): boolean =>
    sameGrid(grid, start) ||
    (mayBePlaced &&
      (!run.edges || !sameSize(grid, start)) &&
      sameGrid(cropped(grid), cropped(start)));
  const follows = ({ grid }: PrintedGrid): boolean =>
    testStep(correct, { ...run, grids: [start, grid] }, 1) === 'step';
  // If the start never changes and one grid is missing, the start is taken to be that one.
  const isNeverShown = all.length === steps && all.every(isStart) && follows(all[0]);
  const shownAt = isNeverShown ? -1 : all.findIndex(isStart);
  if (shownAt === 0 || (shownAt > 0 && shownAt < all.length - 1 && !follows(all[0])))
    return { setUp: all.slice(0, shownAt), printed: all.slice(shownAt) };
  const blanks = all[1] && isEmpty(all[0].grid) && !isEmpty(all[1].grid) ? 1 : 0;
  const given = { grid: start, heading: { words: [] }, line: all[0].line };
  return { setUp: all.slice(0, blanks), printed: [given, ...all.slice(blanks)] };
}

/**
 * Where several steps were asked for and only one grid comes after the start, that grid may be the
 * last generation. Returns the trials that remain possible.
 */
function withLastGenerationOnly(trial: Trial, { start, steps = 0 }: CheckOptions): Trial[] {
  const { run, correct, interpretation } = trial;
  const [first, last = start] = run.grids;
  if (steps < 2 || stepCountOf(trial) > 1 || run.grids.length > 2 || !last) return [trial];
  // Without the start, two grids are what a program may print for two steps.
  if (!start && steps === 2 && trial.problems.length === 0) return [trial];
  const leap = { ...run, grids: [first, last], spans: [0, steps] };
  const relation = testStep(correct, leap, 1, steps);
  const line = interpretation.blocks.at(-1)?.line ?? 0;
  const asLeap = (problem?: Relation): Trial => ({
    ...trial,
    run: leap,
    problems: problem ? [{ relation: problem, index: 1, line }] : [],
  });
  // A pattern that repeats looks the same whether the program finished or stopped early.
  if (trial.problems.length === 0) return [relation === 'step' ? asLeap('undecided') : trial];
  if (relation === 'step') return [asLeap()];
  if (relation === 'resized') return [trial];
  const isUndecided = relation === 'undecided' || usesChance(run.rule);
  return isUndecided ? [asLeap('undecided')] : [trial, asLeap('wrong')];
}
