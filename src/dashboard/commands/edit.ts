import { formatSize, type Rect } from '../../core/geometry';
import type { Controller } from '../controller/controller';
import type { Copied } from '../world/requests/share';
import { announce } from './browse';
import { command, type Command, type Context } from './command';

const needsSelection = ({ cursor }: Controller): string | false =>
  !cursor.selection && 'nothing is selected; v starts a selection';

function copy({ controller, shell }: Context, area: Rect, cuts: boolean): void {
  const done = ({ text, warnings }: Copied): void => {
    if (text) shell.copyToClipboard(text);
    const limit = text ? '' : ', too large for the system clipboard';
    announce(
      controller,
      `${cuts ? 'Cut' : 'Copied'} ${formatSize(area)}${limit}; P pastes`,
      warnings,
    );
  };
  controller.request('copy', { area, cuts }, { doing: 'Copying', done });
}

/** A command that uses the selection up. */
function onSelection(
  name: string,
  key: string,
  help: string,
  use: (context: Context, area: Rect) => void,
): Command {
  function run(context: Context): void {
    const { cursor } = context.controller;
    if (cursor.selection) use(context, cursor.selection.rect);
    cursor.dropSelection();
  }
  return command({ name, group: 'Edit', keys: [key], help, disabledReason: needsSelection, run });
}

function retrace(direction: 'undo' | 'redo', name: string, key: string, help: string): Command {
  return command({
    name,
    group: 'Edit',
    keys: [key],
    help,
    disabledReason: ({ frame, world }) =>
      !(direction === 'undo' ? frame.canUndo : frame.canRedo) &&
      world.answeringSince === null &&
      `there is nothing to ${direction}`,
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
    run({ controller: { cursor, editor, frame } }) {
      if (cursor.selection) cursor.dropSelection();
      else cursor.select();
      if (frame.isCarrying) editor.dropPaste();
    },
  }),
  onSelection('Copy', 'y', 'Copy it, to the system clipboard too', (context, area) =>
    copy(context, area, false),
  ),
  onSelection('Cut', 'd', 'Copy the selection and clear it', (context, area) =>
    copy(context, area, true),
  ),
  onSelection('Clear', 'delete', 'Clear the selection', ({ controller }, area) =>
    controller.editor.erase('Clear', area),
  ),
  command({
    name: 'Paste',
    group: 'Edit',
    keys: ['P'],
    help: 'Carry the copy until Enter lands it',
    disabledReason: ({ frame }) =>
      !frame.hasClipboard && 'nothing has been copied; v selects and y copies',
    run: ({ controller: { editor } }) => editor.carry(),
  }),
];
