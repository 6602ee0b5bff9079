// Requests that turn cells into text for the system's clipboard, and that change a pattern's notes.
import type { Rect } from '../../../core/geometry';
import type { Notes } from '../../../core/pattern';
import { type ClipboardText, toClipboardText, toForumPost } from '../../../operations/save';
import { areasOf } from '../editing/areas';
import type { Workspace } from '../workspace';
import { atOnce } from './handler';

function copy(workspace: Workspace, { area, cuts }: { area: Rect; cuts: boolean }): ClipboardText {
  const { clipboard, simulation } = workspace;
  const clipping = clipboard.clip(area);
  const result = toClipboardText(clipping);
  if (cuts) workspace.edit('Cut', { erase: areasOf(area, simulation.world.board) });
  clipboard.copied = clipping;
  return result;
}

function copyToPost(
  { simulation, clipboard }: Workspace,
  selection: Rect | undefined,
): ClipboardText {
  return toForumPost(simulation.scene(), selection && clipboard.clip(selection).cells);
}

function setNotes(workspace: Workspace, notes: Notes): void {
  workspace.change('the change of notes', () => workspace.simulation.setNotes(notes));
}

export const shareRequests = {
  copy: atOnce(copy),
  copyToPost: atOnce(copyToPost),
  setNotes: atOnce(setNotes),
};
