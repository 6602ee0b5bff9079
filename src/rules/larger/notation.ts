// Parses the three notations for Larger than Life: MCell's `R5,C0,M1,S34..58,B34..45,NM`, Kellie
// Evans's `5,34,45,34,58`, and HROT (higher-range outer-totalistic) `R2,C2,S6-9,B7-8,NM`, which
// allows lists of counts and never counts the centre cell. R is the range, C the number of states,
// M whether the centre counts, S survival, B birth, and N the neighbourhood's shape.
import { InputError } from '../../core/errors';
import { MOORE } from '../../core/neighbourhood';
import { formatThousands } from '../../core/numbers';
import { B0_NEEDS_TWO_STATES, backgroundOf } from '../b0/background';
import { cellStates, MAX_STATES } from '../life-like/rule';
import { quoteRule, syntaxError } from '../syntax-error';
import {
  clipCounts,
  type CountRange,
  type Counts,
  includes,
  type LargerRule,
  mergeRanges,
  shiftCounts,
} from './rule';
import { cellCountInSquare, sumBounds, CUSTOM, SHAPES, WEIGHTED, weightsOf } from './shapes';

const MAX_RANGE = 500;
const UNSUPPORTED_SHAPES: readonly (readonly [RegExp, string])[] = [
  [/^(L|[W@][\dA-F]+L)$/, 'a triangular neighbourhood'],
  [/^G$/, 'a Gaussian neighbourhood'],
];

/** One comma-separated item, without its field letter, and its index in the rule string. */
interface Item {
  readonly text: string;
  readonly at: number;
}

/** The items of each field, by its letter. Only S and B can have more than one. */
type Fields = Partial<Record<string, Item[]>>;

export function parseLarger(text: string): LargerRule | null {
  if (/^\d+( *, *\d+){2,5}$/.test(text)) return buildRule(text, evansFields(text));
  return /^r *\d+ *,/i.test(text) ? buildRule(text, letteredFields(text)) : null;
}

function itemsOf(text: string): Item[] {
  return Array.from(text.matchAll(/[^,\s][^,]*/g), ({ 0: item, index }) => ({
    text: item.replace(/\s/g, '').toUpperCase(),
    at: index,
  }));
}

function evansFields(text: string): Fields {
  const items = itemsOf(text);
  if (items.length !== 5) {
    const order = 'the range, the least and most for birth, and the same for survival';
    throw syntaxError(text, items[5]?.at ?? text.length, `it needs five numbers: ${order}`);
  }
  const pair = (first: number): Item[] => [
    { text: `${items[first].text}..${items[first + 1].text}`, at: items[first].at },
  ];
  return { R: [items[0]], M: [{ text: '1', at: 0 }], B: pair(1), S: pair(3) };
}

function letteredFields(text: string): Fields {
  const fields: Fields = {};
  let letter = '';
  for (const item of itemsOf(text)) {
    if (fields.N?.[0].text.startsWith(WEIGHTED))
      throw new InputError(
        `rule ${quoteRule(text)} has weights for states, which are not supported`,
      );
    if (/^\d/.test(item.text) && /[SB]/.test(letter)) {
      fields[letter]?.push(item);
      continue;
    }
    letter = item.text[0];
    if (!/[RCMSBN]/.test(letter)) throw syntaxError(text, item.at, 'expected R, C, M, S, B or N');
    if (fields[letter]) throw syntaxError(text, item.at, `${letter} is given twice`);
    fields[letter] = [{ text: item.text.slice(1), at: item.at + 1 }];
  }
  return fields;
}

function buildRule(text: string, fields: Fields): LargerRule {
  function readNumber(letter: string, what: string, min: number, max: number): number {
    const [item] = fields[letter] ?? [];
    if (!item) return min;
    if (/^\d+$/.test(item.text) && +item.text >= min && +item.text <= max) return +item.text;
    throw syntaxError(text, item.at, `${what} must be a number from ${min} to ${max}`);
  }
  const range = readNumber('R', 'the range', 1, MAX_RANGE);
  const stateCount = Math.max(2, readNumber('C', 'the count of states', 0, MAX_STATES));
  const countsItself = readNumber('M', 'M, which counts the middle cell,', 0, 1);
  const shape = fields.N ? parseShape(text, fields.N[0], range) : 'M';
  const weights = weightsOf(shape, range);
  const isWeighted = shape.startsWith(WEIGHTED);
  const middle = isWeighted ? weights(0, 0) : countsItself;
  const span = sumBounds(weights, range);
  const [survivals, births] = ['S', 'B'].map((letter) => {
    const items = fields[letter];
    if (!items) throw syntaxError(text, text.length, `${letter} and its counts are missing`);
    return parseCounts(text, items, isWeighted ? Infinity : span[1] + 1);
  });

  // Empty space can come alive under some rules (see b0/background.ts). `full` is the count of a
  // cell when every cell is alive: the negative weights, the positive ones and its own.
  const full = span[0] + span[1] + middle;
  const background = backgroundOf(includes(births, 0), includes(survivals, full));
  if (background !== 'empty' && stateCount > 2)
    throw new InputError(`rule ${quoteRule(text)} ${B0_NEEDS_TWO_STATES}`);
  const rule = { range, shape, middle, span, births, survivals, background };
  return {
    family: 'larger',
    name: nameOf(rule, stateCount, !!fields.M),
    states: cellStates(stateCount),
    neighbours: MOORE,
    ...rule,
    ...(background === 'strobing' && { alternates: true }),
  };
}

function parseShape(text: string, { text: shape, at }: Item, range: number): string {
  if (Object.hasOwn(SHAPES, shape)) return shape;
  const [, unsupported] = UNSUPPORTED_SHAPES.find(([regex]) => regex.test(shape)) ?? [];
  if (unsupported)
    throw new InputError(`rule ${quoteRule(text)} has ${unsupported}, which is not supported`);
  const [, kind, digits] = /^([W@])([\dA-F]*)H?$/.exec(shape) ?? [];
  if (!kind) {
    const known = [...Object.keys(SHAPES), CUSTOM, WEIGHTED].join(' ');
    throw syntaxError(
      text,
      at,
      `"${shape.slice(0, 20)}" is not a neighbourhood; choose from ${known}`,
    );
  }
  const cells = cellCountInSquare(range);
  const lengths = kind === CUSTOM ? [(cells - 1) / 4] : [cells, 2 * cells];
  if (lengths.includes(digits.length)) return shape;
  const needed = `${lengths.join(' or ')} hexadecimal digits`;
  throw syntaxError(text, at + 1, `at this range N${kind} needs ${needed}, not ${digits.length}`);
}

function parseCounts(text: string, items: readonly Item[], limit: number): Counts {
  const spans = items.flatMap(({ text: item, at }): CountRange[] => {
    if (item === '') return [];
    const [, min, max = min] = /^(\d{1,9})(?:(?:\.\.|-)(\d{1,9}))?$/.exec(item) ?? [];
    if (!min) throw syntaxError(text, at, 'expected a count, or a span such as 2..3 or 2-3');
    if (+min > +max) throw syntaxError(text, at, `the span ${item} runs backwards`);
    if (+max > limit)
      throw syntaxError(
        text,
        at,
        `${max} is more than the neighbourhood's ${formatThousands(limit)} cells`,
      );
    return [[+min, +max]];
  });
  return mergeRanges(spans);
}

/** The canonical name: MCell's notation if the rule had an M field and fits it, else HROT. */
function nameOf(
  rule: Pick<LargerRule, 'range' | 'shape' | 'middle' | 'births' | 'survivals'>,
  stateCount: number,
  hasM: boolean,
): string {
  const { range, shape, middle, births, survivals } = rule;
  const isWeighted = shape.startsWith(WEIGHTED);
  if (hasM && !isWeighted && births.length === 1 && survivals.length === 1) {
    const [s, b] = [survivals[0].join('..'), births[0].join('..')];
    return `R${range},C${stateCount > 2 ? stateCount : 0},M${middle},S${s},B${b},N${shape}`;
  }
  const outer = isWeighted ? survivals : clipCounts(shiftCounts(survivals, -middle), [0, Infinity]);
  const [s, b] = [outer, births].map((counts) =>
    counts.map(([min, max]) => (min === max ? min : `${min}-${max}`)).join(),
  );
  return `R${range},C${stateCount},S${s},B${b}${shape === 'M' ? '' : `,N${shape}`}`;
}
