// Cells on their way in and out: as the leaves of a quadtree, the bytes of a bitmap, or runs.
import { rowInTile } from './measure';
import { create, find, PLANE_BYTES } from './tiles';

/** One tile as four leaves. */
const LEAVES = memory.data(<i32>PLANE_BYTES, 16);

export function leavesAddress(): usize {
  return LEAVES;
}

/** The row's west half. The east half is in the next leaf, 32 bytes on. */
function rowInLeaves(row: usize): usize {
  return LEAVES + (row >> 4) * 64 + (row & 15) * 2;
}

/** Gives the new tile, or 0 if there is no room for it. */
export function createFromLeaves(column: i32, row: i32): u32 {
  const tile = create(column, row);
  for (let y: usize = 0; tile != 0 && y < 32; y++) {
    store<u16>(rowInTile(tile, y), load<u16>(rowInLeaves(y)));
    store<u16>(rowInTile(tile, y), load<u16>(rowInLeaves(y), 32), 2);
  }
  return tile;
}

export function copyToLeaves(tile: u32): void {
  for (let y: usize = 0; y < 32; y++) {
    store<u16>(rowInLeaves(y), load<u16>(rowInTile(tile, y)));
    store<u16>(rowInLeaves(y), load<u16>(rowInTile(tile, y), 2), 32);
  }
}

/** Some of a bitmap's bytes. */
const PIECE = memory.data(1 << 15, 4);

export function pieceAddress(): usize {
  return PIECE;
}

/** Takes the piece as a bitmap's bytes from `first` to `end`. Gives false if there is no room. */
export function addPiece(first: i32, end: i32, stride: i32, width: i32): bool {
  let y = first / stride;
  let across = first % stride;
  for (let at = 0; at < end - first; at++) {
    const inside = (1 << min(8, max(0, width - 8 * across))) - 1;
    const cells = <u32>(load<u8>(PIECE + at) & inside);
    if (!addRow(across >> 2, y, cells << ((across & 3) * 8))) return false;
    if (++across < stride) continue;
    across = 0;
    y++;
  }
  return true;
}

/** Gives false if there is no room. */
export function addRun(x: i32, y: i32, length: i32): bool {
  for (let left = x & ~31, end = x + length; left < end; left += 32) {
    const cells = (u32.MAX_VALUE << max(0, x - left)) & (u32.MAX_VALUE >> max(0, left + 32 - end));
    if (!addRow(left >> 5, y, cells)) return false;
  }
  return true;
}

function addRow(column: i32, y: i32, cells: u32): bool {
  if (cells == 0) return true;
  let tile = find(column, y >> 5);
  if (tile == 0) tile = create(column, y >> 5);
  const row = rowInTile(tile, y & 31);
  if (tile != 0) store<u32>(row, load<u32>(row) | cells);
  return tile != 0;
}
