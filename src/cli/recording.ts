// Taking note of generations while a run goes on.
import { min } from '../core/numbers';
import type { Universe } from '../core/universe';
import type { Work } from '../core/work';
import { csvHeader, csvRow } from '../formats/csv';
import { openOutput, type Output } from './io/output';
import { advancing } from './io/progress';

/** With rows further apart than this, it is quicker to stop at each than to count every generation. */
const WIDEST_TRACED_GAP = 7n;

/** Something that takes note of the first generation, and of every so many after it. */
export interface Recorder {
  readonly every: bigint;
  /** It also takes note of the run's last generation, even if that comes sooner than `every`. */
  readonly includesLast?: boolean;
  /** Where it writes text, if it does. */
  readonly output?: Output;
  record(universe: Universe): void;
  /** In place of `record`, if the population is all that it needs. */
  recordPopulation?(generation: bigint, population: number | bigint): void;
  close?(): void;
}

type Traceable = Universe & Required<Pick<Universe, 'traceTowards'>>;
type TraceRecorder = Recorder & Required<Pick<Recorder, 'recordPopulation'>>;

const canTrace = (universe: Universe): universe is Traceable => universe.traceTowards !== undefined;
const suitsTrace = (recorder?: Recorder): recorder is TraceRecorder =>
  recorder?.recordPopulation !== undefined && recorder.every <= WIDEST_TRACED_GAP;

export function* recording(
  universe: Universe,
  target: bigint,
  recorders: readonly Recorder[],
): Work {
  const distance = target - universe.generation;
  for (const { record } of recorders) record(universe);
  const [first, ...others] = recorders;
  if (others.length === 0 && canTrace(universe) && suitsTrace(first))
    yield* tracing(universe, target, first);
  else yield* stopping(universe, target, recorders);
  for (const { every, includesLast, record } of recorders)
    if (includesLast && distance % every !== 0n) record(universe);
}

/** Stops at each generation that a recorder wants. */
function* stopping(universe: Universe, target: bigint, recorders: readonly Recorder[]): Work {
  const first = universe.generation;
  const sinceDue = ({ every }: Recorder): bigint => (universe.generation - first) % every;
  while (universe.generation < target) {
    let next = target;
    for (const recorder of recorders)
      next = min(next, universe.generation - sinceDue(recorder) + recorder.every);
    yield* advancing(universe, next);
    for (const recorder of recorders) if (sinceDue(recorder) === 0n) recorder.record(universe);
  }
}

/** Lets the engine run on, and picks from the populations that it reports. */
function* tracing(
  universe: Traceable,
  target: bigint,
  { every, recordPopulation }: TraceRecorder,
): Work {
  const gap = Number(every);
  let due = universe.generation + every;
  while (universe.generation < target) {
    const skipped = Number(due - universe.generation) - 1;
    const populations = universe.traceTowards(target);
    for (let n = skipped; n < populations.length; n += gap, due += every)
      recordPopulation(due, populations[n]);
    yield;
  }
}

/** The table is written as the run goes, so that it can be watched and survives a crash. */
export function csvRecorder({ world }: Universe, path: string, every: bigint): Recorder {
  const output = openOutput(path);
  output.write(csvHeader(world.rule));
  return {
    every,
    includesLast: true,
    output,
    record(universe): void {
      output.write(csvRow(universe.generation, universe.population(), universe.counts()));
    },
    recordPopulation: (generation, population) => output.write(csvRow(generation, population)),
    close: () => output.close(),
  };
}
