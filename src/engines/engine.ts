import type { Universe, World } from '../core/universe';
import type { Threads } from './parts/threads/thread-pool';

/**
 * A factory that creates an empty universe for a world, or returns null if this engine cannot run
 * that world. An engine that wraps another one gets the inner universe from `create`.
 */
export type Engine = (
  world: World,
  memoryBytes: number,
  threads: Threads,
  create: (world: World) => Universe,
) => Universe | null;
