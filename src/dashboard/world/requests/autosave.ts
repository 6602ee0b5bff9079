import type { Work } from '../../../core/work';
import type { ResumeState } from '../../../platform/resume';
import { earlierWorldToResume } from '../set-aside';
import type { Workspace } from '../workspace';
import { inSlices } from './handler';

/** What a resume file holds besides the world. */
export type Viewpoint = Omit<ResumeState, 'scene' | 'file' | 'isSaved' | 'wasSetAside'>;

/** Gives the revision that it saved. */
function* autosave(workspace: Workspace, viewpoint: Viewpoint): Work<number> {
  const { simulation, resumeStore } = workspace;
  const { revision, provenance } = simulation;
  const earlier = earlierWorldToResume(workspace);
  const [file, isSaved] = [provenance.file ?? undefined, !provenance.isUnsaved];
  yield* resumeStore.save({ ...viewpoint, scene: simulation.scene(), file, isSaved });
  // Written last, it is the latest copy, and the world in view is the one before it.
  if (earlier)
    yield* resumeStore.save({
      ...viewpoint,
      scene: earlier.scene,
      file: earlier.provenance.file ?? undefined,
      wasSetAside: true,
    });
  return revision;
}

export const autosaveRequests = { autosave: inSlices('unseen', autosave) };
