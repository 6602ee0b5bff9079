// Applies a model's `stop` and `measures` to a run (see rules/model/experiment.ts). Every front end
// runs through a monitor, which under any other rule only passes the work on to the engine.
import type { Universe } from '../../core/universe';
import type { TimeUp } from '../../core/work';
import { experimentOf, type Measure } from '../../rules/model/experiment';
import { averageOf } from './averages';
import { countOf } from './counts';
import { StopWatcher } from './stop-watcher';

/** The value of each of a model's measures, in their order. Null means nothing to measure. */
export type Measures = Record<string, number | null>;

/** What a `peak` or a `mean` has gathered from the generations so far. */
interface Tally {
  readonly peak: number;
  readonly sum: number;
  /** How many generations are in `sum`, and the last of them. */
  readonly generations: number;
  readonly last?: bigint;
}

const EMPTY_TALLY: Tally = { peak: 0, sum: 0, generations: 0 };

export const needsEveryStep = ({ kind }: Measure): boolean => kind === 'peak' || kind === 'mean';

/** Each method takes the universe, because a run may move to another engine between two calls. */
export class RunMonitor {
  private tallies: readonly Tally[] = [];
  private stopWatcher?: StopWatcher;
  /** Whether the last step ended the run, by meeting the model's `stop`. */
  hasStopped = false;

  /** Call before the first step, and again to carry on after an edit or a stop. */
  start(universe: Universe): this {
    this.tally(universe);
    this.stopWatcher = new StopWatcher(universe);
    this.hasStopped = false;
    return this;
  }

  /** Like `Universe.advanceTo`, but it also returns when the model stops. */
  advanceTo(universe: Universe, target: bigint, timeUp: TimeUp): void {
    const { stop, measures } = experimentOf(universe.world.rule);
    if (!stop && !measures.some(needsEveryStep)) return universe.advanceTo(target, timeUp);
    while (universe.generation < target && !this.hasStopped) {
      const next = universe.generation + 1n;
      universe.advanceTo(next, timeUp);
      if (universe.generation === next) {
        this.tally(universe);
        this.stopWatcher?.afterStep(universe);
        this.hasStopped = this.stopWatcher?.holds ?? false;
      }
      if (timeUp()) return;
    }
  }

  /** Adds the universe's generation to the peaks and means. */
  tally(universe: Universe, measures?: readonly Measure[]): void {
    this.tallies = this.talliesWith(universe, measures);
  }

  /** The measures of the run up to the universe's generation. */
  measures(universe: Universe): Measures {
    const tallies = this.talliesWith(universe);
    const values = experimentOf(universe.world.rule).measures.map((measure, n) => {
      const value = valueOf(measure, tallies[n], universe);
      return [measure.name, Number.isFinite(value) ? value : null];
    });
    return Object.fromEntries(values);
  }

  /** A copy that has gathered the same so far. It must be started before it advances. */
  clone(): RunMonitor {
    const { tallies, hasStopped } = this;
    return Object.assign(new RunMonitor(), { tallies, hasStopped });
  }

  /** The tallies with the universe's generation added. A mean counts each generation only once. */
  private talliesWith(
    universe: Universe,
    measures = experimentOf(universe.world.rule).measures,
  ): Tally[] {
    const { generation } = universe;
    return measures.map((measure, n) => {
      const tally = this.tallies[n] ?? EMPTY_TALLY;
      if (measure.kind === 'peak')
        return { ...tally, peak: Math.max(tally.peak, countOf(universe, measure.of)) };
      if (measure.kind !== 'mean' || generation <= measure.after || generation === tally.last)
        return tally;
      const sum = tally.sum + countOf(universe, measure.of);
      return { ...tally, sum, generations: tally.generations + 1, last: generation };
    });
  }
}

/** The result is null, NaN or infinite if there is nothing to measure. */
function valueOf(measure: Measure, tally: Tally, universe: Universe): number | null {
  switch (measure.kind) {
    case 'peak':
      return tally.peak;
    case 'mean':
      return tally.sum / tally.generations;
    case 'share': {
      const total = measure.among.reduce((sum, name) => sum + countOf(universe, name), 0);
      return countOf(universe, measure.of) / total;
    }
    case 'average':
      return averageOf(universe, measure.of);
  }
}

/** Formats a measure for a person to read, with about three significant digits. */
export function formatMeasure(value: number | null): string {
  if (value === null) return 'none';
  const options =
    Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 };
  return value.toLocaleString('en', options);
}

/**
 * Each measure's name and value, such as `worst 369` for a measure that the model calls `worst`.
 */
export const describeMeasures = (measures: Measures): string[] =>
  Object.entries(measures).map(([name, value]) => `${name} ${formatMeasure(value)}`);
