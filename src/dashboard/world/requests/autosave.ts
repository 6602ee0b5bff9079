// Requests that write and list resume copies: the autosaved worlds that `--resume` opens.
// ../set-aside.ts says when a world is "set aside", and handler.ts defines the scheduling lanes.
import type { Work } from '../../../core/work';
import type { CopySummary, ResumeState } from '../../../platform/resume';
import type { Workspace } from '../workspace';
import { inSlices } from './handler';

/** The part of a resume copy that the dashboard knows, and the world thread does not. */
export type Viewpoint = Pick<ResumeState, 'cursor' | 'view' | 'bookmarks'>;

function* saveWorldsSetAside({ setAside, resumeStore }: Workspace, viewpoint: Viewpoint): Work {
  for (const world of setAside.all) {
    const { copyName, scene, file } = world;
    if (!scene) continue;
    const state = { ...viewpoint, scene, file: file ?? undefined, wasSetAside: true };
    yield* resumeStore.saveAs(copyName, state);
    world.scene = null;
  }
}

/** Writes resume copies of the world in view and those set aside. Returns the revision saved. */
function* autosave(workspace: Workspace, viewpoint: Viewpoint): Work<number> {
  const { simulation, resumeStore, setAside } = workspace;
  // Other requests may change the world while this one pauses, so everything is read first.
  setAside.forgetReturned();
  const { revision, provenance } = simulation;
  const { worldToResume } = setAside;
  const obsoleteCopies = [...setAside.obsoleteCopies];
  const inView = {
    scene: simulation.scene(),
    file: provenance.file ?? undefined,
    isSaved: !provenance.isUnsavedWork,
  };

  yield* saveWorldsSetAside(workspace, viewpoint);
  yield* resumeStore.save({ ...viewpoint, ...inView });
  if (worldToResume) resumeStore.makeNewest(worldToResume.copyName);
  for (const name of obsoleteCopies) {
    resumeStore.remove(name);
    setAside.obsoleteCopies.delete(name);
  }
  return revision;
}

/** Lists the resume copies, including worlds that were set aside since the last autosave. */
function* listCopies(workspace: Workspace, viewpoint: Viewpoint): Work<CopySummary[]> {
  yield* saveWorldsSetAside(workspace, viewpoint);
  return workspace.resumeStore.list();
}

export const autosaveRequests = {
  autosave: inSlices('background', autosave),
  listCopies: inSlices('change', listCopies),
};
