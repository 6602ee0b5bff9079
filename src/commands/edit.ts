import type { Controller } from '../controller/controller';

import { Selection } from '../controller/selection';
import type { Orientation } from '../core/cells/operations';
import { LimitError } from '../core/errors';
import { sizeText } from '../core/geometry';
import { type Clipping, writeClipping } from '../formats/write';
import { type Command, command, type Context } from './command';

/** Terminals cut off or refuse clipboard text much longer than this. */
const LONGEST_CLIPBOARD_TEXT = 700_000;

const needsSelection = ({ cursor }: Controller): string | false =>
  !cursor.selection && 'nothing is selected; v starts a selection';

function clipboardText(clipping: Clipping): string | null {
  let text = '';
  try {
    for (const chunk of writeClipping(clipping, 'rle')) {
      text += chunk;
      if (text.length > LONGEST_CLIPBOARD_TEXT) return null;
    }
  } catch (error) {
    if (error instanceof LimitError) return null;
    throw error;
  }
  return text;
}

/** A command that uses the selection up. */
function onSelection(
  name: string,
  key: string,
  help: string,
  acts: { copies?: string; erases?: true },
): Command {
  function run({ controller, shell }: Context): void {
    const { editor, cursor } = controller;
    if (!cursor.selection) return;
    const { rect } = cursor.selection;
    if (acts.copies) {
      editor.clipboard = editor.clip(rect);
      const text = clipboardText(editor.clipboard);
      if (text) shell.copyToClipboard(text);
      controller.say(
        `${acts.copies} ${sizeText(rect)}${text ? '' : ', too large for the system clipboard'}; P pastes`,
      );
    }
    if (acts.erases) editor.erase(name, rect);
    cursor.selection = null;
  }
  return command({ name, group: 'Edit', keys: [key], help, obstacle: needsSelection, run });
}

function turn(name: string, key: string, help: string, how: Orientation): Command {
  return command({
    name,
    group: 'Edit',
    keys: [key],
    help,
    obstacle: ({ editor }) => !editor.carried && 'no paste is being carried; P or / brings one',
    run: ({ controller }) => controller.editor.reorient(how),
  });
}

function retrace(direction: 'undo' | 'redo', name: string, key: string, help: string): Command {
  return command({
    name,
    group: 'Edit',
    keys: [key],
    help,
    obstacle: ({ history }) => !history.next(direction) && `there is nothing to ${direction}`,
    run: ({ controller }) => controller.retrace(direction),
  });
}

export const editCommands = [
  retrace('undo', 'Undo', 'u', 'Take back the last change'),
  retrace('redo', 'Redo', 'ctrl-r', 'Make it again'),
  command({
    name: 'Select',
    group: 'Edit',
    keys: ['v'],
    help: 'Start a selection here, or drop it',
    run({ controller: { cursor, editor } }) {
      cursor.selection = cursor.selection ? null : new Selection(cursor.at);
      editor.carried = null;
    },
  }),
  onSelection('Copy', 'y', 'Copy it, to the system clipboard too', { copies: 'Copied' }),
  onSelection('Cut', 'd', 'Copy the selection and clear it', { copies: 'Cut', erases: true }),
  onSelection('Clear', 'delete', 'Clear the selection', { erases: true }),
  command({
    name: 'Paste',
    group: 'Edit',
    keys: ['P'],
    help: 'Carry the copy until Enter lands it',
    obstacle: ({ editor }) =>
      !editor.clipboard && 'nothing has been copied; v selects and y copies',
    run: ({ controller: { editor } }) => void (editor.clipboard && editor.carry(editor.clipboard)),
  }),
  turn('RotateLeft', '<', 'Turn the paste anticlockwise', { transpose: true, mirrorY: true }),
  turn('RotateRight', '>', 'Turn the paste clockwise', { transpose: true, mirrorX: true }),
  turn('FlipAcross', '|', "Swap the paste's left and right", { mirrorX: true }),
  turn('FlipOver', '_', "Swap the paste's top and bottom", { mirrorY: true }),
];
