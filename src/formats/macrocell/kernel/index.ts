// Reads the plainest two-state macrocell nodes: 8x8 leaves, and branches of five numbers with single
// spaces between them. At anything else, faults included, it gives up.
//
//   TEXT     whole lines of the file
//   VALUES   64 bits for each of the file's nodes: a leaf's rows, or a branch's node in the store
//   levels   16 bits for each
//   store    see store.ts
import { intern, placeStore } from './store';

export { capacity, count, hashes, records, slots } from './store';

const TEXT = memory.data((1 << 15) + 1);
const VALUES: usize = 1 << 16;
/** The values of a branch's four children. */
const CHILDREN = memory.data(32, 8);

const LF: u32 = 0x0a;
const CR: u32 = 0x0d;
const SPACE: u32 = 0x20;
const DOLLAR: u32 = 0x24;
const ALIVE: u32 = 0x2a;
const DEAD: u32 = 0x2e;
const ZERO: u32 = 0x30;

const FILE_LEAF_LEVEL: u32 = 3;
/** No level or node number is as large, and ten times it fits in 32 bits. */
const TOO_LARGE: u32 = 1 << 28;

let levels: usize = 0;
let mostLines: u32 = 0;
let mostLevels: u32 = 0;
let lastNode: u32 = 0;
let cursor: usize = 0;

export function textAddress(): usize {
  return TEXT;
}

/** Both counts are powers of two, and are never reached. Gives the bytes of memory that they need. */
export function setLimits(lines: u32, branches: u32, treeLevels: u32): usize {
  mostLines = lines;
  mostLevels = treeLevels;
  levels = VALUES + lines * 8;
  return placeStore(levels + lines * 2, branches);
}

function levelOf(node: u32): u32 {
  return load<u16>(levels + node * 2);
}

function valueOf(node: u32): u64 {
  return load<u64>(node * 8, VALUES);
}

export function rootLevel(): u32 {
  return levelOf(lastNode);
}

export function root(): u32 {
  return <u32>valueOf(lastNode);
}

function isLineBreak(byte: u32): bool {
  return byte == LF || byte == CR;
}

function add(level: u32, value: u64): void {
  lastNode++;
  store<u16>(levels + lastNode * 2, level);
  store<u64>(lastNode * 8, value, VALUES);
  return true;
}

function readLeaf(): bool {
  let rows: u64 = 0;
  let x: u32 = 0;
  let y: u32 = 0;
  for (let byte = <u32>load<u8>(cursor); !isLineBreak(byte); byte = load<u8>(++cursor)) {
    if (byte == DEAD) x++;
    else if (byte == ALIVE && (x | y) < 8) rows |= (<u64>1) << (8 * y + x++);
    else if (byte != DOLLAR) return false;
    else {
      x = 0;
      y++;
    }
  }
  add(FILE_LEAF_LEVEL, rows);
  return true;
}

/** Gives TOO_LARGE if there is none. */
function readNumber(): u32 {
  const start = cursor;
  let value: u32 = 0;
  for (let digit = <u32>load<u8>(cursor) - ZERO; digit < 10; digit = load<u8>(++cursor) - ZERO)
    value = min(value * 10 + digit, TOO_LARGE);
  return cursor == start ? TOO_LARGE : value;
}

/** Eight rows of sixteen cells. */
function sideBySide(west: u64, east: u64): v128 {
  return v128.or(widened(west), i16x8.shl(widened(east), 8));
}

function widened(rows: u64): v128 {
  return i16x8.extend_low_i8x16_u(i64x2.splat(rows));
}

function readBranch(): bool {
  const level = readNumber();
  if (level <= FILE_LEAF_LEVEL || level > mostLevels) return false;
  for (let at = CHILDREN; at < CHILDREN + 32; at += 8) {
    if (load<u8>(cursor++) != SPACE) return false;
    const child = readNumber();
    if (child > lastNode || (child != 0 && levelOf(child) != level - 1)) return false;
    store<u64>(at, valueOf(child));
  }
  add(level, joinChildren(level));
  return isLineBreak(load<u8>(cursor));
}

function joinChildren(level: u32): u32 {
  const nw = load<u64>(CHILDREN);
  const ne = load<u64>(CHILDREN, 8);
  const sw = load<u64>(CHILDREN, 16);
  const se = load<u64>(CHILDREN, 24);
  if (level == FILE_LEAF_LEVEL + 1) return intern(sideBySide(nw, ne), sideBySide(sw, se), true);
  return intern(i32x4(<u32>nw, <u32>ne, <u32>sw, <u32>se), i32x4.splat(0), false);
}

/** Reads this many bytes of whole lines, the last of which may lack its break. False if not plain. */
export function read(bytes: usize): bool {
  store<u8>(TEXT + bytes, LF);
  for (cursor = TEXT; cursor < TEXT + bytes; cursor++) {
    const lead = <u32>load<u8>(cursor);
    if (isLineBreak(lead)) continue;
    if (lastNode + 1 == mostLines) return false;
    if (!(lead >= ZERO ? readBranch() : readLeaf())) return false;
  }
  return true;
}
