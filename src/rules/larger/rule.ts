import type { Rule } from '../../core/rule';
import { type Background, isFullAt } from '../b0/background';
import { WEIGHTED } from './shapes';

/** An inclusive range of neighbour counts. */
export type CountRange = readonly [min: number, max: number];

/** A set of counts, as ascending ranges that neither touch nor overlap. */
export type Counts = readonly CountRange[];

export interface Conditions {
  readonly births: Counts;
  readonly survivals: Counts;
}

/**
 * A Larger than Life or HROT (higher-range outer-totalistic) rule. Only state 1 counts as alive,
 * and higher states are dying, as in Generations. Births and survivals are stored as written, so
 * survivals include `middle`.
 */
export interface LargerRule extends Rule, Conditions {
  readonly family: 'larger';
  readonly range: number;
  /** The neighbourhood's shape: the text after N in the notation (see shapes.ts). */
  readonly shape: string;
  /** The weight that a live cell adds to its own count. */
  readonly middle: number;
  /** The smallest and largest possible sums of the cells around the centre. */
  readonly span: CountRange;
  readonly background: Background;
}

export const isLarger = (rule: Rule): rule is LargerRule => rule.family === 'larger';

export const includes = (counts: Counts, count: number): boolean =>
  counts.some(([min, max]) => min <= count && count <= max);

export const shiftCounts = (counts: Counts, by: number): Counts =>
  counts.map(([min, max]) => [min + by, max + by]);

/** Sorts ranges, and merges those that touch or overlap. */
export function mergeRanges(spans: readonly CountRange[]): Counts {
  const counts: [number, number][] = [];
  for (const [min, max] of spans.toSorted(([a], [b]) => a - b)) {
    const last = counts.at(-1);
    if (last && min <= last[1] + 1) last[1] = Math.max(last[1], max);
    else counts.push([min, max]);
  }
  return counts;
}

export function clipCounts(counts: Counts, [low, high]: CountRange): Counts {
  return counts
    .map(([min, max]): CountRange => [Math.max(min, low), Math.min(max, high)])
    .filter(([min, max]) => min <= max);
}

function complement(counts: Counts): Counts {
  const starts = [-Infinity, ...counts.map(([, max]) => max + 1)];
  return starts.map((start, index) => [start, (counts[index]?.[0] ?? Infinity) - 1]);
}

/**
 * The conditions that apply to the cells as displayed in a generation, which under a B0 rule may be
 * inverted (see b0/background.ts). The counts exclude the centre cell.
 */
export function shownConditions(rule: LargerRule, generation: bigint): Conditions {
  const { background, span } = rule;
  const total = span[0] + span[1];
  const inverted = (counts: Counts): Counts =>
    mergeRanges(counts.map(([min, max]) => [total - max, total - min]));
  const born = rule.births;
  const survives = shiftCounts(rule.survivals, -rule.middle);
  const [births, survivals] = (
    isFullAt(background, generation) ? [inverted(survives), inverted(born)] : [born, survives]
  ).map((counts) =>
    clipCounts(isFullAt(background, generation + 1n) ? complement(counts) : counts, span),
  );
  return { births, survivals };
}

/**
 * How far outside a pattern's bounding box a cell can be born in one step. This is often less than
 * the range, since the neighbourhood must overlap enough rows to reach the birth count.
 */
export function maxGrowthPerStep(rule: LargerRule): number {
  const { range, shape, births, background } = rule;
  if (shape.startsWith(WEIGHTED) || background !== 'empty') return range;
  const rowsNeeded = Math.ceil((births[0]?.[0] ?? Infinity) / (2 * range + 1));
  return Math.max(0, range + 1 - rowsNeeded);
}
