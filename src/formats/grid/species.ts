// Chooses the model (game) for a grid of species that does not state its rule.
import type { Rule } from '../../core/rule';
import { namedRules, parseRule } from '../../rules/registry';

let cachedDefault: Rule | undefined;

/** Livestock is the game that students are assigned, so it is the default for such a grid. */
export const defaultGame = (): Rule => (cachedDefault ??= parseRule('Livestock'));

const symbolsOf = ({ states }: Rule): string => states.map(({ symbol }) => symbol).join('');

/** The default game, unless the text names another built-in game that uses the same symbols. */
export function gameNamedIn(text: string): Rule {
  const words = new Set(text.toLowerCase().match(/[a-z]+/g));
  const isMeant = (game: Rule): boolean =>
    game.name !== defaultGame().name && symbolsOf(game) === symbolsOf(defaultGame());
  // Only the rules that the text names are loaded, since reading every model would be slow.
  const named = namedRules().filter(({ name }) => words.has(name.toLowerCase()));
  return named.map(({ notation }) => parseRule(notation)).find(isMeant) ?? defaultGame();
}
