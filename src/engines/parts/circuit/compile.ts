// Compiles a two-state rule, at run time, to a WebAssembly function that steps a strip of eight
// rows of 128 cells. synthesis.ts designs the logic circuit, and kernel/strip.ts lays out its
// input.
import type { LifeLikeRule } from '../../../rules/life-like/rule';
import { LIFE } from '../../../rules/registry';
import {
  compileCached,
  instantiate,
  isShared,
  type Kernel,
  loadKernel,
  newMemory,
} from '../../../runtime/wasm';
import { Assembler, type Value } from './assembler';
import { type Circuit, FALSE_WIRE, smallestCircuit, TRUE_WIRE } from './synthesis';

export interface CircuitKernel extends Kernel {
  useCircuit(): void;
}

const STRIP_ROWS = 8;

/** Emits adders that count the neighbours, and returns the count's binary digits, lowest first. */
function countNeighbours(code: Assembler, cells: readonly Value[]): Value[] {
  const halfAdd = (a: Value, b: Value): Value[] => [
    code.combine('xor', a, b),
    code.combine('and', a, b),
  ];
  function add(a: Value, b: Value, c: Value): Value[] {
    const [partial, firstCarry] = halfAdd(a, b);
    const [sum, secondCarry] = halfAdd(partial, c);
    return [sum, code.combine('or', firstCarry, secondCarry)];
  }
  // With the operands in this order, the assembler can reuse these sums for nearby rows.
  const [aboveOnes, aboveTwos] = add(cells[0], cells[2], cells[1]);
  const [sideOnes, sideTwos] = halfAdd(cells[3], cells[5]);
  const [belowOnes, belowTwos] = add(cells[6], cells[8], cells[7]);
  const [ones, carriedTwos] = add(aboveOnes, belowOnes, sideOnes);
  const [otherTwos, otherFours] = add(aboveTwos, belowTwos, sideTwos);
  const [twos, carriedFours] = halfAdd(otherTwos, carriedTwos);
  return [ones, twos, ...halfAdd(otherFours, carriedFours)];
}

function assemble({ gates, output }: Circuit): Assembler {
  const code = new Assembler();
  for (let row = 0; row < STRIP_ROWS; row++) {
    const cells = Array.from({ length: 9 }, (_, place) => code.read(3 * row + place));
    const wires = [
      ...cells,
      ...countNeighbours(code, cells),
      code.constant(0),
      code.constant(0xff),
    ];
    for (const [condition, ifSet, ifClear] of gates) {
      const test = wires[condition];
      const set = wires[ifSet];
      const clear = wires[ifClear];
      const whereSet = (): Value => (ifSet === TRUE_WIRE ? test : code.combine('and', set, test));
      const whereClear = (): Value => code.combine('andNot', clear, test);
      if (ifClear === FALSE_WIRE) wires.push(whereSet());
      else if (ifSet === FALSE_WIRE) wires.push(whereClear());
      else if (ifSet === TRUE_WIRE) wires.push(code.combine('or', test, clear));
      else wires.push(code.combine('or', whereSet(), whereClear()));
    }
    code.write(row, wires[output]);
  }
  return code;
}

/**
 * Returns the rule's compiled module for this kind of memory (shared or not). Life has no module,
 * because it is built into the kernels.
 */
export function circuitFor(rule: LifeLikeRule, memory: Kernel['memory']): object | undefined {
  if (rule.name === LIFE.name) return undefined;
  const shared = isShared(memory);
  return compileCached(`${rule.name} ${shared}`, () =>
    assemble(smallestCircuit(rule.table)).module(shared),
  );
}

/** Loads a new instance of a two-state kernel, configured to run this rule. */
export function loadKernelFor<K extends CircuitKernel>(
  name: string,
  rule: LifeLikeRule,
  memory = newMemory(),
): K {
  const env = { memory };
  const module = circuitFor(rule, memory);
  if (!module) return loadKernel<K>(name, { env, circuit: { runCircuit(): void {} } });
  const { run } = instantiate<{ run: unknown }>(module, { env });
  const kernel = loadKernel<K>(name, { env, circuit: { runCircuit: run } });
  kernel.useCircuit();
  return kernel;
}
