// The farmers' moves, which come after births and deaths and go strictly in reading order.
// A cell is free while it is empty in both the main and the temporary array.
import { chanceAt } from './chance';
import { locate } from './host';
import { EMPTY, FARMER, is, neighbours } from './species';

/** The addresses of one farmer's free neighbours, in reading order. */
const CHOICES = memory.data(9 * 4, 4);

/** Adds a cell to the choices if it is free, and gives their new number. No branch to mispredict. */
function offer(count: usize, cell: usize, toTemporary: usize): usize {
  store<usize>(CHOICES + count * 4, cell);
  return count + <usize>((load<u8>(cell) | load<u8>(cell + toTemporary)) == 0);
}

function offerThree(count: usize, middle: usize, toTemporary: usize): usize {
  return offer(
    offer(offer(count, middle - 1, toTemporary), middle, toTemporary),
    middle + 1,
    toTemporary,
  );
}

function choicesInside(farmer: usize, toTemporary: usize, stride: usize): usize {
  let count = offerThree(0, farmer - stride, toTemporary);
  count = offer(offer(count, farmer - 1, toTemporary), farmer + 1, toTemporary);
  return offerThree(count, farmer + stride, toTemporary);
}

/** At a patch's edge only the host knows the neighbours. On a tiny board some are the same cell. */
function choicesAtEdge(x: f64, y: f64, toTemporary: usize): usize {
  let count: usize = 0;
  for (let place = 0; place < 9; place++) {
    const cell = locate(x + ((place % 3) - 1), y + (place / 3 - 1));
    let isNew = cell != 0;
    for (let earlier: usize = 0; earlier < count; earlier++) {
      if (load<usize>(CHOICES + earlier * 4) == cell) isNew = false;
    }
    if (isNew) count = offer(count, cell, toTemporary);
  }
  return count;
}

/** Moves the farmers of one row, whose first cell lies at (`left`, `y`) in the world. */
export function moveFarmers(
  source: usize,
  target: usize,
  stride: usize,
  width: i32,
  left: f64,
  y: f64,
  isEdgeRow: bool,
): void {
  const toTemporary = target - source;
  for (let start = 0; start < width; start += 16) {
    const farmers = is(v128.load(source + start), FARMER);
    if (!v128.any_true(farmers)) continue;
    const hemmedIn = is(neighbours(source + start, stride, EMPTY), 0);
    let lanes = i8x16.bitmask(v128.andnot(farmers, hemmedIn)) & ((1 << min(16, width - start)) - 1);
    for (; lanes != 0; lanes &= lanes - 1) {
      const x = start + ctz(lanes);
      const count =
        isEdgeRow || x == 0 || x == width - 1
          ? choicesAtEdge(left + x, y, toTemporary)
          : choicesInside(source + x, toTemporary, stride);
      // With no choice the pick is 0, and the farmer is put back where it stood.
      store<usize>(CHOICES + count * 4, source + x);
      const pick = <usize>((<u64>chanceAt(<u32>(<i64>left) + x, <u32>(<i64>y)) * count) >> 32);
      store<u8>(target + x, EMPTY);
      store<u8>(load<usize>(CHOICES + pick * 4) + toTemporary, FARMER);
    }
  }
}
