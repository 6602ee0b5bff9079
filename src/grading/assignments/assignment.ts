// Reads an assignment file: the rule that students must follow, how their programs are given a
// grid, and what each part of the mark is worth. docs/teaching.md describes the format.
import { checkBoard, type Edges, parseEdges, WRAP } from '../../core/board';
import { InputError, LineError } from '../../core/errors';
import { parseSize, type Size } from '../../core/geometry';
import { formatThousands, parseNumber } from '../../core/numbers';
import { liveRule, type Rule } from '../../core/rule';
import { parseYaml, suggestChoices, type YamlEntry } from '../../rules/model/yaml';
import { checkPlane } from '../../rules/registry';
import { MAX_CASE_CELLS, MAX_CASE_STEPS } from '../cases';
import { checkRuleIsDecidable } from '../options';

/** The parts of a mark: not crashing, right inner cells, right edges, and printing every step. */
export const PARTS = ['runs', 'rules', 'edges', 'steps'] as const;
export type Part = (typeof PARTS)[number];

const PLACEHOLDERS = ['grid', 'file', 'rows', 'columns', 'steps'] as const;
export type Placeholder = (typeof PLACEHOLDERS)[number];
/** Matches `{name}`, but not the shell's `${name}`. */
const PLACEHOLDER = /(?<!\$)\{(\w+)\}/g;

const DEFAULT_POINTS = { runs: 1, rules: 5, edges: 3, steps: 1 };
const MAX_SECONDS = 600;

export interface Assignment {
  readonly rule: Rule;
  /** Null is the infinite plane. */
  readonly edges: Edges | null;
  readonly size?: Size;
  readonly steps: number;
  /** The symbol that stands for each state in the input. */
  readonly symbols: readonly string[];
  /** The text of standard input, with placeholders. */
  readonly input: string;
  /** Shell commands. Each is worked out from the student's files unless it is set. */
  readonly build?: string;
  readonly run?: string;
  readonly seconds: number;
  readonly points: Readonly<Record<Part, number>>;
}

type RuleLoader = (text: string) => { rule: Rule; board?: (Size & { edges: Edges }) | null };

export function parseAssignment(text: string, loadRule: RuleLoader): Assignment {
  const fields = parseYaml(text, 'assignment').fields(
    ['rule'],
    ['edges', 'size', 'steps', 'alive', 'dead', 'input', 'build', 'run', 'seconds', 'points'],
  );
  const { rule, board } = fields.rule.parse((name) => {
    const loaded = loadRule(name);
    checkRuleIsDecidable(liveRule(loaded.rule));
    return { ...loaded, rule: liveRule(loaded.rule) };
  });
  const edges = fields.edges ? fields.edges.parse(parseEdges) : (board?.edges ?? WRAP);
  const size = fields.size ? fields.size.parse(parseSize) : (board ?? undefined);
  (fields.size ?? fields.edges ?? fields.rule).withLine(() => checkWorld(rule, edges, size));
  fields.input?.checkLineBreaksAreKept();
  return {
    rule,
    edges,
    size,
    steps: fields.steps ? fields.steps.parse(parseSteps) : 5,
    symbols: readSymbols(rule, fields),
    input: fields.input ? readTemplate(fields.input, PLACEHOLDERS) : '{grid}',
    build: fields.build && readTemplate(fields.build, []),
    run: fields.run && readTemplate(fields.run, PLACEHOLDERS),
    seconds: fields.seconds ? fields.seconds.parse(parseSeconds) : 10,
    points: fields.points ? readPoints(fields.points) : DEFAULT_POINTS,
  };
}

export const usesPlaceholder = (
  { input, run = '' }: Assignment,
  ...names: Placeholder[]
): boolean =>
  [...`${input}\n${run}`.matchAll(PLACEHOLDER)].some(([, used]) =>
    names.includes(used as Placeholder),
  );

export const fillPlaceholders = (template: string, value: (name: Placeholder) => string): string =>
  template.replace(PLACEHOLDER, (_, name: Placeholder) => value(name));

function checkWorld(rule: Rule, edges: Edges | null, size?: Size): void {
  if (size && size.width * size.height > MAX_CASE_CELLS)
    throw new InputError(`the limit is ${formatThousands(MAX_CASE_CELLS)} cells`);
  if (!edges) checkPlane(rule);
  else if (size) checkBoard({ ...size, edges }, rule);
}

function parseSteps(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MAX_CASE_STEPS)
    return Number(text);
  throw new InputError(`give a whole number from 1 to ${formatThousands(MAX_CASE_STEPS)}`);
}

function parseSeconds(text: string): number {
  const seconds = parseNumber(text) ?? 0;
  if (seconds > 0 && seconds <= MAX_SECONDS) return seconds;
  throw new InputError(`give a number above 0, up to ${MAX_SECONDS}`);
}

/** A part that is left out keeps its default. */
function readPoints(entry: YamlEntry): Assignment['points'] {
  const points = { ...DEFAULT_POINTS };
  const given = entry.fields([], PARTS);
  for (const part of PARTS) {
    if (!given[part]) continue;
    points[part] = given[part].parse((text) => {
      const value = parseNumber(text) ?? -1;
      if (value >= 0 && Number.isFinite(value)) return value;
      throw new InputError('give a number of points, which may be 0');
    });
  }
  return points;
}

function readSymbols(
  rule: Rule,
  fields: { rule: YamlEntry; alive?: YamlEntry; dead?: YamlEntry },
): string[] {
  const read = (entry: YamlEntry | undefined, defaults: string[]): string[] => {
    if (!entry) return defaults;
    // Symbols for several states may have commas between them, as for `check --alive`.
    const text = entry.rawText();
    const symbols = defaults.length > 1 && text.includes(',') ? text.split(/, */) : [...text];
    if (symbols.length === defaults.length) return symbols;
    const wanted = defaults.length > 1 ? 'one symbol for each live state' : 'one symbol';
    throw entry.error(`${entry.label} needs ${wanted}`, 'put a symbol such as "#" in quotes');
  };
  const [dead, ...alive] = rule.states.map(({ symbol }) => symbol);
  const symbols = [...read(fields.dead, [dead]), ...read(fields.alive, alive)];
  if (symbols.every(Boolean) && new Set(symbols).size === symbols.length) return symbols;
  const entry = fields.dead ?? fields.alive ?? fields.rule;
  throw entry.error('each state needs a symbol of its own', 'set "alive" and "dead" to differ');
}

function readTemplate(entry: YamlEntry, allowed: readonly string[]): string {
  const template = entry.rawText();
  for (const [written, name] of template.matchAll(PLACEHOLDER)) {
    if (allowed.includes(name)) continue;
    const advice = allowed.length > 0 ? suggestChoices(name, allowed) : 'it is run only once';
    const cause = `${written} is not a placeholder of ${entry.label}`;
    throw new LineError(entry.lineOf(written), `${cause}; ${advice}`);
  }
  return template;
}
