// Estimates of the tile engine's running time, which the engine selector compares with HashLife's.
import { clamp } from '../../../core/numbers';
import type { CellsView } from '../../parts/plane/plane-engine';

export const MS_TO_LOAD_A_TILE = 0.001;
/**
 * The cost per tile of a trial of HashLife: moving the cells both ways, and a step with no cache.
 */
export const MS_TO_TRY_A_TILE = 0.015;

const MS_PER_TILE = 0.000035;
/** Roughly the number of tiles that fit in a processor's cache. */
const TILES_IN_CACHE = 8000;
/** How many times longer a tile takes when it and its neighbours all come from memory. */
const MAX_SLOWDOWN = 3.5;

/** Estimates the time for one generation of one tile, in a pattern with this many tiles. */
export function msToStepATile(tileCount: number): number {
  return MS_PER_TILE * clamp(tileCount / TILES_IN_CACHE, 1, MAX_SLOWDOWN);
}

/**
 * Estimates, on the high side, how many tiles a pattern needs: one for every eight cells, or enough
 * to cover its bounding box if that is fewer.
 */
export function estimateTiles({ bounds, population }: CellsView): number {
  if (!bounds) return 0;
  const covering = (Number(bounds.width) / 32 + 1) * (Number(bounds.height) / 32 + 1);
  return Math.min(Number(population) / 8, covering);
}
