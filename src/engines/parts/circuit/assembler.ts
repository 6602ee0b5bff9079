// Generates a WebAssembly module with one function, run(source, target), which loads vectors from
// `source`, combines them with bitwise operations, and stores vectors to `target`.
import { MAX_PAGES } from '../../../runtime/wasm';

/** A vector that has been computed, identified by the index of the local variable that holds it. */
export type Value = number;

const VECTOR_OPERATIONS = { and: 0x4e, andNot: 0x4f, or: 0x50, xor: 0x51 };
const [SIMD, LOAD, STORE, CONSTANT] = [0xfd, 0x00, 0x0b, 0x0c];
const [GET_LOCAL, SET_LOCAL, END] = [0x20, 0x21, 0x0b];
const [I32, V128, FUNCTION_TYPE] = [0x7f, 0x7b, 0x60];
const [TYPES, IMPORTS, FUNCTIONS, EXPORTS, CODE] = [1, 2, 3, 7, 10];
const [A_FUNCTION, A_MEMORY] = [0, 2];
const [NO_MAXIMUM, SHARED_WITH_MAXIMUM] = [0, 3];
const PREAMBLE = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const [SOURCE, TARGET, FIRST_VALUE] = [0, 1, 2];

/** Encodes an integer as unsigned LEB128, the variable-length encoding that WebAssembly uses. */
const unsigned = (n: number): number[] => (n < 128 ? [n] : [(n & 127) | 128, ...unsigned(n >> 7)]);
const sized = (bytes: number[]): number[] => unsigned(bytes.length).concat(bytes);
const named = (text: string): number[] => sized([...Buffer.from(text)]);
const sectionOfOne = (id: number, entry: number[]): number[] =>
  [id].concat(sized([1].concat(entry)));
const get = (local: number): number[] => [GET_LOCAL, ...unsigned(local)];
const vectorAt = (index: number): number[] => [0, ...unsigned(index * 16)];

export class Assembler {
  private readonly code: number[] = [];
  private readonly values = new Map<string, Value>();

  filled(byte: number): Value {
    return this.define([SIMD, CONSTANT, ...new Array<number>(16).fill(byte)]);
  }

  read(index: number): Value {
    return this.define([...get(SOURCE), SIMD, LOAD, ...vectorAt(index)]);
  }

  combine(operation: keyof typeof VECTOR_OPERATIONS, a: Value, b: Value): Value {
    return this.define([...get(a), ...get(b), SIMD, VECTOR_OPERATIONS[operation]]);
  }

  write(index: number, value: Value): void {
    this.code.push(...get(TARGET), ...get(value), SIMD, STORE, ...vectorAt(index));
  }

  /** Returns the bytes of the finished module, which imports its memory as `env.memory`. */
  module(isShared: boolean): Uint8Array {
    const limits = isShared ? [SHARED_WITH_MAXIMUM, 0, ...unsigned(MAX_PAGES)] : [NO_MAXIMUM, 0];
    const body = [1, ...unsigned(this.values.size), V128].concat(this.code, END);
    return new Uint8Array(
      PREAMBLE.concat(
        sectionOfOne(TYPES, [FUNCTION_TYPE, ...sized([I32, I32]), ...sized([])]),
        sectionOfOne(IMPORTS, [...named('env'), ...named('memory'), A_MEMORY, ...limits]),
        sectionOfOne(FUNCTIONS, [0]),
        sectionOfOne(EXPORTS, [...named('run'), A_FUNCTION, 0]),
        sectionOfOne(CODE, sized(body)),
      ),
    );
  }

  /**
   * Stores the result of some instructions in a new local, or reuses the local of identical ones.
   */
  private define(instructions: number[]): Value {
    const key = String.fromCharCode(...instructions);
    let value = this.values.get(key);
    if (value === undefined) {
      value = FIRST_VALUE + this.values.size;
      this.values.set(key, value);
      this.code.push(...instructions, SET_LOCAL, ...unsigned(value));
    }
    return value;
  }
}
