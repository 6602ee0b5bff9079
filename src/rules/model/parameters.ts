// Reads the numbers in a model. Each is either a literal or the name of a parameter, which the user
// can adjust with a slider or an option.
import { MAX_VALUE } from '../../core/cells/attributes';
import { LIMITS } from '../../core/limits';
import { formatThousands, parseNumber } from '../../core/numbers';
import type { RuleParameter } from '../../core/rule';
import { didYouMean, quoted } from '../../core/text';
import { isArithmetic } from './syntax-advice';
import type { YamlEntry } from './yaml';

interface Meaning {
  /** What messages call a number with this use. */
  readonly noun: string;
  /** The least and the most that it can be, if it is a whole number. Any other is from 0 to 1. */
  readonly whole?: readonly [least: number, most: number];
  readonly isForStart?: boolean;
}

/** The uses that a number can have. A `count` is one of neighbours, and a `total` one of cells or steps. */
const USES = {
  chance: { noun: 'chance' },
  share: { noun: 'share' },
  start: { noun: 'start', isForStart: true },
  count: { noun: 'count', whole: [0, Infinity] },
  total: { noun: 'count', whole: [0, Infinity] },
  'starting count': { noun: 'count', whole: [0, LIMITS.manyStateBoardCells], isForStart: true },
  age: { noun: 'number of steps', whole: [0, MAX_VALUE] },
  'starting age': { noun: 'starting age', whole: [0, MAX_VALUE], isForStart: true },
  number: { noun: 'number', whole: [-MAX_VALUE, MAX_VALUE] },
  sight: { noun: 'sight', whole: [1, LIMITS.sight] },
} satisfies Record<string, Meaning>;

export type Use = keyof typeof USES;

const NAME = /^\p{L}[\p{L}\p{N}_-]{0,23}$/u;
/** A slider from 0 to 1 is too coarse for a value below this, so it gets a smaller maximum. */
const SMALL_SHARE = 0.02;

interface Declared {
  readonly value: number;
  readonly entry: YamlEntry;
  readonly uses: Set<Use>;
}

export class Parameters {
  private readonly declared = new Map<string, Declared>();

  constructor(mapping?: YamlEntry) {
    for (const [key, entry] of mapping?.pairs() ?? []) {
      const name = key.text();
      const value = parseNumber(entry.text());
      if (!NAME.test(name)) {
        const advice = 'use a letter, then up to 23 letters, digits, - or _';
        throw key.error(`${quoted(name)} cannot be a parameter's name`, advice);
      }
      if (value === null) {
        this.rejectArithmetic(entry, entry.text());
        throw entry.error(`${name} is ${quoted(entry.text())}, not a number`, 'write it like 0.3');
      }
      if (this.declared.set(name, { value, entry, uses: new Set() }).size > LIMITS.modelParameters)
        throw key.error(`past the limit of ${LIMITS.modelParameters} parameters`, 'drop some');
    }
  }

  has(name: string): boolean {
    return this.declared.has(name);
  }

  /** Returns an entry's text or, for a YAML alias of a parameter's value, the parameter's name. */
  textOf(entry: YamlEntry): string {
    const [name] = [...this.declared].find(([, anchor]) => entry.isAliasOf(anchor.entry)) ?? [];
    return name ?? entry.text();
  }

  /** Resolves `text`, all or part of the entry, to a number, and checks that it suits its use. */
  numberFor(use: Use, entry: YamlEntry, text = this.textOf(entry)): number {
    const parameter = this.declared.get(text);
    parameter?.uses.add(use);
    const value = parameter?.value ?? parseNumber(text);
    if (value === null) {
      this.rejectArithmetic(entry, text);
      // The slice drops the "; " that the suggestion starts with.
      const suggestion = didYouMean(text, [...this.declared.keys()]).slice(2);
      const advice = suggestion || 'write a number, or add the name under "parameters"';
      throw entry.error(`${quoted(text)} is neither a number nor a parameter`, advice);
    }
    const { noun, whole }: Meaning = USES[use];
    const subject = parameter ? `${text} is ${value}, but a ${noun}` : `the ${noun} ${value}`;
    const at = parameter?.entry ?? entry;
    const [least, most] = whole ?? [0, 1];
    if (!whole && !(value >= least && value <= most))
      throw at.error(`${subject} must be from 0 to 1`, 'write 0.3 for 30%');
    if (whole && !(Number.isInteger(value) && value >= least && value <= most)) {
      const range =
        most < Infinity ? ` from ${formatThousands(least)} to ${formatThousands(most)}` : '';
      const unit = use === 'count' ? ' of neighbours' : range;
      throw at.error(`${subject} must be a whole number${unit}`, 'write it like 2');
    }
    return value;
  }

  private rejectArithmetic(entry: YamlEntry, text: string): void {
    if (!isArithmetic(text, (word) => this.has(word) || parseNumber(word) !== null)) return;
    const [, numerator, denominator] = /^(\d+) ?\/ ?(\d+)$/.exec(text) ?? [];
    const fraction = Number((Number(numerator) / Number(denominator)).toPrecision(4));
    throw entry.error(
      `a model does no arithmetic, so it cannot work out ${quoted(text)}`,
      Number.isFinite(fraction)
        ? `write ${fraction}`
        : 'write the result as a number, or as a parameter of its own',
    );
  }

  /**
   * Lists the parameters with their slider ranges. The ranges depend on how each parameter is used,
   * so call this after the whole model has been read.
   */
  list(neighbourCount: number): RuleParameter[] {
    return [...this.declared].map(([name, { value, uses }]) => {
      const meanings = [...uses].map((use): Meaning => USES[use]);
      const isWhole = meanings.some(({ whole }) => whole);
      const limits = meanings.map(({ whole }) => whole ?? [0, 1]);
      // A slider for a whole number reaches a few times its value, or as far as its uses allow.
      const wholeMax = uses.has('count') ? neighbourCount : Math.max(10, 4 * Math.abs(value));
      const sliderMax = isWhole
        ? Math.min(wholeMax, ...limits.map(([, most]) => most))
        : sliderMaximum(value);
      const min = Math.max(Math.min(0, value), ...limits.map(([least]) => least));
      const max = Math.max(sliderMax, value);
      const step = isWhole
        ? Math.max(1, Math.floor(sliderMax / 100))
        : Number((sliderMax / 100).toPrecision(1));
      const isForStart = uses.size > 0 && meanings.every((meaning) => meaning.isForStart);
      return { name, value, written: value, min, max, step, isWhole, isForStart };
    });
  }

  warnings(): string[] {
    return [...this.declared]
      .filter(([, { uses }]) => uses.size === 0)
      .map(([name, { entry }]) => entry.error(`nothing uses ${name}`, 'use it or drop it').message);
  }

  /**
   * Returns the model's text with new parameter values, keeping its comments and layout. A
   * parameter that is an alias of a changed one gets its own value written out, so that it does not
   * change too. Edits go from last to first, which keeps the earlier offsets valid.
   */
  rewrite(text: string, values: ReadonlyMap<string, number>): string {
    const changed = [...this.declared]
      .filter(([name, { value }]) => (values.get(name) ?? value) !== value)
      .map(([, { entry }]) => entry);
    return [...this.declared].reduceRight((edited, [name, { value, entry }]) => {
      if (!changed.some((other) => entry === other || entry.isAliasOf(other))) return edited;
      const [start, end] = entry.span;
      const ending = text[end - 1] === '\n' ? '\n' : '';
      return edited.slice(0, start) + (values.get(name) ?? value) + ending + edited.slice(end);
    }, text);
  }
}

/**
 * The slider's maximum: 1 or, for a small value, the first power of ten that is 5 times it or more.
 */
function sliderMaximum(share: number): number {
  return share > 0 && share < SMALL_SHARE ? Number(`1e${Math.ceil(Math.log10(5 * share))}`) : 1;
}
