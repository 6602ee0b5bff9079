import { ORIGIN, type Rect } from '../../../core/geometry';
import type { Work } from '../../../core/work';
import {
  type FormatName,
  formatOfPath,
  warningsOfFormat,
  warningsOfWriting,
} from '../../../formats/write';
import { saveClipping, saveScene, writeAtomically } from '../../../platform/files';
import { runTable } from '../run-table';
import type { Workspace } from '../workspace';
import { inSlices } from './handler';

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

export const fileRequests = {
  savePattern: inSlices('save', savePattern),
  saveScreen: inSlices('save', saveScreen),
  saveTable: inSlices('export', saveTable),
};
