// The counts that a model's `stop` and `measures` refer to by name (see rules/model/experiment.ts).
import { EMPTY, speciesOf } from '../../core/rule';
import type { Universe } from '../../core/universe';
import type { CountName } from '../../rules/model/experiment';

/** The number of cells in a state, or the population. The plane has infinitely many empty cells. */
export function countOf(universe: Universe, name: CountName): number {
  const { rule, board } = universe.world;
  const population = (): number => Number(universe.population());
  if (name === 'population') return population();
  if (name === rule.states[EMPTY].plural)
    return board ? board.width * board.height - population() : Infinity;
  return Number(universe.counts()[speciesOf(rule).findIndex(({ plural }) => plural === name)]);
}
