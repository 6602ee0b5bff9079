// Requests that save the world, a selection or the populations so far in a file.
import { InputError } from '../../../core/errors';
import type { Rect } from '../../../core/geometry';
import type { Work } from '../../../core/work';
import { exportCsv } from '../../../operations/export/populations';
import { save, type SaveTarget } from '../../../operations/save';
import { isStandardOutput } from '../../../platform/files-writing';
import { replayTimeline } from '../time/replay';
import type { Workspace } from '../workspace';
import { inSlices } from './handler';

/** This is about the most rows that a spreadsheet can open. */
const MAX_CSV_ROWS = 1_000_000n;

function checkNotScreen(path: string): void {
  if (isStandardOutput(path))
    throw new InputError('standard output is the screen here; name a file');
}

/** Saves the cells in an area, and returns the warnings. */
function* savePattern(
  { clipboard }: Workspace,
  { area, ...target }: SaveTarget & { area: Rect },
): Work<readonly string[]> {
  checkNotScreen(target.path);
  const { warnings } = yield* save(clipboard.clip(area), target);
  return warnings;
}

/** Saves the whole world, not only the part on screen, and returns the warnings. */
function* saveScreen({ simulation }: Workspace, target: SaveTarget): Work<readonly string[]> {
  checkNotScreen(target.path);
  // The world may be edited while it is being saved, and those edits must still count as unsaved.
  const { provenance, timeline, generation } = simulation;
  const { format, warnings } = yield* save(simulation.scene(), target);
  // A plain grid has no rule, board or generation, so the world cannot be restored from it.
  if (format === 'plain') return warnings;
  // After a rewind, the file lacks the edits that lie ahead, and running on will replay them.
  provenance.markSaved(target.path, { hasEveryEdit: !timeline.editAfter(generation) });
  return warnings;
}

/**
 * Saves the populations as CSV. Returns the generations between rows, a power of ten that keeps a
 * long run within `MAX_CSV_ROWS`.
 */
function* saveTable(workspace: Workspace, path: string): Work<bigint> {
  checkNotScreen(path);
  const { timeline, generation } = workspace.simulation;
  const { rule } = timeline.worldAt(timeline.start);
  let every = 1n;
  while ((generation - timeline.start) / every > MAX_CSV_ROWS) every *= 10n;
  yield* exportCsv({ path, rule, every }, (recorder) => replayTimeline(workspace, recorder));
  return every;
}

export const fileRequests = {
  savePattern: inSlices('save', savePattern),
  saveScreen: inSlices('save', saveScreen),
  saveTable: inSlices('export', saveTable),
};
