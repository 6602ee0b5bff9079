// A sweep runs a model several times for each combination of values of its varied parameters. Runs
// are numbered from 0, one combination after another, and the last parameter changes fastest.
import { InputError, LimitError } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { formatThousands } from '../../core/numbers';
import { hasSpecies, type Rule, speciesOf } from '../../core/rule';
import type { Board } from '../../core/board';
import { experimentOf } from '../../rules/model/experiment';
import { withParameters } from '../../rules/registry';
import { freshScene, type WorldOptions } from '../../rules/setup';
import type { Variation } from './variation';

/** A sweep is plain data, so that it can be sent to worker threads. */
export interface Sweep {
  readonly world: WorldOptions & { readonly rule: Rule; readonly seed: number };
  /** The world that every run starts from, saved as RLE. Without one, each starts at random. */
  readonly pattern?: {
    readonly rle: string;
    readonly board: Board | null;
    readonly generation: bigint;
  };
  readonly variations: readonly Variation[];
  readonly runsPerCombination: number;
  readonly generations: bigint;
  /** Generations between rows. The last generation always has a row, by default the only one. */
  readonly every?: bigint;
  /** Whether the runs also send their rows as numbers, for a plot against time. */
  readonly sendsSamples?: boolean;
  readonly memoryBytes: number;
}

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

const speciesNames = ({ world }: Sweep): string[] =>
  speciesOf(world.rule).map(({ plural }) => plural);

/** The counts that tell most about a run: those of the rule's species, or else the population. */
export const countNames = (sweep: Sweep): string[] =>
  hasSpecies(sweep.world.rule) ? speciesNames(sweep) : ['population'];

export const measureNames = ({ world }: Sweep): string[] =>
  experimentOf(world.rule).measures.map(({ name }) => name);

/** The names of the figures in a row, in the order of their columns. */
export const resultNames = (sweep: Sweep): string[] => [
  'population',
  ...speciesNames(sweep),
  ...measureNames(sweep),
];

export const sweepColumns = (sweep: Sweep): string[] => [
  ...sweep.variations.map(({ name }) => name),
  ...['run', 'seed', 'generation'],
  ...resultNames(sweep),
];

/** `density` stands for the density of the random start, unless a parameter has that name. */
export const isStartingDensity = (name: string, { parameters = [] }: Rule): boolean =>
  name === 'density' && !parameters.some((parameter) => parameter.name === name);

/** The sweep's world with the given value for each variation. */
export function optionsWith({ world, variations }: Sweep, values: readonly number[]): WorldOptions {
  const parameters = new Map(variations.map(({ name }, n) => [name, values[n]]));
  const density = isStartingDensity('density', world.rule) ? parameters.get('density') : undefined;
  if (density !== undefined) {
    if (density < 0 || density > 1)
      throw new InputError(`density is ${density}, but must be from 0 to 1`);
    parameters.delete('density');
  }
  return {
    ...world,
    rule: withParameters(world.rule, parameters),
    random: density ?? world.random,
  };
}

/** The board of the runs with these values. Throws if the values or the board would be refused. */
export function boardWith(sweep: Sweep, values: readonly number[]): Board | null {
  const options = optionsWith(sweep, values);
  return sweep.pattern
    ? sweep.pattern.board
    : freshScene({ ...options, random: undefined }).world.board;
}

export function checkColumns(columns: readonly string[]): void {
  const duplicate = columns.find((name, n) => columns.indexOf(name) < n);
  if (duplicate) {
    throw new InputError(
      `the table would have two columns "${duplicate}"; vary a parameter once, and give it and each state a name of its own`,
    );
  }
}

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

  checkColumns(sweepColumns(sweep));

  // A parameter allows a range of values, perhaps only whole ones. So it is enough to try the lowest
  // value, the highest, and one that has a fraction.
  const sorted = variations.map(({ values }) => values.toSorted((a, b) => a - b));
  const lowest = sorted.map((values) => values[0]);
  const highest = sorted.map((values) => values[values.length - 1]);
  const fractions = sorted.map((values) => values.find((value) => value % 1 !== 0) ?? values[0]);
  for (const values of [lowest, highest, fractions]) boardWith(sweep, values);
}
