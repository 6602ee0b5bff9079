// Chooses the model (game) for a grid of species that does not state its rule.
import { hasSpecies, type Rule } from '../../core/rule';
import { namedRules, parseRule } from '../../rules/registry';

let cachedDefault: Rule | undefined;

/** Livestock is the game that students are assigned, so it is the default for such a grid. */
export const defaultGame = (): Rule => (cachedDefault ??= parseRule('Livestock'));

let cachedGames: Rule[] | undefined;

export function builtInGames(): readonly Rule[] {
  return (cachedGames ??= namedRules()
    .map(({ notation }) => parseRule(notation))
    .filter(hasSpecies));
}

const symbolsOf = ({ states }: Rule): string => states.map(({ symbol }) => symbol).join('');

/** The default game, unless the text names another built-in game that uses the same symbols. */
export function gameNamedIn(text: string): Rule {
  const words = new Set(text.toLowerCase().match(/[a-z]+/g));
  const isMeant = (game: Rule): boolean =>
    game.name !== defaultGame().name &&
    words.has(game.name.toLowerCase()) &&
    symbolsOf(game) === symbolsOf(defaultGame());
  return builtInGames().find(isMeant) ?? defaultGame();
}
