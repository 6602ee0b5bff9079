// Reads the plainest RLE: counts, `b`, `o`, `$` and line breaks, up to a `!`, all within the box
// that the header states. At anything else it gives up.
import { listRun, OUTPUT, setBits } from './output';

export { streamEnd } from './output';

/** The piece of the file that is being read. */
const TEXT: usize = 1 << 10;

const MORE = 0;
const ENDED = 1;
const NOT_PLAIN = 2;

const LF: u32 = 0x0a;
const CR: u32 = 0x0d;
const SPACE: u32 = 0x20;
const BANG: u32 = 0x21;
const DOLLAR: u32 = 0x24;
const ZERO: u32 = 0x30;
const DEAD: u32 = 0x62;
const ALIVE: u32 = 0x6f;

let width: u32 = 0;
let height: u32 = 0;
let rowBits: u64 = 0;
let column: u32 = 0;
let row: u32 = 0;
/** A count may be cut off from its letter by the end of a line, or of a piece. */
let count: u32 = 0;
let lastCrAt: i32 = -2;

export let bytesRead: i32 = 0;
export let lineBreaks: u32 = 0;
export let population: f64 = 0;
/** The box around the live cells. */
export let left: u32 = 0;
export let top: u32 = 0;
export let right: u32 = 0;
export let bottom: u32 = 0;

export function textAddress(): usize {
  return TEXT;
}

export function outputAddress(): usize {
  return OUTPUT;
}

/** Neither side may pass 2^28, so that no count or place overflows. A stride of 0 asks for runs. */
export function setShape(columns: u32, rows: u32, stride: u32): void {
  width = left = columns;
  height = top = rows;
  rowBits = <u64>stride * 8;
}

function addRun(length: u32): void {
  if (rowBits == 0) listRun(column, row, length);
  else setBits(row * rowBits + column, length);
  population += length;
  left = min(left, column);
  top = min(top, row);
  right = max(right, column + length);
  bottom = row + 1;
}

/** Gives false if the letter is not plain, or leads out of the box. */
function obey(letter: u32, length: u32): bool {
  if (letter == DOLLAR) {
    column = 0;
    row += length;
    return row <= height;
  }
  if (column + length > width || row == height) return false;
  if (letter == ALIVE) addRun(length);
  column += length;
  return letter == ALIVE || letter == DEAD;
}

/** Reads the next piece, which is this many bytes long. */
export function read(bytes: i32): i32 {
  for (let at = 0; at < bytes; at++) {
    const byte = <u32>load<u8>(TEXT + at);
    if (byte - ZERO < 10) {
      count = count * 10 + byte - ZERO;
      if (count > 1 << 28) return NOT_PLAIN;
    } else if (byte > BANG) {
      if (!obey(byte, max(count, 1))) return NOT_PLAIN;
      count = 0;
    } else if (byte == BANG) {
      bytesRead += at;
      return ENDED;
    } else if (byte == CR) {
      lineBreaks++;
      lastCrAt = bytesRead + at;
    } else if (byte == LF) {
      if (lastCrAt != bytesRead + at - 1) lineBreaks++;
    } else if (byte != SPACE) return NOT_PLAIN;
  }
  bytesRead += bytes;
  return MORE;
}
