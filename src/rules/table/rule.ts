// The compiled form of Golly's rule tables and rule trees, and how a cell is looked up in them. An
// "input" is one of the cells that a rule tests: the centre or a neighbour.
import { CENTRE_INDEX, type Neighbourhood } from '../../core/neighbourhood';
import { lowestBit } from '../../core/numbers';
import type { Rule } from '../../core/rule';
import type { LifeLikeRule } from '../life-like/rule';

/** The rows that one mask covers. A mask of 128 bits fills one SIMD vector. */
export const ROWS_PER_BLOCK = 128;
export const WORDS_PER_MASK = ROWS_PER_BLOCK / 32;
export const NO_ROW = -1;

/**
 * A `@TABLE`, with each transition expanded into rows (see rows.ts). For each block of rows, each
 * input and each state, a bit mask marks the rows that allow that state at that input. The rows
 * that match a neighbourhood are then the AND of one mask for each input.
 */
export interface Table {
  readonly kind: 'table';
  readonly masks: Int32Array;
  /** Each row's next state. */
  readonly outputs: Uint8Array;
  /** Each row's line number in the rule file. */
  readonly lines: Int32Array;
  readonly symmetry: string;
}

/**
 * A `@TREE`. Each node has one entry in `nodes` for each state. The entry is the offset of a child
 * node or, at the last level, the cell's next state.
 */
export interface DecisionTree {
  readonly kind: 'tree';
  readonly nodes: Int32Array;
  readonly root: number;
}

/** What a `@TABLE` or a `@TREE` section defines. */
export interface Definition {
  readonly stateCount: number;
  /** The positions in a 3x3 neighbourhood that `lookup` tests, in the order that it tests them. */
  readonly inputs: readonly number[];
  readonly lookup: Table | DecisionTree;
  readonly warnings?: readonly string[];
}

/** A rule from one of Golly's `.rule` files. */
export interface TableRule extends Rule, Pick<Definition, 'inputs' | 'lookup'> {
  readonly family: 'table';
  readonly text: string;
  /** The number of heading lines added at the start of `text`, for a file that had none. */
  readonly addedLines?: number;
  /** The first paragraph of the file. */
  readonly about: string;
}

export const isTable = (rule: Rule): rule is TableRule => rule.family === 'table';

/** The first row that matches the neighbourhood, or NO_ROW. */
export function firstRow(rule: TableRule, { masks }: Table, cells: Neighbourhood): number {
  const { inputs } = rule;
  const wordsPerInput = rule.states.length * WORDS_PER_MASK;
  const wordsPerBlock = inputs.length * wordsPerInput;
  for (let block = 0; block * wordsPerBlock < masks.length; block++) {
    for (let word = 0; word < WORDS_PER_MASK; word++) {
      let rows = -1;
      let at = block * wordsPerBlock + word;
      for (let input = 0; rows !== 0 && input < inputs.length; input++, at += wordsPerInput)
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

/** Converts a two-state table to the equivalent MAP rule, which the faster engines can run. */
export function asMapRule(rule: TableRule): LifeLikeRule {
  const table = new Uint8Array(512).map((_, bits) =>
    nextState(
      rule,
      Array.from({ length: 9 }, (_, place) => (bits >> place) & 1),
    ),
  );
  const { states, neighbours } = rule;
  // Compiled rules are cached by name. Two files may share a name, so the table serves as one.
  return { family: 'map', name: table.join(''), table, states, neighbours };
}
