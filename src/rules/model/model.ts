// A model is an ecosystem rule, such as Livestock, written in YAML (see docs/models.md). Its states
// are species, and a "wanderer" is a species that moves to a random empty neighbour. A "creature" is
// a species with a turn: a list of lines that it carries out in each step (see docs/creatures.md).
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

/** The directions of a cell's neighbours, in the order of `NEIGHBOUR_OFFSETS`. */
export const DIRECTIONS = [
  'north-west',
  'north',
  'north-east',
  'west',
  'east',
  'south-west',
  'south',
  'south-east',
];

interface Compared {
  readonly comparison: Comparison;
  readonly value: number;
}

/**
 * Any condition other than a count of neighbours. `alike` is the share of occupied neighbours in the
 * cell's own state. A `number` is an index into the state's named variables, such as energy.
 */
export type Test =
  | ({ readonly kind: 'age' } & Compared)
  | ({ readonly kind: 'alike' } & Compared)
  | ({ readonly kind: 'number'; readonly number: number } & Compared)
  | { readonly kind: 'neighbour'; readonly direction: number; readonly state: number }
  | { readonly kind: 'on' | 'ate'; readonly state: number }
  | { readonly kind: 'moved' };

/** What decides whether a transition fires, or a line of a turn is carried out. */
export interface Guard {
  /** It applies only if all of the conditions and tests hold. */
  readonly conditions: readonly Condition[];
  readonly tests: readonly Test[];
  /** The probability, from 0 to 1, that it fires when it applies. */
  readonly chance: number;
  /** If set, the chance is drawn once for each neighbour in this state. */
  readonly per?: number;
  /** The cause that explanations give, such as `predation`. */
  readonly because?: string;
}

export interface Transition extends Guard {
  readonly from: number;
  readonly to: number;
}

export interface Move {
  /** The states of the cells that the creature may enter. */
  readonly onto: readonly number[];
  /** The states that it approaches and avoids, if it sees them within `sight` steps. */
  readonly toward: readonly number[];
  readonly away: readonly number[];
  readonly sight: number;
  /** It may go to any such cell on the board, and not only to a neighbour. */
  readonly anywhere: boolean;
}

export interface Change {
  readonly action: 'add' | 'take' | 'set';
  /** An index into the creature's numbers. */
  readonly number: number;
  readonly amount: number;
}

/** One line of a creature's turn, with its actions in the order in which they are carried out. */
export interface TurnLine extends Guard {
  readonly move?: Move;
  readonly ground?: number;
  readonly changes: readonly Change[];
  readonly breed?: 'nearby' | 'behind';
  /** The index of the number that the parent shares with its child. */
  readonly split?: number;
  readonly to?: number;
}

/** Whole numbers to draw from evenly, with both ends included. */
export type Range = readonly [least: number, most: number];

export interface NamedNumber {
  readonly name: string;
  readonly start: Range;
}

/** What the cells of one state carry and do. */
export interface Traits {
  /** Their age at the start of a world, if that is not 0. */
  readonly age?: Range;
  readonly numbers: readonly NamedNumber[];
  readonly turn: readonly TurnLine[];
}

/** The first transition that fires decides a cell's next state. If none does, it is unchanged. */
export interface Model extends Rule {
  readonly family: 'model';
  /** The author's description of the model, or an empty string. */
  readonly about: string;
  /** The YAML source that the model was read from. */
  readonly text: string;
  readonly transitions: readonly Transition[];
  /** One for each state. */
  readonly traits: readonly Traits[];
  readonly experiment: Experiment;
}

export const isModel = (rule: Rule): rule is Model => rule.family === 'model';
