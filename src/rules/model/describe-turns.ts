// Puts into words what a model with creatures adds: its further conditions, and the lines of a turn.
// model.ts defines these terms. The phrases are short, since the panel that explains a cell is narrow.
// Throughout, `owner` is the state whose rule or turn is being described.
import { EMPTY } from '../../core/rule';
import { capitalised, formatList } from '../../core/text';
import {
  type Change,
  type Comparison,
  DIRECTIONS,
  type Guard,
  type Model,
  type Move,
  type Test,
  type TurnLine,
} from './model';
import { chancePhrase, conditionsText, reasonPhrase, withArticle } from './phrases';

const COMPARISON_WORDS: Record<Comparison, string> = {
  '=': '',
  '!=': 'not ',
  '<': 'under ',
  '<=': 'at most ',
  '>': 'over ',
  '>=': 'at least ',
};

export const percentText = (share: number): string => `${Number((100 * share).toPrecision(3))}%`;

const numberName = (model: Model, owner: number, number: number): string =>
  model.traits[owner].numbers[number].name;

function testText(model: Model, owner: number, test: Test): string {
  switch (test.kind) {
    case 'age':
      return `its age is ${COMPARISON_WORDS[test.comparison]}${test.value}`;
    case 'number':
      return `its ${numberName(model, owner, test.number)} is ${COMPARISON_WORDS[test.comparison]}${test.value}`;
    case 'alike':
      return `${COMPARISON_WORDS[test.comparison]}${percentText(test.value)} of its neighbours are like it`;
    case 'neighbour':
      return `the cell to its ${DIRECTIONS[test.direction]} is ${withArticle(model, test.state)}`;
    case 'on':
      return `it is on ${model.states[test.state].plural}`;
    case 'ate':
      return `it ate ${withArticle(model, test.state)}`;
    case 'moved':
      return 'it moved';
  }
}

/** All of a guard's conditions, such as ` if it is on grass`, or an empty string if it has none. */
export function ifPhrase(model: Model, owner: number, guard: Guard): string {
  const counts = conditionsText(model, guard);
  const tests = guard.tests.map((test) => testText(model, owner, test));
  const all = counts ? [`it has ${counts} next to it`, ...tests] : tests;
  return all.length > 0 ? ` if ${formatList(all, 'and')}` : '';
}

/** For example `, on a 12% chance for each ill neighbour`. */
export function drawsPhrase(model: Model, { chance, per }: Guard): string {
  if (per === undefined) return chancePhrase(chance);
  const { name } = model.states[per];
  return chance === 1
    ? `, given any ${name} neighbour`
    : `${chancePhrase(chance)} for each ${name} neighbour`;
}

function moveText(model: Model, { onto, toward, away, sight, anywhere }: Move): string {
  const names = (states: readonly number[]): string =>
    formatList(
      states.map((state) => model.states[state].plural),
      'or',
    );
  const prey = onto.filter((state) => state !== EMPTY).map((state) => withArticle(model, state));
  const ways = [
    ...(onto.includes(EMPTY) ? [anywhere ? 'moves to a free cell' : 'steps to a free cell'] : []),
    ...(prey.length > 0 ? [`eats ${formatList(prey, 'or')}${anywhere ? '' : ' next to it'}`] : []),
  ];
  const steering = [
    ...(toward.length > 0 ? [`toward ${names(toward)}`] : []),
    ...(away.length > 0 ? [`away from ${names(away)}`] : []),
  ].join(' and ');
  const range = sight > 1 ? ` within ${sight} steps` : '';
  return `${ways.join(' or ')}${anywhere ? ' anywhere' : ''}${steering && `, ${steering}${range}`}`;
}

function changeText(model: Model, owner: number, { action, number, amount }: Change): string {
  const name = numberName(model, owner, number);
  if (action === 'set') return `sets its ${name} to ${amount}`;
  return action === 'add' ? `adds ${amount} to its ${name}` : `loses ${amount} ${name}`;
}

/** The verb phrase for one line of a turn, such as `dies (starvation) if its energy is under 0`. */
function lineText(model: Model, owner: number, line: TurnLine): string {
  const { move, ground, changes, breed, split, to } = line;
  const share = split === undefined ? '' : ` with half its ${numberName(model, owner, split)}`;
  const actions = [
    move && moveText(model, move),
    ground !== undefined && `leaves ${model.states[ground].plural} under it`,
    ...changes.map((change) => changeText(model, owner, change)),
    breed && `has a child ${breed === 'nearby' ? 'next to it' : 'behind it'}${share}`,
    to !== undefined && (to === EMPTY ? 'dies' : `becomes ${withArticle(model, to)}`),
  ].filter((action) => typeof action === 'string');
  // A move may have an "or" of its own, so a comma keeps the next action apart from it.
  const text = move ? actions.join(', and ') : formatList(actions, 'and');
  return text + reasonPhrase(line);
}

/** A sentence for each line of a state's turn, such as `If it ate a sheep, it adds 20 to its energy.` */
export function turnSentences(model: Model, owner: number): string[] {
  return model.traits[owner].turn.map((line) => {
    const guard = `${ifPhrase(model, owner, line)}${drawsPhrase(model, line)}`.replace(/^,? /, '');
    return capitalised(`${guard && `${guard}, `}it ${lineText(model, owner, line)}.`);
  });
}
