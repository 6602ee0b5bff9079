// What the tile engine's work costs, for the referee.
import { clamp } from '../../../core/numbers';
import type { CellsView } from '../../parts/plane/plane-engine';

export const MS_TO_LOAD_A_TILE = 0.001;
/** To hand a tile to HashLife and back, and to take one step with nothing in the memo. */
export const MS_TO_TRY_A_TILE = 0.015;

const MS_PER_TILE = 0.000035;
/** About as many as a processor's cache holds. */
const TILES_IN_CACHE = 8000;
/** How many times longer a tile takes when it and its neighbours all come from memory. */
const MAX_SLOWDOWN = 3.5;

/** Roughly how long one generation of one tile takes, in a pattern of this many. */
export function msToStepATile(tileCount: number): number {
  return MS_PER_TILE * clamp(tileCount / TILES_IN_CACHE, 1, MAX_SLOWDOWN);
}

/** On the high side: a tile for every few cells, or as many as cover them all. */
export function estimateTiles({ bounds, population }: CellsView): number {
  if (!bounds) return 0;
  const covering = (Number(bounds.width) / 32 + 1) * (Number(bounds.height) / 32 + 1);
  return Math.min(Number(population) / 8, covering);
}
