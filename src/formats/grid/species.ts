// Which game a grid of species belongs to, where nothing states its rule.
import { hasSpecies, type Rule } from '../../core/rule';
import { namedRules, parseRule } from '../../rules/registry';

let usual: Rule | undefined;

/** The game that is set as an assignment, and so the one that a bare grid of species means. */
export const defaultGame = (): Rule => (usual ??= parseRule('Livestock'));

let builtIn: Rule[] | undefined;

export function builtInGames(): readonly Rule[] {
  return (builtIn ??= namedRules()
    .map(({ notation }) => parseRule(notation))
    .filter(hasSpecies));
}

const symbolsOf = ({ states }: Rule): string => states.map(({ symbol }) => symbol).join('');

/** The usual game, unless the text names another that is written in the same symbols. */
export function gameNamedIn(text: string): Rule {
  const words = new Set(text.toLowerCase().match(/[a-z]+/g));
  const isMeant = (game: Rule): boolean =>
    game.name !== defaultGame().name &&
    words.has(game.name.toLowerCase()) &&
    symbolsOf(game) === symbolsOf(defaultGame());
  return builtInGames().find(isMeant) ?? defaultGame();
}
