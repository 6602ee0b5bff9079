// The phrases that the descriptions, explanations and grading messages of a model share. A model
// is a rule for several species, such as sheep and wolves, given as transitions (see model.ts).
import { formatCount } from '../../core/numbers';
import { EMPTY } from '../../core/rule';
import { formatList } from '../../core/text';
import type { Condition, Guard, Model, Transition } from './model';

/** A state's name with its article, such as `a wolf`, or `grass` for an uncountable state. */
export function withArticle(model: Model, state: number): string {
  const { name, isCountable } = model.states[state];
  return isCountable ? `${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name}` : name;
}

/** A number of cells in a state, such as `no wolf`, `2 wolves` or `3 empty cells`. */
export function countPhrase(model: Model, state: number, count: number): string {
  const { name, plural } = model.states[state];
  const [single, several] = state === EMPTY ? [`${name} cell`, `${name} cells`] : [name, plural];
  return count ? formatCount(count, single, several) : `no ${single}`;
}

function conditionText(model: Model, { state, comparison, count }: Condition): string {
  const amount = countPhrase(model, state, count);
  const atLeast = (least: number): string =>
    least
      ? `at least ${countPhrase(model, state, least)}`
      : `any number of ${model.states[state].plural}`;
  switch (comparison) {
    case '=':
      return count ? `exactly ${amount}` : amount;
    case '!=':
      return count ? `anything but ${amount}` : atLeast(1);
    case '<':
      return count > 1 ? `fewer than ${amount}` : countPhrase(model, state, 0);
    case '<=':
      return count ? `at most ${amount}` : amount;
    case '>':
      return count ? `more than ${amount}` : atLeast(1);
    case '>=':
      return atLeast(count);
  }
}

/** A transition's conditions in words, such as `at least 1 wolf and no grass`. */
export const conditionsText = (model: Model, { conditions }: Guard): string =>
  formatList(
    conditions.map((condition) => conditionText(model, condition)),
    'and',
  );

/** The verb phrase for a cell that keeps its state, such as `lives on` or `stays grass`. */
export function stayPhrase(model: Model, state: number): string {
  const { name, isCountable } = model.states[state];
  return isCountable && state !== EMPTY ? 'lives on' : `stays ${name}`;
}

/** The verb phrase for a transition, such as `dies` or `becomes a wolf, on a 30% chance`. */
export function effectPhrase(model: Model, { from, to, chance }: Transition): string {
  const change =
    to === from
      ? stayPhrase(model, to)
      : to === EMPTY
        ? 'dies'
        : `becomes ${withArticle(model, to)}`;
  return change + chancePhrase(chance);
}

export function chancePhrase(chance: number): string {
  if (chance === 1) return '';
  const percent = `${Number((chance * 100).toPrecision(10))}`;
  // Numbers that begin with a vowel sound (8, 11, 18, 80 and so on) take "an".
  return `, on ${/^(8|1[18](\.|$))/.test(percent) ? 'an' : 'a'} ${percent}% chance`;
}

export const reasonPhrase = ({ because }: Guard): string => (because ? ` (${because})` : '');
