// A model is an ecosystem rule, such as Livestock, written in YAML (see docs/models.md). Its states
// are species, and a "wanderer" is a species that moves to a random empty neighbour.
import type { Rule } from '../../core/rule';
import type { Experiment } from './experiment';

export const COMPARISONS = ['=', '!=', '<', '<=', '>', '>='] as const;
export type Comparison = (typeof COMPARISONS)[number];

/** A test of the number of neighbours in a state, such as `wolves >= 2`. */
export interface Condition {
  readonly state: number;
  readonly comparison: Comparison;
  readonly count: number;
}

export interface Transition {
  readonly from: number;
  readonly to: number;
  /** The transition applies only if all of these hold. */
  readonly conditions: readonly Condition[];
  /** The probability, from 0 to 1, that the transition fires when it applies. */
  readonly chance: number;
  /** The cause that explanations give, such as `predation`. */
  readonly because?: string;
}

/** The first transition that fires decides a cell's next state. If none does, it is unchanged. */
export interface Model extends Rule {
  readonly family: 'model';
  /** The author's description of the model, or an empty string. */
  readonly about: string;
  /** The YAML source that the model was read from. */
  readonly text: string;
  readonly transitions: readonly Transition[];
  readonly experiment: Experiment;
}

export const isModel = (rule: Rule): rule is Model => rule.family === 'model';
