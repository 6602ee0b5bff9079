// The commands that switch between Conway's Game of Life and the Game of Livestock.
import { hasSpecies } from '../../core/rule';
import { LIFE } from '../../rules/registry';
import type { Controller } from '../controller/controller';
import type { Frame } from '../world/frame';
import { command, type Command } from './command';

const GAMES = {
  Life: "Conway's Game of Life",
  Livestock: 'Livestock: sheep, wolves and farmers',
};
type Game = keyof typeof GAMES;

export const SWITCH_KEY = 'Z';

export const otherGame = ({ world }: Frame): Game =>
  hasSpecies(world.rule) ? 'Life' : 'Livestock';

export async function playGame(controller: Controller, game: Game): Promise<void> {
  const { isNewWorld } = await controller.worldSetup.changeRule(game, 'Changing the game');
  controller.showMessage(`${GAMES[game]}. E shows the rules${isNewWorld ? '; u undoes' : ''}`);
}

function gameCommand(game: Game, ruleName: string, help: string): Command {
  return command({
    name: game,
    group: 'World',
    keys: [],
    help,
    disabledReason: ({ frame }) =>
      frame.world.rule.name === ruleName && 'you are playing it already',
    run: ({ controller }) => playGame(controller, game),
  });
}

export const gameCommands = [
  command({
    name: 'SwitchGame',
    group: 'World',
    keys: [SWITCH_KEY],
    help: 'Go from Life to Livestock, or back',
    run: ({ controller }) => playGame(controller, otherGame(controller.frame)),
  }),
  gameCommand('Life', LIFE.name, "Play Conway's Game of Life"),
  gameCommand('Livestock', 'Livestock', 'Play with sheep, wolves and farmers'),
];
