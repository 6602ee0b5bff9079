// Imports cells into tiles, from quadtree leaves or a cell stream, and exports tiles as leaves.
import { decodePiece } from '../../../parts/plane/kernel/cell-stream';
import { rowInTile } from './measure';
import { create, find, LAYER_BYTES } from './tiles';

/** A buffer, shared with the host, that holds one tile as four 16x16 leaves. */
const LEAVES = memory.data(<i32>LAYER_BYTES, 16);

export function leavesAddress(): usize {
  return LEAVES;
}

/** Returns the address of a row's west half. Its east half is in the next leaf, 32 bytes later. */
function rowInLeaves(row: usize): usize {
  return LEAVES + (row >> 4) * 64 + (row & 15) * 2;
}

/** Creates a tile from the LEAVES buffer. Returns the tile, or 0 if there is no room for it. */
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

/** Adds the next piece of a stream of cells to the tiles. Returns false if there is no room. */
export function addPiece(byteCount: usize): bool {
  return decodePiece(byteCount, addWord);
}

function addWord(column: i32, y: i32, cells: u32): bool {
  let tile = find(column, y >> 5);
  if (tile == 0) tile = create(column, y >> 5);
  if (tile == 0) return false;
  const row = rowInTile(tile, y & 31);
  store<u32>(row, load<u32>(row) | cells);
  return true;
}
