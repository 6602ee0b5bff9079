import { type Lens, underLens } from '../../core/cells/cells';
import { type Point, point, type Rect, rectAt, shifted } from '../../core/geometry';
import { lowestBit } from '../../core/numbers';
import type { CircuitKernel } from '../circuit/compile';
import type { FedKernel } from '../plane/feed';
import type { View } from '../plane/plane-engine';

export interface TilesKernel extends CircuitKernel, FedKernel {
  setCapacity(tiles: number): void;
  reset(): void;
  leavesAddress(): number;
  createFromLeaves(column: number, row: number): number;
  copyToLeaves(tile: number): void;
  start(): void;
  run(generations: number, work: number): number;
  setCounting(isWanted: boolean): void;
  traceAddress(): number;
  workDone(): number;
  isOutOfRoom(): number;
  isMidGeneration(): number;
  tileCount(): number;
  find(column: number, row: number): number;
  cellsOf(tile: number): number;
  isBlank(tile: number): number;
  columnOf(tile: number): number;
  rowOf(tile: number): number;
  population(): number;
  measureBounds(): number;
  fingerprint(): bigint;
}

export const TILE_LEVEL = 5;
export const TILE_SIZE = 32;

/** Which 32-bit word of a tile's cells holds a row; see the kernel for why. */
const wordOfRow = (row: number): number => (row & 7) * 4 + (row >> 3);

/** Reads the cells of the tile kernel in place. Tile (0, 0) has its top-left at `origin`. */
export class TileView implements View {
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

  /** The tiles that hold cells. */
  occupied(): number[] {
    const tiles = [];
    for (let tile = this.kernel.tileCount() - 1; tile > 0; tile--)
      if (!this.kernel.isBlank(tile)) tiles.push(tile);
    return tiles;
  }

  paint(lens: Lens, dots: Uint8Array): void {
    const { kernel } = this;
    const words = new Int32Array(kernel.memory.buffer);
    const { left, top, size } = underLens(lens, this.origin);
    const light = (x: number, y: number): void => {
      const [across, down] = [Math.floor(x / size), Math.floor(y / size)];
      if (across >= 0 && down >= 0 && across < lens.width && down < lens.height)
        dots[down * lens.width + across] = 1;
    };
    for (const tile of this.tilesUnder(-left, -top, lens.width * size, lens.height * size)) {
      const [x, y] = [
        left + kernel.columnOf(tile) * TILE_SIZE,
        top + kernel.rowOf(tile) * TILE_SIZE,
      ];
      if (size >= TILE_SIZE) {
        light(x + TILE_SIZE / 2, y + TILE_SIZE / 2);
        continue;
      }
      const cells = kernel.cellsOf(tile) >>> 2;
      for (let row = 0, bits = 0; row < TILE_SIZE; row++) {
        // The rows of one dot are merged, and the first cell of a dot stands for them all.
        bits |= words[cells + wordOfRow(row)];
        if ((y + row + 1) & (size - 1) && row < TILE_SIZE - 1) continue;
        while (bits !== 0) {
          const column = lowestBit(bits);
          light(x + column, y + row);
          const nextDot = column + size - ((x + column) & (size - 1));
          bits = nextDot < TILE_SIZE ? bits & (-1 << nextDot) : 0;
        }
      }
    }
  }

  /** Looks up the places in the area, or goes through all the tiles if they are fewer. */
  private tilesUnder(x: number, y: number, width: number, height: number): number[] {
    const { kernel } = this;
    if ((width * height) / TILE_SIZE ** 2 > kernel.tileCount()) return this.occupied();
    if (Math.max(Math.abs(x), Math.abs(y)) > 2 ** 31 * TILE_SIZE - width - height) return [];
    const tiles = [];
    for (let row = Math.floor(y / TILE_SIZE); row * TILE_SIZE < y + height; row++) {
      for (let column = Math.floor(x / TILE_SIZE); column * TILE_SIZE < x + width; column++) {
        const tile = kernel.find(column, row);
        if (!kernel.isBlank(tile)) tiles.push(tile);
      }
    }
    return tiles;
  }
}
