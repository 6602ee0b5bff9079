// Evaluates a rule table or rule tree for one cell. The host copies a tree's nodes, or a table's
// masks followed by its outputs, to `ruleAddress`. rules/table/rule.ts describes those formats.
//
// "Block" has two senses here: a block of rows is the 128 table rows that one mask covers, and a
// block of cells is the 4x4 square of blocks.ts, from which the neighbourhood is read.

const MASK_BYTES: usize = 16;
const ROWS_PER_BLOCK: usize = 128;
/** The offset from a neighbourhood's north-west cell to its centre, in a block four cells wide. */
const MIDDLE: usize = 5;
/** The offset from the north-west cell to each of the rule's inputs. */
const OFFSETS = memory.data(9);

export let inputCount: usize = 0;
let isTree = false;
let root: u32 = 0;
/** The size of one input's masks in a block of rows. There is a mask for each state. */
let inputBytes: usize = 0;
/** The address of the table's outputs, which is also the end of its masks. */
let outputs: usize = 0;

export function ruleAddress(): usize {
  return (__heap_base + 15) & ~15;
}

/**
 * Sets which cell an input reads. `place` numbers the neighbourhood's cells in reading order. The
 * inputs must be set in ascending order, because the last call also sets their count.
 */
export function setInput(input: usize, place: u32): void {
  store<u8>(OFFSETS + input, (place / 3) * 4 + (place % 3));
  inputCount = input + 1;
}

export function useTree(rootNode: u32): void {
  isTree = true;
  root = rootNode;
}

export function useTable(states: usize, totalMaskBytes: usize): void {
  inputBytes = states * MASK_BYTES;
  outputs = ruleAddress() + totalMaskBytes;
}

export function offsetOf(input: usize): usize {
  return load<u8>(OFFSETS + input);
}

function stateAt(corner: usize, input: usize): usize {
  return load<u8>(corner + offsetOf(input));
}

function evaluateTree(corner: usize): u32 {
  let node = root;
  for (let input: usize = 0; input < inputCount; input++)
    node = load<u32>(ruleAddress() + (node + stateAt(corner, input)) * 4);
  return node;
}

/** Returns the output of the first row that matches. If none does, the cell keeps its state. */
function evaluateTable(corner: usize): u32 {
  let firstOutput = outputs;
  for (let block = ruleAddress(); block < outputs; block += inputCount * inputBytes) {
    let rows = i32x4.splat(-1);
    for (let input: usize = 0; input < inputCount && v128.any_true(rows); input++)
      rows = v128.and(
        rows,
        v128.load(block + input * inputBytes + stateAt(corner, input) * MASK_BYTES),
      );
    if (v128.any_true(rows)) return load<u8>(firstOutput + lowestBit(rows));
    firstOutput += ROWS_PER_BLOCK;
  }
  return load<u8>(corner + MIDDLE);
}

function lowestBit(bits: v128): usize {
  const low = i64x2.extract_lane(bits, 0);
  return <usize>(low != 0 ? ctz(low) : 64 + ctz(i64x2.extract_lane(bits, 1)));
}

/** Returns a cell's next state. `corner` is the address of its north-west neighbour in a block. */
export function nextState(corner: usize): u32 {
  return isTree ? evaluateTree(corner) : evaluateTable(corner);
}
