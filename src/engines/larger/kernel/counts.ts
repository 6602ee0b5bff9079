// Computes the neighbour counts of a row of cells from those of the row above, by adding and
// subtracting lines of cells (see ../lines.ts). `T` is the narrowest of u8, u16 and u32 that can
// hold a count. The running sums may overflow, because only their differences are used.
//
// Each direction has a ring buffer of rows of running sums, with as many rows as a line can reach
// back. Each row has a vector of zeros before and after it.

// Indices into DIRECTIONS in ../lines.ts. Direction 1, straight down, needs no special case.
const ACROSS = 0;
const DOWN_RIGHT = 2;
const DOWN_LEFT = 3;
const DIRECTIONS = 4;
/**
 * A line is a WeightLine of ../lines.ts, as six 32-bit numbers: its direction, its weight, and two
 * for each end, which are its column and how many rows it lies above the latest row of sums.
 */
const LINE_BYTES: usize = 24;

export let lines: usize = 0;
export let linesEnd: usize = 0;
/** A bit for each direction that at least one line has. */
export let usedDirections = 0;
export let ringRows = 0;
let rings: usize = 0;
/** The index of the latest row in each ring buffer. */
let newest = 0;
let rowBytes: usize = 0;
/** A cell is alive if its state, ANDed with this mask, equals 1. */
export let aliveMask = 0;

export function useLines(first: usize, count: usize, range: i32, mask: i32): void {
  lines = first;
  linesEnd = first + count * LINE_BYTES;
  ringRows = 2 * range + 3;
  aliveMask = mask;
  for (let line = lines; line < linesEnd; line += LINE_BYTES)
    usedDirections |= 1 << load<i32>(line);
}

/** Resets the running sums to zero, as if all the rows above the first were empty. */
export function clearSums(address: usize, bytesOfSums: usize): void {
  rings = address;
  rowBytes = bytesOfSums + 32;
  memory.fill(rings, 0, <usize>(popcnt(usedDirections) * ringRows) * rowBytes);
}

function sumsOf(direction: i32, up: i32): usize {
  const ring = popcnt(usedDirections & ((1 << direction) - 1));
  const slot = newest - up;
  return rings + <usize>(ring * ringRows + (slot < 0 ? slot + ringRows : slot)) * rowBytes + 16;
}

/** Returns a byte for each of sixteen cells: 1 if it is alive, and otherwise 0. */
function aliveAt(cells: usize, mask: v128): v128 {
  const one = i8x16.splat(1);
  return v128.and(i8x16.eq(v128.and(v128.load(cells), mask), one), one);
}

/** Returns the prefix sums of sixteen bytes. */
function runningSum(bytes: v128): v128 {
  bytes = i8x16.add(bytes, i64x2.shl(bytes, 8));
  bytes = i8x16.add(bytes, i64x2.shl(bytes, 16));
  bytes = i8x16.add(bytes, i64x2.shl(bytes, 32));
  // This adds byte 7 to the upper half only, because a swizzle returns 0 for an index above 15.
  return i8x16.add(bytes, i8x16.swizzle(bytes, i64x2(-1, 0x0707070707070707)));
}

/** Widens sixteen bytes to `T`, which takes one, two or four vectors, and returns vector `part`. */
function widen<T>(bytes: v128, part: i32): v128 {
  if (sizeof<T>() == 1) return bytes;
  const isLow = part < <i32>sizeof<T>() / 2;
  const half = isLow ? i16x8.extend_low_i8x16_u(bytes) : i16x8.extend_high_i8x16_u(bytes);
  if (sizeof<T>() == 2) return half;
  return part % 2 ? i32x4.extend_high_i16x8_u(half) : i32x4.extend_low_i16x8_u(half);
}

function storeSum<T>(sums: usize, part: i32, bytes: v128, before: v128): v128 {
  const sum = v128.add<T>(before, widen<T>(bytes, part));
  v128.store(sums + 16 * part, sum);
  return sum;
}

function lastLane<T>(lanes: v128): v128 {
  if (sizeof<T>() == 1) return i8x16.swizzle(lanes, i8x16.splat(15));
  return sizeof<T>() == 2
    ? v128.shuffle<u16>(lanes, lanes, 7, 7, 7, 7, 7, 7, 7, 7)
    : v128.shuffle<u32>(lanes, lanes, 3, 3, 3, 3);
}

// The loops along a row are do-while loops, because V8 does not hoist invariant code out of a loop
// that might run zero times.

function sumAcross<T>(cells: usize, sums: usize): void {
  const mask = i8x16.splat(<i8>aliveMask);
  const end = sums + rowBytes - 32;
  let carried = i32x4.splat(0);
  do {
    const bytes = runningSum(aliveAt(cells, mask));
    if (sizeof<T>() > 1) storeSum<T>(sums, 0, bytes, carried);
    if (sizeof<T>() == 4) storeSum<T>(sums, 1, bytes, carried);
    if (sizeof<T>() == 4) storeSum<T>(sums, 2, bytes, carried);
    carried = lastLane<T>(storeSum<T>(sums, sizeof<T>() - 1, bytes, carried));
    cells += 16;
    sums += 16 * sizeof<T>();
  } while (sums < end);
}

function sumDown<T>(cells: usize, sums: usize, above: usize): void {
  const mask = i8x16.splat(<i8>aliveMask);
  const end = sums + rowBytes - 32;
  do {
    const bytes = aliveAt(cells, mask);
    storeSum<T>(sums, 0, bytes, v128.load(above));
    if (sizeof<T>() > 1) storeSum<T>(sums, 1, bytes, v128.load(above, 16));
    if (sizeof<T>() == 4) storeSum<T>(sums, 2, bytes, v128.load(above, 32));
    if (sizeof<T>() == 4) storeSum<T>(sums, 3, bytes, v128.load(above, 48));
    cells += 16;
    sums += 16 * sizeof<T>();
    above += 16 * sizeof<T>();
  } while (sums < end);
}

/** Adds the next row of cells to the running sums. */
export function sumRow<T>(cells: usize): void {
  if (++newest == ringRows) newest = 0;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    if (!(usedDirections & (1 << direction))) continue;
    const slant = <i32>(direction == DOWN_LEFT) - <i32>(direction == DOWN_RIGHT);
    const above = sumsOf(direction, 1) + slant * <i32>sizeof<T>();
    if (direction == ACROSS) sumAcross<T>(cells, sumsOf(direction, 0));
    else sumDown<T>(cells, sumsOf(direction, 0), above);
  }
}

function sumAt<T>(direction: i32, place: usize): usize {
  return sumsOf(direction, load<i32>(place, 4)) + load<i32>(place) * <i32>sizeof<T>();
}

/** Updates the counts for the next row down, whose neighbourhoods end in the latest row of sums. */
export function moveCounts<T>(counts: usize, bytes: usize): void {
  for (let pair = lines; pair < linesEnd; pair += 2 * LINE_BYTES) {
    if (load<i32>(pair, 4) == 1) addPair<T>(counts, bytes, pair, false);
    else addPair<T>(counts, bytes, pair, true);
  }
}

/**
 * Adds two lines of equal weight to the counts. With u8 the weight is always 1, because SIMD has no
 * 8-bit multiplication.
 */
function addPair<T>(counts: usize, bytes: usize, first: usize, isWeighted: bool): void {
  const second = first + LINE_BYTES;
  const weight = v128.splat<T>(<T>load<i32>(first, 4));
  const a = sumAt<T>(load<i32>(first), first + 8);
  const b = sumAt<T>(load<i32>(first), first + 16);
  const c = sumAt<T>(load<i32>(second), second + 8);
  const d = sumAt<T>(load<i32>(second), second + 16);
  let at: usize = 0;
  do {
    let sum = v128.add<T>(between<T>(a + at, b + at), between<T>(c + at, d + at));
    if (sizeof<T>() > 1) sum = isWeighted ? v128.mul<T>(sum, weight) : sum;
    v128.store(counts + at, v128.add<T>(v128.load(counts + at), sum));
  } while ((at += 16) < bytes);
}

function between<T>(added: usize, subtracted: usize): v128 {
  return v128.sub<T>(v128.load(added), v128.load(subtracted));
}
