// One generation for a strip: up to eight rows of 128 cells, a bit a cell. The board, tile and
// HashLife kernels differ in where they keep their cells; all of them step those cells here.
//
// A caller hands over the strip's rows and the one above and below, each three times: as it is,
// and shifted so that every cell lines up with its west and its east neighbour.

export const STRIP_ROWS: usize = 8;
const VECTOR: usize = 16;
const WIRE_BYTES: usize = STRIP_ROWS * VECTOR;

// Wires are numbered as in compile.ts, which also says what a gate is.
const FIRST_COUNT_WIRE: usize = 9;
const TRUE_WIRE: usize = 14;
const FIRST_GATE_WIRE: usize = 15;
const MOST_GATES: usize = 160;

const WEST = memory.data(<i32>((STRIP_ROWS + 2) * VECTOR), 16);
const HERE = memory.data(<i32>((STRIP_ROWS + 2) * VECTOR), 16);
const EAST = memory.data(<i32>((STRIP_ROWS + 2) * VECTOR), 16);
const WIRES = memory.data(<i32>((FIRST_GATE_WIRE + MOST_GATES) * WIRE_BYTES), 16);
/** For each gate, the addresses of its three inputs. */
const GATES = memory.data(<i32>MOST_GATES * 12, 4);

let gateCount: usize = 0;
/** The address of the circuit's answer; 0 for Life, which has a faster formula. */
let answer: usize = 0;

function wireAddress(wire: usize): usize {
  if (wire >= FIRST_COUNT_WIRE) return WIRES + wire * WIRE_BYTES;
  const column = wire % 3;
  return (column == 0 ? WEST : column == 1 ? HERE : EAST) + (wire / 3) * VECTOR;
}

export function addGate(condition: usize, ifSet: usize, ifClear: usize): void {
  const gate = GATES + gateCount++ * 12;
  store<usize>(gate, wireAddress(condition), 0);
  store<usize>(gate, wireAddress(ifSet), 4);
  store<usize>(gate, wireAddress(ifClear), 8);
}

export function useCircuit(answerWire: usize): void {
  memory.fill(wireAddress(TRUE_WIRE), 0xff, WIRE_BYTES);
  answer = wireAddress(answerWire);
}

/** Row 0 is the one above the strip. */
export function setRow(row: usize, west: v128, here: v128, east: v128): void {
  v128.store(WEST + row * VECTOR, west);
  v128.store(HERE + row * VECTOR, here);
  v128.store(EAST + row * VECTOR, east);
}

/** Writes the next generation of `rows` rows, `stride` bytes apart. */
export function stepStrip(target: usize, stride: usize, rows: usize): void {
  if (answer == 0) stepLife(target, stride, rows);
  else stepCircuit(target, stride, rows);
}

function xor3(a: v128, b: v128, c: v128): v128 {
  return v128.xor(v128.xor(a, b), c);
}

/** With xor3, a full adder: this is the carry. */
function majority(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(v128.xor(a, b), c));
}

function onesOfRow(at: usize): v128 {
  return xor3(v128.load(WEST + at), v128.load(EAST + at), v128.load(HERE + at));
}

function twosOfRow(at: usize): v128 {
  return majority(v128.load(WEST + at), v128.load(EAST + at), v128.load(HERE + at));
}

/** Each row's sums are worked out once, and serve the rows above and below it too. */
function stepLife(target: usize, stride: usize, rows: usize): void {
  let aboveOnes = onesOfRow(0);
  let aboveTwos = twosOfRow(0);
  let here = v128.load(HERE + VECTOR);
  let sideOnes = v128.xor(v128.load(WEST + VECTOR), v128.load(EAST + VECTOR));
  let sideTwos = v128.and(v128.load(WEST + VECTOR), v128.load(EAST + VECTOR));
  let rowOnes = onesOfRow(VECTOR);
  let rowTwos = twosOfRow(VECTOR);
  for (let at: usize = 2 * VECTOR; at < (rows + 2) * VECTOR; at += VECTOR) {
    const west = v128.load(WEST + at);
    const below = v128.load(HERE + at);
    const east = v128.load(EAST + at);
    const belowOnes = xor3(west, east, below);
    const belowTwos = majority(west, east, below);

    // The neighbours number `ones` plus twice the set ones among four twos. Two or three
    // neighbours means that exactly one of those four is set.
    const ones = xor3(aboveOnes, belowOnes, sideOnes);
    const carry = majority(aboveOnes, belowOnes, sideOnes);
    const oddTwos = v128.xor(v128.xor(aboveTwos, belowTwos), v128.xor(sideTwos, carry));
    const onePairOnly = v128.xor(v128.or(aboveTwos, belowTwos), v128.or(sideTwos, carry));
    v128.store(target, v128.and(v128.and(oddTwos, onePairOnly), v128.or(ones, here)));
    target += stride;

    aboveOnes = rowOnes;
    aboveTwos = rowTwos;
    rowOnes = belowOnes;
    rowTwos = belowTwos;
    here = below;
    sideOnes = v128.xor(west, east);
    sideTwos = v128.and(west, east);
  }
}

/** Puts the four binary digits of each cell's neighbour count on their wires. */
function countNeighbours(): void {
  const digits = WIRES + FIRST_COUNT_WIRE * WIRE_BYTES;
  for (let at: usize = 0; at < WIRE_BYTES; at += VECTOR) {
    const west = v128.load(WEST + at, VECTOR);
    const east = v128.load(EAST + at, VECTOR);
    const aboveOnes = onesOfRow(at);
    const aboveTwos = twosOfRow(at);
    const belowOnes = onesOfRow(at + 2 * VECTOR);
    const belowTwos = twosOfRow(at + 2 * VECTOR);
    const carry = majority(aboveOnes, belowOnes, v128.xor(west, east));
    const twos = xor3(aboveTwos, belowTwos, v128.and(west, east));
    const fours = majority(aboveTwos, belowTwos, v128.and(west, east));
    v128.store(digits + at, xor3(aboveOnes, belowOnes, v128.xor(west, east)));
    v128.store(digits + at, v128.xor(twos, carry), WIRE_BYTES);
    v128.store(digits + at, v128.xor(fours, v128.and(twos, carry)), 2 * WIRE_BYTES);
    v128.store(digits + at, v128.and(fours, v128.and(twos, carry)), 3 * WIRE_BYTES);
  }
}

function stepCircuit(target: usize, stride: usize, rows: usize): void {
  countNeighbours();
  let output = WIRES + FIRST_GATE_WIRE * WIRE_BYTES;
  for (let gate = GATES; gate < GATES + gateCount * 12; gate += 12) {
    const condition = load<usize>(gate, 0);
    const ifSet = load<usize>(gate, 4);
    const ifClear = load<usize>(gate, 8);
    for (let at: usize = 0; at < WIRE_BYTES; at += VECTOR) {
      const set = v128.load(ifSet + at);
      v128.store(
        output + at,
        v128.bitselect(set, v128.load(ifClear + at), v128.load(condition + at)),
      );
    }
    output += WIRE_BYTES;
  }
  for (let row: usize = 0; row < rows; row++)
    v128.store(target + row * stride, v128.load(answer + row * VECTOR));
}
