// The random numbers of one creature's turn, or of one cell's new state. They form a sequence that
// starts from one of the cell's own draws (see parts/bytes/kernel/chance.ts).
import { drawAt, GOLDEN_RATIO, scramble } from '../../parts/bytes/kernel/chance';
import { left, top, width } from './board';

// A cell has 256 independent draws in each step. The rules use those from 0 up, so these are the last.
export const TURN_DRAW: u32 = 255;
export const NUMBERS_DRAW: u32 = 254;

let counter: u32 = 0;

export function drawOfCell(cell: i32, draw: u32): u32 {
  const y = <i32>(<u32>cell / <u32>width);
  return drawAt(left + cell - y * width, top + y, draw);
}

export function startSequence(draw: u32): void {
  counter = draw;
}

export function nextDraw(): u32 {
  counter += GOLDEN_RATIO;
  return scramble(counter);
}

/** A whole number from 0 up to, but not including, `count`. */
export function randomBelow(count: i32): i32 {
  return <i32>((<u64>nextDraw() * <u64>count) >> 32);
}
