// Looks for neighbours among which a transition gets its turn.
import { CENTRE_INDEX, NEIGHBOUR_OFFSETS, type Neighbourhood } from '../../core/neighbourhood';
import { countBits } from '../../core/numbers';
import { EMPTY } from '../../core/rule';
import type { Model, Transition } from './model';
import { allows } from './step';

/** Sixteen states can fill eight places in half a million ways, too many to try for every rule. */
const MAX_TRIES = 500;

/** A neighbourhood that meets the transition's conditions, and those of none of its rivals. */
export function findExample(
  model: Model,
  transition: Transition,
  rivals: readonly Transition[],
): Neighbourhood | 'none' | 'unknown' {
  const tested = new Set(
    [transition, ...rivals].flatMap(({ conditions }) => conditions.map(({ state }) => state)),
  );
  // The states that nothing tests are all alike, so one of them can fill the places left over.
  const filler = model.states.findIndex((_, state) => !tested.has(state));
  const own = transition.conditions.map(({ state }) => state);
  const order = [...new Set([...own, ...tested, ...(filler < 0 ? [] : [filler])])];
  let tries = 0;

  /** The states of `places` more neighbours, taken from `states`. */
  function fill(states: number[], places: number, left: readonly Transition[]): number[] | null {
    const isMet = ({ conditions }: Transition): boolean =>
      conditions.every(({ state }) => !states.includes(state));
    if (++tries > MAX_TRIES || left.some(isMet)) return null;
    if (states.length === 0) return [];
    const [state, ...others] = states;
    for (let count = others.length > 0 ? 0 : places; count <= places; count++) {
      if (!allows(transition, state, count)) continue;
      const rest = fill(
        others,
        places - count,
        left.filter((rival) => allows(rival, state, count)),
      );
      if (rest) return [...new Array<number>(count).fill(state), ...rest];
    }
    return null;
  }

  const found = fill(order, countBits(model.neighbours), rivals);
  if (!found) return tries > MAX_TRIES ? 'unknown' : 'none';
  const around = NEIGHBOUR_OFFSETS.map(
    ({ bit }) => (bit & model.neighbours && found.shift()) || EMPTY,
  );
  return around.toSpliced(CENTRE_INDEX, 0, transition.from);
}
