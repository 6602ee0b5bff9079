// Reads and validates the `world`, `stop` and `measures` sections of a model file (see experiment.ts).
import { EDGE_NAMES, parseEdges } from '../../core/board';
import { InputError } from '../../core/errors';
import { parseSize } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import type { CellState } from '../../core/rule';
import { formatList, quoted } from '../../core/text';
import type { CountName, Experiment, Measure, Stop, StopCondition } from './experiment';
import { COMPARISONS } from './model';
import type { Parameters } from './parameters';
import { stateNamed } from './read-states';
import { suggestChoices, type YamlEntry } from './yaml';

export const EXPERIMENT_KEYS = ['world', 'stop', 'measures'] as const;

const MEASURE_KINDS = ['peak', 'mean', 'share', 'average'] as const;
/** A name heads a column of CSV, where a leading = + - or @ would make it a formula. */
const NAME = /^\p{L}[\p{L}\p{M}\p{N} _-]{0,23}$/u;
/** The columns of a sweep's CSV, apart from the parameters, the states and the measures. */
const OTHER_COLUMNS = ['run', 'seed', 'generation', 'population'];

/** The names that the rest of the model has declared. */
interface Declarations {
  /** The states of both layers. */
  readonly states: readonly CellState[];
  /** The names of the numbers that cells have. */
  readonly numbers: readonly string[];
  readonly parameters: Parameters;
}

export function readExperiment(
  { world, stop, measures }: Partial<Record<(typeof EXPERIMENT_KEYS)[number], YamlEntry>>,
  declared: Declarations,
): Experiment {
  return {
    world: world && readWorld(world),
    stop: stop && readStop(stop, declared),
    measures: measures ? readMeasures(measures, declared) : [],
  };
}

function readWorld(entry: YamlEntry): Experiment['world'] {
  const { size, edges } = entry.fields([], ['size', 'edges']);
  return {
    size: size && parseEntry(size, parseSize, 'a size', 'write WIDTHxHEIGHT, like 80x40'),
    edges:
      edges &&
      parseEntry(edges, parseEdges, 'a kind of edges', suggestChoices(edges.text(), EDGE_NAMES)),
  };
}

/** Reads an entry with the parser of a command-line option, and gives its error a line number. */
function parseEntry<Value>(
  entry: YamlEntry,
  parse: (text: string) => Value,
  expected: string,
  advice: string,
): Value {
  const text = entry.text();
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw entry.error(`${quoted(text)} is not ${expected}`, advice);
  }
}

function readCountName(entry: YamlEntry, { states }: Declarations, name = entry.text()): CountName {
  if (name.toLowerCase() === 'population') return 'population';
  const state = stateNamed(states, name);
  if (state >= 0) return states[state].plural;
  const names = [...states.map(({ plural }) => plural), 'population'];
  throw entry.error(`there is no state ${quoted(name)}`, suggestChoices(name, names));
}

function readStop(entry: YamlEntry, declared: Declarations): Stop {
  const text = entry.text();
  // A state's name may contain "or", so the word only separates after a whole condition.
  const alternatives = text
    .split(/(?<=[=<>]\s*[^\s=<>]+|\bstill)\s+or\s+/i)
    .map((all) => all.split(/\s+and\s+/i).map((one) => readStopCondition(entry, declared, one)));
  return { text, alternatives };
}

function readStopCondition(entry: YamlEntry, declared: Declarations, text: string): StopCondition {
  if (text.toLowerCase() === 'still') return { kind: 'still' };
  const { states, parameters } = declared;
  const [name, sign, value, ...rest] = text.split(/([=!<>≥≤≠]+)/).map((part) => part.trim());
  if (!name || !value || rest.length > 0) {
    const advice = `write "still", or compare a count with a number, like "${states[1].plural} = 0"`;
    throw entry.error(`${quoted(text)} does not say when to stop`, advice);
  }
  const comparison = COMPARISONS.find((operator) => operator === sign);
  if (!comparison)
    throw entry.error(
      `${quoted(sign)} is not a comparison`,
      `write one of ${COMPARISONS.join(' ')}`,
    );
  const of = readCountName(entry, declared, name);
  if (stateNamed(states, value) >= 0 && !parameters.has(value)) {
    const cause = 'a count is compared with a number, not with another count';
    throw entry.error(cause, `write it like "${name} ${comparison} 100"`);
  }
  return { kind: 'count', of, comparison, value: parameters.numberFor('total', entry, value) };
}

function readMeasures(mapping: YamlEntry, declared: Declarations): Measure[] {
  const columns = [...OTHER_COLUMNS, ...declared.states.map(({ plural }) => plural.toLowerCase())];
  return mapping.pairs().map(([key, entry], index) => {
    const name = key.text();
    const invalidName = `${quoted(name)} cannot be a measure's name`;
    if (index === LIMITS.modelMeasures)
      throw key.error(`past the limit of ${LIMITS.modelMeasures} measures`, 'drop some');
    if (!NAME.test(name))
      throw key.error(invalidName, 'use a letter, then up to 23 letters, digits, spaces, - or _');
    if (columns.includes(name.toLowerCase()) || declared.parameters.has(name))
      throw key.error(`${invalidName}, as tables already have such a column`, 'choose another');
    columns.push(name.toLowerCase());
    return readMeasure(name, entry, declared);
  });
}

function readMeasure(name: string, entry: YamlEntry, declared: Declarations): Measure {
  const fields = entry.fields([], [...MEASURE_KINDS, 'after', 'of']);
  const [kind, secondKind] = MEASURE_KINDS.filter((key) => fields[key]);
  const subject = fields[kind];
  if (!subject) {
    const advice = `give it one of ${formatList([...MEASURE_KINDS], 'or')}`;
    throw entry.error(`${entry.label} does not say what to measure`, advice);
  }
  if (secondKind)
    throw entry.error(`${entry.label} has both ${kind} and ${secondKind}`, 'make it two measures');
  const { after, of: among } = fields;
  if (after && kind !== 'mean') throw after.error('only a mean takes "after"', 'drop it');
  if (among && kind !== 'share') throw among.error('only a share takes "of"', 'drop it');

  if (kind === 'average') return { name, kind, of: readAveraged(subject, declared) };
  const of = readCountName(subject, declared);
  if (kind === 'peak') return { name, kind, of };
  if (kind === 'mean')
    return { name, kind, of, after: after ? declared.parameters.numberFor('total', after) : 0 };
  const items = among?.oneOrSeveral('a state') ?? [];
  if (items.length === 0)
    throw entry.error(
      `${entry.label} does not say what it is a share of`,
      `add "of: [${of}, ...]"`,
    );
  return {
    name,
    kind,
    of,
    among: [...new Set(items.map((item) => readCountName(item, declared)))],
  };
}

function readAveraged(entry: YamlEntry, { states, numbers }: Declarations): string {
  const text = entry.text();
  const choices = [...numbers, 'alike', 'age'];
  const found = choices.find((choice) => choice.toLowerCase() === text.toLowerCase());
  if (found) return found;
  const advice =
    stateNamed(states, text) >= 0
      ? `for its mean count, write "mean: ${text}"`
      : suggestChoices(text, choices);
  throw entry.error(`${quoted(text)} is not alike, age or a number that cells have`, advice);
}
