// The parts of a model that set up an experiment, and play no part in a step: the board that it
// starts on, when a run ends, and the figures that a run reports. analysis/model-run.ts applies them.
import type { Edges } from '../../core/board';
import type { Size } from '../../core/geometry';
import type { Rule } from '../../core/rule';
import { type Comparison, isModel } from './model';

/** What is counted over the whole world: a state, by its plural name, or `population`. */
export type CountName = string;

export type StopCondition =
  /** No cell changed its state in the last step. */
  | { readonly kind: 'still' }
  | {
      readonly kind: 'count';
      readonly of: CountName;
      readonly comparison: Comparison;
      readonly value: number;
    };

export interface Stop {
  /** The text of `stop`, for messages. */
  readonly text: string;
  /** A run ends when all the conditions of any one of these lists hold. */
  readonly alternatives: readonly (readonly StopCondition[])[];
}

/**
 * A named figure that describes a run. An average is taken over cells, and its `of` is `age`, the name
 * of a value that cells carry, or `alike`: the share of a cell's occupied neighbours in its own state.
 */
export type Measure = { readonly name: string } & (
  | { readonly kind: 'peak'; readonly of: CountName }
  | { readonly kind: 'mean'; readonly of: CountName; readonly after: number }
  | { readonly kind: 'share'; readonly of: CountName; readonly among: readonly CountName[] }
  | { readonly kind: 'average'; readonly of: string }
);

export interface Experiment {
  /** The board to use unless an option or a pattern says otherwise. Null edges are the plane. */
  readonly world?: { readonly size?: Size; readonly edges?: Edges | null };
  readonly stop?: Stop;
  readonly measures: readonly Measure[];
}

export const experimentOf = (rule: Rule): Experiment =>
  isModel(rule) ? rule.experiment : { measures: [] };
