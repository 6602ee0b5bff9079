// The commands for undo, selecting, and the clipboard.
import { formatSize, type Rect } from '../../core/geometry';
import type { Controller } from '../controller/controller';
import { command, type Command, type Context } from './command';

const needsSelection = ({ cursor }: Controller): string | false =>
  !cursor.selection && 'nothing is selected; v starts a selection';

async function copy({ controller, shell }: Context, area: Rect, isCut: boolean): Promise<void> {
  const { text, warnings } = await controller.editor.copy(area, isCut);
  if (text) shell.copyToClipboard(text);
  const caveat = text ? '' : ', too large for the system clipboard';
  const result = `${isCut ? 'Cut' : 'Copied'} ${formatSize(area)}${caveat}; P pastes`;
  controller.showResult(result, warnings);
}

/** Defines a command that acts on the selected area, and ends the selection. */
function selectionCommand(
  name: string,
  key: string,
  help: string,
  action: (context: Context, area: Rect) => Promise<void>,
): Command {
  async function run(context: Context): Promise<void> {
    const { cursor } = context.controller;
    const area = cursor.selection?.rect;
    cursor.dropSelection();
    if (area) await action(context, area);
  }
  return command({ name, group: 'Edit', keys: [key], help, disabledReason: needsSelection, run });
}

function undoCommand(direction: 'undo' | 'redo', name: string, key: string, help: string): Command {
  return command({
    name,
    group: 'Edit',
    keys: [key],
    help,
    // While a request is unanswered, the frame may not yet show that there is something to undo.
    disabledReason: ({ frame, world }) =>
      !(direction === 'undo' ? frame.canUndo : frame.canRedo) &&
      world.unansweredSince === null &&
      `there is nothing to ${direction}`,
    run: ({ controller }) => controller.editor.undoOrRedo(direction),
  });
}

export const editCommands = [
  undoCommand('undo', 'Undo', 'u', 'Undo the last change'),
  undoCommand('redo', 'Redo', 'ctrl-r', 'Redo the change that was undone'),
  command({
    name: 'Select',
    group: 'Edit',
    keys: ['v'],
    help: 'Start a selection here, or drop it',
    run({ controller: { cursor, editor, frame } }) {
      if (cursor.selection) cursor.dropSelection();
      else cursor.startSelection();
      if (frame.isPasting) editor.cancelPaste();
    },
  }),
  selectionCommand('Copy', 'y', 'Copy the selection to the clipboard', (context, area) =>
    copy(context, area, false),
  ),
  selectionCommand('Cut', 'd', 'Copy the selection and clear it', (context, area) =>
    copy(context, area, true),
  ),
  selectionCommand('Clear', 'delete', 'Clear the selection', ({ controller }, area) =>
    controller.editor.erase(area),
  ),
  command({
    name: 'Paste',
    group: 'Edit',
    keys: ['P'],
    help: 'Carry the copy until Enter lands it',
    disabledReason: ({ frame }) =>
      !frame.hasClipboard && 'nothing has been copied; v selects and y copies',
    run: ({ controller: { editor } }) => editor.startPaste(),
  }),
];
