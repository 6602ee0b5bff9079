import { type Census, takeCensus } from '../../../analysis/census';
import { describeIdentity, identify } from '../../../analysis/identify';
import type { Rect } from '../../../core/geometry';
import type { Scene } from '../../../core/pattern';
import type { Work } from '../../../core/work';
import type { Workspace } from '../workspace';
import { inSlices } from './handler';

/** A selection is studied alone, on the plane. */
export function subjectOf({ simulation, clipboard }: Workspace, selection?: Rect): Scene {
  const scene = simulation.scene();
  if (!selection) return scene;
  const { cells } = clipboard.clip(selection);
  return { ...scene, world: { ...scene.world, board: null }, cells };
}

/** Gives the findings as paragraphs. */
function* describe(workspace: Workspace, selection: Rect | undefined): Work<string[]> {
  const { memoryBytes } = workspace.simulation;
  return describeIdentity(yield* identify(subjectOf(workspace, selection), memoryBytes));
}

function* census({ simulation }: Workspace): Work<Census> {
  return yield* takeCensus(simulation.scene());
}

export const studyRequests = {
  identify: inSlices('study', describe),
  census: inSlices<void, Census>('study', census),
};
