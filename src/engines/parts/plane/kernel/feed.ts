// Cuts what ../feed.ts sends into words of 32 cells, for either engine. It comes in pieces, and is
// the rows of core/cells/raster.ts or the stream of core/cells/run-list.ts.

/** Adds cells to row `y`, from x = 32 * column on. Gives false if there is no room. */
type AddWord = (column: i32, y: i32, cells: u32) => bool;

const PIECE = memory.data(1 << 13);
const NEW_ROW: u64 = 0;

let x = 0;
let y = 0;
/** Of a bitmap, the bytes of a row and the cells that count. Runs have a stride of 0. */
let stride = 0;
let width = 0;
/** The column in a stream that is column 0 here. */
let left: i64 = 0;
// A run's state and two numbers, which may be cut off by the end of a piece.
const ENTRY = memory.data(24, 8);
let field: usize = 0;
let digits: u64 = 0;

export function pieceAddress(): usize {
  return PIECE;
}

export function expectBitmap(rowBytes: i32, rowCells: i32): void {
  x = y = 0;
  stride = rowBytes;
  width = rowCells;
}

export function expectRuns(leftColumn: f64): void {
  x = y = stride = 0;
  field = 0;
  digits = 0;
  left = <i64>leftColumn;
}

export function cutPiece(bytes: usize, add: AddWord): bool {
  for (let at = PIECE; at < PIECE + bytes; at++) {
    const fits =
      stride == 0 ? takeFromStream(load<u8>(at), add) : takeFromBitmap(load<u8>(at), add);
    if (!fits) return false;
  }
  return true;
}

function takeFromBitmap(byte: u32, add: AddWord): bool {
  const cells = byte & ((1 << min(8, max(0, width - x))) - 1);
  const fits = cells == 0 || add(x >> 5, y, cells << (x & 31));
  x += 8;
  if (x == 8 * stride) {
    x = 0;
    y++;
  }
  return fits;
}

function takeFromStream(byte: u64, add: AddWord): bool {
  const isState = field == 0;
  const earlier = digits == 0 ? 0 : load<u64>(ENTRY + field * 8);
  store<u64>(ENTRY + field * 8, isState ? byte : earlier | ((byte & 127) << (7 * digits)));
  digits = !isState && byte >= 128 ? digits + 1 : 0;
  if (digits != 0 || ++field < 3) return true;
  field = 0;
  return takeEntry(load<u64>(ENTRY), <i32>load<i64>(ENTRY, 8), load<i64>(ENTRY, 16), add);
}

function takeEntry(state: u64, skip: i32, figure: i64, add: AddWord): bool {
  if (state == NEW_ROW) {
    y += skip;
    x = <i32>((figure & 1 ? (1 - figure) / 2 : figure / 2) - left);
    return true;
  }
  const start = x + skip;
  x = start + <i32>figure;
  for (let word = start & ~31; word < x; word += 32) {
    const cells =
      (u32.MAX_VALUE << max(0, start - word)) & (u32.MAX_VALUE >> max(0, word + 32 - x));
    if (!add(word >> 5, y, cells)) return false;
  }
  return true;
}
