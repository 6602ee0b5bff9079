// Synthesises a logic circuit from a rule's truth table of the 512 neighbourhoods.
//
// Every gate is a multiplexer: a condition wire selects one of two other wires. Wires 0 to 8 are
// the cells of the neighbourhood, 9 to 12 are the binary digits of its neighbour count, 13 and 14
// are false and true, and each gate adds one more wire. Because the count is available, most rules
// need only about ten gates.
import { MOORE } from '../../../core/neighbourhood';
import { countBits } from '../../../core/numbers';

export interface Circuit {
  readonly gates: (readonly [condition: number, ifSet: number, ifClear: number])[];
  readonly output: number;
}

/** A set of neighbourhoods, as 512 bits. */
type Cases = bigint;

export const FALSE_WIRE = 13;
export const TRUE_WIRE = 14;
const CENTRE_WIRE = 4;
const NEIGHBOUR_WIRES = [1, 3, 5, 7, 0, 8, 2, 6];
/**
 * Orders in which to test the input wires. Which one needs the fewest gates depends on the rule.
 */
const ORDERS = [
  [12, 11, 10, 9, CENTRE_WIRE, ...NEIGHBOUR_WIRES],
  [CENTRE_WIRE, 9, 10, 11, 12, ...NEIGHBOUR_WIRES],
  [9, 10, 11, CENTRE_WIRE, 12, ...NEIGHBOUR_WIRES],
  [CENTRE_WIRE, ...NEIGHBOUR_WIRES],
];

function casesWhere(test: (neighbourhood: number) => number): Cases {
  const digits = Array.from({ length: 512 }, (_, place) => test(511 - place) & 1);
  return BigInt(`0b${digits.join('')}`);
}

/**
 * Builds a binary decision diagram, reusing any existing wire that is correct for all the cases
 * that reach a branch.
 */
function buildCircuit(
  truthTable: Cases,
  inputs: readonly Cases[],
  order: readonly number[],
): Circuit {
  const wires = [...inputs];
  const gates: Circuit['gates'] = [];

  /**
   * Finds a wire that is correct in these cases, or returns -1. Constants are preferred, because a
   * gate with a constant input takes one operation instead of three.
   */
  function findWire(cases: Cases): number {
    const fits = (wire: Cases): boolean => !((wire ^ truthTable) & cases);
    return [FALSE_WIRE, TRUE_WIRE].find((wire) => fits(wires[wire])) ?? wires.findIndex(fits);
  }

  function buildGates(cases: Cases, depth: number): number {
    const existing = findWire(cases);
    if (existing >= 0) return existing;
    const condition = wires[order[depth]];
    const ifSet = buildGates(cases & condition, depth + 1);
    const ifClear = buildGates(cases & ~condition, depth + 1);
    const newWire = findWire(cases);
    if (newWire >= 0) return newWire;
    gates.push([order[depth], ifSet, ifClear]);
    return wires.push((condition & wires[ifSet]) | (~condition & wires[ifClear])) - 1;
  }

  // The last input is the true wire, whose set holds every neighbourhood.
  return { output: buildGates(inputs[inputs.length - 1], 0), gates };
}

export function smallestCircuit(table: Uint8Array): Circuit {
  const inputs = [
    ...Array.from({ length: 9 }, (_, cell) => casesWhere((cells) => cells >> cell)),
    ...[0, 1, 2, 3].map((digit) => casesWhere((cells) => countBits(cells & MOORE) >> digit)),
    casesWhere(() => 0),
    casesWhere(() => 1),
  ];
  const truthTable = casesWhere((cells) => table[cells]);
  const [smallest] = ORDERS.map((order) => buildCircuit(truthTable, inputs, order)).sort(
    (a, b) => a.gates.length - b.gates.length,
  );
  return smallest;
}
