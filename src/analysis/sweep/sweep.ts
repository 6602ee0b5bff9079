// A sweep runs a model several times for each combination of values of its varied parameters. Runs
// are numbered from 0, one combination after another, and the last parameter changes fastest.
import { InputError, LimitError } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { formatThousands, min } from '../../core/numbers';
import { derivedSeed } from '../../core/random';
import { hasSpecies, type Rule, speciesOf } from '../../core/rule';
import type { Universe, World } from '../../core/universe';
import { createUniverse } from '../../engines/registry';
import { csvHeader, csvRow } from '../../formats/csv';
import { withParameters } from '../../rules/registry';
import { freshScene, type WorldOptions } from '../../rules/setup';
import type { Variation } from './variation';

/** A sweep is plain data, so that it can be sent to worker threads. */
export interface Sweep {
  readonly world: WorldOptions & { readonly rule: Rule; readonly seed: number };
  readonly variations: readonly Variation[];
  readonly runsPerCombination: number;
  readonly generations: bigint;
  /** Generations between rows. The last generation always has a row, by default the only one. */
  readonly every?: bigint;
  readonly memoryBytes: number;
}

/** The output of a run since its previous update. A long run sends several updates. */
export interface RunUpdate {
  readonly run: number;
  /** Lines of CSV. */
  readonly rows: string;
  /** The share of the run that is done, from 0 to 1. */
  readonly progress: number;
  /** Set only in a run's last update: a count for each of `seriesNames`. */
  readonly finalCounts?: readonly number[];
}

/** A long run sends its rows at this interval, so that the user sees progress. */
const UPDATE_MILLISECONDS = 200;

export const combinationCount = ({ variations }: Sweep): number =>
  variations.reduce((count, { values }) => count * values.length, 1);

export const runCount = (sweep: Sweep): number =>
  combinationCount(sweep) * sweep.runsPerCombination;

export const combinationOfRun = ({ runsPerCombination }: Sweep, run: number): number =>
  Math.floor(run / runsPerCombination);

/** The value of each varied parameter in the combination with this number. */
export function valuesOf({ variations }: Sweep, combination: number): number[] {
  let rest = combination;
  const lastFirst = variations.toReversed().map(({ values }) => {
    const value = values[rest % values.length];
    rest = Math.floor(rest / values.length);
    return value;
  });
  return lastFirst.reverse();
}

/** The names of what is counted at the end of a run: the rule's species, or else the population. */
export const seriesNames = ({ world: { rule } }: Sweep): string[] =>
  hasSpecies(rule) ? speciesOf(rule).map(({ plural }) => plural) : ['population'];

export const sweepHeader = ({ world, variations }: Sweep): string =>
  [...variations.map(({ name }) => name), 'run', 'seed', csvHeader(world.rule)].join(',');

function ruleWith({ world, variations }: Sweep, values: readonly number[]): Rule {
  return withParameters(
    world.rule,
    variations.map(({ name }, n) => [name, values[n]]),
  );
}

export const worldWith = (sweep: Sweep, values: readonly number[]): World =>
  freshScene({ ...sweep.world, rule: ruleWith(sweep, values), random: undefined }).world;

/** Throws if any run would be refused, so that a sweep does not fail halfway through. */
export function checkSweep(sweep: Sweep): void {
  const { variations, generations, every } = sweep;
  const limits = [
    [combinationCount(sweep), LIMITS.sweepCombinations, 'combinations of values'],
    [runCount(sweep), LIMITS.sweepRuns, 'runs'],
    [every ? generations / every : 1, LIMITS.sweepRowsInRun, 'rows in a run'],
  ] as const;
  for (const [count, limit, what] of limits)
    if (count > limit) throw new LimitError(`past the limit of ${formatThousands(limit)} ${what}`);

  const columns = sweepHeader(sweep).trim().split(',');
  const duplicate = columns.find((name, n) => columns.indexOf(name) < n);
  if (duplicate) {
    throw new InputError(
      `the table would have two columns "${duplicate}"; vary a parameter once, and give it and each state a name of its own`,
    );
  }

  // A parameter allows a range of values, perhaps only whole ones. So it is enough to try the lowest
  // value, the highest, and one that has a fraction.
  const sorted = variations.map(({ values }) => values.toSorted((a, b) => a - b));
  const lowest = sorted.map((values) => values[0]);
  const highest = sorted.map((values) => values[values.length - 1]);
  const fractions = sorted.map((values) => values.find((value) => value % 1 !== 0) ?? values[0]);
  for (const values of [lowest, highest, fractions]) worldWith(sweep, values);
}

/** Returns a function that performs the run with a given number. */
export function createRunner(sweep: Sweep): (run: number) => Iterable<RunUpdate> {
  // Consecutive runs usually share a combination, so its rule is built once and kept.
  let last = { combination: NaN, rule: sweep.world.rule };
  return (run) => {
    const combination = combinationOfRun(sweep, run);
    const values = valuesOf(sweep, combination);
    if (combination !== last.combination) last = { combination, rule: ruleWith(sweep, values) };
    const seed = derivedSeed(sweep.world.seed, run);
    const scene = freshScene({ ...sweep.world, rule: last.rule, seed });
    const rowPrefix = [...values, (run % sweep.runsPerCombination) + 1, seed].join(',');
    return performRun(sweep, run, rowPrefix, createUniverse(scene, sweep.memoryBytes));
  };
}

function* performRun(
  sweep: Sweep,
  run: number,
  rowPrefix: string,
  universe: Universe,
): Iterable<RunUpdate> {
  const { generations, every } = sweep;
  let rows = '';
  let nextUpdate = Date.now() + UPDATE_MILLISECONDS;
  const isUpdateDue = (): boolean => Date.now() >= nextUpdate;
  for (let nextRow = every ? 0n : generations; ;) {
    universe.advanceTo(nextRow, isUpdateDue);
    if (universe.generation === nextRow) {
      rows += `${rowPrefix},${csvRow(nextRow, universe.population(), universe.counts())}`;
      nextRow = min(nextRow + (every ?? 0n), generations);
    }
    if (universe.generation === generations) break;
    if (!isUpdateDue()) continue;
    yield { run, rows, progress: Number((1000n * universe.generation) / generations) / 1000 };
    rows = '';
    nextUpdate = Date.now() + UPDATE_MILLISECONDS;
  }
  const counts = hasSpecies(universe.world.rule) ? universe.counts() : [universe.population()];
  yield { run, rows, progress: 1, finalCounts: counts.map(Number) };
}
