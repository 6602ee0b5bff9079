import type { CellsView, EngineName } from '../parts/plane/plane-engine';
import { estimateTiles, MS_TO_LOAD_A_TILE, MS_TO_TRY_A_TILE, msToStepATile } from './tiles/cost';

/** A trace wants the population of every generation on the way, and a jump only the last cells. */
export type AdvanceMode = 'jump' | 'trace';

/** Decides which engine runs. Tests put in one of their own to try an engine alone. */
export interface EngineSelector {
  choose(cells: CellsView, remaining: bigint, job?: AdvanceMode): EngineName;
  /** Effort spent by the engine last chosen, and the generations that it gained. */
  record(milliseconds: number, generations: bigint): void;
  /** The engine has no room for the pattern. Gives false if the other has none either. */
  ruleOut(engine: EngineName): boolean;
}

/** For many states, which tiles cannot hold. */
export const HASHLIFE_ALONE: EngineSelector = {
  choose: () => 'hashlife',
  record(): void {},
  ruleOut: () => false,
};

const SHORTEST_TURN_MS = 8;
/** Each turn is longer by this part of the effort so far, so that handovers grow rare. */
const TURN_GROWTH = 1 / 16;
/** The cells are counted again when the effort has grown this many times, if not before. */
const RECOUNT_GROWTH = 8;
/** HashLife's head start, as a part of what the rest of the job would cost the tiles. */
const HEAD_START_SHARE = 1 / 4;
const FULL_HEAD_START_MS = 300;
/** However slow HashLife seems, it gets this part of the tiles' effort, since it may warm up. */
const MIN_SHARE = 1 / 16;
/** With more cells than this to a tile, a pattern is taken for a soup. */
const SOUP_CELLS_PER_TILE = 128;
/** About how long a soup of any size takes to become ash, which is what HashLife is good at. */
const SOUP_GENERATIONS = 10_000;
/** A trace has no long steps, so HashLife seldom beats tiles that are as quick as this. */
const QUICK_GENERATION_MS = 0.02;

/** One engine's effort in all, and its recent speed. */
class Score {
  spent = 0;
  private recentMs = 0;
  private recentGenerations = 0;

  get msPerGeneration(): number {
    return this.recentGenerations > 0 ? this.recentMs / this.recentGenerations : Infinity;
  }

  /** Earlier turns count for less and less. */
  beginTurn(): void {
    this.recentMs /= 4;
    this.recentGenerations /= 4;
  }

  record(milliseconds: number, generations: number): void {
    this.spent += milliseconds;
    this.recentMs += milliseconds;
    this.recentGenerations += generations;
  }
}

/**
 * Little in a pattern's look tells whether HashLife will thrive on it, so the engines race.
 * docs/engines.md gives the rule in words.
 */
export class RacingSelector implements EngineSelector {
  private readonly scores = { hashlife: new Score(), tiles: new Score() };
  private readonly ruledOut = new Set<EngineName>();
  private running: EngineName | null = null;
  private startedAsSoup?: boolean;
  /** The cells take a bit each or more, so no tree has found much that repeats in them. */
  private isUncompressed = false;
  private tileCount = 0;
  private recountAt = 0;
  private turnLeft = 0;

  choose(cells: CellsView, remaining: bigint, job: AdvanceMode = 'jump'): EngineName {
    if (this.ruledOut.size > 0) this.running = this.ruledOut.has('tiles') ? 'hashlife' : 'tiles';
    else if (!this.running || this.turnLeft <= 0) {
      const next = (): EngineName => this.nextToRun(Number(remaining), job);
      // Counting a large tree's cells takes time, so it is seldom done while HashLife runs on.
      const staysWithHashLife = this.running === 'hashlife' && next() === 'hashlife';
      if (!staysWithHashLife || this.spent > this.recountAt) this.count(cells);
      this.running = next();
      this.turnLeft = this.turnMs;
      this.scores[this.running].beginTurn();
    }
    return this.running;
  }

  record(milliseconds: number, generations: bigint): void {
    if (this.running) this.scores[this.running].record(milliseconds, Number(generations));
    this.turnLeft -= milliseconds;
  }

  ruleOut(engine: EngineName): boolean {
    return this.ruledOut.add(engine).size < 2;
  }

  private count(cells: CellsView): void {
    this.tileCount = estimateTiles(cells);
    this.recountAt = RECOUNT_GROWTH * this.spent;
    this.isUncompressed = 8 * (cells.bytes ?? 0) >= cells.population;
    this.startedAsSoup ??= Number(cells.population) > this.tileCount * SOUP_CELLS_PER_TILE;
  }

  private get spent(): number {
    return this.scores.hashlife.spent + this.scores.tiles.spent;
  }

  private get turnMs(): number {
    return SHORTEST_TURN_MS + this.spent * TURN_GROWTH;
  }

  private get trialMs(): number {
    return SHORTEST_TURN_MS + this.tileCount * MS_TO_TRY_A_TILE;
  }

  /** What a generation costs the tiles: a guess, until they have run. */
  private get tilesMsPerGeneration(): number {
    const { tiles } = this.scores;
    return tiles.spent > 0 ? tiles.msPerGeneration : this.tileCount * msToStepATile(this.tileCount);
  }

  private nextToRun(remaining: number, job: AdvanceMode): EngineName {
    const { running, scores } = this;
    const tilesAreTooMany = this.tileCount * MS_TO_LOAD_A_TILE > this.turnMs;
    const treeIsNoQuicker = !running && this.startedAsSoup && this.isUncompressed;
    if (running !== 'tiles' && tilesAreTooMany && !treeIsNoQuicker) return 'hashlife';
    if (job === 'trace') {
      // Unlike a jump, a trace is never one step of a longer run, so its end is known.
      if (running && remaining * scores[running].msPerGeneration < this.trialMs) return running;
      if (scores.tiles.spent === 0 || this.tilesMsPerGeneration < QUICK_GENERATION_MS)
        return 'tiles';
    }
    return scores.hashlife.spent < this.headStart(remaining) ? 'hashlife' : this.bySpeed();
  }

  /** HashLife is slow until its memo has filled. On a soup, only a long job repays that. */
  private headStart(remaining: number): number {
    const share = remaining * this.tilesMsPerGeneration * HEAD_START_SHARE;
    if (this.startedAsSoup && remaining < SOUP_GENERATIONS) return 0;
    if (share < (this.startedAsSoup ? FULL_HEAD_START_MS : SHORTEST_TURN_MS)) return 0;
    return Math.min(share, FULL_HEAD_START_MS + this.scores.tiles.spent);
  }

  /** The faster engine, unless the slower one's share has room for a trial. */
  private bySpeed(): EngineName {
    const { hashlife, tiles } = this.scores;
    const isOwed = (slower: Score, faster: Score, share: number): boolean =>
      slower.spent + this.trialMs < faster.spent * share;
    // HashLife's speed as a multiple of the tiles'.
    const pace = this.tilesMsPerGeneration / hashlife.msPerGeneration;
    if (pace >= 1) return isOwed(tiles, hashlife, 1 / pace / 2) ? 'tiles' : 'hashlife';
    return isOwed(hashlife, tiles, Math.max(MIN_SHARE, pace / 2)) ? 'hashlife' : 'tiles';
  }
}
