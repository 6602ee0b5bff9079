import { LIMITS, MEGABYTE } from '../core/limits';
import type { Scene } from '../core/pattern';
import { hasTwoStates } from '../core/rules/rule';
import type { Universe, World } from '../core/universe';
import { BoardUniverse } from './board/board-universe';
import { ChunkUniverse } from './cells/chunk-universe';
import { PlaneUniverse } from './plane/plane-universe';

export const DEFAULT_MEMORY_BYTES = LIMITS.defaultMemoryMegabytes * MEGABYTE;
/** A kernel's addresses have 32 bits, and its own data needs a few of them. */
const ADDRESSABLE_BYTES = 2 ** 32 - 64 * MEGABYTE;

function emptyUniverse(world: World, memoryBytes: number): Universe {
  const { rule, board } = world;
  if (board) return new BoardUniverse(world, board, memoryBytes);
  if (hasTwoStates(rule)) return new PlaneUniverse({ ...world, rule }, memoryBytes);
  return new ChunkUniverse(world, memoryBytes);
}

/** Picks the engine for a world, and loads it. */
export function createUniverse(
  scene: Omit<Scene, 'notes'>,
  memoryBytes = DEFAULT_MEMORY_BYTES,
): Universe {
  const universe = emptyUniverse(scene.world, Math.min(memoryBytes, ADDRESSABLE_BYTES));
  universe.restore(scene);
  return universe;
}
