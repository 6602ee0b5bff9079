// The quick way through a large, plain RLE body. JavaScript would spend longer warming up to it
// than the engines take over many a run. Whatever the kernel gives up on, body.ts reads.
import { Raster, rasterShape } from '../../core/cells/raster';
import { ORIGIN, point, rectAt, type Size } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { type Kernel, loadKernel, newMemory, reserve } from '../../core/wasm';
import type { Lines } from '../lines';

type Tally = 'bytesRead' | 'lineBreaks' | 'population' | 'left' | 'top' | 'right' | 'bottom';

interface RleKernel extends Kernel, Record<Tally, { readonly value: number }> {
  textAddress(): number;
  cellsAddress(): number;
  setShape(width: number, height: number, stride: number): void;
  read(bytes: number): number;
}

const [MORE, ENDED] = [0, 1];
const PIECE_BYTES = 2 ** 15;
const SHORTEST_BODY_BYTES = 2 ** 12;
/** How much larger than its text a raster may be. A sparser pattern is better kept as runs. */
const MOST_GROWTH = 8;
const LONGEST_SIDE = 2 ** 28;

/** Reads two-state cells from byte `start` on, and moves to their `!`. Or gives null, and stays. */
export function readDenseBody(lines: Lines, start: number, box: Size): Raster | null {
  const text = lines.bytes.subarray(start);
  const shape = rasterShape(box, 2);
  const cellBytes = shape.stride * shape.height;
  const isTooLarge =
    Math.max(box.width, box.height) > LONGEST_SIDE || cellBytes * 8 > LIMITS.listedCells;
  if (isTooLarge || text.length < Math.max(SHORTEST_BODY_BYTES, cellBytes / MOST_GROWTH))
    return null;

  const kernel = loadKernel<RleKernel>('rle', { env: { memory: newMemory() } });
  // The kernel writes whole words of eight bytes.
  reserve(kernel, kernel.cellsAddress() + cellBytes + 8);
  kernel.setShape(shape.width, shape.height, shape.stride);
  const piece = new Uint8Array(kernel.memory.buffer, kernel.textAddress(), PIECE_BYTES);
  let status = MORE;
  for (let at = 0; at < text.length && status === MORE; at += PIECE_BYTES) {
    piece.set(text.subarray(at, at + PIECE_BYTES));
    status = kernel.read(Math.min(PIECE_BYTES, text.length - at));
  }
  const { left, top, right, bottom, population } = kernel;
  if (status !== ENDED || population.value === 0) return null;

  lines.skipTo(start + kernel.bytesRead.value, kernel.lineBreaks.value);
  const data = new Uint8Array(kernel.memory.buffer, kernel.cellsAddress(), cellBytes);
  const corner = point(left.value, top.value);
  const bounds = rectAt(corner, right.value - left.value, bottom.value - top.value);
  return new Raster(shape, data, ORIGIN, BigInt(population.value), bounds);
}
