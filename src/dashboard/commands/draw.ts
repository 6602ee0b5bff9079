// The commands that add and remove cells.
import { EMPTY, hasSpecies } from '../../core/rule';
import { brushCommand } from './brush';
import { command, type Command } from './command';
import { cellToChange, count, placeOrCursor } from './parameters';

/** Defines a command that places the library pattern of the same name. */
function patternCommand(name: string, key: string): Command {
  return command({
    name,
    group: 'Core',
    keys: [key],
    help: `Place a ${name.toLowerCase()}, top-left at X Y`,
    parameters: [placeOrCursor],
    disabledReason: ({ frame: { world } }) =>
      hasSpecies(world.rule) && `it is a Life pattern, and ${world.rule.name} has no such thing`,
    async run({ controller }, at) {
      const { population, generation } = controller.frame;
      await controller.editor.placePattern(name, { library: name }, at);
      const { frame } = controller;
      if (frame.population === population && frame.generation === generation)
        controller.showMessage('Those cells are already alive');
    },
  });
}

export const drawCommands = [
  command({
    name: 'BringToLife',
    group: 'Core',
    keys: ['b'],
    help: 'Bring a cell to life',
    parameters: [cellToChange],
    run: ({ controller: { editor } }, at) => editor.setCell(at, editor.brush),
  }),
  command({
    name: 'Kill',
    group: 'Core',
    keys: ['x'],
    help: 'Kill a cell',
    parameters: [cellToChange],
    run: ({ controller }, at) => controller.editor.setCell(at, EMPTY),
  }),
  command({
    name: 'Random',
    group: 'Core',
    keys: ['r'],
    help: 'Bring 50 dead cells to life, or N',
    parameters: [count('N', 50n)],
    run: ({ controller }, cells) => controller.editor.scatter(cells),
  }),
  command({
    name: 'KillAll',
    group: 'Core',
    keys: ['X'],
    help: 'Clear the board, back at generation 0',
    async run({ controller }) {
      const { extent, generation } = controller.frame;
      const wasClear = !extent && generation === 0n;
      await controller.worldSetup.clear();
      controller.showMessage(wasClear ? 'The board is already empty' : 'Cleared; u undoes');
    },
  }),
  patternCommand('Blinker', '1'),
  patternCommand('Glider', '2'),
];

export const brushCommands = [
  command({
    name: 'Toggle',
    group: 'Edit',
    keys: ['space'],
    help: 'Switch a cell; in a run, Space pauses',
    parameters: [placeOrCursor],
    run: ({ controller }, at) => controller.editor.toggleCell(at),
  }),
  brushCommand,
];
