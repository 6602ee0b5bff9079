// The two forms in which live cells leave the kernel: the rows of core/cells/raster.ts, or the
// stream of core/cells/run-list.ts. Either starts at OUTPUT.

export const OUTPUT: usize = 1 << 16;

export function setBits(first: u64, length: u32): void {
  const last = first + length - 1;
  const lastWord = OUTPUT + <usize>(last >> 6) * 8;
  let word = OUTPUT + <usize>(first >> 6) * 8;
  let bits = u64.MAX_VALUE << (first & 63);
  for (; word < lastWord; word += 8, bits = u64.MAX_VALUE) store<u64>(word, load<u64>(word) | bits);
  store<u64>(word, load<u64>(word) | (bits & (u64.MAX_VALUE >> (63 - (last & 63)))));
}

const NEW_ROW: u32 = 0;
const ALIVE: u32 = 1;

export let streamEnd: usize = OUTPUT;
// The latest run. Its length is written last, so that it can be written again if it grows.
let lengthAddress: usize = 0;
let runRow: u32 = 0;
let runStart: u32 = 0;
let runEnd: u32 = 0;

function writeNumber(value: u32): void {
  for (; value >= 128; value >>= 7) store<u8>(streamEnd++, value | 128);
  store<u8>(streamEnd++, value);
}

function startRow(column: u32, row: u32, rowsDown: u32): void {
  writeNumber(NEW_ROW);
  writeNumber(rowsDown);
  writeNumber(2 * column);
  runRow = row;
  runEnd = column;
}

export function listRun(column: u32, row: u32, length: u32): void {
  const isFirst = streamEnd == OUTPUT;
  if (isFirst || row != runRow || column != runEnd) {
    if (isFirst || row != runRow) startRow(column, row, isFirst ? 0 : row - runRow);
    writeNumber(ALIVE);
    writeNumber(column - runEnd);
    lengthAddress = streamEnd;
    runStart = column;
  }
  runEnd = column + length;
  streamEnd = lengthAddress;
  writeNumber(runEnd - runStart);
}
