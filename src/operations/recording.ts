// Advances a universe while recorders sample it. A recorder turns the generations that it is shown
// into an output, such as the rows of a CSV file or the frames of a GIF.
import { RunMonitor } from '../analysis/experiment/run-monitor';
import { min } from '../core/numbers';
import type { Universe } from '../core/universe';
import type { TimeUp, Work } from '../core/work';
import type { TextOutput } from '../platform/text-output';

/**
 * To "trace" is to have the engine report every generation's population without stopping. If
 * samples are further apart than this, it is quicker to stop at each.
 */
const MAX_TRACED_INTERVAL = 7n;

/** Outside the dashboard, a run yields, flushes its text and reports progress this often, which feels immediate. */
const SLICE_MILLISECONDS = 50;

export interface Recorder {
  /** The recorder is shown the first generation, and then one in this many. */
  readonly every: bigint;
  /** It is also shown the last generation, even if that falls between two samples. */
  readonly includesLast?: boolean;
  /** Where the recorder writes text, if it does. It is skipped once nobody reads that text. */
  readonly output?: TextOutput;
  record(universe: Universe): void;
  /** A quicker form of `record`, for a recorder that needs only the population. */
  recordPopulation?(generation: bigint, population: number | bigint): void;
  /** Completes the output with what has been recorded so far. */
  finish?(): void;
}

/** Starts a time slice, which is how long an engine may work before the operation yields. */
export type StartSlice = () => TimeUp;

export function startSlice(): TimeUp {
  const end = performance.now() + SLICE_MILLISECONDS;
  return () => performance.now() >= end;
}

type TraceableUniverse = Universe & Required<Pick<Universe, 'traceTowards'>>;
type PopulationRecorder = Recorder & Required<Pick<Recorder, 'recordPopulation'>>;

const isTraceable = (universe: Universe): universe is TraceableUniverse =>
  universe.traceTowards !== undefined;
const suitsTracing = (recorder: Recorder): recorder is PopulationRecorder =>
  recorder.recordPopulation !== undefined && recorder.every <= MAX_TRACED_INTERVAL;
const isActive = ({ output }: Recorder): boolean => !output?.isAbandoned;

export function* advance(universe: Universe, target: bigint, startSlice: StartSlice): Work {
  while (universe.generation < target) {
    universe.advanceTo(target, startSlice());
    yield;
  }
}

/** Advances to `target`, or until the model's `stop` holds. */
export function* advanceAndRecord(
  universe: Universe,
  target: bigint,
  recorders: readonly Recorder[],
  startSlice: StartSlice,
  monitor = new RunMonitor(),
): Work {
  const first = universe.generation;
  monitor.start(universe);
  const sinceLastSample = ({ every }: Recorder): bigint => (universe.generation - first) % every;
  for (const recorder of recorders) recorder.record(universe);
  if (recorders.length === 1 && isTraceable(universe) && suitsTracing(recorders[0]))
    yield* tracePopulations(universe, target, recorders[0]);
  while (universe.generation < target && !monitor.hasStopped) {
    const active = recorders.filter(isActive);
    let next = target;
    for (const recorder of active)
      next = min(next, universe.generation - sinceLastSample(recorder) + recorder.every);
    monitor.advanceTo(universe, next, startSlice());
    // Recording comes before the yield, so that a run that is stopped there misses no sample.
    if (universe.generation === next)
      for (const recorder of active)
        if (sinceLastSample(recorder) === 0n) recorder.record(universe);
    yield;
  }
  for (const recorder of recorders.filter(isActive))
    if (recorder.includesLast && sinceLastSample(recorder) !== 0n) recorder.record(universe);
}

/** Lets the engine run without stopping, and samples the populations that it reports. */
function* tracePopulations(
  universe: TraceableUniverse,
  target: bigint,
  recorder: PopulationRecorder,
): Work {
  const { every, recordPopulation } = recorder;
  const interval = Number(every);
  let nextSample = universe.generation + every;
  while (universe.generation < target && isActive(recorder)) {
    const firstIndex = Number(nextSample - universe.generation) - 1;
    const populations = universe.traceTowards(target);
    for (let n = firstIndex; n < populations.length; n += interval, nextSample += every)
      recordPopulation(nextSample, populations[n]);
    yield;
  }
}
