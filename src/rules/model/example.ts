// Searches for a neighbourhood in which a transition fires. Descriptions show it as an example, and
// the parser of model files warns about a transition that has none. model.ts defines these terms.
import { CENTRE_INDEX, NEIGHBOUR_OFFSETS, type Neighbourhood } from '../../core/neighbourhood';
import { countBits } from '../../core/numbers';
import { EMPTY } from '../../core/rule';
import type { Model, Transition } from './model';
import { allows } from './step';

/** Sixteen states can fill eight places in half a million ways, too many to try for every rule. */
const MAX_TRIES = 500;

/**
 * Finds a neighbourhood that meets the transition's conditions but not those of any of its
 * `rivals`, the earlier transitions that would take priority. Returns 'none' if there is no such
 * neighbourhood, and 'unknown' if the search gave up.
 */
export function findExample(
  model: Model,
  transition: Transition,
  rivals: readonly Transition[],
): Neighbourhood | 'none' | 'unknown' {
  const tested = new Set(
    [transition, ...rivals].flatMap(({ conditions }) => conditions.map(({ state }) => state)),
  );
  // States that no condition tests are interchangeable, so one of them fills the spare places.
  const filler = model.states.findIndex((_, state) => !tested.has(state));
  const own = transition.conditions.map(({ state }) => state);
  const order = [...new Set([...own, ...tested, ...(filler < 0 ? [] : [filler])])];
  let tries = 0;

  /**
   * Chooses states for `places` more neighbours from `states`, by backtracking. `activeRivals` are
   * the rivals whose conditions the choices so far have not ruled out.
   */
  function fill(
    states: number[],
    places: number,
    activeRivals: readonly Transition[],
  ): number[] | null {
    const isMet = ({ conditions }: Transition): boolean =>
      conditions.every(({ state }) => !states.includes(state));
    if (++tries > MAX_TRIES || activeRivals.some(isMet)) return null;
    if (states.length === 0) return [];
    const [state, ...others] = states;
    for (let count = others.length > 0 ? 0 : places; count <= places; count++) {
      if (!allows(transition, state, count)) continue;
      const rest = fill(
        others,
        places - count,
        activeRivals.filter((rival) => allows(rival, state, count)),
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
