import { offsetInSampleGrid, type SampleGrid } from '../../../core/cells/cells';
import { point, type Point, type Rect, rectAt, shifted } from '../../../core/geometry';
import { lowestBit } from '../../../core/numbers';
import { LEAF_LEVEL, LEAF_SIZE } from '../../../core/quadtree/store';
import type { CircuitKernel } from '../../parts/circuit/compile';
import type { StreamingKernel } from '../../parts/plane/cell-stream';
import type { CellsView } from '../../parts/plane/plane-engine';

export interface TilesKernel extends CircuitKernel, StreamingKernel {
  setCapacity(tiles: number): void;
  reset(): void;
  leavesAddress(): number;
  createFromLeaves(column: number, row: number): number;
  copyToLeaves(tile: number): void;
  start(): void;
  run(generations: number, work: number): number;
  openRounds(threads: number): void;
  leadRound(first: number, end: number, shares: number): void;
  waitForRound(): number;
  closeRounds(): void;
  closeBlocks(end: number, done: number): number;
  traceLength(): number;
  nextTile(): number;
  workOfLastGeneration(): number;
  setCounting(isWanted: boolean): void;
  traceAddress(): number;
  workDone(): number;
  isOutOfRoom(): number;
  isMidGeneration(): number;
  tileCount(): number;
  isBlank(tile: number): number;
  columnOf(tile: number): number;
  rowOf(tile: number): number;
  population(): number;
  measureBounds(): number;
  fingerprint(): bigint;
  maxDots(): number;
  paint(left: number, top: number, dotSize: number, width: number, height: number): number;
}

export const TILE_LEVEL = 5;
export const TILE_SIZE = 32;

/** Reads the cells of the tile kernel in place. Tile (0, 0) has its top-left at `origin`. */
export class TileView implements CellsView {
  constructor(
    private readonly kernel: TilesKernel,
    readonly origin: Point,
  ) {}

  get population(): bigint {
    return BigInt(this.kernel.population());
  }

  get bounds(): Rect | null {
    const address = this.kernel.measureBounds();
    const [left, top, right, bottom] = new Float64Array(this.kernel.memory.buffer, address, 4);
    return left < right
      ? rectAt(shifted(this.origin, point(left, top)), right - left, bottom - top)
      : null;
  }

  /** Returns the numbers of the tiles that have live cells. */
  occupiedTiles(): number[] {
    const tiles = [];
    for (let tile = this.kernel.tileCount() - 1; tile > 0; tile--)
      if (!this.kernel.isBlank(tile)) tiles.push(tile);
    return tiles;
  }

  /** Paints in horizontal bands, because the kernel's buffer may be smaller than the picture. */
  paint(grid: SampleGrid, dots: Uint8Array, density?: Float64Array): void {
    if (density) return this.paintDensity(grid, dots, density);
    const { kernel } = this;
    const { left, top, size } = offsetInSampleGrid(grid, this.origin);
    const bandRows = Math.floor(kernel.maxDots() / grid.width);
    for (let first = 0; first < grid.height; first += bandRows) {
      const rows = Math.min(bandRows, grid.height - first);
      const address = kernel.paint(left, top - first * size, size, grid.width, rows);
      dots.set(
        new Uint8Array(kernel.memory.buffer, address, rows * grid.width),
        first * grid.width,
      );
    }
  }

  private paintDensity(grid: SampleGrid, dots: Uint8Array, density: Float64Array): void {
    const { kernel } = this;
    const { left, top, size } = offsetInSampleGrid(grid, this.origin);
    const rows = new Uint16Array(kernel.memory.buffer, kernel.leavesAddress(), 4 * LEAF_SIZE);
    for (const tile of this.occupiedTiles()) {
      const x = left + kernel.columnOf(tile) * TILE_SIZE;
      const y = top + kernel.rowOf(tile) * TILE_SIZE;
      if (Math.min(x, y) <= -TILE_SIZE || x >= grid.width * size || y >= grid.height * size)
        continue;
      kernel.copyToLeaves(tile);
      for (let n = 0; n < rows.length; n++) {
        const leaf = n >> LEAF_LEVEL;
        const down = Math.floor((y + (leaf >> 1) * LEAF_SIZE + (n % LEAF_SIZE)) / size);
        if (down < 0 || down >= grid.height) continue;
        for (let bits = rows[n]; bits; bits &= bits - 1) {
          const across = Math.floor((x + (leaf & 1) * LEAF_SIZE + lowestBit(bits)) / size);
          if (across < 0 || across >= grid.width) continue;
          dots[down * grid.width + across] = 1;
          density[down * grid.width + across] += 1 / (size * size);
        }
      }
    }
  }
}
