import { type Board, checkBoard, isTube } from '../../core/board';
import type { Cells, SampleGrid } from '../../core/cells/cells';
import { NO_CELLS } from '../../core/cells/run-list';
import { InputError, withErrorContext } from '../../core/errors';
import {
  boundingUnion,
  centreOf,
  containsRect,
  difference,
  intersection,
  ORIGIN,
  point,
  type Point,
  type Rect,
  rectOf,
  shifted,
} from '../../core/geometry';
import { min } from '../../core/numbers';
import type { Edit, Snapshot, Universe, World } from '../../core/universe';
import type { TimeUp } from '../../core/work';
import { fillsEmptySpace, usesChance } from '../../rules/registry';
import { CycleSkipper } from '../board/cycle-skipper';
import type { Engine } from '../engine';

/** The empty space kept at each end, measured in the generations that the fastest cells need to cross it. */
const MARGIN_GENERATIONS = 64;

/**
 * A tube is a board that is infinite in one direction. The segment of it that has cells runs as a
 * finite board, which is moved or lengthened before any cell can reach its ends.
 */
export class TubeUniverse implements Universe {
  /** The dimension that is infinite, and the coordinate that runs along it. */
  private readonly side: 'width' | 'height';
  private readonly axis: 'x' | 'y';
  /** The furthest that a pattern can spread in one generation, in cells. */
  private readonly speed: bigint;
  private segment: Universe;
  /** The position in the tube of the segment's top-left cell. */
  private corner: Point = ORIGIN;
  /** No cell can reach the segment's ends before this generation. */
  private safeUntil = 0n;
  private skipper = new CycleSkipper(this);

  constructor(
    readonly world: World,
    private readonly tube: Board,
    private readonly create: (world: World) => Universe,
  ) {
    [this.side, this.axis] = tube.width === Infinity ? ['width', 'x'] : ['height', 'y'];
    this.speed = BigInt(world.rule.range ?? 1);
    this.segment = this.createSegment(1);
  }

  get generation(): bigint {
    return this.segment.generation;
  }

  advanceTo(target: bigint, timeUp: TimeUp): void {
    while (this.generation < target) {
      if (this.generation >= this.safeUntil) this.prepareToAdvance(target);
      this.segment.advanceTo(min(target, this.safeUntil), timeUp);
      if (timeUp()) return;
    }
  }

  edit({ erase = [], add }: Edit): void {
    if (add?.bounds && !containsRect(this.area, add.bounds))
      this.load(this.snapshot(), boundingUnion(add.bounds, this.bounds()));
    const offset = difference(ORIGIN, this.corner);
    const areas = erase.flatMap((area) => intersection(area, this.area) ?? []);
    this.segment.edit({
      erase: areas.map((area) => shifted(area, offset)),
      add: add?.moved(offset),
    });
    this.safeUntil = 0n;
    this.skipper = new CycleSkipper(this);
  }

  population(): bigint {
    return this.segment.population();
  }

  counts(): bigint[] {
    return this.segment.counts();
  }

  bounds(): Rect | null {
    const bounds = this.segment.bounds();
    return bounds && shifted(bounds, this.corner);
  }

  fingerprint(): string {
    return `${this.corner[this.axis]} ${this.segment.fingerprint()}`;
  }

  paint(grid: SampleGrid, dots: Uint8Array, density?: Float64Array): void {
    this.segment.paint({ ...grid, ...difference(grid, this.corner) }, dots, density);
  }

  snapshot(): Snapshot {
    const { generation, cells } = this.segment.snapshot();
    return { generation, cells: cells.moved(this.corner) };
  }

  restore(snapshot: Snapshot): void {
    this.load(snapshot);
    this.skipper = new CycleSkipper(this);
  }

  private get area(): Rect {
    return shifted(rectOf(this.segment.world.board as Board), this.corner);
  }

  private prepareToAdvance(target: bigint): void {
    const { generation } = this;
    const skipped = this.population() === 0n ? target - generation : this.skipper.skippable(target);
    if (skipped > 0n) this.load({ ...this.snapshot(), generation: generation + skipped });
    else if (this.safeGenerations() < MARGIN_GENERATIONS / 2) this.load(this.snapshot());
    this.safeUntil = this.generation + this.safeGenerations();
  }

  /**
   * Returns the number of generations for which the cells are sure to stay clear of the segment's
   * ends.
   */
  private safeGenerations(): bigint {
    const { axis, side, area } = this;
    const bounds = this.bounds();
    if (!bounds) return BigInt(MARGIN_GENERATIONS);
    const before = bounds[axis] - area[axis];
    return min(before, area[side] - before - bounds[side]) / this.speed - 1n;
  }

  /**
   * Loads the cells into a segment that is centred on the area `needed`, with room at both ends.
   */
  private load({ generation, cells }: Snapshot, needed = cells.bounds): void {
    const { axis, side } = this;
    const length = Number(needed?.[side] ?? 0) + 2 * MARGIN_GENERATIONS * Number(this.speed);
    const currentLength = this.area[side];
    // A new segment is 50% longer than necessary, so that a growing pattern seldom needs another.
    const segment =
      currentLength < length || currentLength > 8 * length
        ? this.createSegment(1.5 * length)
        : this.segment;
    const start =
      centreOf(needed ?? this.area)[axis] - rectOf(segment.world.board as Board)[side] / 2n;
    const corner = axis === 'x' ? point(start, 0) : point(0, start);
    const moved: Cells = cells.bounds ? cells.moved(difference(ORIGIN, corner)) : NO_CELLS;
    segment.restore({ generation, cells: moved });
    this.segment = segment;
    this.corner = corner;
    this.safeUntil = 0n;
  }

  private createSegment(length: number): Universe {
    const board = { ...this.tube, [this.side]: Math.ceil(length) };
    withErrorContext("the tube's cells lie too far apart", () =>
      checkBoard(board, this.world.rule),
    );
    return this.create({ ...this.world, board });
  }
}

export const tubeEngine: Engine = (world, _memory, _threads, create) => {
  const { board, rule } = world;
  if (!board || !isTube(board)) return null;
  if (usesChance(rule) || fillsEmptySpace(rule)) {
    const cause = usesChance(rule) ? 'uses chance' : 'fills empty space from nothing';
    throw new InputError(`${rule.name} cannot run in a tube, as it ${cause}; give it a size`);
  }
  return new TubeUniverse(world, board, create);
};
