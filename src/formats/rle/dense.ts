// The quick way through a large, plain RLE body. JavaScript would spend longer warming up to it
// than the engines take over many a run. Whatever the kernel gives up on, body.ts reads.
import { Raster, rasterShape } from '../../core/cells/raster';
import { ORIGIN, point, rectAt, type Size } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { type Kernel, loadKernel, newMemory, reserve } from '../../core/wasm';
import type { Source } from '../source';

type Tally = 'bytesRead' | 'lineBreaks' | 'population' | 'left' | 'top' | 'right' | 'bottom';

interface RleKernel extends Kernel, Record<Tally, { readonly value: number }> {
  textAddress(): number;
  cellsAddress(): number;
  setShape(width: number, height: number, stride: number): void;
  read(bytes: number): number;
}

export interface DenseBody {
  readonly cells: Raster;
  /** The byte of the `!`, and the line breaks on the way there. */
  readonly end: number;
  readonly lineBreaks: number;
}

const [MORE, ENDED] = [0, 1];
const PIECE_BYTES = 2 ** 15;
/** How much larger than its text a raster may be. A sparser pattern is better kept as runs. */
const MOST_GROWTH = 8;
const LONGEST_SIDE = 2 ** 28;

/** Reads two-state cells from byte `start` on. Gives null if they are sparse, or not plain. */
export function readDenseBody(source: Source, start: number, box: Size): DenseBody | null {
  const shape = rasterShape(box, 2);
  const cellBytes = shape.stride * shape.height;
  const isTooLarge =
    Math.max(box.width, box.height) > LONGEST_SIDE || cellBytes * 8 > LIMITS.listedCells;
  if (isTooLarge || cellBytes > MOST_GROWTH * (source.length - start)) return null;

  const kernel = loadKernel<RleKernel>('rle', { env: { memory: newMemory() } });
  // The kernel writes whole words of eight bytes.
  reserve(kernel, kernel.cellsAddress() + cellBytes + 8);
  kernel.setShape(shape.width, shape.height, shape.stride);
  const piece = new Uint8Array(kernel.memory.buffer, kernel.textAddress(), PIECE_BYTES);
  let status = MORE;
  for (let at = start; status === MORE; at = start + kernel.bytesRead.value) {
    const length = source.copy(piece, at);
    if (length === 0) return null;
    status = kernel.read(length);
  }
  const { left, top, right, bottom, population } = kernel;
  if (status !== ENDED || population.value === 0) return null;

  const data = new Uint8Array(kernel.memory.buffer, kernel.cellsAddress(), cellBytes);
  const corner = point(left.value, top.value);
  const bounds = rectAt(corner, right.value - left.value, bottom.value - top.value);
  return {
    cells: new Raster(shape, data, ORIGIN, BigInt(population.value), bounds),
    end: start + kernel.bytesRead.value,
    lineBreaks: kernel.lineBreaks.value,
  };
}
