// A model's numbers: each is written out, or is the name of a parameter.
import { LIMITS } from '../../core/limits';
import { parseNumber } from '../../core/numbers';
import type { RuleParameter } from '../../core/rule';
import { didYouMean, quoted } from '../../core/text';
import { isArithmetic } from './syntax-advice';
import type { YamlEntry } from './yaml';

/** What a number is for. */
export type Use = 'chance' | 'start' | 'count';

const NAME = /^\p{L}[\p{L}\p{N}_-]{0,23}$/u;
/** A slider that goes to 1 is too coarse for a share below this. */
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
      const [name, value] = [key.text(), parseNumber(entry.text())];
      if (!NAME.test(name)) {
        const advice = 'use a letter, then up to 23 letters, digits, - or _';
        throw key.fault(`${quoted(name)} cannot be a parameter's name`, advice);
      }
      if (value === null) {
        this.refuseArithmetic(entry, entry.text());
        throw entry.fault(`${name} is ${quoted(entry.text())}, not a number`, 'write it like 0.3');
      }
      if (this.declared.set(name, { value, entry, uses: new Set() }).size > LIMITS.modelParameters)
        throw key.fault(`past the limit of ${LIMITS.modelParameters} parameters`, 'drop some');
    }
  }

  has(name: string): boolean {
    return this.declared.has(name);
  }

  /** An entry's text, except that an alias of a parameter's value stands for that parameter's name. */
  textOf(entry: YamlEntry): string {
    const [name] = [...this.declared].find(([, anchor]) => entry.isAliasOf(anchor.entry)) ?? [];
    return name ?? entry.text();
  }

  /** The number that `text`, which is all or part of the entry, stands for. */
  numberFor(use: Use, entry: YamlEntry, text = this.textOf(entry)): number {
    const parameter = this.declared.get(text);
    parameter?.uses.add(use);
    const value = parameter?.value ?? parseNumber(text);
    if (value === null) {
      this.refuseArithmetic(entry, text);
      const near = didYouMean(text, [...this.declared.keys()]).slice(2);
      const advice = near || 'write a number, or add the name under "parameters"';
      throw entry.fault(`${quoted(text)} is neither a number nor a parameter`, advice);
    }
    const subject = parameter ? `${text} is ${value}, but a ${use}` : `the ${use} ${value}`;
    const at = parameter?.entry ?? entry;
    if (use === 'count' && !(Number.isInteger(value) && value >= 0))
      throw at.fault(`${subject} must be a whole number of neighbours`, 'write it like 2');
    if (use !== 'count' && !(value >= 0 && value <= 1))
      throw at.fault(`${subject} must be from 0 to 1`, 'write 0.3 for 30%');
    return value;
  }

  private refuseArithmetic(entry: YamlEntry, text: string): void {
    if (!isArithmetic(text, (word) => this.has(word) || parseNumber(word) !== null)) return;
    const [, above, below] = /^(\d+) ?\/ ?(\d+)$/.exec(text) ?? [];
    const fraction = Number((Number(above) / Number(below)).toPrecision(4));
    throw entry.fault(
      `a model does no arithmetic, so it cannot work out ${quoted(text)}`,
      Number.isFinite(fraction)
        ? `write ${fraction}`
        : 'write the result as a number, or as a parameter of its own',
    );
  }

  /** Call it once all the numbers have been read. */
  list(mostNeighbours: number): RuleParameter[] {
    return [...this.declared].map(([name, { value, uses }]) => {
      const isWhole = uses.has('count');
      const most = isWhole && uses.size === 1 ? mostNeighbours : isWhole ? 1 : roomFor(value);
      const [min, max] = [Math.min(0, value), Math.max(most, value)];
      const step = isWhole ? 1 : Number((most / 100).toPrecision(1));
      const isForStart = uses.size === 1 && uses.has('start');
      return { name, value, written: value, min, max, step, isWhole, isForStart };
    });
  }

  warnings(): string[] {
    return [...this.declared]
      .filter(([, { uses }]) => uses.size === 0)
      .map(([name, { entry }]) => entry.fault(`nothing uses ${name}`, 'use it or drop it').message);
  }

  /**
   * The model's text with other values in place, and its comments and layout kept. A parameter that
   * is an alias of a changed one has its own value written out, or it would change too.
   */
  rewrite(text: string, values: ReadonlyMap<string, number>): string {
    const changed = [...this.declared]
      .filter(([name, { value }]) => (values.get(name) ?? value) !== value)
      .map(([, { entry }]) => entry);
    return [...this.declared].reduceRight((later, [name, { value, entry }]) => {
      if (!changed.some((other) => entry === other || entry.isAliasOf(other))) return later;
      const [start, end] = entry.span;
      const ending = text[end - 1] === '\n' ? '\n' : '';
      return later.slice(0, start) + (values.get(name) ?? value) + ending + later.slice(end);
    }, text);
  }
}

function roomFor(share: number): number {
  return share > 0 && share < SMALL_SHARE ? Number(`1e${Math.ceil(Math.log10(5 * share))}`) : 1;
}
