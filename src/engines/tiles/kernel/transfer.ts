// Cells on their way in and out: as the leaves of a quadtree, or as the bytes of a bitmap.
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
    if (!addByte(across, y, load<u8>(PIECE + at) & inside)) return false;
    if (++across < stride) continue;
    across = 0;
    y++;
  }
  return true;
}

function addByte(across: i32, y: i32, cells: i32): bool {
  if (cells == 0) return true;
  let tile = find(across >> 2, y >> 5);
  if (tile == 0) tile = create(across >> 2, y >> 5);
  if (tile != 0) store<u8>(rowInTile(tile, y & 31) + (across & 3), cells);
  return tile != 0;
}
