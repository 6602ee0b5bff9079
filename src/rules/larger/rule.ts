import type { Rule } from '../../core/rule';
import { type Background, isFullAt } from '../b0/background';
import { WEIGHTED } from './shapes';

/** The counts from one to another, both included. */
export type CountRange = readonly [least: number, most: number];

/** In rising order, with gaps between. */
export type Counts = readonly CountRange[];

export interface Conditions {
  readonly births: Counts;
  readonly survivals: Counts;
}

/**
 * Larger than Life and HROT. Only state 1 counts, and later states are dying, as under Generations.
 * The conditions are as the notation writes them.
 */
export interface LargerRule extends Rule, Conditions {
  readonly family: 'larger';
  readonly range: number;
  /** What follows N in the notation (see shapes.ts). */
  readonly shape: string;
  /** What a live cell adds to its own count. */
  readonly middle: number;
  /** What the other cells can add up to. */
  readonly span: CountRange;
  readonly background: Background;
}

export const isLarger = (rule: Rule): rule is LargerRule => rule.family === 'larger';

export const includes = (counts: Counts, count: number): boolean =>
  counts.some(([least, most]) => least <= count && count <= most);

export const raised = (counts: Counts, by: number): Counts =>
  counts.map(([least, most]) => [least + by, most + by]);

/** Puts spans in order, and joins those that touch. */
export function merged(spans: readonly CountRange[]): Counts {
  const counts: [number, number][] = [];
  for (const [least, most] of spans.toSorted(([a], [b]) => a - b)) {
    const last = counts.at(-1);
    if (last && least <= last[1] + 1) last[1] = Math.max(last[1], most);
    else counts.push([least, most]);
  }
  return counts;
}

export function within(counts: Counts, [low, high]: CountRange): Counts {
  return counts
    .map(([least, most]): CountRange => [Math.max(least, low), Math.min(most, high)])
    .filter(([least, most]) => least <= most);
}

function allBut(counts: Counts): Counts {
  const starts = [-Infinity, ...counts.map(([, most]) => most + 1)];
  return starts.map((start, index) => [start, (counts[index]?.[0] ?? Infinity) - 1]);
}

/** The conditions for the cells as they are shown in a generation, without the middle cell. */
export function shownConditions(rule: LargerRule, generation: bigint): Conditions {
  const { background, span } = rule;
  const total = span[0] + span[1];
  const fromFull = (counts: Counts): Counts =>
    merged(counts.map(([least, most]) => [total - most, total - least]));
  const [born, survives] = [rule.births, raised(rule.survivals, -rule.middle)];
  const [births, survivals] = (
    isFullAt(background, generation) ? [fromFull(survives), fromFull(born)] : [born, survives]
  ).map((counts) => within(isFullAt(background, generation + 1n) ? allBut(counts) : counts, span));
  return { births, survivals };
}

/** How far beyond the box around all cells one can be born: it must see enough rows of them. */
export function growthOf(rule: LargerRule): number {
  const { range, shape, births, background } = rule;
  if (shape.startsWith(WEIGHTED) || background !== 'empty') return range;
  const rowsNeeded = Math.ceil((births[0]?.[0] ?? Infinity) / (2 * range + 1));
  return Math.max(0, range + 1 - rowsNeeded);
}
