// Generates a WebAssembly module with one function, run(source, target), which loads vectors from
// `source`, combines them with bitwise operations, and stores vectors to `target`.
import { MAX_PAGES } from '../../../runtime/wasm';

/** A vector that has been computed, identified by the index of the local variable that holds it. */
export type Value = number;

// Opcodes, types, section ids and flags of the WebAssembly binary format.
const VECTOR_OPERATIONS = { and: 0x4e, andNot: 0x4f, or: 0x50, xor: 0x51 };
const SIMD = 0xfd;
const LOAD = 0x00;
const STORE = 0x0b;
const CONSTANT = 0x0c;
const GET_LOCAL = 0x20;
const SET_LOCAL = 0x21;
const END = 0x0b;
const I32 = 0x7f;
const V128 = 0x7b;
const FUNCTION_TYPE = 0x60;
const TYPES = 1;
const IMPORTS = 2;
const FUNCTIONS = 3;
const EXPORTS = 7;
const CODE = 10;
const FUNCTION_KIND = 0;
const MEMORY_KIND = 2;
const NO_MAXIMUM = 0;
const SHARED_WITH_MAXIMUM = 3;
const PREAMBLE = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

// The indices of the function's locals: its two parameters, and then the computed values.
const SOURCE = 0;
const TARGET = 1;
const FIRST_VALUE = 2;

/** Encodes an integer as unsigned LEB128, the variable-length encoding that WebAssembly uses. */
const leb128 = (n: number): number[] => (n < 128 ? [n] : [(n & 127) | 128, ...leb128(n >> 7)]);
const withLength = (bytes: number[]): number[] => leb128(bytes.length).concat(bytes);
const encodeName = (text: string): number[] => withLength([...Buffer.from(text)]);
const sectionOfOne = (id: number, entry: number[]): number[] =>
  [id].concat(withLength([1].concat(entry)));
const get = (local: number): number[] => [GET_LOCAL, ...leb128(local)];
/** Encodes the operands of a load or store: an alignment hint of 0, and the offset in bytes. */
const vectorAt = (index: number): number[] => [0, ...leb128(index * 16)];

export class Assembler {
  private readonly code: number[] = [];
  private readonly values = new Map<string, Value>();

  constant(byte: number): Value {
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
    const limits = isShared ? [SHARED_WITH_MAXIMUM, 0, ...leb128(MAX_PAGES)] : [NO_MAXIMUM, 0];
    const body = [1, ...leb128(this.values.size), V128].concat(this.code, END);
    return new Uint8Array(
      PREAMBLE.concat(
        sectionOfOne(TYPES, [FUNCTION_TYPE, ...withLength([I32, I32]), ...withLength([])]),
        sectionOfOne(IMPORTS, [
          ...encodeName('env'),
          ...encodeName('memory'),
          MEMORY_KIND,
          ...limits,
        ]),
        sectionOfOne(FUNCTIONS, [0]),
        sectionOfOne(EXPORTS, [...encodeName('run'), FUNCTION_KIND, 0]),
        sectionOfOne(CODE, withLength(body)),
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
      this.code.push(...instructions, SET_LOCAL, ...leb128(value));
    }
    return value;
  }
}
