import { LimitError } from '../errors';
import { formatSize, type Rect } from '../geometry';
import { LIMITS } from '../limits';
import { formatThousands } from '../numbers';
import type { Random } from '../random';
import type { Rule } from '../rule';
import { runToCompletion, type Work } from '../work';
import type { Cells } from './cells';
import { needsPlacement, placedAtRandom } from './placement';
import { Raster, rasterShape } from './raster';

const CELLS_BETWEEN_PAUSES = 2 ** 16;

/** Makes a soup: an area filled at random with the rule's mix of states, scaled to any `density`. */
export function soup(rule: Rule, area: Rect, random: Random, density?: number): Cells {
  return runToCompletion(soupInSlices(rule, area, random, density));
}

/** Like `soup`, but yields between rows. `onlyState`, if given, replaces the rule's mix. */
export function* soupInSlices(
  rule: Rule,
  area: Rect,
  random: Random,
  density?: number,
  onlyState?: number,
): Work<Cells> {
  const limit = rule.states.length > 2 ? LIMITS.manyStateBoardCells : LIMITS.twoStateBoardCells;
  if (area.width * area.height > limit) {
    throw new LimitError(
      `a ${formatSize(area)} soup is past the limit of ${formatThousands(limit)} cells`,
    );
  }
  if (onlyState === undefined && needsPlacement(rule))
    return placedAtRandom(rule, area, random, density);
  const defaultDensity = rule.states.reduce((sum, { share }) => sum + share, 0);
  const filled = density ?? defaultDensity;
  let sum = 0;
  // A cell gets the first state whose cumulative share exceeds its random draw.
  const ceilings = rule.states.map(({ share }) => ((sum += share) / defaultDensity) * filled);

  const [width, height] = [Number(area.width), Number(area.height)];
  const raster = new Raster(rasterShape({ width, height }, rule.states.length), undefined, area);
  function fillRow(y: number): void {
    for (let x = 0; x < width; x++) {
      const draw = random();
      if (draw >= filled) continue;
      let state = 1;
      while (draw >= ceilings[state]) state++;
      raster.fill(x, y, 1, onlyState ?? state);
    }
  }

  const rowsBetweenPauses = Math.ceil(CELLS_BETWEEN_PAUSES / width);
  for (let y = 0; y < height; y++) {
    if (y > 0 && y % rowsBetweenPauses === 0) yield;
    fillRow(y);
  }
  return raster;
}
