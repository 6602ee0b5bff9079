// Describes a soup that never settles because its population grows steadily. In Life the cause is
// nearly always a switch engine, a puffer that is recognised here by its rate of growth.
import { LIFE } from '../../rules/registry';
import type { Rule } from '../../core/rule';

export interface Growth {
  /** The period of the puffer or gun. */
  readonly period: number;
  readonly name: string | null;
}

/** Each engine adds `gain` cells in a period. */
const SWITCH_ENGINES = [
  { name: 'block-laying switch engine', period: 288, gain: 32 },
  { name: 'glider-producing switch engine', period: 384, gain: 59 },
];
/** A symmetric soup makes several copies of an engine. */
const COPIES = [1, 2, 4, 8];
/** A pentadecathlon elsewhere in the soup makes the population's period five times as long. */
const PERIOD_MULTIPLES = [1, 5];

/** The switch engine that explains a population that gains so many cells in each period, if any. */
export function switchEngineOf(rule: Rule, period: number, gain: number): Growth | undefined {
  if (rule.name !== LIFE.name) return undefined;
  const engine = SWITCH_ENGINES.find(
    (one) =>
      PERIOD_MULTIPLES.some((multiple) => (multiple * one.period) % period === 0) &&
      COPIES.includes((gain * one.period) / (one.gain * period)),
  );
  return engine && { period: engine.period, name: engine.name };
}
