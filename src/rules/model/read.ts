// Parses and validates a model's YAML. docs/models.md describes the format.
import { InputError, LineError } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { HEXAGONAL, MOORE, VON_NEUMANN } from '../../core/neighbourhood';
import { countBits } from '../../core/numbers';
import { quoted } from '../../core/text';
import { findExample } from './example';
import { boundedFeatures, guardsOf, needsAttributes, onlyCounts } from './features';
import type { Model, Transition } from './model';
import { Parameters } from './parameters';
import { type Declarations, GUARD_KEYS, readGuard, readStateName } from './read-conditions';
import { EXPERIMENT_KEYS, readExperiment } from './read-experiment';
import { readStates } from './read-states';
import { readTraits } from './read-traits';
import { parseYaml, suggestChoices, type YamlEntry } from './yaml';

const NEIGHBOURS = new Map([
  ['moore', MOORE],
  ['von-neumann', VON_NEUMANN],
  ['hexagonal', HEXAGONAL],
]);
const MAX_NAME_LENGTH = 60;
const OPTIONAL_SECTIONS = [
  'about',
  'neighbours',
  'neighbors',
  'parameters',
  'ground',
  'rules',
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
): Record<'name' | 'states', YamlEntry> &
  Partial<Record<(typeof OPTIONAL_SECTIONS)[number], YamlEntry>> =>
  parseYaml(text).fields(['name', 'states'], OPTIONAL_SECTIONS);

/**
 * A word in curly quotes that is the whole of a value. What follows it is the end of the line, a
 * closing brace, or a comma before the next key.
 */
const CURLY_QUOTED_VALUE = /: [“„‘]([^\s"\\]+?)[”“’](?=[ \t]*(?:$|\}|,\s*(?:["\w-]+ *:|[}#])))/gm;

/**
 * Removes what copying from a web page or a chat adds: no-break spaces, curly quotes and Markdown
 * code fences.
 */
const cleanPastedText = (text: string): string =>
  text
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(CURLY_QUOTED_VALUE, ': "$1"')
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
  const { states, entries: stateEntries } = readStates(
    sections.states,
    sections.ground,
    parameters,
  );
  const { traits, declared } = readTraits(stateEntries, states, parameters);
  const numbers = [...new Set(declared.numbers.flat())];
  const entries = sections.rules?.items('a rule') ?? [];
  if (entries.length > LIMITS.modelRules)
    throw entries[LIMITS.modelRules].error(
      `past the limit of ${LIMITS.modelRules} rules`,
      'drop some',
    );
  const rules = entries.map((entry) => readRule(entry, declared));

  const model: Model = {
    family: 'model',
    name,
    about: sections.about?.text() ?? '',
    neighbours,
    states,
    transitions: rules.map(({ transition }) => transition),
    traits,
    experiment: readExperiment(sections, { states, numbers, parameters }),
    parameters: parameters.list(countBits(neighbours)),
    text,
  };
  return {
    ...model,
    hasAttributes: needsAttributes(model),
    boundedFeatures: boundedFeatures(model),
    isDirected: guardsOf(model).some(({ tests }) => tests.some(({ kind }) => kind === 'neighbour')),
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
    const isInRange = now.value >= min && now.value <= max;
    return isInRange ? { ...before[index], value: now.value } : { ...now, written };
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

function readRule(entry: YamlEntry, declared: Declarations): ParsedRule {
  const { states, parameters } = declared;
  const fields = entry.fields(['from', 'to'], GUARD_KEYS);
  const [from, to] = [fields.from, fields.to].map((field) => readStateName(declared, field));
  if (states[from].isGround !== states[to].isGround) {
    const [ground, upper] = (states[from].isGround ? [from, to] : [to, from]).map(
      (state) => states[state].plural,
    );
    throw fields.to.error(
      `a rule stays within one layer, but ${ground} is ground and ${upper} is not`,
      `to test the ground under a cell, write "if: on ${ground}"`,
    );
  }
  const transition = {
    from,
    to,
    ...readGuard(fields, { ...declared, owner: from, isTurn: false }),
  };
  const { chance } = fields;
  return { transition, entry, isTunable: !!chance && parameters.has(parameters.textOf(chance)) };
}

/** Returns a warning for each rule that can never fire. */
function unreachableRuleWarnings(model: Model, rules: readonly ParsedRule[]): string[] {
  const certain = rules.filter(
    ({ transition, isTunable }) =>
      transition.chance === 1 && onlyCounts(model, transition) && !isTunable,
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
    // `findExample` searches only the upper layer, so it cannot judge a condition on the ground.
    if (transition.conditions.some(({ state }) => model.states[state].isGround)) return [];
    const isImpossible = findExample(model, transition, []) === 'none';
    if (isImpossible) {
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
