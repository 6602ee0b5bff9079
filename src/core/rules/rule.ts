/** What a theme needs to know of a state in order to colour it. */
export type ColourRole = 'empty' | 'life' | 'dying' | 'sheep' | 'wolf' | 'farmer';

export interface CellState {
  readonly name: string;
  readonly plural: string;
  /** Its character in a text grid; empty for the late states of a very long Generations rule. */
  readonly symbol: string;
  readonly role: ColourRole;
  /** The share of the cells that it gets in a random start. */
  readonly share: number;
}

interface RuleBase {
  /** The notation that files and JSON carry. */
  readonly name: string;
  /** State 0 is empty. */
  readonly states: readonly CellState[];
}

/**
 * Every B/S, isotropic, von Neumann, hexagonal and Generations rule. Only state 1 counts as a
 * neighbour. A cell in state 1 that does not survive passes through the later states, if any.
 */
export interface TableRule extends RuleBase {
  readonly family: 'table';
  /** For each of the 512 neighbourhoods (see neighbourhood.ts): is the centre alive next? */
  readonly table: Uint8Array;
  /** The bits of a neighbourhood that are neighbours. */
  readonly neighbours: number;
}

export interface SpeciesRule extends RuleBase {
  readonly family: 'species';
  readonly name: 'Livestock' | 'Pasture';
}

export type Rule = TableRule | SpeciesRule;

/** The states that are counted, plotted and painted apart. Other rules have just a population. */
export function speciesOf(rule: Rule): readonly CellState[] {
  return rule.family === 'species' ? rule.states.slice(1) : [];
}

export function sameStates(a: Rule, b: Rule): boolean {
  return a.family === b.family && a.states.length === b.states.length;
}

export function hasTwoStates(rule: Rule): rule is TableRule {
  return rule.states.length === 2;
}
