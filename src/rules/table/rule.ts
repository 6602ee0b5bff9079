import { CENTRE_INDEX, type Neighbourhood } from '../../core/neighbourhood';
import { lowestBit } from '../../core/numbers';
import type { Rule } from '../../core/rule';

export const ROWS_PER_BLOCK = 128;
export const WORDS_PER_MASK = ROWS_PER_BLOCK / 32;
export const NO_ROW = -1;

/**
 * A `@TABLE`, with a row for each form that its symmetries and bound variables give a transition.
 * For each block of rows, each input and each state there is a mask: the rows that allow that state
 * at that input. The rows that fit a neighbourhood are then the AND of one mask for each input.
 */
export interface Table {
  readonly kind: 'table';
  readonly masks: Int32Array;
  /** For each row: the state that it gives, and the line that it comes from. */
  readonly outputs: Uint8Array;
  readonly lines: Int32Array;
  readonly symmetry: string;
}

/** A `@TREE`. A node has an entry for each state: where a child starts or, lastly, the answer. */
export interface DecisionTree {
  readonly kind: 'tree';
  readonly nodes: Int32Array;
  readonly root: number;
}

/** What a `@TABLE` or a `@TREE` section defines. */
export interface Definition {
  readonly stateCount: number;
  /** The places of a neighbourhood that `lookup` asks about, in its order. */
  readonly inputs: readonly number[];
  readonly lookup: Table | DecisionTree;
  readonly warnings?: readonly string[];
}

/** A rule from one of Golly's `.rule` files. */
export interface TableRule extends Rule, Pick<Definition, 'inputs' | 'lookup'> {
  readonly family: 'table';
  readonly text: string;
  /** How many lines of `text` were put in front of the file's own, as its missing headings. */
  readonly addedLines?: number;
  /** The first paragraph of the file. */
  readonly about: string;
}

export const isTable = (rule: Rule): rule is TableRule => rule.family === 'table';

/** The first row that fits, or NO_ROW. */
export function firstRow(rule: TableRule, { masks }: Table, cells: Neighbourhood): number {
  const { inputs } = rule;
  const inputWords = rule.states.length * WORDS_PER_MASK;
  const blockWords = inputs.length * inputWords;
  for (let block = 0; block * blockWords < masks.length; block++) {
    for (let word = 0; word < WORDS_PER_MASK; word++) {
      let [rows, at] = [-1, block * blockWords + word];
      for (let input = 0; rows !== 0 && input < inputs.length; input++, at += inputWords)
        rows &= masks[at + cells[inputs[input]] * WORDS_PER_MASK];
      if (rows !== 0) return block * ROWS_PER_BLOCK + word * 32 + lowestBit(rows);
    }
  }
  return NO_ROW;
}

export function nextState(rule: TableRule, cells: Neighbourhood): number {
  const { lookup, inputs } = rule;
  if (lookup.kind === 'tree')
    return inputs.reduce((node, place) => lookup.nodes[node + cells[place]], lookup.root);
  const row = firstRow(rule, lookup, cells);
  return row === NO_ROW ? cells[CENTRE_INDEX] : lookup.outputs[row];
}
