// Reads and validates a creature's `turn`: a list of lines, each with its conditions and actions.
// docs/creatures.md lists the actions.
import { LIMITS } from '../../core/limits';
import { formatList, quoted } from '../../core/text';
import type { Change, Move, TurnLine } from './model';
import {
  GUARD_KEYS,
  readGroundName,
  readGuard,
  readNumberName,
  readStateName,
  type Scope,
} from './read-conditions';
import { readBoolean } from './read-states';
import { suggestChoices, type YamlEntry } from './yaml';

const CHANGES = ['add', 'take', 'set'] as const;
const ACTIONS = ['move', 'ground', ...CHANGES, 'breed', 'to'] as const;
const MOVE_OPTIONS = ['toward', 'away', 'sight', 'anywhere'] as const;
const BREEDING_PLACES = ['nearby', 'behind'] as const;
const LINE_KEYS = [...GUARD_KEYS, ...ACTIONS, ...MOVE_OPTIONS, 'split'] as const;

type Fields = Partial<Record<(typeof LINE_KEYS)[number], YamlEntry>>;

export function readTurn(list: YamlEntry, scope: Scope): TurnLine[] {
  const entries = list.items('a line of a turn');
  if (entries.length > LIMITS.turnLines) {
    const cause = `past the limit of ${LIMITS.turnLines} lines in a turn`;
    throw entries[LIMITS.turnLines].error(cause, 'drop some');
  }
  return entries.map((entry) => readLine(entry, scope));
}

function readLine(entry: YamlEntry, scope: Scope): TurnLine {
  const fields: Fields = entry.fields([], LINE_KEYS);
  const { move, ground, breed, split, to } = fields;
  const option = MOVE_OPTIONS.find((key) => fields[key]);
  if (option && !move)
    throw entry.error(
      `"${option}" says how to move, but the line has no "move"`,
      `add "move: ${scope.states[0].plural}"`,
    );
  if (split && !breed)
    throw split.error('"split" shares a number with a child', 'add "breed: nearby"');
  if (!ACTIONS.some((key) => fields[key]))
    throw entry.error('this line does nothing', `give it ${formatList([...ACTIONS], 'or')}`);
  return {
    ...readGuard(fields, scope),
    move: move && readMove(move, fields, scope),
    ground: ground && readGroundName(scope, ground),
    changes: CHANGES.flatMap((action) => readChanges(action, fields[action], scope)),
    breed: breed && readBreedingPlace(breed),
    split: split && readNumberName(scope, split),
    to: to && readUpperState(to, scope, `write "ground: ${to.text()}"`),
  };
}

function readUpperState(entry: YamlEntry, scope: Scope, advice: string): number {
  const state = readStateName(scope, entry);
  if (!scope.states[state].isGround) return state;
  throw entry.error(`${quoted(entry.text())} is ground, which lies under the creatures`, advice);
}

function readMove(move: YamlEntry, { toward, away, sight, anywhere }: Fields, scope: Scope): Move {
  const empty = scope.states[0].plural;
  const onto = move
    .oneOrSeveral('a state')
    .map((item) => readUpperState(item, scope, `write "move: ${empty}, toward: ${item.text()}"`));
  const isAnywhere = !!anywhere && readBoolean(anywhere);
  const steering = toward ?? away;
  if (sight && !steering)
    throw sight.error('"sight" is how far a creature looks', 'add "toward" or "away"');
  if (isAnywhere && steering)
    throw steering.error(`${steering.label} chooses among neighbours`, 'drop it, or "anywhere"');
  const targets = (entry?: YamlEntry): number[] =>
    entry?.oneOrSeveral('a state').map((item) => readStateName(scope, item)) ?? [];
  return {
    onto,
    toward: targets(toward),
    away: targets(away),
    sight: sight ? scope.parameters.numberFor('sight', sight) : 1,
    anywhere: isAnywhere,
  };
}

function readChanges(action: Change['action'], map: YamlEntry | undefined, scope: Scope): Change[] {
  return (map?.pairs() ?? []).map(([key, value]) => ({
    action,
    number: readNumberName(scope, key),
    amount: scope.parameters.numberFor('number', value),
  }));
}

function readBreedingPlace(entry: YamlEntry): TurnLine['breed'] {
  const text = entry.text().toLowerCase();
  const place = BREEDING_PLACES.find((name) => name === text);
  if (place) return place;
  throw entry.error(`${quoted(text)} is no place to breed`, suggestChoices(text, BREEDING_PLACES));
}
