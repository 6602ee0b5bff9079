// Reads and validates the `states` and `ground` sections of a model file: each state's names, look
// and part in a random start. read-traits.ts reads the rest of a state.
import { COLOUR_NAMES, rgbOf } from '../../core/colours';
import { LIMITS } from '../../core/limits';
import { type CellState, EMPTY, STARTING_PLACES, type StartingPlace } from '../../core/rule';
import { quoted } from '../../core/text';
import type { Parameters } from './parameters';
import { suggestChoices, type YamlEntry } from './yaml';

/** A name heads a column of CSV, where a leading = + - or @ would make it a formula. */
const NAME = /^\p{L}[\p{L}\p{M}\p{N} _-]{0,23}$/u;
/** The names of the CSV columns that come before the species' own. */
const OTHER_COLUMNS = ['generation', 'population'];
/** Characters that cannot be symbols, because text grids use them for comments and separators. */
const GRID_SYNTAX = '!,;"\'`[]';
const BOOLEANS = new Map([
  ['true', true],
  ['yes', true],
  ['false', false],
  ['no', false],
]);
/** Allows for floating-point error when shares that should total exactly 1 are added up. */
const ROUNDING_TOLERANCE = 1e-9;

/** Finds a state by its singular or plural name, ignoring case. Returns -1 if there is none. */
export function stateNamed(states: readonly CellState[], wanted: string): number {
  const isWanted = (name: string): boolean => name.toLowerCase() === wanted.toLowerCase();
  return states.findIndex(({ name, plural }) => isWanted(name) || isWanted(plural));
}

const OPTIONAL_KEYS = [
  'singular',
  'colour',
  'color',
  'start',
  'wanders',
  'count',
  'of',
  'at',
  'age',
  'has',
  'turn',
] as const;

export type StateFields = Record<'name' | 'symbol', YamlEntry> &
  Partial<Record<(typeof OPTIONAL_KEYS)[number], YamlEntry>>;

/** Returns the states of both layers, with the ground's last, and the YAML fields of each. */
export function readStates(
  upperList: YamlEntry,
  groundList: YamlEntry | undefined,
  parameters: Parameters,
): { states: CellState[]; entries: StateFields[] } {
  const upper = readLayer(upperList, 'a model needs at least two states', 'empty');
  const ground = groundList
    ? readLayer(groundList, 'the ground needs at least two states', 'bare')
    : [];
  const entries = [...upper, ...ground];
  const named: CellState[] = [];
  for (const fields of entries) named.push(readState(fields, named, upper.length));
  const states = named.map((state, index) => ({
    ...state,
    ...readStart(index, entries, named, parameters),
  }));
  checkShares(states, entries);

  // If no species has a start of any kind, they share equally whatever the empty state leaves.
  const isEven = !upper.slice(1).some(({ start, count, at }) => start ?? count ?? at);
  const evenShare = (1 - (states[EMPTY].share || 1 / upper.length)) / (upper.length - 1);
  const shareOf = ({ share, isGround }: CellState, index: number): number =>
    index === EMPTY || index === upper.length ? 0 : isEven && !isGround ? evenShare : share;
  return {
    states: states.map((state, index) => ({ ...state, share: shareOf(state, index) })),
    entries,
  };
}

function readLayer(list: YamlEntry, tooFew: string, first: string): StateFields[] {
  const items = list.items('a state');
  if (items.length < 2) throw list.error(tooFew, `list the ${first} one, then the others`);
  if (items.length > LIMITS.modelStates) {
    const cause = `past the limit of ${LIMITS.modelStates} states`;
    throw items[LIMITS.modelStates].error(cause, 'merge or drop some');
  }
  return items.map((item) => item.fields(['name', 'symbol'], OPTIONAL_KEYS));
}

/** `bare` is the index of the ground's first state. */
function readState(fields: StateFields, earlier: readonly CellState[], bare: number): CellState {
  const { name, symbol, singular, colour, color, wanders } = fields;
  const isEmpty = earlier.length === EMPTY;
  const isGround = earlier.length >= bare;
  const colourEntry = colour ?? color;
  const doesWander = wanders && readBoolean(wanders);
  if (doesWander && isEmpty)
    throw wanders.error(
      'the first state is the empty one, which cannot wander',
      'put one before it',
    );
  if (doesWander && isGround) throw wanders.error('the ground cannot wander', 'drop "wanders"');
  return {
    plural: readName(name, earlier),
    name: readName(singular ?? name, earlier),
    symbol: readSymbol(symbol, earlier, earlier.length === bare),
    role: isEmpty ? 'empty' : 'species',
    share: 0,
    ...(singular && { isCountable: true }),
    ...(isGround && { isGround }),
    ...(doesWander && { wanders: true }),
    ...(colourEntry && { colour: readColour(colourEntry) }),
  };
}

function readStart(
  index: number,
  entries: readonly StateFields[],
  states: readonly CellState[],
  parameters: Parameters,
): Pick<CellState, 'share' | 'count' | 'of' | 'at'> {
  const { start, count, of, at } = entries[index];
  const { plural, isGround } = states[index];
  if (count && (index === EMPTY || isGround !== states[index - 1].isGround))
    throw count.error(`${plural} takes whatever cells are left, so it has no "count"`, 'drop it');
  if (of && !start) throw of.error('"of" says what "start" is a share of', 'add "start: 0.5"');
  const share = start ? parameters.numberFor('start', start) : 0;
  return {
    share: of ? 0 : share,
    ...(of && { of: { state: readReplaced(of, index, entries, states), share } }),
    ...(count && { count: parameters.numberFor('starting count', count) }),
    ...(at && { at: readPlace(at) }),
  };
}

function readReplaced(
  entry: YamlEntry,
  owner: number,
  entries: readonly StateFields[],
  states: readonly CellState[],
): number {
  const name = entry.text();
  const state = stateNamed(states, name);
  if (state < 0) {
    const names = states.map(({ plural }) => plural);
    throw entry.error(`there is no state ${quoted(name)}`, suggestChoices(name, names));
  }
  if (states[state].isGround !== states[owner].isGround)
    throw entry.error(`${quoted(name)} is in the other layer`, 'name a state of the same list');
  if (entries[state].of)
    throw entry.error(`${quoted(name)} is itself a share of a state`, 'name one that has no "of"');
  return state;
}

function readPlace(entry: YamlEntry): StartingPlace {
  const text = entry
    .text()
    .toLowerCase()
    .replace(/^center$/, 'centre');
  const place = STARTING_PLACES.find((name) => name === text);
  if (place) return place;
  throw entry.error(`${quoted(text)} is no place to start`, suggestChoices(text, STARTING_PLACES));
}

function readName(entry: YamlEntry, earlier: readonly CellState[]): string {
  const name = entry.text();
  const fail = (why: string, advice = 'choose another'): never => {
    throw entry.error(`${quoted(name)} cannot be a state's name${why}`, advice);
  };
  if (!NAME.test(name)) fail('', 'use a letter, then up to 23 letters, digits, spaces, - or _');
  if (/ and( |$)/i.test(name)) fail(', as "and" joins conditions');
  if (OTHER_COLUMNS.includes(name.toLowerCase())) fail(', as tables have such a column');
  if (stateNamed(earlier, name) >= 0) fail(', as an earlier state has it');
  return name;
}

function readSymbol(entry: YamlEntry, earlier: readonly CellState[], isBare: boolean): string {
  const symbol = entry.text();
  const fail = (why: string): never => {
    throw entry.error(`the symbol ${quoted(symbol)} ${why}`, 'choose a letter that is free');
  };
  const owner = earlier.find((state) => state.symbol === symbol);
  if (!/^[!-~]$/.test(symbol)) fail('is not one ASCII character');
  // A text grid shows bare ground as empty, so that state may have any symbol.
  if (GRID_SYNTAX.includes(symbol) && !isBare) fail('means something else in a text grid');
  if (owner) fail(`already stands for ${owner.plural}`);
  return symbol;
}

/** Checks that the shares of each whole total at most 1, and reports the state that exceeds it. */
function checkShares(states: readonly CellState[], entries: readonly StateFields[]): void {
  const wholeOf = ({ of, isGround }: CellState): string =>
    of
      ? `all of the state ${quoted(states[of.state].plural)}`
      : `the whole ${isGround ? 'ground' : 'board'}`;
  const shareOf = ({ of, share }: CellState): number => of?.share ?? share;
  const sumOf = (some: readonly CellState[]): number =>
    some.reduce((sum, state) => sum + shareOf(state), 0);
  states.forEach((state, index) => {
    const rivals = states.filter(
      (other) => wholeOf(other) === wholeOf(state) && shareOf(other) > 0,
    );
    if (sumOf(rivals.slice(0, rivals.indexOf(state) + 1)) <= 1 + ROUNDING_TOLERANCE) return;
    const starts = rivals.map((other) => `${other.plural} ${shareOf(other)}`);
    const total = Number(sumOf(rivals).toPrecision(9));
    throw (entries[index].start as YamlEntry).error(
      `the starts add up to ${total} (${starts.join(', ')}), more than ${wholeOf(state)}`,
      'lower one, so that they come to 1 at most',
    );
  });
}

export function readBoolean(entry: YamlEntry): boolean {
  const value = BOOLEANS.get(entry.text().toLowerCase());
  if (value !== undefined) return value;
  throw entry.error(`${entry.label} is ${quoted(entry.text())}`, 'write true or false');
}

function readColour(entry: YamlEntry): string {
  const colour = entry.text().toLowerCase();
  if (rgbOf(colour)) return colour;
  const cause = `${quoted(colour)} is neither a colour's name nor like "#ff8800"`;
  throw entry.error(cause, suggestChoices(colour, COLOUR_NAMES));
}
