// The commands that switch between Conway's Game of Life and the Game of Livestock.
import { hasSpecies, type Rule } from '../../core/rule';
import { LIFE, ruleTitle } from '../../rules/registry';
import type { Controller } from '../controller/controller';
import type { Frame } from '../world/frame';
import { command, type Command, type Context } from './command';

const GAMES = {
  Life: "Conway's Game of Life",
  Livestock: 'Livestock: sheep, wolves and farmers',
};
type Game = keyof typeof GAMES;

export const SWITCH_KEY = 'Z';

const otherGame = ({ world }: Frame): Game => (hasSpecies(world.rule) ? 'Life' : 'Livestock');

export async function playGame(controller: Controller, game: Game): Promise<void> {
  const { worldSetup } = controller;
  const label = 'Changing the game';
  const { isNewWorld } = await (game === 'Livestock'
    ? worldSetup.changeRuleWithLetters(game, label)
    : worldSetup.changeRule(game, label));
  controller.showMessage(`${GAMES[game]}. E shows the rules${isNewWorld ? '; u undoes' : ''}`);
}

/** The rule of the world that the switch key last left, if the key would now return to it. */
function ruleToReturnTo({ frame, keptWorlds: { otherGameRule } }: Controller): Rule | undefined {
  const isOtherGame = otherGameRule && hasSpecies(otherGameRule) !== hasSpecies(frame.world.rule);
  return isOtherGame ? otherGameRule : undefined;
}

/** The name of the game or rule that the switch key leads to. */
export function otherGameName(controller: Controller): string {
  const rule = ruleToReturnTo(controller);
  if (!rule) return otherGame(controller.frame);
  return rule.name === LIFE.name ? 'Life' : ruleTitle(rule);
}

/** The menu's words for the switch key. */
export const otherGameLabel = (controller: Controller): string =>
  ruleToReturnTo(controller) ? 'Previous world' : `Play ${otherGame(controller.frame)}`;

async function switchGame({ controller }: Context): Promise<void> {
  const { keptWorlds, frame } = controller;
  const rule = ruleToReturnTo(controller);
  if (rule) {
    await keptWorlds.swapWithOtherGame();
    return controller.showMessage(`Back to ${ruleTitle(rule)}, as you left it`);
  }
  const game = otherGame(frame);
  keptWorlds.keepAsOtherGame();
  await playGame(controller, game);
  controller.showMessage(`${GAMES[game]}. E shows the rules, ${SWITCH_KEY} goes back`);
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
    run: switchGame,
  }),
  gameCommand('Life', LIFE.name, "Play Conway's Game of Life"),
  gameCommand('Livestock', 'Livestock', 'Play with sheep, wolves and farmers'),
];
