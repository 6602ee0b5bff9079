// Configures the Larger than Life kernel for a rule, and steps one patch at a time. A patch is a
// rectangle of cells that has been copied into an input buffer, with a margin as wide as the range.
import type { Size } from '../../core/geometry';
import { hasMarks, type Rule } from '../../core/rule';
import type { Work } from '../../core/work';
import { type LargerRule, shiftCounts, shownConditions } from '../../rules/larger/rule';
import { weightsOf } from '../../rules/larger/shapes';
import { type Kernel, loadKernel, newMemory, reserve } from '../../runtime/wasm';
import type { ArrayKernel } from '../parts/arrays/array-universe';
import { sharedMemoryFor, ThreadPool, type Threads } from '../parts/threads/thread-pool';
import { roundUpToVector } from './extent';
import { inPairs, linesOf } from './lines';

/** The kernel's variables in which `measure` leaves the bounding box that it found. */
type Measure = Record<'left' | 'top' | 'right' | 'bottom', { readonly value: number }>;

/** The exports of kernel/index.ts. They are described where the kernel defines them. */
export interface LargerKernel extends Kernel, Measure, Omit<ArrayKernel, 'stepRows'> {
  useRule(range: number, states: number, hasMarks: boolean, countBytes: number): void;
  setWallNeighbours(neighbours: number): void;
  useLines(first: number, count: number, range: number, aliveMask: number): void;
  useSpans(first: number, count: number): void;
  beginPatch(
    source: number,
    sourceStride: number,
    target: number,
    targetStride: number,
    width: number,
    workspace: number,
  ): void;
  stepRows(first: number, end: number): void;
  clearRect(first: number, stride: number, width: number, rows: number): void;
  copyRect(
    to: number,
    toStride: number,
    from: number,
    fromStride: number,
    width: number,
    rows: number,
  ): void;
  measure(first: number, stride: number, width: number, rows: number): boolean;
}

/** The size of a patch does not include its margin. */
interface Patch extends Size {
  /** The number of rows, from the top of the margin, that are known to be empty. */
  readonly emptyRows: number;
}

const BIRTH = 1;
const SURVIVAL = 2;
/**
 * About a millisecond of work, counting each cell once for every pass that the kernel makes over
 * it.
 */
const WORK_BETWEEN_PAUSES = 2 ** 23;
/**
 * A thread's band also reads a range of rows above and below it, so it should be many ranges high.
 */
const RANGES_PER_BAND = 16;
const MIN_CELLS_FOR_THREADS = 2 ** 18;

export class Stepper {
  readonly kernel: LargerKernel;
  /** The address of the input buffer, which the caller fills before each step. */
  readonly patch: number;
  /** The first address that the stepper does not use. */
  end: number;
  private readonly pool?: ThreadPool;
  private readonly workspace: number;
  private readonly workspaceBytes: number;
  /** The intervals of counts that cause birth or survival, for even and for odd generations. */
  private readonly spans: readonly (readonly [address: number, count: number])[];
  /** Roughly how many passes the kernel makes over each row. */
  private readonly passes: number;

  /** `worldRule` is either `rule` or a History rule based on it. No patch may exceed `largest`. */
  constructor(
    private readonly rule: LargerRule,
    worldRule: Rule,
    largest: Size,
    maxThreads: Threads,
  ) {
    const { range } = rule;
    const [minCount, maxCount] = rule.span;
    const bands = Math.ceil(largest.height / (RANGES_PER_BAND * range));
    const threads = { ...maxThreads, count: Math.min(maxThreads.count, bands) };
    const shared = sharedMemoryFor(
      threads,
      largest.width * largest.height >= MIN_CELLS_FOR_THREADS,
    );
    const kernel = loadKernel<LargerKernel>('larger', { env: { memory: shared ?? newMemory() } });
    this.kernel = kernel;
    this.pool = shared && new ThreadPool(kernel, { name: 'larger' }, threads);
    this.end = kernel.heapStart();

    const weights = weightsOf(rule.shape, range);
    const middleWeight = weights(0, 0);
    const lines = inPairs(linesOf(weights, range));
    const possibleCounts = maxCount - minCount + Math.abs(middleWeight) + 1;
    const fitsByte = possibleCounts <= 2 ** 8 && lines.every(({ weight }) => weight === 1);
    const countBytes = fitsByte ? 1 : possibleCounts <= 2 ** 16 ? 2 : 4;
    kernel.useRule(range, rule.states.length, hasMarks(worldRule), countBytes);
    kernel.setWallNeighbours(worldRule.neighbours);
    const rows = lines.map((line) => [line.direction, line.weight, line.added, line.subtracted]);
    kernel.useLines(
      this.storeNumbers(rows.flat(2)),
      lines.length,
      range,
      // Under a History rule every odd state is alive. Otherwise only state 1 is.
      hasMarks(worldRule) ? 1 : 255,
    );
    this.spans = [0n, 1n].map((generation) => {
      const { births, survivals } = shownConditions(rule, generation);
      // The kernel counts the middle cell like any other, which needs fewer lines. The survival
      // intervals are raised by its weight to compensate.
      const spans = [
        ...births.map(([min, max]) => [min, max - min, BIRTH]),
        ...shiftCounts(survivals, middleWeight).map(([min, max]) => [min, max - min, SURVIVAL]),
      ];
      return [this.storeNumbers(spans.flat()), spans.length];
    });
    this.passes = lines.length + this.spans[0][1] + 2;

    const stride = this.strideFor(largest.width);
    const directions = new Set(lines.map(({ direction }) => direction)).size;
    this.patch = this.allocate(stride * (largest.height + 2 * range));
    // A workspace holds a row of conditions, a row of counts, and for each direction a ring buffer
    // of padded rows of running sums (see kernel/step.ts and kernel/counts.ts).
    this.workspaceBytes = (2 + directions * (2 * range + 3)) * (stride * countBytes + 32);
    this.workspace = this.allocate(this.workspaceBytes * (shared ? threads.count : 1));
  }

  strideFor(width: number): number {
    return roundUpToVector(width) + roundUpToVector(2 * this.rule.range);
  }

  /** Writes the patch's next generation to `target`, rounding the width up to whole vectors. */
  *step(patch: Patch, generation: bigint, target: number, targetStride: number): Work {
    const { width, height } = patch;
    const { kernel } = this;
    const stride = this.strideFor(width);
    const rows = height + 2 * this.rule.range;
    const band = Math.ceil(WORK_BETWEEN_PAUSES / (stride * this.passes));
    kernel.useSpans(...this.spans[Number(generation % 2n)]);
    if (this.pool) return yield* this.stepOnPool(this.pool, patch, band, target, targetStride);
    kernel.beginPatch(
      this.patch,
      stride,
      target,
      targetStride,
      roundUpToVector(width),
      this.workspace,
    );
    const first = Math.min(patch.emptyRows, 2 * this.rule.range);
    for (let row = first; row < rows; row += band) {
      if (row > first) yield;
      kernel.stepRows(row, Math.min(rows, row + band));
    }
  }

  private *stepOnPool(
    pool: ThreadPool,
    { width, height }: Size,
    band: number,
    target: number,
    targetStride: number,
  ): Work {
    const stride = this.strideFor(width);
    const minRows = RANGES_PER_BAND * this.rule.range;
    const rowsAtOnce = Math.max(band, minRows) * pool.threads.count;
    for (let top = 0; top < height; top += rowsAtOnce) {
      if (top > 0) yield;
      pool.runInParallel(
        'stepBand',
        [top, Math.min(height, top + rowsAtOnce)],
        minRows,
        (y, rows) => [
          this.patch + y * stride,
          stride,
          target + y * targetStride,
          targetStride,
          roundUpToVector(width),
          rows,
          this.workspace,
          this.workspaceBytes,
        ],
      );
    }
  }

  private allocate(bytes: number): number {
    const address = roundUpToVector(this.end);
    this.end = roundUpToVector(address + bytes);
    return address;
  }

  private storeNumbers(numbers: readonly number[]): number {
    const address = this.allocate(4 * numbers.length);
    reserve(this.kernel, this.end);
    new Int32Array(this.kernel.memory.buffer, address).set(numbers);
    return address;
  }
}
