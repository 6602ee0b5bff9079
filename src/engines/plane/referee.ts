import type { EngineName, View } from './plane-engine';

/** Decides which engine runs. Tests put in one of their own to try an engine alone. */
export interface Referee {
  choose(cells: View, remaining: bigint): EngineName;
  /** Time spent by the engine last chosen, and the generations that it gained. */
  record(milliseconds: number, generations: bigint): void;
  recordHandover(milliseconds: number): void;
  /** The engine has no room for the pattern. Gives false if the other has none either. */
  ruleOut(engine: EngineName): boolean;
}

const MS_TO_STEP_A_TILE = 0.00003;
const MS_TO_LOAD_A_TILE = 0.001;
const SHORTEST_TURN_MS = 10;
/** A job that would take the tiles longer than this is worth warming HashLife's cache for. */
const LONG_JOB_MS = 1500;
/** The part of the leader's time that the other engine gets for trials. */
const TRIAL_SHARE = 1 / 16;

/** One engine's time in all, and its recent speed. */
class Form {
  spent = 0;
  private recentMs = 0;
  private recentGenerations = 0;

  get msPerGeneration(): number {
    return this.recentGenerations > 0 ? this.recentMs / this.recentGenerations : Infinity;
  }

  record(milliseconds: number, generations: number, memoryMs: number): void {
    const kept = generations > 0 ? Math.exp(-milliseconds / memoryMs) : 1;
    this.spent += milliseconds;
    this.recentMs = this.recentMs * kept + milliseconds;
    this.recentGenerations = this.recentGenerations * kept + generations;
  }
}

/**
 * Nothing in a pattern's look tells whether HashLife will thrive on it, so the engines race. The
 * faster one runs, and the other gets a small share of the time to show that things have changed.
 */
export class RaceReferee implements Referee {
  private readonly form = { hashlife: new Form(), tiles: new Form() };
  private readonly ruledOut = new Set<EngineName>();
  private running: EngineName | null = null;
  private turnMs = 0;
  private turnLeft = 0;
  private handoverMs = 0;

  choose(cells: View, remaining: bigint): EngineName {
    if (this.ruledOut.size > 0)
      return (this.running = this.ruledOut.has('tiles') ? 'hashlife' : 'tiles');
    if (this.running && this.turnLeft > 0) return this.running;
    const { hashlife, tiles } = this.form;
    const total = hashlife.spent + tiles.spent;
    const tileCount = estimateTiles(cells);
    const tileGuess = tileCount * MS_TO_STEP_A_TILE;
    const tileCost = tiles.spent > 0 ? tiles.msPerGeneration : tileGuess;
    const isLongJob = Number(remaining) * tileCost > LONG_JOB_MS + 8 * total;
    const canAffordTiles = tileCount * MS_TO_LOAD_A_TILE < 2 * SHORTEST_TURN_MS + total / 4;
    const tilesLead = tileCost * (isLongJob ? 4 : 1) < hashlife.msPerGeneration;
    const shortest = SHORTEST_TURN_MS + 2 * this.handoverMs;
    this.turnLeft = this.turnMs = shortest + total / 16;

    if (this.running !== 'tiles' && !canAffordTiles) this.running = 'hashlife';
    else if (tilesLead) {
      const owed = isLongJob
        ? hashlife.spent <= tiles.spent + shortest
        : hashlife.spent + shortest < tiles.spent * TRIAL_SHARE;
      this.running = owed ? 'hashlife' : 'tiles';
    } else {
      const hasAChance = tileGuess / 4 < hashlife.msPerGeneration;
      this.running =
        hasAChance && tiles.spent + shortest < hashlife.spent * TRIAL_SHARE ? 'tiles' : 'hashlife';
    }
    return this.running;
  }

  record(milliseconds: number, generations: bigint): void {
    if (this.running)
      this.form[this.running].record(milliseconds, Number(generations), this.turnMs / 3);
    this.turnLeft -= milliseconds;
  }

  recordHandover(milliseconds: number): void {
    this.handoverMs = milliseconds;
  }

  ruleOut(engine: EngineName): boolean {
    return this.ruledOut.add(engine).size < 2;
  }
}

/** On the high side: a tile for every few cells, or as many as cover them all. */
function estimateTiles({ bounds, population }: View): number {
  if (!bounds) return 0;
  const covering = (Number(bounds.width) / 32 + 1) * (Number(bounds.height) / 32 + 1);
  return Math.min(Number(population) / 8, covering);
}
