// Stores the plane as tiles of 32x32 cells, and finds, creates and frees them. The memory holds:
//
//   BUCKETS   a hash table from a tile's position to the first tile of a chain
//   DOTS      the picture that paint.ts draws, at one byte per dot
//   FLAGS     two arrays with a byte per tile: awake in this generation, and in the next
//   records   one for each tile. Tile 0 is always blank, and stands in for missing neighbours
//
// A record starts with two layers of cells, for even and odd generations. In a layer, vector k
// holds rows k, k+8, k+16 and k+24, so that adjacent rows are in adjacent vectors.
import { CACHE_LINE, THREADS } from '../../../../runtime/kernel/thread';

export const LAYER_BYTES: usize = 128;
export const LAST_VECTOR: usize = LAYER_BYTES - 16;
/** The offset of the eight neighbours' numbers, in reading order. Side s is opposite side 7 - s. */
export const NEIGHBOURS: usize = 256;
export const COLUMN: usize = 288;
export const ROW: usize = 292;
/** The next tile in the same bucket, or the next free one. */
const NEXT: usize = 296;
const IN_USE: usize = 300;
/** A bit for each side on which step.ts needs a new neighbour, and a link to the next such tile. */
export const MISSING_SIDES: usize = 301;
export const NEXT_REQUESTER: usize = 304;
/** A 32-bit count of live cells for each layer, which population.ts maintains. */
export const CELL_COUNTS: usize = 308;
export const RECORD_BYTES: usize = 320;

export const NW: u32 = 0;
export const N: u32 = 1;
export const NE: u32 = 2;
export const W: u32 = 3;
export const E: u32 = 4;
export const SW: u32 = 5;
export const S: u32 = 6;
export const SE: u32 = 7;

const FIRST_BUCKET_BITS: u32 = 10;
const MAX_BUCKET_BITS: u32 = 20;
const BUCKETS: usize = 1 << 16;
export const DOTS: usize = BUCKETS + (4 << MAX_BUCKET_BITS);
export const MAX_DOTS: usize = 1 << 18;
/** Each array of flags is preceded by a dummy flag for every thread (see step.ts). */
const DUMMY_FLAG_BYTES = THREADS * CACHE_LINE;
export const FLAGS: usize = DOTS + MAX_DOTS + DUMMY_FLAG_BYTES;

export let flagBytes: usize = 0;
/** One past the highest tile number used so far. */
export let tileEnd: u32 = 1;
export let records: usize = 0;
let capacity: u32 = 0;
let firstFree: u32 = 0;
let bucketBits: u32 = 0;

export function setCapacity(tiles: u32): void {
  capacity = tiles;
  flagBytes = ((tiles + 128) & ~63) + DUMMY_FLAG_BYTES;
  records = FLAGS + 2 * flagBytes;
  ensureMemory(recordOf(1));
}

export function clearTiles(): void {
  memory.fill(FLAGS, 0, tileEnd);
  memory.fill(FLAGS + flagBytes, 0, tileEnd);
  tileEnd = 1;
  firstFree = 0;
  setBuckets(FIRST_BUCKET_BITS);
}

export function recordOf(tile: u32): usize {
  return records + tile * RECORD_BYTES;
}

export function tileCount(): u32 {
  return tileEnd;
}

function ensureMemory(end: usize): void {
  const pages = memory.size();
  if (end > (<usize>pages) << 16) memory.grow(max(<i32>(end >> 16) + 1 - pages, min(pages, 512)));
}

function bucketOf(column: i32, row: i32): usize {
  return BUCKETS + ((<u32>column * 0x9e3779b1 + <u32>row * 0x85ebca77) >> (32 - bucketBits)) * 4;
}

function insert(tile: u32): void {
  const record = recordOf(tile);
  const bucket = bucketOf(load<i32>(record, COLUMN), load<i32>(record, ROW));
  store<u32>(record, load<u32>(bucket), NEXT);
  store<u32>(bucket, tile);
}

/** Resizes and rebuilds the hash table. This is valid only while the free list is empty. */
function setBuckets(bits: u32): void {
  bucketBits = bits;
  memory.fill(BUCKETS, 0, 4 << bits);
  for (let tile: u32 = 1; tile < tileEnd; tile++) insert(tile);
}

function newTile(): u32 {
  if (tileEnd >> bucketBits != 0 && bucketBits < MAX_BUCKET_BITS) setBuckets(bucketBits + 1);
  return tileEnd++;
}

export function find(column: i32, row: i32): u32 {
  let tile = load<u32>(bucketOf(column, row));
  while (tile != 0) {
    const record = recordOf(tile);
    if (load<i32>(record, COLUMN) == column && load<i32>(record, ROW) == row) break;
    tile = load<u32>(record, NEXT);
  }
  return tile;
}

function setNeighbour(tile: u32, side: u32, neighbour: u32): void {
  if (tile != 0) store<u32>(recordOf(tile) + side * 4, neighbour, NEIGHBOURS);
}

/** These return the offset, -1, 0 or 1, from a tile to its neighbour on one side. */
export function columnStep(side: u32): i32 {
  return <i32>((side + (side >> 2)) % 3) - 1;
}

export function rowStep(side: u32): i32 {
  return <i32>((side + (side >> 2)) / 3) - 1;
}

/** Creates a blank tile and links it with its neighbours. Returns 0 if there is no room. */
export function create(column: i32, row: i32): u32 {
  let tile = firstFree;
  if (tile != 0) firstFree = load<u32>(recordOf(tile), NEXT);
  else if (tileEnd < capacity) tile = newTile();
  else return 0;
  const record = recordOf(tile);
  ensureMemory(record + RECORD_BYTES);
  memory.fill(record, 0, RECORD_BYTES);
  store<i32>(record, column, COLUMN);
  store<i32>(record, row, ROW);
  store<bool>(record, true, IN_USE);
  insert(tile);
  for (let side: u32 = 0; side < 8; side++) {
    const neighbour = find(column + columnStep(side), row + rowStep(side));
    setNeighbour(tile, side, neighbour);
    setNeighbour(neighbour, 7 - side, tile);
  }
  return tile;
}

/** Returns the eight vectors of a layer, ORed together. */
export function anyCells(layer: usize): v128 {
  let any = i32x4.splat(0);
  for (let at = layer; at < layer + LAYER_BYTES; at += 16) any = v128.or(any, v128.load(at));
  return any;
}

/** Frees a tile if both of its layers are blank. */
export function freeIfBlank(tile: u32): void {
  const record = recordOf(tile);
  if (
    !load<bool>(record, IN_USE) ||
    v128.any_true(v128.or(anyCells(record), anyCells(record + LAYER_BYTES)))
  )
    return;
  for (let side: u32 = 0; side < 8; side++)
    setNeighbour(load<u32>(record + side * 4, NEIGHBOURS), 7 - side, 0);
  let link = bucketOf(load<i32>(record, COLUMN), load<i32>(record, ROW));
  while (load<u32>(link) != tile) link = recordOf(load<u32>(link)) + NEXT;
  store<u32>(link, load<u32>(record, NEXT));
  store<bool>(record, false, IN_USE);
  store<u32>(record, firstFree, NEXT);
  firstFree = tile;
}
