// Reads and validates what a state's cells carry and do: its `age`, `has` and `turn`.
// `has` declares named numbers, such as energy. docs/creatures.md describes the format.
import { LIMITS } from '../../core/limits';
import { type CellState, EMPTY } from '../../core/rule';
import { quoted } from '../../core/text';
import type { NamedNumber, Range, Traits } from './model';
import type { Parameters, Use } from './parameters';
import type { Declarations } from './read-conditions';
import { type StateFields, stateNamed } from './read-states';
import { readTurn } from './read-turns';
import type { YamlEntry } from './yaml';

const NAME = /^[\p{L}][\p{L}\p{M}\p{N}_-]{0,23}$/u;
/** Conditions give these words another meaning. */
const RESERVED = ['age', 'alike', 'and', 'or'];

export function readTraits(
  entries: readonly StateFields[],
  states: readonly CellState[],
  parameters: Parameters,
): { traits: Traits[]; declared: Declarations } {
  entries.forEach((fields, state) => checkKeys(fields, state, states[state]));
  const numbers = entries.map(({ has }) => (has ? readNumbers(has, states, parameters) : []));
  const declared = {
    states,
    parameters,
    numbers: numbers.map((own) => own.map(({ name }) => name)),
  };
  const traits = entries.map(({ age, turn }, owner) => ({
    age: age && readRange(age, 'starting age', parameters),
    numbers: numbers[owner],
    turn: turn ? readTurn(turn, { ...declared, owner, isTurn: true }) : [],
  }));
  return { traits, declared };
}

function checkKeys({ has, turn }: StateFields, index: number, state: CellState): void {
  const entry = has ?? turn;
  if (entry && state.isGround)
    throw entry.error(`the ground cannot have ${entry.label}`, 'use its "age" in a rule');
  if (entry && index === EMPTY)
    throw entry.error(
      `the first state is the empty one, which cannot have ${entry.label}`,
      'put one before it',
    );
  if (turn && state.wanders)
    throw turn.error(
      'a state cannot both wander and have a turn',
      'drop "wanders", and add a line with "move" to its turn',
    );
}

function readNumbers(
  mapping: YamlEntry,
  states: readonly CellState[],
  parameters: Parameters,
): NamedNumber[] {
  const taken = [...RESERVED];
  return mapping.pairs().map(([key, value], index) => {
    const name = key.text();
    const invalid = `${quoted(name)} cannot be a number's name`;
    if (index === LIMITS.stateNumbers)
      throw key.error(`past the limit of ${LIMITS.stateNumbers} numbers for a state`, 'drop some');
    if (!NAME.test(name))
      throw key.error(invalid, 'use a letter, then up to 23 letters, digits, - or _');
    if (stateNamed(states, name) >= 0)
      throw key.error(`${invalid}, as a state has it`, 'choose another');
    if (taken.includes(name.toLowerCase()))
      throw key.error(`${invalid}, as it already has a meaning`, 'choose another');
    taken.push(name.toLowerCase());
    return { name, start: readRange(value, 'number', parameters) };
  });
}

function readRange(entry: YamlEntry, use: Use, parameters: Parameters): Range {
  const items = entry.oneOrSeveral('a number');
  if (items.length > 2)
    throw entry.error(`${entry.label} has ${items.length} values`, 'write one, or [least, most]');
  const [least, most = least] = items.map((item) => parameters.numberFor(use, item));
  if (least <= most) return [least, most];
  throw entry.error(`${entry.label} runs from ${least} down to ${most}`, 'put the least first');
}
