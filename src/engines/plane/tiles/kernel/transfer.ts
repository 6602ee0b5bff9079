// Cells on their way in and out: as the leaves of a quadtree, the bytes of a bitmap, or runs.
import { cutPiece } from '../../../parts/plane/kernel/feed';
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

export function addPiece(bytes: usize): bool {
  return cutPiece(bytes, addWord);
}

function addWord(column: i32, y: i32, cells: u32): bool {
  let tile = find(column, y >> 5);
  if (tile == 0) tile = create(column, y >> 5);
  const row = rowInTile(tile, y & 31);
  if (tile != 0) store<u32>(row, load<u32>(row) | cells);
  return tile != 0;
}
