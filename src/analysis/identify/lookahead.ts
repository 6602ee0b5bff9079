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

const SLICE_MILLISECONDS = 4;
const MAX_GENERATIONS = 2 ** 17;
/** The limit on the sum of `cost` over all generations. Unlike a clock, it gives one answer. */
const MAX_EFFORT = 1.5e9;
/** What it costs to compare one cell, and to step one that has many states, beside a plain step. */
const [COMPARING, MANY_STATES] = [50, 20];
/** Under a rule that alternates, sparse ash is stepped along with all the space around it. */
const ALTERNATING = 100;

function slice(): TimeUp {
  const end = performance.now() + SLICE_MILLISECONDS;
  return () => performance.now() > end;
}

/** A pattern's future, in a universe of its own. Times count from the scene's generation. */
export class Lookahead {
  readonly world: World;
  /** One for each generation so far. */
  readonly populations: number[];
  private readonly universe: Universe;
  /** Where the run has got to. Looking at other times does not move it. */
  private front: Snapshot;
  private effort = 0;

  constructor(
    readonly start: Scene,
    memoryBytes?: number,
  ) {
    this.world = start.world;
    this.universe = createUniverse(start, memoryBytes);
    this.front = start;
    this.populations = [Number(start.cells.population)];
  }

  get now(): number {
    return this.populations.length - 1;
  }

  get population(): number {
    return this.populations[this.now];
  }

  get cells(): Cells {
    return this.front.cells;
  }

  get isExhausted(): boolean {
    return this.now >= MAX_GENERATIONS || this.effort + this.cost() > MAX_EFFORT;
  }

  /** Runs on to `time`, but stops early if the cells die out or are again as they are now. */
  *runTo(time: number, stopsOnReturn = true): Work<Motion | null> {
    const { universe } = this;
    if (universe.generation !== this.front.generation) universe.restore(this.front);
    const [began, population] = [this.now, this.population];
    const displacement = this.watchForReturn();
    let motion: Motion | null = null;
    let timeUp = slice();
    while (!motion && this.now < time && this.population > 0 && !this.isExhausted) {
      for (const target = universe.generation + 1n; universe.generation < target;) {
        if (timeUp()) {
          yield;
          timeUp = slice();
        }
        universe.advanceTo(target, timeUp);
      }
      this.effort += this.cost();
      this.populations.push(Number(universe.population()));
      const isInPhase = !this.world.rule.alternates || (this.now - began) % 2 === 0;
      const moved = stopsOnReturn && isInPhase && this.population === population && displacement();
      if (moved) motion = { period: this.now - began, ...moved };
    }
    this.front = universe.snapshot();
    return motion;
  }

  *cellsAt(time: number, from?: Snapshot): Work<Snapshot> {
    yield* this.visit(time, from);
    return this.universe.snapshot();
  }

  *populationAt(time: number): Work<number> {
    yield* this.visit(time);
    return Number(this.universe.population());
  }

  /** The first time from `earliest` on that passes a test, which all later times pass too. */
  *firstTime(
    earliest: number,
    passes: (then: Snapshot, time: number) => Work<boolean>,
  ): Work<number> {
    let failed: Snapshot = this.start;
    let [low, high] = [earliest, this.now];
    // The answer is mostly at or just after `earliest`, so the strides start short.
    for (let stride = 0; low < high; stride = 2 * stride + 1) {
      const time = Math.min(low + stride, Math.floor((low + high) / 2));
      const then = yield* this.cellsAt(time, failed);
      if (yield* passes(then, time)) high = time;
      else [low, failed] = [time + 1, then];
    }
    return high;
  }

  /** Takes the universe to `time`, from the latest generation at hand that is not past it. */
  private *visit(time: number, from: Snapshot = this.start): Work {
    const { universe } = this;
    const target = this.start.generation + BigInt(time);
    const nearest = this.front.generation <= target ? this.front : from;
    if (universe.generation > target || universe.generation < nearest.generation) {
      universe.restore(nearest);
    }
    while (universe.generation < target) {
      universe.advanceTo(target, slice());
      yield;
    }
  }

  private cost(): number {
    const { rule, board } = this.world;
    const cells = board && !isTube(board) ? (board.width * board.height) / 32 : this.population;
    return cells * (fitsInBits(rule) ? 1 : rule.alternates ? ALTERNATING : MANY_STATES);
  }

  /** Makes a test of whether the present cells are back, and how far they have moved. */
  private watchForReturn(): () => { dx: number; dy: number } | null {
    const { universe, cells } = this;
    if (this.world.board && !isTube(this.world.board)) {
      const fingerprint = universe.fingerprint();
      return () => (universe.fingerprint() === fingerprint ? { dx: 0, dy: 0 } : null);
    }
    return () => {
      const [before, after] = [cells.bounds, universe.bounds()] as Rect[];
      if (before.width !== after.width || before.height !== after.height) return null;
      this.effort += COMPARING * this.population;
      if (!sameShape(cells, universe.snapshot().cells)) return null;
      return { dx: Number(after.x - before.x), dy: Number(after.y - before.y) };
    };
  }
}
