// Chooses the engine for a world. The rest of the program sees only the Universe interface.
import { InputError } from '../core/errors';
import { LIMITS, MEGABYTE } from '../core/limits';
import type { Scene } from '../core/pattern';
import { fitsInBits, type Rule } from '../core/rule';
import type { Universe, World } from '../core/universe';
import { checkPlane } from '../rules/registry';
import { isTable } from '../rules/table/rule';
import { boardEngine } from './board/board-universe';
import { chunkEngine } from './chunks/chunk-universe';
import { creatureEngine } from './creatures/creature-universe';
import type { Engine } from './engine';
import { historyEngine } from './history/history-universe';
import { largerEngine } from './larger/larger-universe';
import { defaultThreads } from './parts/threads/thread-pool';
import { planeEngine } from './plane/plane-universe';
import { tubeEngine } from './tube/tube-universe';

/**
 * A world gets the first engine that can run it. An engine may wrap the engines listed after it.
 */
const ENGINES: readonly Engine[] = [
  creatureEngine,
  historyEngine,
  tubeEngine,
  largerEngine,
  boardEngine,
  planeEngine,
  chunkEngine,
];

export const DEFAULT_MEMORY_BYTES = LIMITS.defaultMemoryMegabytes * MEGABYTE;
/** A kernel has 32-bit addresses, and needs some of that space for its own data. */
const ADDRESSABLE_BYTES = 2 ** 32 - 64 * MEGABYTE;

/** Whether HashLife can run this rule, which makes long jumps on the plane fast. */
export const hasHashLife = (rule: Rule): boolean => fitsInBits(rule) || isTable(rule);

/** Creates a universe with the right engine for the scene's world, and loads the scene's cells. */
export function createUniverse(
  scene: Omit<Scene, 'notes'>,
  memoryBytes = DEFAULT_MEMORY_BYTES,
  threads = defaultThreads(),
): Universe {
  const { world } = scene;
  if (!world.board) checkPlane(world.rule);
  const bytes = Math.min(memoryBytes, ADDRESSABLE_BYTES);

  function create(world: World, engines: readonly Engine[]): Universe {
    for (const [index, engine] of engines.entries()) {
      const later = engines.slice(index + 1);
      const universe = engine(world, bytes, threads, (inner) => create(inner, later));
      if (universe) return universe;
    }
    const place = world.board ? 'on a board' : 'on the plane';
    throw new InputError(`${world.rule.name} cannot run ${place}`);
  }

  const universe = create(world, ENGINES);
  universe.restore(scene);
  return universe;
}
