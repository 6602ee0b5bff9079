import { min } from '../../core/numbers';
import { csvHeader, csvRow } from '../../formats/csv';
import type { Clock } from '../../platform/clock';
import { Simulation } from './simulation';
import { startSlice } from './slice';
import { PopulationLog } from './statistics/population-log';

const MAX_ROWS = 1_000_000n;

/**
 * The timeline's counts so far, as CSV. The plot keeps only extremes, so the run is played again
 * in a copy, edits and all. A very long one gets a row every power of ten that keeps it in bounds.
 */
export function runTable(
  original: Simulation,
  clock: Clock,
): { every: bigint; chunks: Iterable<string> } {
  const { timeline, notes, generation: end, memoryBytes } = original;
  const world = timeline.worldAt(timeline.start);
  let every = 1n;
  while ((end - timeline.start) / every > MAX_ROWS) every *= 10n;

  function* chunks(): Iterable<string> {
    const scene = { ...timeline.nearest(timeline.start), world, notes };
    const copy = new Simulation(scene, clock, memoryBytes);
    copy.returnTo({
      scene,
      provenance: copy.provenance,
      timeline,
      log: new PopulationLog(timeline.start),
    });
    const row = (): string =>
      csvRow(copy.generation, copy.universe.population(), copy.universe.counts());
    let [text, timeUp] = [csvHeader(world.rule) + row(), startSlice(clock)];
    for (let stop = min(end, copy.generation + every); copy.generation < end;) {
      copy.advance(stop, every, timeUp);
      if (copy.generation === stop) [text, stop] = [text + row(), min(end, stop + every)];
      if (!timeUp()) continue;
      yield text;
      [text, timeUp] = ['', startSlice(clock)];
    }
    yield text;
  }

  return { every, chunks: chunks() };
}
