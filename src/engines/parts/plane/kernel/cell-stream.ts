// Decodes the bytes that ../cell-stream.ts sends into words of 32 cells, for the HashLife and tile
// kernels. The bytes arrive in pieces, and are either the rows of a bitmap (core/cells/raster.ts)
// or an encoded run list (core/cells/run-list.ts).

/** Adds 32 cells to row `y`, starting at x = 32 * column. Returns false if there is no room. */
type AddWord = (column: i32, y: i32, cells: u32) => bool;

const PIECE = memory.data(1 << 13);
const NEW_ROW: u64 = 0;

let x = 0;
let y = 0;
/**
 * The bytes and the cells in one row of a bitmap. A stride of 0 means that the input is a run list.
 */
let stride = 0;
let width = 0;
/** The run list's x coordinate that becomes column 0 here. */
let left: i64 = 0;
// The entry being decoded: a state and two variable-length numbers. It may span two pieces.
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

export function decodePiece(bytes: usize, add: AddWord): bool {
  for (let at = PIECE; at < PIECE + bytes; at++) {
    const fits =
      stride == 0 ? decodeRunListByte(load<u8>(at), add) : decodeBitmapByte(load<u8>(at), add);
    if (!fits) return false;
  }
  return true;
}

function decodeBitmapByte(byte: u32, add: AddWord): bool {
  const cells = byte & ((1 << min(8, max(0, width - x))) - 1);
  const fits = cells == 0 || add(x >> 5, y, cells << (x & 31));
  x += 8;
  if (x == 8 * stride) {
    x = 0;
    y++;
  }
  return fits;
}

function decodeRunListByte(byte: u64, add: AddWord): bool {
  const isState = field == 0;
  const earlier = digits == 0 ? 0 : load<u64>(ENTRY + field * 8);
  store<u64>(ENTRY + field * 8, isState ? byte : earlier | ((byte & 127) << (7 * digits)));
  digits = !isState && byte >= 128 ? digits + 1 : 0;
  if (digits != 0 || ++field < 3) return true;
  field = 0;
  return addEntry(load<u64>(ENTRY), <i32>load<i64>(ENTRY, 8), load<i64>(ENTRY, 16), add);
}

function addEntry(state: u64, skip: i32, value: i64, add: AddWord): bool {
  // A new row's `value` is its first column, with the sign in the lowest bit. A run's is its
  // length.
  if (state == NEW_ROW) {
    y += skip;
    x = <i32>((value & 1 ? (1 - value) / 2 : value / 2) - left);
    return true;
  }
  const start = x + skip;
  x = start + <i32>value;
  for (let word = start & ~31; word < x; word += 32) {
    const cells =
      (u32.MAX_VALUE << max(0, start - word)) & (u32.MAX_VALUE >> max(0, word + 32 - x));
    if (!add(word >> 5, y, cells)) return false;
  }
  return true;
}
