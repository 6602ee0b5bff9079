// Parses and validates a model's YAML. docs/models.md describes the format.
import { InputError, LineError } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { HEXAGONAL, MOORE, VON_NEUMANN } from '../../core/neighbourhood';
import { countBits, parseNumber } from '../../core/numbers';
import type { CellState } from '../../core/rule';
import { quoted } from '../../core/text';
import { findExample } from './example';
import { COMPARISONS, type Condition, type Model, type Transition } from './model';
import { Parameters } from './parameters';
import { EXPERIMENT_KEYS, readExperiment } from './read-experiment';
import { readStates, stateNamed } from './read-states';
import { isArithmetic, SPLIT_RULE_ADVICE } from './syntax-advice';
import { parseYaml, suggestChoices, type YamlEntry } from './yaml';

const NEIGHBOURS = new Map([
  ['moore', MOORE],
  ['von-neumann', VON_NEUMANN],
  ['hexagonal', HEXAGONAL],
]);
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
const MAX_NAME_LENGTH = 60;
const OPTIONAL_SECTIONS = [
  'about',
  'neighbours',
  'neighbors',
  'parameters',
  ...EXPERIMENT_KEYS,
] as const;

/** A transition, with the YAML entry that it came from. */
interface ParsedRule {
  readonly transition: Transition;
  readonly entry: YamlEntry;
  /** Whether the chance is a parameter, which the user may change to any value. */
  readonly isTunable: boolean;
}

const parseSections = (
  text: string,
): Record<'name' | 'states' | 'rules', YamlEntry> &
  Partial<Record<(typeof OPTIONAL_SECTIONS)[number], YamlEntry>> =>
  parseYaml(text).fields(['name', 'states', 'rules'], OPTIONAL_SECTIONS);

/**
 * Removes what copying from a web page or a chat adds: no-break spaces, curly quotes and Markdown
 * code fences.
 */
const cleanPastedText = (text: string): string =>
  text
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(/: [“„‘]([^\s"\\]+?)[”“’](?=\s*[,}\n])/g, ': "$1"')
    .replace(/^```.*/gm, '');

export function readModel(given: string): Model {
  const text = cleanPastedText(given);
  const sections = parseSections(text);
  const name = sections.name.text();
  if (name.length > MAX_NAME_LENGTH)
    throw sections.name.error(
      `the name is over ${MAX_NAME_LENGTH} characters`,
      'use "about" for more',
    );
  const neighbours = readNeighbours(sections.neighbours ?? sections.neighbors);
  const parameters = new Parameters(sections.parameters);
  const states = readStates(sections.states, parameters);
  const entries = sections.rules.items('a rule');
  if (entries.length > LIMITS.modelRules)
    throw entries[LIMITS.modelRules].error(
      `past the limit of ${LIMITS.modelRules} rules`,
      'drop some',
    );
  const rules = entries.map((entry) => readRule(entry, states, parameters));

  const model: Model = {
    family: 'model',
    name,
    about: sections.about?.text() ?? '',
    neighbours,
    states,
    transitions: rules.map(({ transition }) => transition),
    experiment: readExperiment(sections, { states, numbers: [], parameters }),
    parameters: parameters.list(countBits(neighbours)),
    text,
  };
  return {
    ...model,
    warnings: [...parameters.warnings(), ...unreachableRuleWarnings(model, rules)],
  };
}

/**
 * Returns the model with new parameter values. They are written into its text, so that saving the
 * text is enough to restore the model.
 */
export function withParameters(model: Model, values: ReadonlyMap<string, number>): Model {
  const { text, parameters: before = [] } = model;
  let changed: Model;
  try {
    changed = readModel(new Parameters(parseSections(text).parameters).rewrite(text, values));
  } catch (error) {
    // The error is in a new value, not in the user's file, so its line number is dropped.
    throw error instanceof LineError ? new InputError(error.reason) : error;
  }
  // A slider keeps its range as long as the new value lies within it.
  const parameters = changed.parameters?.map((now, index) => {
    const { min, max, written } = before[index];
    const isOnScale = now.value >= min && now.value <= max;
    return isOnScale ? { ...before[index], value: now.value } : { ...now, written };
  });
  return { ...model, ...changed, parameters };
}

function readNeighbours(entry?: YamlEntry): number {
  if (!entry) return MOORE;
  const name = entry.text();
  const neighbours = NEIGHBOURS.get(name.toLowerCase().replace(/[ _]/, '-'));
  if (neighbours) return neighbours;
  const advice = suggestChoices(name, [...NEIGHBOURS.keys()]);
  throw entry.error(`${quoted(name)} is not a kind of neighbours`, advice);
}

function readRule(
  entry: YamlEntry,
  states: readonly CellState[],
  parameters: Parameters,
): ParsedRule {
  const fields = entry.fields(['from', 'to'], ['if', 'chance', 'because']);
  const { chance, because } = fields;

  const isState = (name: string): boolean => stateNamed(states, name) >= 0;

  function readState(at: YamlEntry, name = at.text()): number {
    const state = stateNamed(states, name);
    if (state >= 0) return state;
    if (name.split(/\s*,\s*|\s+(?:or|and)\s+/i).every(isState))
      throw at.error(`${quoted(name)} is several states`, SPLIT_RULE_ADVICE);
    const names = states.map(({ plural }) => plural);
    throw at.error(`there is no state ${quoted(name)}`, suggestChoices(name, names));
  }

  function readCondition(at: YamlEntry, text: string): Condition {
    const [name, sign, count, ...rest] = text.split(/([=!<>≥≤≠]+)/).map((part) => part.trim());
    const comparison = COMPARISONS.find((operator) => operator === sign);
    if (/\sor\s/i.test(text) && rest.length > 0)
      throw at.error('conditions cannot be joined by "or"', SPLIT_RULE_ADVICE);
    if (!name || !count || rest.length > 0) {
      const advice = `write it like "${states[1].plural} >= 1", and join several with "and"`;
      throw at.error(`${quoted(text)} is not a condition`, advice);
    }
    if (!comparison)
      throw at.error(
        `${quoted(sign)} is not a comparison`,
        `write ${OPERATOR_CORRECTIONS[sign] ?? `one of ${COMPARISONS.join(' ')}`}`,
      );
    if (isState(name) && isState(count) && !parameters.has(count))
      throw at.error(
        'a count is compared with a number, not with another count',
        `write it like "${name} ${comparison} 2"`,
      );
    if (!isState(name) && isArithmetic(name, (word) => isState(word) || parseNumber(word) !== null))
      throw at.error(
        `a model does no arithmetic, so it cannot work out ${quoted(name)}`,
        'count one state in each condition, and join them with "and"',
      );
    return {
      state: readState(at, name),
      comparison,
      count: parameters.numberFor('count', at, count),
    };
  }

  const readConditions = (at: YamlEntry): Condition[] =>
    at
      .text()
      .split(/ and /i)
      .map((text) => readCondition(at, text));

  const transition = {
    from: readState(fields.from),
    to: readState(fields.to),
    conditions: fields.if ? readConditions(fields.if) : [],
    chance: chance ? parameters.numberFor('chance', chance) : 1,
    ...(because && { because: because.text() }),
  };
  return { transition, entry, isTunable: !!chance && parameters.has(parameters.textOf(chance)) };
}

/** Returns a warning for each rule that can never fire. */
function unreachableRuleWarnings(model: Model, rules: readonly ParsedRule[]): string[] {
  const certain = rules.filter(
    ({ transition, isTunable }) => transition.chance === 1 && !isTunable,
  );
  return rules.flatMap((rule, index) => {
    const { transition, entry, isTunable } = rule;
    const warning = (why: string, advice: string): string =>
      entry.error(`this rule can never fire, as ${why}`, advice).message;
    const isShadowedBy = (earlier: ParsedRule[]): boolean =>
      findExample(
        model,
        transition,
        earlier.map((other) => other.transition),
      ) === 'none';

    if (transition.chance === 0 && !isTunable) return warning('its chance is 0', 'raise it');
    if (isShadowedBy([])) {
      const most = countBits(model.neighbours);
      return warning(`no ${most} neighbours meet its conditions`, 'change "if"');
    }
    const earlier = certain.filter(
      (other) => other.transition.from === transition.from && rules.indexOf(other) < index,
    );
    if (!isShadowedBy(earlier)) return [];
    const winner = earlier.find((other) => isShadowedBy([other]));
    const winners = winner
      ? `the rule on line ${winner.entry.line} decides`
      : 'earlier rules decide';
    return warning(`${winners} first`, 'move it up');
  });
}
