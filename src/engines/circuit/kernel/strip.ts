// One generation under any rule but Life, for a strip: up to eight rows of 128 cells. The board,
// tile and HashLife kernels differ in where they keep their cells; all step those cells here.
//
// A caller hands over the strip's rows and the one above and below, each three times: as it is,
// and shifted so that every cell lines up with its west and its east neighbour.
import { ones, twos } from './life';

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

export function isLife(): bool {
  return answer == 0;
}

function onesOfRow(at: usize): v128 {
  return ones(v128.load(WEST + at), v128.load(EAST + at), v128.load(HERE + at));
}

function twosOfRow(at: usize): v128 {
  return twos(v128.load(WEST + at), v128.load(EAST + at), v128.load(HERE + at));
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
    const carry = twos(aboveOnes, belowOnes, v128.xor(west, east));
    const pairs = ones(aboveTwos, belowTwos, v128.and(west, east));
    const fours = twos(aboveTwos, belowTwos, v128.and(west, east));
    v128.store(digits + at, ones(aboveOnes, belowOnes, v128.xor(west, east)));
    v128.store(digits + at, v128.xor(pairs, carry), WIRE_BYTES);
    v128.store(digits + at, v128.xor(fours, v128.and(pairs, carry)), 2 * WIRE_BYTES);
    v128.store(digits + at, v128.and(fours, v128.and(pairs, carry)), 3 * WIRE_BYTES);
  }
}

function selectRow(output: usize, condition: usize, ifSet: usize, ifClear: usize, at: usize): void {
  const set = v128.load(ifSet + at);
  v128.store(output + at, v128.bitselect(set, v128.load(ifClear + at), v128.load(condition + at)));
}

function selectFour(
  output: usize,
  condition: usize,
  ifSet: usize,
  ifClear: usize,
  at: usize,
): void {
  selectRow(output, condition, ifSet, ifClear, at);
  selectRow(output, condition, ifSet, ifClear, at + VECTOR);
  selectRow(output, condition, ifSet, ifClear, at + 2 * VECTOR);
  selectRow(output, condition, ifSet, ifClear, at + 3 * VECTOR);
}

/** Writes the next generation of `rows` rows, `stride` bytes apart. */
export function stepStrip(target: usize, stride: usize, rows: usize): void {
  countNeighbours();
  let output = WIRES + FIRST_GATE_WIRE * WIRE_BYTES;
  for (let gate = GATES; gate < GATES + gateCount * 12; gate += 12) {
    const condition = load<usize>(gate, 0);
    const ifSet = load<usize>(gate, 4);
    const ifClear = load<usize>(gate, 8);
    selectFour(output, condition, ifSet, ifClear, 0);
    selectFour(output, condition, ifSet, ifClear, 4 * VECTOR);
    output += WIRE_BYTES;
  }
  for (let row: usize = 0; row < rows; row++)
    v128.store(target + row * stride, v128.load(answer + row * VECTOR));
}
