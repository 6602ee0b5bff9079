// Replays the run so far in a copy of the simulation, with its edits and changes of rule. The
// population log keeps only extremes, so exact counts and measures come from a replay.
import { min } from '../../../core/numbers';
import type { Work } from '../../../core/work';
import type { Recorder } from '../../../operations/recording';
import { Simulation } from '../simulation';
import { startSlice } from '../slice';
import { PopulationLog } from '../statistics/population-log';
import type { Workspace } from '../workspace';

/** Shows the recorder the timeline's first generation, the ones that it asks for, and the present. */
export function* replayTimeline({ simulation, clock }: Workspace, recorder: Recorder): Work {
  const { timeline, notes, generation: end, memoryBytes } = simulation;
  const { start } = timeline;
  const scene = { ...timeline.nearest(start), world: timeline.worldAt(start), notes };
  const copy = new Simulation(scene, clock, memoryBytes);
  copy.returnTo({ scene, provenance: copy.provenance, timeline, log: new PopulationLog(start) });
  recorder.record(copy.universe);
  while (copy.generation < end) {
    const nextRow = min(end, copy.generation + recorder.every);
    while (copy.generation < nextRow) {
      copy.advance(nextRow, recorder.every, startSlice(clock));
      yield;
    }
    recorder.record(copy.universe);
  }
}
