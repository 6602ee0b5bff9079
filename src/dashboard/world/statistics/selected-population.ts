import { cropped } from '../../../core/cells/operations';
import { sampleStates } from '../../../core/cells/sampling';
import { containsRect, intersection, type Rect } from '../../../core/geometry';
import { bareGround } from '../../../core/rule';
import { areasOf } from '../editing/areas';
import type { Simulation } from '../simulation';

/** Up to this area, sampling the cells is quicker than copying a world that may be large. */
const MAX_CELLS_TO_SAMPLE = 2 ** 20;

/** The population within a selection. `bounds` is the bounding box of the whole world. */
export function populationWithin(
  simulation: Simulation,
  selection: Rect,
  bounds: Rect | null,
): bigint {
  const { world } = simulation;
  // Under a History rule, `live` is the universe without its marks, which are not counted.
  const { live } = simulation.universe;
  const universe = live ?? simulation.universe;
  // A snapshot's population would include a model's ground.
  const bare = bareGround(world.rule);
  function count(area: Rect): bigint {
    const filled = bounds && intersection(area, bounds);
    if (!filled) return 0n;
    if (containsRect(area, bounds)) return universe.population();
    const { x, y, width, height } = filled;
    if (width * height > MAX_CELLS_TO_SAMPLE && bare === undefined)
      return cropped((live?.snapshot() ?? simulation.scene()).cells, filled).population;
    const states = sampleStates(universe, {
      x,
      y,
      scale: 0,
      width: Number(width),
      height: Number(height),
    });
    return BigInt(
      states.reduce(
        (sum, state) => (state && !world.rule.states[state].isGround ? sum + 1 : sum),
        0,
      ),
    );
  }
  return areasOf(selection, world.board).reduce((sum, area) => sum + count(area), 0n);
}
