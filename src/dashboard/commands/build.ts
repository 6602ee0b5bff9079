// The commands for building patterns. They act on the floating paste (a pattern that follows the
// cursor until Enter places it) or, if there is none, on the selected cells.
import { obstacleInRule } from '../../analysis/place/subjects';
import { type TransformName, TRANSFORMS } from '../../core/cells/operations';
import { PASTE_MODES, type PasteMode } from '../../core/cells/paste';
import { InputError } from '../../core/errors';
import type { Point } from '../../core/geometry';
import { parseCoordinate } from '../../core/numbers';
import { formatList } from '../../core/text';
import type { Controller } from '../controller/controller';
import { PlacementSearch } from '../controller/placement-search';
import { command, type Command, type CommandParameter } from './command';
import { count, startingWith } from './parameters';
import { openPasteAsWorld } from './paste';

const needsPaste = ({ frame }: Controller): string | false =>
  !frame.isPasting && 'there is no paste; P or / starts one';

const needsPasteOrSelection = ({ frame, cursor }: Controller): string | false =>
  !frame.isPasting && !cursor.selection && 'there is no selection or paste; v selects, P pastes';

function transformCommand(
  name: string,
  key: string,
  help: string,
  transform: TransformName,
): Command {
  return command({
    name,
    group: 'Build',
    keys: [key],
    help,
    disabledReason: needsPasteOrSelection,
    run: ({ controller }) => controller.selectionTools.transform(name, TRANSFORMS[transform]),
  });
}

/** Both Ctrl and Alt are bound, because many terminals and desktops intercept one or the other. */
const NUDGE_KEYS = Object.fromEntries(
  Object.entries({ left: '-1 0', right: '1 0', up: '0 -1', down: '0 1' }).flatMap(([arrow, by]) => [
    [`ctrl-${arrow}`, by],
    [`alt-${arrow}`, by],
  ]),
);

const offset: CommandParameter<Point> = {
  name: 'DX DY',
  isNumeric: true,
  hint: 'Cells to the right and down',
  parse(text) {
    const words = [text.split(/,?\s+/), text.split(',')].find((split) => split.length === 2);
    if (!words) throw new InputError(`"${text}" is not DX DY`);
    return { x: parseCoordinate(words[0]), y: parseCoordinate(words[1]) };
  },
};

const MODE_DESCRIPTIONS: Record<PasteMode, string> = {
  or: 'adds its cells',
  xor: 'adds its cells, and empties those that are alive already',
  copy: 'replaces everything in its box',
  and: 'keeps, in its box, only the cells that it covers',
};

const pasteMode: CommandParameter<PasteMode> = {
  name: 'MODE',
  parse(text) {
    const mode = PASTE_MODES.find((name) => name === text.toLowerCase());
    if (mode) return mode;
    throw new InputError(`"${text}" is not a paste mode; choose ${formatList(PASTE_MODES, 'or')}`);
  },
  defaultValue: ({ editor }) =>
    PASTE_MODES[(PASTE_MODES.indexOf(editor.pasteMode) + 1) % PASTE_MODES.length],
  completions: (typed) => startingWith(typed, PASTE_MODES),
};

/** How near to the cursor the paste's box must come, unless the user says. */
const PLACE_DISTANCE = 10n;

const showsPlaces: CommandParameter<boolean> = {
  name: 'places',
  parse(text) {
    if (text.toLowerCase() === 'places') return true;
    throw new InputError(`"${text}" is not an option; "places" adds each object's place and lane`);
  },
  defaultValue: () => false,
  completions: (typed) => startingWith(typed, ['places']),
};

export const buildCommands = [
  command({
    name: 'SelectAll',
    group: 'Build',
    keys: ['V', 'ctrl-a'],
    help: 'Select every cell that is not empty',
    run: ({ controller }) => controller.selectionTools.selectAll(),
  }),
  command({
    name: 'Shrink',
    group: 'Build',
    keys: ['z'],
    help: 'Fit the selection or paste to its cells',
    disabledReason: needsPasteOrSelection,
    run: ({ controller }) => controller.selectionTools.shrink(),
  }),
  transformCommand('RotateLeft', '<', 'Rotate the paste or selection left', 'rotate-left'),
  transformCommand('RotateRight', '>', 'Rotate the paste or selection right', 'rotate-right'),
  transformCommand('FlipAcross', '|', 'Flip the paste or selection left-right', 'flip-across'),
  transformCommand('FlipOver', '_', 'Flip the paste or selection top-bottom', 'flip-over'),
  command({
    name: 'Nudge',
    group: 'Build',
    keys: ['D'],
    keysWithArgument: NUDGE_KEYS,
    help: 'Move paste or selection; Ctrl-arrows',
    parameters: [offset],
    disabledReason: needsPasteOrSelection,
    run: ({ controller }, by) => controller.selectionTools.nudge(by),
  }),
  command({
    name: 'Advance',
    group: 'Build',
    keys: ['.'],
    help: 'Step only the paste or selection',
    parameters: [count('N', 1n)],
    disabledReason: needsPasteOrSelection,
    run: ({ controller }, generations) => controller.selectionTools.advance(generations),
  }),
  command({
    name: 'PasteMode',
    group: 'Build',
    keys: ['M'],
    help: 'Set the paste mode: or, xor, copy, and',
    parameters: [pasteMode],
    run({ controller }, mode) {
      controller.editor.pasteMode = mode;
      controller.showMessage(`Paste mode ${mode}: ${MODE_DESCRIPTIONS[mode]}`);
    },
  }),
  command({
    name: 'WhatIf',
    group: 'Build',
    keys: ['I'],
    help: 'Show what landing the paste would make',
    parameters: [showsPlaces],
    disabledReason: needsPaste,
    run: ({ controller }, places) => controller.pastePreview.toggle(places),
  }),
  command({
    name: 'Place',
    group: 'Build',
    keys: ['@'],
    help: 'Try the paste every way near the cursor',
    parameters: [count('DISTANCE', PLACE_DISTANCE)],
    disabledReason: needsPaste,
    async run({ controller, shell }, distance) {
      controller.playback.pause();
      const { rule, board } = controller.frame.world;
      // If the rule cannot be searched either, the plan says so and the edges stay as they are.
      if (board && !obstacleInRule(rule)) {
        if (!(await shell.confirm('Placing needs the infinite plane. Move there (u undoes)?')))
          return;
        await controller.worldSetup.moveToPlane();
      }
      const wanted = { at: controller.cursor.at, distance };
      const plan = await controller.world.request('planPlacements', wanted, { label: 'Preparing' });
      shell.showPlacements(new PlacementSearch(plan, controller));
    },
  }),
  command({
    name: 'OpenPaste',
    group: 'Build',
    keys: ['ctrl-o'],
    help: 'Open the paste as a new world',
    disabledReason: (controller) =>
      needsPaste(controller) ||
      (!controller.editor.pasteSource && 'this paste is a copy from this world'),
    run: ({ controller }) =>
      controller.editor.pasteSource && openPasteAsWorld(controller, controller.editor.pasteSource),
  }),
];
