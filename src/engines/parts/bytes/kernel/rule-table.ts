// Steps rule tables and rule trees, 2x2 cells at a time, by calling the lookup kernel. Its
// `nextCore` takes a block of 4x4 cells, one byte each, and returns the next generation of the
// block's core: the middle 2x2 cells, with the upper two in the low 16 bits.
import { nextCore } from '../../lookup/kernel/lookup';

/** True if the rule is a table or a tree, so that `stepRows` must call `stepByLookup`. */
export let hasLookup = false;

export function useLookup(): void {
  hasLookup = true;
}

export function stepByLookup(
  source: usize,
  target: usize,
  stride: usize,
  width: i32,
  rows: i32,
): void {
  for (let row = 0; row < rows; row += 2, source += 2 * stride, target += 2 * stride) {
    // If the number of rows is odd, the last row is paired with itself. The second store below then
    // overwrites the meaningless result of the first.
    const down = row + 1 < rows ? stride : 0;
    for (let x = 0; x < width; x += 2) {
      const at = source + x - 1;
      const core = nextCore(
        i32x4(
          load<u32>(at - stride),
          load<u32>(at),
          load<u32>(at + stride),
          load<u32>(at + stride + down),
        ),
      );
      store<u16>(target + x + down, core >> 16);
      store<u16>(target + x, core);
    }
  }
}
