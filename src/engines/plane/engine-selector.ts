// Decides whether HashLife or the tile engine runs a pattern on the plane. "Effort" is the
// estimated running time in milliseconds (see PlaneEngine), and a "turn" is the period for which an
// engine runs before the choice is made again.
import type { CellsView, EngineName } from '../parts/plane/plane-engine';
import { estimateTiles, MS_TO_LOAD_A_TILE, MS_TO_TRY_A_TILE, msToStepATile } from './tiles/cost';

/** A trace needs the population of every generation on the way, and a jump only the final cells. */
export type AdvanceMode = 'jump' | 'trace';

/** Tests supply their own selector to run one engine alone. */
export interface EngineSelector {
  choose(cells: CellsView, remaining: bigint, mode?: AdvanceMode): EngineName;
  /** Reports the effort spent by the engine last chosen, and the generations that it completed. */
  record(milliseconds: number, generations: bigint): void;
  /** Excludes an engine that has run out of room. Returns false if no engine is left. */
  ruleOut(engine: EngineName): boolean;
}

/** The selector for rules with more than two states, which tiles cannot store. */
export const HASHLIFE_ALONE: EngineSelector = {
  choose: () => 'hashlife',
  record(): void {},
  ruleOut: () => false,
};

const SHORTEST_TURN_MS = 8;
/** Each turn is lengthened by this fraction of the effort so far, so that switches become rare. */
const TURN_GROWTH = 1 / 16;
/** The cells are measured again, at the latest, when the effort has grown by this factor. */
const REMEASURE_GROWTH = 8;
/** HashLife's head start, as a fraction of what the rest of the job would cost the tiles. */
const HEAD_START_SHARE = 1 / 4;
/** The longest head start before the tiles have run. On a soup, a shorter one is not given. */
const FULL_HEAD_START_MS = 300;
/** However slow HashLife seems, it gets this fraction of the tiles' effort, as it may speed up. */
const MIN_SHARE = 1 / 16;
/** A pattern with more cells per tile than this is assumed to be a random soup. */
const SOUP_CELLS_PER_TILE = 128;
/** Roughly how long a soup of any size takes to become periodic, which suits HashLife. */
const SOUP_GENERATIONS = 10_000;
/**
 * A trace has no long steps, so HashLife seldom beats tiles that take less than this per
 * generation.
 */
const QUICK_GENERATION_MS = 0.02;

/** One engine's total effort and recent speed. */
class Score {
  spent = 0;
  private recentMs = 0;
  private recentGenerations = 0;

  get msPerGeneration(): number {
    return this.recentGenerations > 0 ? this.recentMs / this.recentGenerations : Infinity;
  }

  /** Decays the recent totals, so that older turns count for less in the speed. */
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
 * It is hard to predict from a pattern whether HashLife will be fast on it, so this selector
 * measures both engines. The faster one runs, and the slower one gets occasional trials.
 * docs/engines.md explains the policy.
 */
export class RacingSelector implements EngineSelector {
  private readonly scores = { hashlife: new Score(), tiles: new Score() };
  private readonly ruledOut = new Set<EngineName>();
  private running: EngineName | null = null;
  private startedAsSoup?: boolean;
  /**
   * True if the cells take a bit or more each, which means that no quadtree has compressed them.
   */
  private isUncompressed = false;
  private tileCount = 0;
  private remeasureAt = 0;
  private turnLeftMs = 0;

  choose(cells: CellsView, remaining: bigint, mode: AdvanceMode = 'jump'): EngineName {
    if (this.ruledOut.size > 0) this.running = this.ruledOut.has('tiles') ? 'hashlife' : 'tiles';
    else if (!this.running || this.turnLeftMs <= 0) {
      const next = (): EngineName => this.nextToRun(Number(remaining), mode);
      // Measuring a large tree takes time, so it is seldom done while HashLife keeps running.
      const staysWithHashLife = this.running === 'hashlife' && next() === 'hashlife';
      if (!staysWithHashLife || this.spent > this.remeasureAt) this.measure(cells);
      this.running = next();
      this.turnLeftMs = this.turnMs;
      this.scores[this.running].beginTurn();
    }
    return this.running;
  }

  record(milliseconds: number, generations: bigint): void {
    if (this.running) this.scores[this.running].record(milliseconds, Number(generations));
    this.turnLeftMs -= milliseconds;
  }

  ruleOut(engine: EngineName): boolean {
    return this.ruledOut.add(engine).size < 2;
  }

  private measure(cells: CellsView): void {
    this.tileCount = estimateTiles(cells);
    this.remeasureAt = REMEASURE_GROWTH * this.spent;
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

  /** What one generation costs the tiles. This is an estimate until they have run. */
  private get tilesMsPerGeneration(): number {
    const { tiles } = this.scores;
    return tiles.spent > 0 ? tiles.msPerGeneration : this.tileCount * msToStepATile(this.tileCount);
  }

  private nextToRun(remaining: number, mode: AdvanceMode): EngineName {
    const { running, scores } = this;
    const tilesAreTooMany = this.tileCount * MS_TO_LOAD_A_TILE > this.turnMs;
    const treeIsNoQuicker = !running && this.startedAsSoup && this.isUncompressed;
    // The tiles wait until a turn is long enough to load them. An uncompressed soup is the
    // exception, because building its quadtree for HashLife would be no quicker.
    if (running !== 'tiles' && tilesAreTooMany && !treeIsNoQuicker) return 'hashlife';
    if (mode === 'trace') {
      // A jump may be one of many in a longer run, but a trace's end is known. If it would finish
      // in less time than a trial takes, switching cannot pay.
      if (running && remaining * scores[running].msPerGeneration < this.trialMs) return running;
      if (scores.tiles.spent === 0 || this.tilesMsPerGeneration < QUICK_GENERATION_MS)
        return 'tiles';
    }
    return scores.hashlife.spent < this.headStart(remaining) ? 'hashlife' : this.chooseBySpeed();
  }

  /**
   * Returns the effort that HashLife may spend before its speed is judged, because it is slow until
   * its memo (its cache of results) has filled. On a soup, only a long job repays that.
   */
  private headStart(remaining: number): number {
    const share = remaining * this.tilesMsPerGeneration * HEAD_START_SHARE;
    if (this.startedAsSoup && remaining < SOUP_GENERATIONS) return 0;
    if (share < (this.startedAsSoup ? FULL_HEAD_START_MS : SHORTEST_TURN_MS)) return 0;
    return Math.min(share, FULL_HEAD_START_MS + this.scores.tiles.spent);
  }

  /**
   * Chooses the faster engine, unless the slower one has had so little effort that it is due a
   * trial.
   */
  private chooseBySpeed(): EngineName {
    const { hashlife, tiles } = this.scores;
    const isDueTrial = (slower: Score, faster: Score, share: number): boolean =>
      slower.spent + this.trialMs < faster.spent * share;
    const speedRatio = this.tilesMsPerGeneration / hashlife.msPerGeneration;
    if (speedRatio >= 1)
      return isDueTrial(tiles, hashlife, 1 / speedRatio / 2) ? 'tiles' : 'hashlife';
    return isDueTrial(hashlife, tiles, Math.max(MIN_SHARE, speedRatio / 2)) ? 'hashlife' : 'tiles';
  }
}
