// Reads the parts that a rule and a line of a turn have in common: `if`, `chance`, `per` and
// `because`. docs/creatures.md lists the conditions.
// model.ts defines `Guard`, `Condition` and `Test`. Throughout, `at` is the entry that errors point to.
import { parseNumber } from '../../core/numbers';
import { type CellState, EMPTY } from '../../core/rule';
import { didYouMean, quoted } from '../../core/text';
import {
  type Comparison,
  COMPARISONS,
  type Condition,
  DIRECTIONS,
  type Guard,
  type Test,
} from './model';
import type { Parameters } from './parameters';
import { stateNamed } from './read-states';
import { isArithmetic, SPLIT_RULE_ADVICE } from './syntax-advice';
import { suggestChoices, type YamlEntry } from './yaml';

export const GUARD_KEYS = ['if', 'chance', 'per', 'because'] as const;

/** Common ways to mistype a comparison, with the operator to suggest. */
const OPERATOR_CORRECTIONS: Partial<Record<string, string>> = {
  '==': '=',
  '=>': '>=',
  '≥': '>=',
  '=<': '<=',
  '≤': '<=',
  '<>': '!=',
  '≠': '!=',
};
const OPERATOR = /([=!<>≥≤≠]+)/;

/** What a model has declared by the time that its rules and turns are read. */
export interface Declarations {
  readonly states: readonly CellState[];
  /** The names of each state's numbers. */
  readonly numbers: readonly (readonly string[])[];
  readonly parameters: Parameters;
}

/** The declarations, and the state whose rule or turn is being read. */
export interface Scope extends Declarations {
  readonly owner: number;
  readonly isTurn: boolean;
}

export function readStateName({ states }: Declarations, at: YamlEntry, name = at.text()): number {
  const state = stateNamed(states, name);
  if (state >= 0) return state;
  if (name.split(/\s*,\s*|\s+(?:or|and)\s+/i).every((one) => stateNamed(states, one) >= 0))
    throw at.error(`${quoted(name)} is several states`, SPLIT_RULE_ADVICE);
  const names = states.map(({ plural }) => plural);
  throw at.error(`there is no state ${quoted(name)}`, suggestChoices(name, names));
}

export function readGroundName(declared: Declarations, at: YamlEntry, name = at.text()): number {
  const state = readStateName(declared, at, name);
  if (declared.states[state].isGround) return state;
  const grounds = declared.states.flatMap(({ plural, isGround }) => (isGround ? plural : []));
  throw at.error(
    `${quoted(name)} is not a state of the ground`,
    grounds.length > 0 ? suggestChoices(name, grounds) : 'list it under "ground"',
  );
}

/** Finds one of the owner's numbers, ignoring case. Returns -1 if it has none of that name. */
const numberNamed = ({ numbers, owner }: Scope, name: string): number =>
  numbers[owner].findIndex((own) => own.toLowerCase() === name.toLowerCase());

export function readNumberName(scope: Scope, at: YamlEntry, name = at.text()): number {
  const number = numberNamed(scope, name);
  if (number >= 0) return number;
  const own = scope.numbers[scope.owner];
  throw at.error(
    `the state ${quoted(scope.states[scope.owner].plural)} has no number ${quoted(name)}`,
    own.length > 0 ? suggestChoices(name, own) : `give it one with "has: { ${name}: 0 }"`,
  );
}

export function readGuard(
  fields: Partial<Record<(typeof GUARD_KEYS)[number], YamlEntry>>,
  scope: Scope,
): Guard {
  const { if: at, chance, per, because } = fields;
  const texts = at?.text().split(/ and /i) ?? [];
  const parts = texts.map((text) => readCondition(scope, at as YamlEntry, text.trim()));
  return {
    conditions: parts.filter((part): part is Condition => !('kind' in part)),
    tests: parts.filter((part): part is Test => 'kind' in part),
    chance: chance ? scope.parameters.numberFor('chance', chance) : 1,
    ...(per && { per: readStateName(scope, per) }),
    ...(because && { because: because.text() }),
  };
}

function readCondition(scope: Scope, at: YamlEntry, text: string): Condition | Test {
  const [name, sign, value, ...rest] = text.split(OPERATOR).map((part) => part.trim());
  if (/\sor\s/i.test(text) && rest.length > 0)
    throw at.error('conditions cannot be joined by "or"', SPLIT_RULE_ADVICE);
  const phrase = sign === undefined && readPhrase(scope, at, text);
  if (phrase) return phrase;
  if (!name || !value || rest.length > 0) {
    const advice = `write it like "${scope.states[1].plural} >= 1", and join several with "and"`;
    throw at.error(`${quoted(text)} is not a condition`, advice);
  }
  const comparison = COMPARISONS.find((operator) => operator === sign);
  if (!comparison)
    throw at.error(
      `${quoted(sign)} is not a comparison`,
      `write ${OPERATOR_CORRECTIONS[sign] ?? `one of ${COMPARISONS.join(' ')}`}`,
    );
  return readComparison(scope, at, name, comparison, value);
}

function readComparison(
  scope: Scope,
  at: YamlEntry,
  name: string,
  comparison: Comparison,
  text: string,
): Condition | Test {
  const { states, numbers, parameters, owner } = scope;
  const isState = (word: string): boolean => stateNamed(states, word) >= 0;
  if (isState(name)) {
    if (isState(text) && !parameters.has(text))
      throw at.error(
        'a count is compared with a number, not with another count',
        `write it like "${name} ${comparison} 2"`,
      );
    const count = parameters.numberFor('count', at, text);
    return { state: stateNamed(states, name), comparison, count };
  }

  const word = name.toLowerCase();
  if (word === 'age')
    return { kind: 'age', comparison, value: parameters.numberFor('age', at, text) };
  if (word === 'alike') {
    if (owner === EMPTY || states[owner].isGround)
      throw at.error(
        `"alike" compares occupied cells, so it means nothing for ${states[owner].plural}`,
        `count its neighbours, like "${states[owner].plural} >= 3"`,
      );
    return { kind: 'alike', comparison, value: parameters.numberFor('share', at, text) };
  }
  if (numbers.flat().some((number) => number.toLowerCase() === word)) {
    const number = readNumberName(scope, at, name);
    return { kind: 'number', number, comparison, value: parameters.numberFor('number', at, text) };
  }

  const known = [...states.map(({ plural }) => plural), ...numbers[owner]];
  if (
    isArithmetic(
      name,
      (part) => isState(part) || known.includes(part) || parseNumber(part) !== null,
    )
  )
    throw at.error(
      `a model does no arithmetic, so it cannot work out ${quoted(name)}`,
      'count one state in each condition, and join them with "and"',
    );
  if (DIRECTIONS.includes(word))
    throw at.error(`${quoted(name)} is a direction`, `write it like "${word} is ${text}"`);
  // This call only serves to throw its error about naming several states.
  if (/,|\sor\s/i.test(name)) readStateName(scope, at, name);
  const nearest = didYouMean(name, [...known, 'age', 'alike']).slice('; '.length);
  throw at.error(
    `there is no state ${numbers[owner].length > 0 ? 'or number ' : ''}${quoted(name)}`,
    nearest || suggestChoices(name, known),
  );
}

/** Reads a condition that is no comparison, such as `on grass`. Returns null if it is none of them. */
function readPhrase(scope: Scope, at: YamlEntry, text: string): Test | null {
  const [, direction, neighbour] = /^(\S+(?: (?:east|west))?)\s+is\s+(.+)$/i.exec(text) ?? [];
  const [, verb = text, object] = /^(on|ate)\s+(.+)$/i.exec(text) ?? [];
  const word = verb.toLowerCase();
  if (word === 'on' && object) return { kind: 'on', state: readGroundName(scope, at, object) };
  if (word !== 'moved' && !(word === 'ate' && object)) {
    if (!direction) return null;
    const place = readDirection(at, direction);
    return { kind: 'neighbour', direction: place, state: readStateName(scope, at, neighbour) };
  }

  if (!scope.isTurn)
    throw at.error(
      `${quoted(text)} is about a turn, and the rules fire before the turns`,
      'put it in a line of that state\'s "turn"',
    );
  if (word === 'moved') return { kind: 'moved' };
  const state = readStateName(scope, at, object);
  if (state === EMPTY) throw at.error('an empty cell is not eaten', 'write "moved"');
  if (scope.states[state].isGround)
    throw at.error('a move does not eat the ground', `write "on ${object}"`);
  return { kind: 'ate', state };
}

function readDirection(at: YamlEntry, text: string): number {
  const name = text.toLowerCase().replace(/^(north|south)[ _]?(east|west)$/, '$1-$2');
  const direction = DIRECTIONS.indexOf(name);
  if (direction >= 0) return direction;
  throw at.error(`${quoted(text)} is not a direction`, suggestChoices(name, DIRECTIONS));
}
