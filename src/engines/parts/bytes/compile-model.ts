// Compiles a model, which is an ecosystem rule (see rules/model/model.ts), to the tables that
// kernel/model.ts and kernel/wanderers.ts read.
import { thresholdFor } from '../../../core/random';
import type { Model, Transition } from '../../../rules/model/model';
import { allows, randomDrawIndex } from '../../../rules/model/step';
import type { Kernel } from '../../../runtime/wasm';

export interface ModelKernel extends Kernel {
  beginModel(neighbours: number): void;
  addGroup(): void;
  setTransition(index: number, from: number, to: number, draw: number, threshold: number): void;
  addTest(state: number): number;
  setWanderers(states: number, neighbours: number): void;
}

/** The kernel handles transitions in groups, with one bit of a byte for each transition. */
const GROUP_SIZE = 8;
const MAX_NEIGHBOURS = 8;

export function compileModel(model: Model, kernel: ModelKernel): void {
  kernel.beginModel(model.neighbours);
  const wanderers = model.states.reduce((bits, { wanders }, n) => bits | (wanders ? 1 << n : 0), 0);
  kernel.setWanderers(wanderers, model.neighbours);
  const possible = model.transitions.filter(({ chance }) => chance > 0);
  // A model with no transitions still needs a group, to copy the cells.
  for (let first = 0; first < Math.max(1, possible.length); first += GROUP_SIZE)
    compileGroup(model, possible.slice(first, first + GROUP_SIZE), kernel);
}

function compileGroup(model: Model, group: readonly Transition[], kernel: ModelKernel): void {
  kernel.addGroup();
  group.forEach((transition, index) => {
    const { from, to, chance } = transition;
    kernel.setTransition(index, from, to, randomDrawIndex(model, transition), thresholdFor(chance));
  });
  // Each state that a condition counts gets a test: a table that gives, for each number of
  // neighbours in that state, the bits of the transitions that allow it.
  const counted = new Set(group.flatMap(({ conditions }) => conditions.map(({ state }) => state)));
  for (const state of counted) {
    const table = new Uint8Array(kernel.memory.buffer, kernel.addTest(state), MAX_NEIGHBOURS + 1);
    for (const count of table.keys())
      group.forEach((one, index) => (table[count] |= Number(allows(one, state, count)) << index));
  }
}
