import type { Universe, World } from '../core/universe';
import type { Threads } from './parts/team/team';

/**
 * Makes an empty universe for a world, or gives null if this engine cannot run that world. An
 * engine that builds on others gets them from `create`.
 */
export type Engine = (
  world: World,
  memoryBytes: number,
  threads: Threads,
  create: (world: World) => Universe,
) => Universe | null;
