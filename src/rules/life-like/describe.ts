import { CENTRE_BIT, neighboursText } from '../../core/neighbourhood';
import { countBits, formatCount } from '../../core/numbers';
import { hasTwoStates, type Rule } from '../../core/rule';
import { formatList } from '../../core/text';
import type { RuleSentence } from '../family';
import { countsThatGiveLife } from './explain';
import { type LifeLikeRule, nextState } from './rule';

export function describe(rule: LifeLikeRule): RuleSentence[] {
  const kinds = hasTwoStates(rule) ? 'alive or dead' : 'alive, dying or dead';
  return [
    { text: `Each cell is ${kinds}. ${neighboursText(rule.neighbours)}` },
    { text: 'All cells change at once, each by how many of its neighbours are alive.' },
    ...transitionSentences(rule),
  ];
}

/** What becomes of a cell in each state. */
export function transitionSentences(rule: LifeLikeRule): RuleSentence[] {
  const dies = hasTwoStates(rule) ? 'dies' : 'starts dying';
  return [...births(rule), ...survivals(rule, dies), ...dyingSentence(rule)];
}

/** None under a rule with two states. */
export function dyingSentence({ states }: Rule): RuleSentence[] {
  if (states.length === 2) return [];
  const text = `A dying cell is dead ${formatCount(states.length - 2, 'step')} later, whatever its neighbours. Until then it does not count as alive, and nothing is born there.`;
  return [{ text, example: { before: [0, 0, 0, 0, 2, 0, 0, 0, 0], after: 3 % states.length } }];
}

function births(rule: LifeLikeRule): RuleSentence[] {
  const { text } = needs(rule, 0);
  if (!text) return [{ text: 'A dead cell stays dead: nothing is ever born.' }];
  return [
    ...shown(rule, `A dead cell with ${text} is born.`, 0, (lives) => lives),
    ...shown(rule, 'Any other dead cell stays dead.', 0, (lives, count) => !lives && count > 0),
  ];
}

function survivals(rule: LifeLikeRule, dies: string): RuleSentence[] {
  const { text, counts } = needs(rule, 1);
  if (!text) return shown(rule, `A live cell always ${dies}.`, 1, () => true);
  const [fewest, most] = [Math.min(...counts), Math.max(...counts)];
  const tooFew = fewest > 1 ? `fewer than ${fewest}` : 'none';
  return [
    ...shown(rule, `A live cell with ${text} survives.`, 1, (lives) => lives),
    ...shown(
      rule,
      `With ${tooFew}, it ${dies} of underpopulation.`,
      1,
      (_, count) => count === fewest - 1,
    ),
    ...shown(
      rule,
      `With more than ${most}, it ${dies} of overpopulation.`,
      1,
      (_, count) => count > most,
    ),
    ...shown(
      rule,
      `In any other case it ${dies}.`,
      1,
      (lives, count) => !lives && count >= fewest && count <= most,
    ),
  ];
}

/** What keeps or makes a cell in this state alive, such as `2 or 3 live neighbours`. */
function needs(rule: LifeLikeRule, state: number): { text: string; counts: number[] } {
  const { always, sometimes } = countsThatGiveLife(rule, state * CENTRE_BIT);
  const counts = [...always, ...sometimes].sort();
  const options = counts.map((n) => (always.includes(n) ? `${n}` : `certain arrangements of ${n}`));
  const exactly = counts.length === 1 && always.length === 1 ? 'exactly ' : '';
  const noun = counts.join() === '1' ? 'neighbour' : 'neighbours';
  return {
    text: counts.length > 0 ? `${exactly}${formatList(options, 'or')} live ${noun}` : '',
    counts,
  };
}

/** The sentence with the first neighbourhood that it is about, or nothing if there is none. */
function shown(
  rule: LifeLikeRule,
  text: string,
  state: number,
  isAbout: (lives: boolean, count: number) => boolean,
): RuleSentence[] {
  const bits = rule.table.findIndex(
    (lives, cells) =>
      (cells & ~rule.neighbours) === state * CENTRE_BIT &&
      isAbout(lives > 0, countBits(cells & rule.neighbours)),
  );
  if (bits < 0) return [];
  const before = Array.from({ length: 9 }, (_, place) => (bits >> place) & 1);
  return [{ text, example: { before, after: nextState(rule, state, bits) } }];
}
