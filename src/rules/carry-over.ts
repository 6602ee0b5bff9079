// How cells keep their species when a model's states are reordered, added or renamed.
import type { Cells } from '../core/cells/cells';
import { mapMarkStates } from '../core/cells/marks';
import { InputError } from '../core/errors';
import { EMPTY, type Rule, speciesOf } from '../core/rule';

/** Each old state's place in the new rule: by its name or, where that is gone, by its symbol. */
export function statesCarriedOver(old: Rule, edited: Rule): number[] {
  const isNew = (name: string): boolean => !old.states.some(({ plural }) => plural === name);
  return old.states.map(({ plural, symbol }, state) => {
    const named = edited.states.findIndex((one) => one.plural === plural);
    const renamed = edited.states.findIndex((one) => isNew(one.plural) && one.symbol === symbol);
    return state === EMPTY ? EMPTY : Math.max(EMPTY, named >= 0 ? named : renamed);
  });
}

export const shareSpecies = (a: Rule, b: Rule): boolean =>
  speciesOf(a).some(({ plural }) => b.states.some((one) => one.plural === plural));

/** The cells in the new rule's states. It refuses to lose any. */
export function cellsCarriedOver(cells: Cells, old: Rule, edited: Rule): Cells {
  const places = statesCarriedOver(old, edited);
  const isPresent = (state: number): boolean =>
    mapMarkStates(cells, (one) => Number(one === state)).population > 0n;
  const lost = old.states.find(
    (_, state) => state !== EMPTY && places[state] === EMPTY && isPresent(state),
  );
  if (lost) {
    const isEmptyNow = lost.plural === edited.states[EMPTY].plural;
    const fault = isEmptyNow ? 'takes for empty, as its first state' : 'lacks';
    throw new InputError(`the pattern has ${lost.plural}, which ${edited.name} ${fault}`);
  }
  const isUnmoved = places.every((place, state) => place === state || place === EMPTY);
  return isUnmoved ? cells : mapMarkStates(cells, (state) => places[state]);
}
