// An experiment: several runs of each setting, which is a value for every varied parameter.
// The runs are numbered from 0, setting after setting, and the last parameter changes fastest.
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

/** Plain data, so that it can cross to another thread. */
export interface Sweep {
  readonly world: WorldOptions & { readonly rule: Rule; readonly seed: number };
  readonly variations: readonly Variation[];
  readonly runsEach: number;
  readonly generations: bigint;
  /** Generations between rows. The last generation always has a row, and without this no other. */
  readonly every?: bigint;
  readonly memoryBytes: number;
}

/** What a run has done since it last said. */
export interface RunReport {
  readonly run: number;
  /** Lines of CSV. */
  readonly rows: string;
  /** From 0 to 1. */
  readonly progress: number;
  /** Once it has ended: a count for each species, or else the population. */
  readonly finalCounts?: readonly number[];
}

const REPORT_MILLISECONDS = 200;

export const settingCount = ({ variations }: Sweep): number =>
  variations.reduce((count, { values }) => count * values.length, 1);

export const runCount = (sweep: Sweep): number => settingCount(sweep) * sweep.runsEach;

export const settingOfRun = ({ runsEach }: Sweep, run: number): number =>
  Math.floor(run / runsEach);

export function valuesOf({ variations }: Sweep, setting: number): number[] {
  let rest = setting;
  const lastFirst = variations.toReversed().map(({ values }) => {
    const value = values[rest % values.length];
    rest = Math.floor(rest / values.length);
    return value;
  });
  return lastFirst.reverse();
}

/** What `finalCounts` counts. */
export const countedNames = ({ world: { rule } }: Sweep): string[] =>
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

/** Finds out before the first run, not in the middle, that some run could not be made. */
export function checkSweep(sweep: Sweep): void {
  const { variations, generations, every } = sweep;
  const limits = [
    [settingCount(sweep), LIMITS.sweepSettings, 'combinations of values'],
    [runCount(sweep), LIMITS.sweepRuns, 'runs'],
    [every ? generations / every : 1, LIMITS.sweepRowsInRun, 'rows in a run'],
  ] as const;
  for (const [count, limit, what] of limits)
    if (count > limit) throw new LimitError(`past the limit of ${formatThousands(limit)} ${what}`);

  const columns = sweepHeader(sweep).trim().split(',');
  const twice = columns.find((name, n) => columns.indexOf(name) < n);
  if (twice) {
    throw new InputError(
      `the table would have two columns "${twice}"; vary a parameter once, and give it and each state a name of its own`,
    );
  }

  // A value between two that are allowed is allowed too, unless it has to be whole.
  const sorted = variations.map(({ values }) => values.toSorted((a, b) => a - b));
  const lowest = sorted.map((values) => values[0]);
  const highest = sorted.map((values) => values[values.length - 1]);
  const fractions = sorted.map((values) => values.find((value) => value % 1 !== 0) ?? values[0]);
  for (const values of [lowest, highest, fractions]) worldWith(sweep, values);
}

/** Gives the function that makes a run. */
export function runnerOf(sweep: Sweep): (run: number) => Iterable<RunReport> {
  let last = { setting: NaN, rule: sweep.world.rule };
  return (run) => {
    const setting = settingOfRun(sweep, run);
    const values = valuesOf(sweep, setting);
    if (setting !== last.setting) last = { setting, rule: ruleWith(sweep, values) };
    const seed = derivedSeed(sweep.world.seed, run);
    const scene = freshScene({ ...sweep.world, rule: last.rule, seed });
    const label = [...values, (run % sweep.runsEach) + 1, seed].join(',');
    return reports(sweep, run, label, createUniverse(scene, sweep.memoryBytes));
  };
}

function* reports(
  sweep: Sweep,
  run: number,
  label: string,
  universe: Universe,
): Iterable<RunReport> {
  const { generations, every } = sweep;
  let rows = '';
  let nextReport = Date.now() + REPORT_MILLISECONDS;
  const isTimeToReport = (): boolean => Date.now() >= nextReport;
  for (let due = every ? 0n : generations; ;) {
    universe.advanceTo(due, isTimeToReport);
    if (universe.generation === due) {
      rows += `${label},${csvRow(due, universe.population(), universe.counts())}`;
      due = min(due + (every ?? 0n), generations);
    }
    if (universe.generation === generations) break;
    if (!isTimeToReport()) continue;
    yield { run, rows, progress: Number((1000n * universe.generation) / generations) / 1000 };
    [rows, nextReport] = ['', Date.now() + REPORT_MILLISECONDS];
  }
  const counts = hasSpecies(universe.world.rule) ? universe.counts() : [universe.population()];
  yield { run, rows, progress: 1, finalCounts: counts.map(Number) };
}
