// The exports that the two-state and the many-state HashLife kernels have in common. The host is
// the JavaScript that calls the kernel. It reads and writes the kernel's memory at these addresses.
import { entryCount } from './memo';
import { PIECES, PLACES } from './mosaic';
import { branch, freeCount, leaf, NODES } from './nodes';
import { totalWork } from './counters';

export { beginMarking, beginSweeping, markedCount, markSome, sweepSome } from './collector';
export { stagingAddress, internStagedTree } from './staging';
export { beginRehashing, rehashSome } from './memo-rehash';
export { setCapacity } from './nodes';
export { pieceCount } from './mosaic';
export { abandon, result, run } from './step';

/** Where the host puts a leaf's rows before it calls `makeLeaf`. */
const LEAF_INPUT = memory.data(32, 16);

export function nodesAddress(): usize {
  return NODES;
}

/** Pieces are the nodes of a pattern that is stored as a flat list, not a tree (see mosaic.ts). */
export function piecesAddress(): usize {
  return PIECES;
}

/** The address of the pieces' positions: a row and a column for each. */
export function placesAddress(): usize {
  return PLACES;
}

/** The total work so far, from which the host estimates time (see counters.ts). */
export function workDone(): f64 {
  return totalWork;
}

export function leafInputAddress(): usize {
  return LEAF_INPUT;
}

export function freeRecords(): u32 {
  return freeCount;
}

export function memoEntries(): u32 {
  return entryCount;
}

export function makeLeaf(): u32 {
  return leaf(v128.load(LEAF_INPUT), v128.load(LEAF_INPUT, 16));
}

export function makeBranch(nw: u32, ne: u32, sw: u32, se: u32): u32 {
  return branch(i32x4(nw, ne, sw, se));
}
