// Reads the compiled model, whose records ../layout.ts describes.
import { Header, State } from '../layout';

let header: usize = 0;

export function useProgram(address: usize): void {
  header = address;
}

export function word(record: usize, field: i32): i32 {
  return load<i32>(record + field * 4);
}

export function address(record: usize, field: i32): usize {
  return load<usize>(record + field * 4);
}

export function setting(field: Header): i32 {
  return word(header, field);
}

export function stateRecord(state: i32): usize {
  return address(header, Header.States) + state * State.Size * 4;
}

/** A shift uses only the low five bits of its count, so any flag above those in `state` is ignored. */
export function includes(states: i32, state: i32): bool {
  return ((states >> state) & 1) != 0;
}

/** A table for `i8x16.swizzle` that maps each of these states, of the first sixteen, to all ones. */
export function lanesFor(states: i32): v128 {
  // Lanes 0 to 7 get the low byte of the set, and the rest the next byte. Each then tests its own bit.
  const bytes = i8x16.swizzle(i32x4.splat(states), i64x2(0, 0x0101010101010101));
  const bits = i64x2.splat(0x8040201008040201);
  return i8x16.eq(v128.and(bytes, bits), bits);
}
