import type { Cells } from '../../core/cells/cells';
import { isBitmap, type Raster } from '../../core/cells/raster';
import { ORIGIN, type Point, point, shifted } from '../../core/geometry';
import { min, twoTo } from '../../core/numbers';
import { assembled, asTree } from '../../core/quadtree/build';
import type { Quadtree } from '../../core/quadtree/quadtree';
import { ArrayStore, LEAF_SIZE, NE, NW, SE, SW, WORDS } from '../../core/quadtree/store';
import type { TableRule } from '../../core/rules/rule';
import { loadKernelFor } from '../circuit/compile';
import { NoRoom, type PlaneEngine } from '../plane/plane-engine';
import { TILE_LEVEL, TILE_SIZE, type TilesKernel, TileView } from './tile-view';

const BYTES_PER_TILE = 322;
/** About a millisecond of work. */
const TILES_PER_CALL = 20_000;
const [MS_PER_TILE, MS_PER_CALL] = [0.000035, 0.001];
/** As much of a bitmap as the kernel takes at once. */
const PIECE_BYTES = 2 ** 15;
/** Together these keep every tile's column and row within 32 bits. */
const WIDEST_TREE_LEVEL = 34;
const MOST_GENERATIONS = 2 ** 34;

/** Steps one generation at a time, and only where something is going on. */
export class Tiles implements PlaneEngine {
  view: TileView;
  private readonly kernel: TilesKernel;
  private calls = 0;
  private generationsRun = 0;

  constructor(rule: TableRule, memoryBytes: number) {
    this.kernel = loadKernelFor('tiles', rule);
    this.kernel.setCapacity(Math.floor(memoryBytes / BYTES_PER_TILE));
    this.view = new TileView(this.kernel, ORIGIN);
  }

  get effort(): number {
    return this.kernel.workDone() * MS_PER_TILE + this.calls * MS_PER_CALL;
  }

  get isMidStep(): boolean {
    return this.kernel.isMidGeneration() !== 0;
  }

  load(cells: Cells): void {
    const { kernel } = this;
    kernel.reset();
    const origin = isBitmap(cells) ? this.loadBitmap(cells) : this.loadTree(asTree(cells));
    kernel.start();
    this.generationsRun = 0;
    this.view = new TileView(kernel, origin);
  }

  private loadBitmap({ shape: { width, height, stride }, data, origin }: Raster): Point {
    const { kernel } = this;
    for (let first = 0; first < stride * height; first += PIECE_BYTES) {
      const end = Math.min(first + PIECE_BYTES, stride * height);
      new Uint8Array(kernel.memory.buffer).set(data.subarray(first, end), kernel.pieceAddress());
      if (!kernel.addPiece(first, end, stride, width)) throw new NoRoom();
    }
    return origin;
  }

  private loadTree(tree: Quadtree): Point {
    const { kernel } = this;
    if (tree.level > WIDEST_TREE_LEVEL) throw new NoRoom();
    const { words } = tree.store;
    let leaves = new Int32Array(0);
    const visit = (node: number, span: number, column: number, row: number): void => {
      if (node === 0) return;
      const half = span / 2;
      // Growing the kernel's memory leaves a view of it empty.
      if (leaves.length === 0)
        leaves = new Int32Array(kernel.memory.buffer, kernel.leavesAddress());
      for (let quadrant = NW; quadrant <= SE; quadrant++) {
        const child = words[node * WORDS + quadrant];
        if (span > 1)
          visit(child, half, column + (quadrant & 1) * half, row + (quadrant >> 1) * half);
        else leaves.set(words.subarray(child * WORDS, (child + 1) * WORDS), quadrant * WORDS);
      }
      if (span === 1 && kernel.createFromLeaves(column, row) === 0) throw new NoRoom();
    };
    visit(tree.root, Number(twoTo(tree.level - TILE_LEVEL)), 0, 0);
    return tree.origin;
  }

  export(): Quadtree {
    const { kernel } = this;
    const store = new ArrayStore();
    const leaves = [NW, NE, SW, SE].map(
      (q) =>
        new Uint16Array(kernel.memory.buffer, kernel.leavesAddress() + q * WORDS * 4, LEAF_SIZE),
    );
    const leaf = (quadrant: number): number => store.leaf(leaves[quadrant]);
    const tiles = this.view.occupied();
    // A coarse grid keeps the tree's upper nodes where they were, so HashLife knows them again.
    const left = tiles.reduce((least, tile) => Math.min(least, kernel.columnOf(tile)), 0) & -1024;
    const top = tiles.reduce((least, tile) => Math.min(least, kernel.rowOf(tile)), 0) & -1024;
    const placed = tiles.map((tile) => {
      kernel.copyToLeaves(tile);
      const node = store.branch(leaf(NW), leaf(NE), leaf(SW), leaf(SE));
      return { column: kernel.columnOf(tile) - left, row: kernel.rowOf(tile) - top, node };
    });
    return assembled(
      store,
      placed,
      TILE_LEVEL,
      shifted(this.view.origin, point(left * TILE_SIZE, top * TILE_SIZE)),
    );
  }

  advance(most: bigint): bigint {
    if (this.kernel.isOutOfRoom() || this.generationsRun > MOST_GENERATIONS) throw new NoRoom();
    const done = this.kernel.run(Number(min(most, BigInt(TILES_PER_CALL))), TILES_PER_CALL);
    this.generationsRun += done;
    this.calls++;
    return BigInt(done);
  }

  fingerprint(): string {
    const { x, y } = this.view.origin;
    return `${this.kernel.fingerprint().toString(32)},${x},${y}`;
  }
}
