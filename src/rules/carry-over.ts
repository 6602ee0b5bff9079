// Converts cells from one model to another, so that each cell keeps its species when the model's
// states are reordered, added or renamed.
import type { Cells } from '../core/cells/cells';
import { mapStatesKeepingTree } from '../core/cells/marks';
import { InputError } from '../core/errors';
import { EMPTY, type Rule, speciesOf } from '../core/rule';

/**
 * Maps each state of the old rule to its number in the edited rule. States match by name or,
 * failing that, by symbol. A state with no match maps to EMPTY.
 */
export function mapStatesByName(old: Rule, edited: Rule): number[] {
  const isNew = (name: string): boolean => !old.states.some(({ plural }) => plural === name);
  return old.states.map(({ plural, symbol }, state) => {
    const named = edited.states.findIndex((other) => other.plural === plural);
    const renamed = edited.states.findIndex(
      (other) => isNew(other.plural) && other.symbol === symbol,
    );
    return state === EMPTY ? EMPTY : Math.max(EMPTY, named >= 0 ? named : renamed);
  });
}

export const shareSpecies = (a: Rule, b: Rule): boolean =>
  speciesOf(a).some(({ plural }) => b.states.some((other) => other.plural === plural));

/**
 * Converts cells to the edited rule's states. Throws if any cell has a state that would be lost.
 */
export function convertSpecies(cells: Cells, old: Rule, edited: Rule): Cells {
  const mapping = mapStatesByName(old, edited);
  const isPresent = (state: number): boolean =>
    mapStatesKeepingTree(cells, (other) => Number(other === state)).population > 0n;
  const lost = old.states.find(
    (_, state) => state !== EMPTY && mapping[state] === EMPTY && isPresent(state),
  );
  if (lost) {
    const isEmptyNow = lost.plural === edited.states[EMPTY].plural;
    const problem = isEmptyNow ? 'treats as empty, since it is the first state' : 'lacks';
    throw new InputError(`the pattern has ${lost.plural}, which ${edited.name} ${problem}`);
  }
  const isIdentity = mapping.every((target, state) => target === state || target === EMPTY);
  return isIdentity ? cells : mapStatesKeepingTree(cells, (state) => mapping[state]);
}
