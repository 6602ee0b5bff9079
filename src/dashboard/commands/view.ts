// The commands that change how the board is displayed, and those that move the cursor.
import { sameSampleGrid } from '../../core/cells/sampling';
import { containsRect, samePoint } from '../../core/geometry';
import { powerOfTwo } from '../../core/numbers';
import { GRAPHICS_CHOICES, parseGraphics } from '../../platform/settings';
import { LAYOUT_NAMES, parseLayout } from '../../render/text/layout';
import { THEMES } from '../../render/themes';
import { command, type Command } from './command';
import { count, onOrOff, optionalName, place } from './parameters';
import { filterChoices } from './shell';

export const LAYOUT_KEY = '0';

function zoomCommand(name: string, key: string, help: string, change: 1 | -1): Command {
  return command({
    name,
    group: 'View',
    keys: [key],
    help,
    run({ controller }) {
      const { viewport, viewTracker } = controller;
      const before = viewport.zoom;
      viewTracker.zoomBy(change);
      if (viewport.zoom !== before) return;
      const limit = change > 0 && controller.labels.isOn ? ' with labels; Esc hides them' : '';
      controller.showMessage(`This is the ${change < 0 ? 'closest' : 'farthest'} zoom${limit}`);
    },
  });
}

export const viewCommands = [
  zoomCommand('ZoomIn', ']', 'Zoom in', -1),
  zoomCommand('ZoomOut', '[', 'Zoom out', 1),
  command({
    name: 'Fit',
    group: 'View',
    keys: ['f'],
    help: 'Bring every live cell into view',
    run({ controller }) {
      const { viewTracker, viewport, frame } = controller;
      const before = viewport.sampleGrid;
      viewTracker.fit();
      if (!frame.bounds) controller.showMessage('Nothing is alive');
      else if (controller.labels.isOn && !containsRect(viewport.area, frame.bounds))
        controller.showMessage('It does not all fit with labels; Esc hides them');
      else if (sameSampleGrid(before, viewport.sampleGrid))
        controller.showMessage('It is all in view already');
    },
  }),
  command({
    name: 'Follow',
    group: 'View',
    keys: ['F'],
    help: 'Keep every live cell in view',
    parameters: [onOrOff(({ viewport }) => viewport.isFollowing)],
    run({ controller }, isOn) {
      controller.viewTracker.follow(isOn);
      controller.showMessage(isOn ? 'Following' : 'No longer following');
    },
  }),
  command({
    name: 'Layout',
    group: 'View',
    keys: [LAYOUT_KEY],
    help: 'The board alone, or with menu and stats',
    parameters: [optionalName('board|full', () => [...LAYOUT_NAMES])],
    run: ({ shell }, name) => shell.setLayout(name ? parseLayout(name) : null),
  }),
  command({
    name: 'Grid',
    group: 'View',
    keys: ['#'],
    help: 'Show grid lines, each tenth heavier',
    parameters: [onOrOff((controller) => controller.isOn('grid'))],
    run: ({ controller }, isOn) => controller.setOption('grid', isOn),
  }),
  command({
    name: 'LogScale',
    group: 'View',
    keys: ['a'],
    help: 'Plot on a logarithmic axis',
    parameters: [onOrOff((controller) => controller.isOn('logScale'))],
    run: ({ controller }, isOn) => controller.setOption('logScale', isOn),
  }),
  command({
    name: 'Theme',
    group: 'View',
    keys: ['t'],
    help: 'Change the colours; alone, a list',
    parameters: [optionalName('NAME', () => THEMES.map(({ name }) => name))],
    run({ shell }, themeName) {
      if (themeName) return shell.setTheme(themeName);
      const choices = THEMES.map(({ name, description }) => ({
        label: name,
        detail: description,
        choose(close: () => void): void {
          close();
          shell.setTheme(name);
        },
      }));
      const hints = [
        ['Enter', 'use'],
        ['Esc', 'close'],
      ] as const;
      shell.showList({
        title: 'Theme',
        kind: 'picker',
        hints,
        choices: (query) => filterChoices(choices, query),
      });
    },
  }),
  command({
    name: 'Graphics',
    group: 'View',
    keys: [],
    help: 'Pixels or text: auto, kitty, sixel, off',
    parameters: [optionalName('KIND', () => [...GRAPHICS_CHOICES])],
    run: ({ shell }, kind) => shell.setGraphics(kind ? parseGraphics(kind) : null),
  }),
];

function moveCommand(name: string, letter: string, dx: bigint, dy: bigint): Command {
  const arrow = name.toLowerCase();
  return command({
    name,
    group: 'Move',
    keys: [arrow, letter],
    keysWithArgument: { [`shift-${arrow}`]: '10', [letter.toUpperCase()]: '10' },
    help: `Move ${arrow}; with Shift, ten cells`,
    parameters: [count('N', 1n)],
    run({ controller }, steps) {
      const { cursor, viewport } = controller;
      const from = cursor.at;
      // When zoomed out, each step covers one dot of the screen, so that the move is visible.
      const cells = steps * powerOfTwo(viewport.sampleGrid.scale);
      cursor.moveBy({ x: dx * cells, y: dy * cells });
      if (steps === 1n && samePoint(from, cursor.at)) controller.showMessage('The board ends here');
    },
  });
}

export const moveCommands = [
  moveCommand('Left', 'h', -1n, 0n),
  moveCommand('Down', 'j', 0n, 1n),
  moveCommand('Up', 'k', 0n, -1n),
  moveCommand('Right', 'l', 1n, 0n),
  command({
    name: 'Cursor',
    group: 'Move',
    keys: [],
    help: 'Put the cursor at X Y',
    parameters: [place],
    run: ({ controller }, at) => controller.cursor.moveTo(at),
  }),
];
