// The engine for models that need more than counts of neighbours: ages, numbers, ground or turns.
// Its kernel always runs a bounded board. On the plane or a tube, that board is a window around the
// cells, which is laid out again before they can reach its edge.
// A tube is a board with one infinite side. layout.ts defines the terms of the kernel.
import { type Board, checkBoard, DEAD, isTube, visibleArea } from '../../core/board';
import { byteRaster, croppedAttributes, withAttributes } from '../../core/cells/attributes';
import type { Cells, SampleGrid } from '../../core/cells/cells';
import { Raster } from '../../core/cells/raster';
import { LimitError } from '../../core/errors';
import { boundingUnion, formatSize, ORIGIN, type Rect, rectAt, rectOf } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { formatThousands } from '../../core/numbers';
import { stepKey } from '../../core/random';
import { bareGround, EMPTY } from '../../core/rule';
import type { Edit, Snapshot, World } from '../../core/universe';
import type { Work } from '../../core/work';
import { keepsAgeOf, needsCreatureEngine } from '../../rules/model/features';
import type { Model } from '../../rules/model/model';
import { checkPlane } from '../../rules/registry';
import { CycleSkipper } from '../board/cycle-skipper';
import type { Engine } from '../engine';
import { ArrayUniverse } from '../parts/arrays/array-universe';
import { Stepper } from './stepper';
import { addCells, eraseArea, type Grid, readAttributes, visibleCells } from './transfer';

/** The empty cells around the pattern in a new window. A pattern spreads by one cell a step at most. */
const MARGIN = 32n;

const isBounded = (board: Board | null): board is Board => board !== null && !isTube(board);

export class CreatureUniverse extends ArrayUniverse {
  private readonly stepper: Stepper;
  /** The part of the world that the kernel holds. */
  private area = rectAt(ORIGIN, 0, 0);
  /** How many more generations the window is sure to hold. */
  private safeGenerations = Infinity;
  private skipper = new CycleSkipper(this);

  constructor(world: World, memoryBytes: number) {
    super(world);
    this.stepper = new Stepper(memoryBytes);
  }

  bounds(): Rect | null {
    return visibleCells(this.grid()).bounds;
  }

  override population(): bigint {
    return this.area.width * this.area.height - BigInt(this.stepper.count(EMPTY));
  }

  fingerprint(): string {
    return this.hash(!!this.model.hasAttributes);
  }

  stateFingerprint(): string {
    return this.hash(false);
  }

  paint(grid: SampleGrid, dots: Uint8Array, density?: Float64Array): void {
    const cells = this.grid();
    const visible = visibleCells(cells);
    visible.paint(grid, dots, density);
    // Zoomed out, a dot shows a creature if it covers any, or the ground would hide them all.
    if (grid.scale > 0 && cells.ground.length > 0)
      new Raster(visible.shape, cells.states, this.area).paint(grid, dots);
  }

  paintHiddenGround(grid: SampleGrid, dots: Uint8Array): void {
    const bare = bareGround(this.model);
    if (bare === undefined) return;
    const ground = this.grid().ground.map((state) => (state === bare ? EMPTY : state));
    byteRaster(ground, this.area).paint(grid, dots);
  }

  snapshot(): Snapshot {
    const { model, generation } = this;
    const grid = this.grid();
    const { shape, data } = visibleCells(grid);
    const visible = new Raster(shape, data.slice(), this.area);
    if (!model.hasAttributes) return { generation, cells: visible };
    const attributes = readAttributes(grid);
    const coversBoard = bareGround(model) !== undefined || keepsAgeOf(model, EMPTY);
    if (coversBoard) return { generation, cells: withAttributes(visible, attributes) };
    const kept = visible.bounds ? croppedAttributes(attributes, visible.bounds) : undefined;
    return { generation, cells: withAttributes(visible, kept) };
  }

  override restore(snapshot: Snapshot): void {
    // Starting values are drawn for the snapshot's generation, so that is set first.
    this.generation = snapshot.generation;
    super.restore(snapshot);
  }

  switchTo(world: World): boolean {
    if (world.board !== this.world.board || !needsCreatureEngine(world.rule)) return false;
    if (!isBounded(world.board)) checkPlane(world.rule);
    this.world = world;
    return true;
  }

  protected *nextGeneration(): Work {
    if (this.safeGenerations === 0) this.moveWindow(null);
    yield* this.stepper.step(this.key);
    this.safeGenerations--;
  }

  protected count(state: number): number {
    return this.stepper.count(state);
  }

  protected apply({ erase = [], add }: Edit): void {
    this.skipper = new CycleSkipper(this);
    if (add?.bounds && !isBounded(this.world.board)) this.moveWindow(add.bounds);
    for (const area of erase) eraseArea(this.grid(), area);
    if (add) addCells(this.grid(), add, this.key, false);
  }

  protected replace(cells: Cells, bounds = cells.bounds): void {
    const { board } = this.world;
    const area = isBounded(board) ? rectOf(board) : this.windowAround(bounds);
    const size = { width: Number(area.width), height: Number(area.height) };
    // A tube's window wraps along its length too, but no cell gets as far as those edges.
    this.stepper.load(this.model, { ...size, edges: board?.edges ?? DEAD }, area);
    this.area = area;
    this.safeGenerations = isBounded(board) ? Infinity : Number(MARGIN) - 1;
    this.skipper = new CycleSkipper(this);
    addCells(this.grid(), cells, this.key, true);
  }

  protected skipTowards(target: bigint): void {
    if (isBounded(this.world.board)) this.generation += this.skipper.skippable(target);
  }

  private get model(): Model {
    return this.world.rule as Model;
  }

  private get key(): number {
    return stepKey(this.world.seed, this.generation);
  }

  private grid(): Grid {
    return { ...this.stepper.arrays(), model: this.model, area: this.area };
  }

  private hash(withValues: boolean): string {
    if (isBounded(this.world.board)) return this.stepper.hash(withValues);
    // The same cells must have the same hash, so the window is first fitted to them.
    // The empty edit discards any half-computed step, which moving the window would corrupt.
    this.edit({});
    this.moveWindow(null);
    return `${this.area.x} ${this.area.y} ${this.area.width} ${this.stepper.hash(withValues)}`;
  }

  /** Lays the window out again around the cells, and around `extra` if that is given. */
  private moveWindow(extra: Rect | null): void {
    const { cells } = this.snapshot();
    this.replace(cells, extra ? boundingUnion(extra, cells.bounds) : cells.bounds);
  }

  private windowAround(bounds: Rect | null): Rect {
    const { x, y, width, height } = bounds ?? rectAt(ORIGIN, 1, 1);
    const padded = rectAt(
      { x: x - MARGIN, y: y - MARGIN },
      width + 2n * MARGIN,
      height + 2n * MARGIN,
    );
    const area = visibleArea(this.world.board, padded) as Rect;
    if (area.width * area.height <= LIMITS.creatureBoardCells) return area;
    throw new LimitError(
      `the cells are spread over ${formatSize(area)}, which is past the limit of ` +
        `${formatThousands(LIMITS.creatureBoardCells)} cells for ${this.model.name}`,
    );
  }
}

export const creatureEngine: Engine = (world, memoryBytes) => {
  const { rule, board } = world;
  if (!needsCreatureEngine(rule)) return null;
  if (isBounded(board)) checkBoard(board, rule);
  else checkPlane(rule);
  return new CreatureUniverse(world, memoryBytes);
};
