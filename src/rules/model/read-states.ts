// Reads and validates the `states` section of a model file.
import { COLOUR_NAMES, rgbOf } from '../../core/colours';
import { LIMITS } from '../../core/limits';
import { type CellState, EMPTY } from '../../core/rule';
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

const startEntryOf = (item: YamlEntry): YamlEntry | undefined =>
  item.pairs().find(([key]) => key.text().toLowerCase() === 'start')?.[1];

export function readStates(list: YamlEntry, parameters: Parameters): CellState[] {
  const items = list.items('a state');
  if (items.length < 2)
    throw list.error('a model needs at least two states', 'list the empty one, then the others');
  if (items.length > LIMITS.modelStates) {
    const cause = `past the limit of ${LIMITS.modelStates} states`;
    throw items[LIMITS.modelStates].error(cause, 'merge or drop some');
  }
  const states: CellState[] = [];
  for (const item of items) states.push(readState(item, states, parameters));
  checkShares(states, items);

  // If no species has a `start`, they share equally whatever the empty state leaves.
  const isEven = !items.slice(1).some(startEntryOf);
  const evenShare = (1 - (states[EMPTY].share || 1 / states.length)) / (states.length - 1);
  return states.map((state, index) => ({
    ...state,
    share: index === EMPTY ? 0 : isEven ? evenShare : state.share,
  }));
}

function readState(
  item: YamlEntry,
  earlier: readonly CellState[],
  parameters: Parameters,
): CellState {
  const { name, symbol, singular, colour, color, start, wanders } = item.fields(
    ['name', 'symbol'],
    ['singular', 'colour', 'color', 'start', 'wanders'],
  );
  const isEmpty = earlier.length === EMPTY;
  const colourEntry = colour ?? color;
  return {
    plural: readName(name, earlier),
    name: readName(singular ?? name, earlier),
    symbol: readSymbol(symbol, earlier),
    role: isEmpty ? 'empty' : 'species',
    share: start ? parameters.numberFor('start', start) : 0,
    ...(singular && { isCountable: true }),
    ...(wanders && readWanders(wanders, isEmpty) && { wanders: true }),
    ...(colourEntry && { colour: readColour(colourEntry) }),
  };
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

function readSymbol(entry: YamlEntry, earlier: readonly CellState[]): string {
  const symbol = entry.text();
  const fail = (why: string): never => {
    throw entry.error(`the symbol ${quoted(symbol)} ${why}`, 'choose a letter that is free');
  };
  const owner = earlier.find((state) => state.symbol === symbol);
  if (!/^[!-~]$/.test(symbol)) fail('is not one ASCII character');
  if (GRID_SYNTAX.includes(symbol)) fail('means something else in a text grid');
  if (owner) fail(`already stands for ${owner.plural}`);
  return symbol;
}

/** Checks that the starting shares total at most 1, and reports the state that exceeds it. */
function checkShares(states: readonly CellState[], items: readonly YamlEntry[]): void {
  const sumOf = (some: readonly CellState[]): number =>
    some.reduce((sum, { share }) => sum + share, 0);
  const over = states.findIndex((_, n) => sumOf(states.slice(0, n + 1)) > 1 + ROUNDING_TOLERANCE);
  if (over < 0) return;
  const starts = states.flatMap(({ plural, share }) => (share > 0 ? `${plural} ${share}` : []));
  const total = Number(sumOf(states).toPrecision(9));
  throw (startEntryOf(items[over]) ?? items[over]).error(
    `the starts add up to ${total} (${starts.join(', ')}), more than the whole board`,
    'lower one, so that they come to 1 at most',
  );
}

function readWanders(entry: YamlEntry, isEmpty: boolean): boolean {
  const wanders = BOOLEANS.get(entry.text().toLowerCase());
  if (wanders === undefined)
    throw entry.error(`"wanders" is ${quoted(entry.text())}`, 'write true or false');
  if (wanders && isEmpty)
    throw entry.error('the first state is the empty one, which cannot wander', 'put one before it');
  return wanders;
}

function readColour(entry: YamlEntry): string {
  const colour = entry.text().toLowerCase();
  if (rgbOf(colour)) return colour;
  const cause = `${quoted(colour)} is neither a colour's name nor like "#ff8800"`;
  throw entry.error(cause, suggestChoices(colour, COLOUR_NAMES));
}
