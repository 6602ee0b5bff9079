// A staging area for a tree that is being loaded. Its records have the same layout as those of the
// store, but they are mutable and equal ones are not shared. When the tree is complete it is
// interned, which turns each record into a unique node of the store. The staging area borrows the
// memory of the stack, which is idle between steps.
import { decodePiece } from '../../../parts/plane/kernel/cell-stream';
import { FRAMES } from './frames';
import { branch, leaf } from './nodes';

const MAX_RECORDS: u32 = 1 << 17;
const RECORD_BYTES: usize = 32;
const STAGING = FRAMES;
/** For each staged record, the node that it was interned as, or 0. */
const INTERNED = STAGING + MAX_RECORDS * RECORD_BYTES;
const LEAF_LEVEL = 4;
const UNFINISHED = u32.MAX_VALUE;

let root: u32 = 0;
let rootLevel = 0;
let recordCount: u32 = 0;
let nodeBudget: u32 = 0;

export function stagingAddress(): usize {
  return STAGING;
}

/** Prepares for a tree whose records the host will copy in. Returns false if there are too many. */
export function expectStagedTree(records: u32, node: u32, level: i32): bool {
  if (records > MAX_RECORDS) return false;
  memory.fill(INTERNED, 0, records * 4);
  recordCount = records;
  root = node;
  rootLevel = level;
  return true;
}

/** Starts an empty staged tree, to which `addPiece` adds cells. */
export function beginStagedTree(level: i32): void {
  expectStagedTree(1, 0, level);
}

function newRecord(): u32 {
  v128.store(STAGING + recordCount * RECORD_BYTES, i32x4.splat(0));
  v128.store(STAGING + recordCount * RECORD_BYTES, i32x4.splat(0), 16);
  store<u32>(INTERNED + recordCount * 4, 0);
  return recordCount++;
}

/** Adds sixteen cells to row `y`, from `x` on. */
function addToLeaf(x: i32, y: i32, cells: u32): void {
  if (cells == 0) return;
  if (root == 0) root = newRecord();
  let record = STAGING + root * RECORD_BYTES;
  for (let level = rootLevel - 1; level >= LEAF_LEVEL; level--) {
    const child = record + ((y >> level) & 1) * 8 + ((x >> level) & 1) * 4;
    if (load<u32>(child) == 0) store<u32>(child, newRecord());
    record = STAGING + load<u32>(child) * RECORD_BYTES;
  }
  const row = record + (y & 15) * 2;
  store<u16>(row, load<u16>(row) | cells);
}

function addWord(column: i32, y: i32, cells: u32): bool {
  if (recordCount + rootLevel > MAX_RECORDS) return false;
  addToLeaf(32 * column, y, cells & 0xffff);
  addToLeaf(32 * column + 16, y, cells >> 16);
  return true;
}

/** Decodes the next `bytes` of a cell stream into the staged tree. Returns false if it is full. */
export function addPiece(bytes: usize): bool {
  return decodePiece(bytes, addWord);
}

function intern(index: u32, level: i32): u32 {
  let node = load<u32>(INTERNED + index * 4);
  if (node != 0 || index == 0) return node;
  if (nodeBudget == 0) return UNFINISHED;
  const record = STAGING + index * RECORD_BYTES;
  if (level == LEAF_LEVEL) node = leaf(v128.load(record), v128.load(record, 16));
  else {
    const nw = intern(load<u32>(record, 0), level - 1);
    const ne = intern(load<u32>(record, 4), level - 1);
    const sw = intern(load<u32>(record, 8), level - 1);
    const se = intern(load<u32>(record, 12), level - 1);
    if (nodeBudget == 0) return UNFINISHED;
    node = branch(i32x4(nw, ne, sw, se));
  }
  nodeBudget--;
  store<u32>(INTERNED + index * 4, node);
  return node;
}

/**
 * Interns the staged tree and returns its root node. After `maxNodes` nodes it returns -1 instead,
 * and the next call continues from there.
 */
export function internStagedTree(maxNodes: u32): u32 {
  nodeBudget = maxNodes;
  return intern(root, rootLevel);
}
