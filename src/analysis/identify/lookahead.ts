import { isTube } from '../../core/board';
import type { Cells } from '../../core/cells/cells';
import { sameShape } from '../../core/cells/operations';
import type { Rect } from '../../core/geometry';
import type { Scene } from '../../core/pattern';
import { fitsInBits } from '../../core/rule';
import type { Snapshot, Universe, World } from '../../core/universe';
import type { TimeUp, Work } from '../../core/work';
import { createUniverse } from '../../engines/registry';
import type { Motion } from '../objects/orbit';

/** The run yields this often, so that the program stays responsive. */
const SLICE_MILLISECONDS = 4;
const MAX_GENERATIONS = 2 ** 17;
/**
 * The limit on the total cost of the run, in units of one two-state cell stepped once. Unlike a
 * time limit, it gives the same answer on every machine.
 */
const MAX_EFFORT = 1.5e9;
/** The cost of comparing one cell with an earlier generation. */
const COMPARISON_COST = 50;
/** The cost of stepping one cell under a rule with more than two states. */
const MULTISTATE_COST = 20;
/** The cost per live cell under an alternating rule, which also steps the empty space around it. */
const ALTERNATING_COST = 100;

function startTimeSlice(): TimeUp {
  const end = performance.now() + SLICE_MILLISECONDS;
  return () => performance.now() > end;
}

/**
 * Runs a copy of a pattern, recording its population and giving access to any generation. Times
 * count from the scene's generation.
 */
export class Lookahead {
  readonly world: World;
  /** The population at each time so far. */
  readonly populations: number[];
  private readonly universe: Universe;
  /** The cells at time `now`. Reading other times moves the universe but leaves this unchanged. */
  private latest: Snapshot;
  private budget = 0;

  constructor(
    readonly start: Scene,
    memoryBytes?: number,
  ) {
    this.world = start.world;
    this.universe = createUniverse(start, memoryBytes);
    this.latest = start;
    this.populations = [Number(start.cells.population)];
  }

  get now(): number {
    return this.populations.length - 1;
  }

  get population(): number {
    return this.populations[this.now];
  }

  get cells(): Cells {
    return this.latest.cells;
  }

  get isExhausted(): boolean {
    return this.now >= MAX_GENERATIONS || this.budget + this.cost() > MAX_EFFORT;
  }

  /**
   * Advances `now` to `time`. It stops early if the pattern dies or the effort limit is reached, or
   * if the current cells recur, in which case it returns their period and displacement.
   */
  *runTo(time: number, stopsOnRepeat = true): Work<Motion | null> {
    const { universe } = this;
    if (universe.generation !== this.latest.generation) universe.restore(this.latest);
    const startTime = this.now;
    const { population } = this;
    const displacement = this.repeatDetector();
    let motion: Motion | null = null;
    let timeUp = startTimeSlice();
    while (!motion && this.now < time && this.population > 0 && !this.isExhausted) {
      for (const target = universe.generation + 1n; universe.generation < target;) {
        if (timeUp()) {
          yield;
          timeUp = startTimeSlice();
        }
        universe.advanceTo(target, timeUp);
      }
      this.budget += this.cost();
      this.populations.push(Number(universe.population()));
      const isInPhase = !this.world.rule.alternates || (this.now - startTime) % 2 === 0;
      const moved = stopsOnRepeat && isInPhase && this.population === population && displacement();
      if (moved) motion = { period: this.now - startTime, ...moved };
    }
    this.latest = universe.snapshot();
    return motion;
  }

  *cellsAt(time: number, from?: Snapshot): Work<Snapshot> {
    yield* this.seek(time, from);
    return this.universe.snapshot();
  }

  *populationAt(time: number): Work<number> {
    yield* this.seek(time);
    return Number(this.universe.population());
  }

  /**
   * Finds the first time from `earliest` to `now` that passes a test, by galloping search. Once a
   * time passes, all later times must pass too.
   */
  *firstTime(
    earliest: number,
    passes: (candidate: Snapshot, time: number) => Work<boolean>,
  ): Work<number> {
    let failed: Snapshot = this.start;
    let [low, high] = [earliest, this.now];
    // The answer is usually at or just after `earliest`, so the strides start short.
    for (let stride = 0; low < high; stride = 2 * stride + 1) {
      const time = Math.min(low + stride, Math.floor((low + high) / 2));
      const candidate = yield* this.cellsAt(time, failed);
      if (yield* passes(candidate, time)) high = time;
      else [low, failed] = [time + 1, candidate];
    }
    return high;
  }

  /**
   * Moves the universe to `time`, starting from the latest known generation that is not past it.
   */
  private *seek(time: number, from: Snapshot = this.start): Work {
    const { universe } = this;
    const target = this.start.generation + BigInt(time);
    const nearest = this.latest.generation <= target ? this.latest : from;
    if (universe.generation > target || universe.generation < nearest.generation) {
      universe.restore(nearest);
    }
    while (universe.generation < target) {
      universe.advanceTo(target, startTimeSlice());
      yield;
    }
  }

  /** Estimates the cost of one generation. A bounded board is stepped whole, 32 cells at a time. */
  private cost(): number {
    const { rule, board } = this.world;
    const cells = board && !isTube(board) ? (board.width * board.height) / 32 : this.population;
    return cells * (fitsInBits(rule) ? 1 : rule.alternates ? ALTERNATING_COST : MULTISTATE_COST);
  }

  /** Returns a function that gives the displacement if the current cells have recurred, or null. */
  private repeatDetector(): () => { dx: number; dy: number } | null {
    const { universe, cells } = this;
    if (this.world.board && !isTube(this.world.board)) {
      const fingerprint = universe.fingerprint();
      return () => (universe.fingerprint() === fingerprint ? { dx: 0, dy: 0 } : null);
    }
    return () => {
      const [before, after] = [cells.bounds, universe.bounds()] as Rect[];
      if (before.width !== after.width || before.height !== after.height) return null;
      this.budget += COMPARISON_COST * this.population;
      if (!sameShape(cells, universe.snapshot().cells)) return null;
      return { dx: Number(after.x - before.x), dy: Number(after.y - before.y) };
    };
  }
}
