import type { Cells, SampleGrid } from '../../core/cells/cells';
import { Raster } from '../../core/cells/raster';
import { NO_CELLS, RunListBuilder } from '../../core/cells/run-list';
import { LimitError } from '../../core/errors';
import { containsRect, point, type Rect, rectAt } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { liveRule } from '../../core/rule';
import type { Edit, Snapshot, World } from '../../core/universe';
import type { Work } from '../../core/work';
import { isLarger, type LargerRule, maxGrowthPerStep } from '../../rules/larger/rule';
import { type BorderLine, marginLines } from '../board/border';
import { CycleSkipper } from '../board/cycle-skipper';
import type { Engine } from '../engine';
import { ArrayUniverse } from '../parts/arrays/array-universe';
import type { Threads } from '../parts/threads/thread-pool';
import { type Chunk, chunkSize, ChunkStore, type Layer } from './chunk-store';
import {
  type Extent,
  extentAt,
  grown,
  heightOf,
  intersectExtents,
  uniteExtents,
  widthOf,
} from './extent';
import { Stepper } from './stepper';

const MAX_COORDINATE = LIMITS.listedSpan / 4;
const ALLOWED_AREA = rectAt(
  point(-MAX_COORDINATE, -MAX_COORDINATE),
  2 * MAX_COORDINATE,
  2 * MAX_COORDINATE,
);
const CHUNKS_BETWEEN_PAUSES = 16;

type FilledChunk = Chunk & { box: Extent };

const boxOf = ({ x, y, width, height }: Rect): Extent =>
  extentAt(Number(x), Number(y), Number(width), Number(height));

const boxAround = (chunks: readonly FilledChunk[]): Extent | null =>
  chunks.reduce<Extent | null>((all, { box }) => uniteExtents(box, all), null);

/** Runs Larger than Life rules, whose neighbourhoods have any range, on a board or on the plane. */
export class LargerUniverse extends ArrayUniverse {
  private readonly stepper: Stepper;
  private readonly chunks: ChunkStore;
  private readonly boardBox: Extent | null;
  /** How far the pattern's bounding box can grow on each side in one generation. */
  private readonly growth: number;
  private main: Layer = new Map();
  private temporary: Layer = new Map();
  /** The copies that surround a board with the cells from across its joined edges. */
  private margin?: readonly BorderLine[];
  private skipper = new CycleSkipper(this);

  constructor(
    world: World,
    private readonly rule: LargerRule,
    memoryBytes: number,
    threads: Threads,
  ) {
    super(world);
    const { board } = world;
    const size = chunkSize(board, rule.range);
    // Most patterns lie around the origin, so the origin is put in the middle of a chunk.
    const corner = board ? 0 : -size.width / 2;
    this.stepper = new Stepper(rule, world.rule, size, board ? threads : { count: 1 });
    this.chunks = new ChunkStore(this.stepper.kernel, size, corner, this.stepper.end, memoryBytes);
    this.growth = maxGrowthPerStep(rule);
    this.boardBox = board && extentAt(0, 0, board.width, board.height);
  }

  bounds(): Rect | null {
    const box = boxAround(this.filledChunks());
    return box && rectAt(point(box.left, box.top), widthOf(box), heightOf(box));
  }

  fingerprint(): string {
    let sum = 0n;
    for (const chunk of this.filledChunks()) {
      const { left, top } = chunk.box;
      const place = BigInt(left) * 0x9e3779b97f4a7c15n + BigInt(top) * 0xc2b2ae3d27d4eb4fn;
      const [first, stride, width, rows] = this.rowsOf(chunk);
      sum += this.stepper.kernel.hashRows(first, stride, 8 * width, rows) * (2n * place + 1n);
    }
    return BigInt.asUintN(64, sum).toString(32) + this.phase;
  }

  paint(grid: SampleGrid, dots: Uint8Array, density?: Float64Array): void {
    for (const chunk of this.filledChunks()) this.view(chunk).paint(grid, dots, density);
  }

  snapshot(): Snapshot {
    const chunks = this.filledChunks();
    const cells = chunks.length === 1 ? this.copyOf(chunks[0]) : this.toRunList(chunks);
    return { generation: this.generation, cells };
  }

  protected *nextGeneration(): Work {
    const { chunks, temporary } = this;
    chunks.release(temporary);
    // For each chunk of the next generation, the current chunks whose cells can affect it.
    const sources = new Map<Chunk, FilledChunk[]>();
    const filledChunks = this.filledChunks();
    const all = boxAround(filledChunks) as Extent;
    for (const source of filledChunks) {
      const reached = this.reachOf(source.box, all);
      for (const target of chunks.findOrCreate(temporary, reached)) {
        target.box = uniteExtents(intersectExtents(reached, target.area) as Extent, target.box);
        sources.set(target, [...(sources.get(target) ?? []), source]);
      }
    }
    let done = 0;
    for (const [target, near] of sources) {
      if (++done % CHUNKS_BETWEEN_PAUSES === 0) yield;
      yield* this.stepChunk(target as FilledChunk, near);
    }
    chunks.release(temporary, ({ box }) => !box);
    [this.main, this.temporary] = [temporary, this.main];
  }

  protected count(): number {
    return this.filledChunks().reduce((sum, chunk) => {
      const [first, stride, width, rows] = this.rowsOf(chunk);
      return sum + width * rows - this.stepper.kernel.countState(first, stride, width, rows, 0);
    }, 0);
  }

  protected apply({ erase = [], add = NO_CELLS }: Edit): void {
    this.change(erase.map(boxOf), add);
  }

  protected replace(cells: Cells): void {
    this.change(
      this.filledChunks().map(({ box }) => box),
      cells,
    );
  }

  protected skipTowards(target: bigint): void {
    if (this.main.size === 0) this.generation = target;
    else this.generation += this.skipper.skippable(target);
  }

  private filledChunks(): FilledChunk[] {
    return [...this.main.values()].filter((chunk): chunk is FilledChunk => !!chunk.box);
  }

  /**
   * Returns the area that the cells in `box` can affect in one generation. `all` is the bounding
   * box of the whole pattern. Near a joined edge, the area is the whole board.
   */
  private reachOf(box: Extent, all: Extent): Extent {
    const { boardBox, rule } = this;
    if (boardBox && this.crossesEdge(box)) return boardBox;
    const reached = intersectExtents(grown(box, rule.range), grown(all, this.growth)) as Extent;
    return intersectExtents(reached, boardBox ?? reached) as Extent;
  }

  private crossesEdge(box: Extent): boolean {
    const { board } = this.world;
    if (!board || board.edges.kind === 'dead') return false;
    const { left, top, right, bottom } = grown(box, this.rule.range);
    return left < 0 || top < 0 || right > board.width || bottom > board.height;
  }

  private *stepChunk(target: FilledChunk, sources: readonly FilledChunk[]): Work {
    const { chunks, stepper } = this;
    const written = chunks.alignToVectors(target, target.box);
    const read = grown(written, this.rule.range);
    const [width, height] = [widthOf(written), heightOf(written)];
    const cells = boxAround(sources) as Extent;
    const emptyRows = this.crossesEdge(cells) ? 0 : Math.max(0, cells.top - read.top);
    this.fillPatch(read, stepper.strideFor(width), sources);
    const first = chunks.addressIn(target, written.left, written.top);
    yield* stepper.step({ width, height, emptyRows }, this.generation, first, chunks.stride);
    // The kernel writes whole SIMD vectors, so it may have written past a board's right edge.
    const overrun = intersectExtents(written, { ...written, left: target.area.right });
    if (overrun) chunks.clear(target, overrun);
    chunks.measure(target);
  }

  /** Copies the cells of an area into `patch`, the stepper's input buffer. */
  private fillPatch(area: Extent, stride: number, sources: readonly FilledChunk[]): void {
    const { chunks, world } = this;
    const { kernel, patch } = this.stepper;
    kernel.clearRect(patch, stride, stride, heightOf(area));
    for (const source of sources) {
      const part = intersectExtents(source.box, area);
      if (!part) continue;
      const to = patch + (part.top - area.top) * stride + part.left - area.left;
      const from = chunks.addressIn(source, part.left, part.top);
      kernel.copyRect(to, stride, from, chunks.stride, widthOf(part), heightOf(part));
    }
    if (!world.board || !this.crossesEdge(sources[0].box)) return;
    this.margin ??= marginLines(world.board, this.rule.range, stride);
    for (const { to, toStep, from, fromStep, count } of this.margin)
      kernel.copyCells(patch, to, toStep, from, fromStep, count);
  }

  private change(erase: readonly Extent[], add: Cells): void {
    const { chunks, main } = this;
    if (add.bounds && !containsRect(ALLOWED_AREA, add.bounds))
      throw new LimitError(`under ${this.rule.name}, the limit for coordinates is 2^48`);
    chunks.release(this.temporary);
    try {
      // Allocate the chunks first, so that running out of memory leaves the cells unchanged.
      const pieces = this.forEachPiece(add, () => undefined);
      for (const chunk of this.filledChunks()) {
        for (const part of erase.map((area) => intersectExtents(area, chunk.box)))
          if (part) chunks.clear(chunk, part);
      }
      const memory = new Uint8Array(this.stepper.kernel.memory.buffer);
      this.forEachPiece(add, (first, length, state) => {
        for (let at = first; at < first + length; at++) memory[at] = state;
      });
      for (const chunk of pieces)
        chunk.box = uniteExtents(
          intersectExtents(boxOf(add.bounds as Rect), chunk.area) as Extent,
          chunk.box,
        );
      main.forEach((chunk) => chunks.measure(chunk));
      this.skipper = new CycleSkipper(this);
    } finally {
      chunks.release(main, ({ box }) => !box);
    }
  }

  /**
   * Splits the cells' runs at the edges of the chunks, visits each piece, and returns those chunks.
   */
  private forEachPiece(
    cells: Cells,
    visit: (address: number, length: number, state: number) => void,
  ): Set<Chunk> {
    const touched = new Set<Chunk>();
    if (!cells.bounds) return touched;
    const { left, top } = boxOf(cells.bounds);
    let chunk: Chunk | undefined;
    for (const run of cells.runs()) {
      const y = top + run.y;
      for (let x = left + run.x, end = x + run.length; x < end; x = chunk.area.right) {
        if (!chunk || x < chunk.area.left || x >= chunk.area.right || y >= chunk.area.bottom)
          touched.add((chunk = this.chunks.findOrCreate(this.main, extentAt(x, y, 1, 1))[0]));
        visit(this.chunks.addressIn(chunk, x, y), Math.min(end, chunk.area.right) - x, run.state);
      }
    }
    return touched;
  }

  private rowsOf(chunk: FilledChunk): [first: number, stride: number, width: number, rows: number] {
    const { box } = chunk;
    const first = this.chunks.addressIn(chunk, box.left, box.top);
    return [first, this.chunks.stride, widthOf(box), heightOf(box)];
  }

  /** Wraps the chunk's cells as a raster, without copying them. */
  private view(chunk: FilledChunk): Raster {
    const [first, stride, width, height] = this.rowsOf(chunk);
    const data = new Uint8Array(this.stepper.kernel.memory.buffer, first);
    const corner = point(chunk.box.left, chunk.box.top);
    return new Raster({ width, height, depth: 8, stride }, data, corner);
  }

  private copyOf(chunk: FilledChunk): Cells {
    const { shape, data, origin } = this.view(chunk);
    const { width, height, stride } = shape;
    const copy = new Uint8Array(width * height);
    for (let y = 0; y < height; y++)
      copy.set(data.subarray(y * stride, y * stride + width), y * width);
    return new Raster({ ...shape, stride: width }, copy, origin, this.population(), this.bounds());
  }

  private toRunList(chunks: readonly FilledChunk[]): Cells {
    const memory = new Uint8Array(this.stepper.kernel.memory.buffer);
    const builder = new RunListBuilder();
    const bands = new Map<number, FilledChunk[]>();
    for (const chunk of chunks.toSorted(
      (a, b) => a.area.top - b.area.top || a.area.left - b.area.left,
    ))
      bands.set(chunk.area.top, [...(bands.get(chunk.area.top) ?? []), chunk]);
    for (const band of bands.values()) {
      for (let y = band[0].area.top; y < band[0].area.bottom; y++) {
        for (const chunk of band.filter(({ box }) => y >= box.top && y < box.bottom)) {
          const { left, right } = chunk.box;
          for (let x = left, at = this.chunks.addressIn(chunk, x, y); x < right; x++, at++)
            if (memory[at]) builder.add(x, y, 1, memory[at]);
        }
      }
    }
    return builder.build();
  }
}

export const largerEngine: Engine = (world, memoryBytes, threads) => {
  const rule = liveRule(world.rule);
  return isLarger(rule) ? new LargerUniverse(world, rule, memoryBytes, threads) : null;
};
