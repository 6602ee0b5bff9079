// Starting an engine takes far longer than running a small pattern. So when a program creates
// thousands of small worlds, they share a pool of a few engines, and the least recently used world
// gives its engine up.
import { isDeepStrictEqual } from 'node:util';
import type { Scene } from '../core/pattern';
import type { Snapshot, Universe, World } from '../core/universe';
import { usesChance } from '../rules/registry';
import { createUniverse } from './registry';

const POOL_SIZE = 8;
// A world with more live cells or a larger board than these limits keeps its engine permanently.
const MAX_LIVE_CELLS = 2000;
const MAX_BOARD_CELLS = 2 ** 16;

/** The universes that hold an engine and may give it up, with the least recently used first. */
const holders = new Set<PooledUniverse>();

/** A universe that may be suspended as a snapshot while another one uses its engine. */
export class PooledUniverse {
  readonly world: World;
  private state: { readonly running: Universe } | { readonly suspended: Snapshot };

  constructor(
    { world, generation, cells }: Omit<Scene, 'notes'>,
    readonly memoryBytes: number,
  ) {
    this.world = world;
    this.state = { suspended: { generation, cells } };
    // Loading an engine now makes the constructor throw if the world cannot run.
    this.acquire();
  }

  /**
   * Returns the running universe, resuming it if necessary. Do not keep the result: the next call
   * on any pooled universe may give its engine to another world.
   */
  acquire(): Universe {
    if ('running' in this.state) {
      if (holders.delete(this)) holders.add(this);
      return this.state.running;
    }
    const { world, memoryBytes } = this;
    const mayShare = this.isShareable();
    const spare = mayShare ? this.evictOldest() : null;
    spare?.restore(this.state.suspended);
    const running = spare ?? createUniverse({ ...this.state.suspended, world }, memoryBytes);
    this.state = { running };
    if (mayShare) holders.add(this);
    return running;
  }

  /** An engine keeps the seed of its first world, so worlds that use chance cannot share one. */
  private isShareable(): boolean {
    const { rule, board } = this.world;
    return !usesChance(rule) && (!board || board.width * board.height <= MAX_BOARD_CELLS);
  }

  /**
   * If the pool is full, evicts its least recently used universe. Returns that universe's engine if
   * this world can reuse it.
   */
  private evictOldest(): Universe | null {
    if (holders.size < POOL_SIZE) return null;
    const [oldest] = holders;
    holders.delete(oldest);
    const universe = oldest.acquire();
    const isCompatible = isDeepStrictEqual(oldest.settings(), this.settings());
    if (!isCompatible || universe.population() > MAX_LIVE_CELLS) return null;
    oldest.state = { suspended: universe.snapshot() };
    return universe;
  }

  private settings(): unknown[] {
    return [this.world.rule, this.world.board, this.memoryBytes];
  }
}
