// Starting an engine takes far longer than running a small pattern. So a program that makes small
// worlds by the thousand has them take turns in a few engines.
import { isDeepStrictEqual } from 'node:util';
import type { Scene } from '../core/pattern';
import type { Snapshot, Universe, World } from '../core/universe';
import { usesChance } from '../rules/registry';
import { createUniverse } from './registry';

const POOL_SIZE = 8;
/** A world with more cells than this, alive or on its board, keeps its engine for good. */
const [MAX_LIVE_CELLS, MAX_BOARD_CELLS] = [2000, 2 ** 16];

/** Those that hold an engine and may give it up. The one used longest ago comes first. */
const holders = new Set<PooledUniverse>();

/** A universe that may rest as a snapshot while another one uses its engine. */
export class PooledUniverse {
  readonly world: World;
  private state: { readonly running: Universe } | { readonly resting: Snapshot };

  constructor(
    { world, generation, cells }: Omit<Scene, 'notes'>,
    readonly memoryBytes: number,
  ) {
    this.world = world;
    this.state = { resting: { generation, cells } };
    // Whatever an engine refuses is refused now.
    this.take();
  }

  /** Use it at once: it may be another's after the next call on any pooled universe. */
  take(): Universe {
    if ('running' in this.state) {
      if (holders.delete(this)) holders.add(this);
      return this.state.running;
    }
    const { world, memoryBytes } = this;
    const mayShare = this.isShareable();
    const spare = mayShare ? this.freeEngine() : null;
    spare?.restore(this.state.resting);
    const running = spare ?? createUniverse({ ...this.state.resting, world }, memoryBytes);
    this.state = { running };
    if (mayShare) holders.add(this);
    return running;
  }

  /** An engine keeps its first world's seed, so worlds of chance cannot share one. */
  private isShareable(): boolean {
    const { rule, board } = this.world;
    return !usesChance(rule) && (!board || board.width * board.height <= MAX_BOARD_CELLS);
  }

  /** Makes room in a full pool, and gives the engine that this frees if it suits. */
  private freeEngine(): Universe | null {
    if (holders.size < POOL_SIZE) return null;
    const [oldest] = holders;
    holders.delete(oldest);
    const universe = oldest.take();
    const suits = isDeepStrictEqual(oldest.settings(), this.settings());
    if (!suits || universe.population() > MAX_LIVE_CELLS) return null;
    oldest.state = { resting: universe.snapshot() };
    return universe;
  }

  private settings(): unknown[] {
    return [this.world.rule, this.world.board, this.memoryBytes];
  }
}
