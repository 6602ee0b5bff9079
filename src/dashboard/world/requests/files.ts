import { ORIGIN, type Rect } from '../../../core/geometry';
import type { Work } from '../../../core/work';
import {
  type FormatName,
  formatOfPath,
  warningsOfFormat,
  warningsOfWriting,
} from '../../../formats/write';
import { saveClipping, saveScene, writeAtomically } from '../../../platform/files';
import type { ResumeState } from '../../../platform/resume';
import { runTable } from '../run-table';
import { earlierWorldToResume } from '../set-aside';
import type { Workspace } from '../workspace';
import { inSlices } from './handler';

/** What a resume file holds besides the world. */
export type Viewpoint = Omit<ResumeState, 'scene' | 'file' | 'isSaved' | 'wasSetAside'>;

/** Without a format, the extension chooses. */
export interface Target {
  readonly path: string;
  readonly format?: FormatName;
}

/** Each of these two gives warnings. */
function* savePattern(
  { clipboard }: Workspace,
  { area, path, format = formatOfPath(path) }: Target & { area: Rect },
): Work<string[]> {
  const clipping = clipboard.clip(area);
  yield* saveClipping(path, clipping, format);
  return [
    ...warningsOfWriting({ ...area, ...ORIGIN }, format),
    ...warningsOfFormat(clipping, format),
  ];
}

function* saveScreen(
  { simulation }: Workspace,
  { path, format = formatOfPath(path) }: Target,
): Work<string[]> {
  const [scene, { provenance }] = [simulation.scene(), simulation];
  yield* saveScene(path, scene, format);
  if (format !== 'plain') provenance.markSaved(path);
  return [...warningsOfWriting(scene.cells.bounds, format), ...warningsOfFormat(scene, format)];
}

/** Gives the number of generations from one row to the next. */
function* saveTable({ simulation, clock }: Workspace, path: string): Work<bigint> {
  const { every, chunks } = runTable(simulation, clock);
  yield* writeAtomically(path, chunks);
  return every;
}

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

export const fileRequests = {
  savePattern: inSlices('save', savePattern),
  saveScreen: inSlices('save', saveScreen),
  saveTable: inSlices('export', saveTable),
  autosave: inSlices('unseen', autosave),
};
