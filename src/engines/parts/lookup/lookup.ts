// Loads the lookup kernel, which evaluates a rule table or rule tree on behalf of other kernels.
import type { TableRule } from '../../../rules/table/rule';
import { type Kernel, loadKernel, newMemory, reserve } from '../../../runtime/wasm';

/**
 * The functions that another kernel imports. They take SIMD vectors, so JavaScript cannot call
 * them.
 */
export interface Lookup {
  readonly nextCore: unknown;
  readonly evolvedMiddle: unknown;
}

/** Placeholder imports for a kernel whose rule is not a table, and which never calls them. */
export const NO_LOOKUP: Lookup = { nextCore(): void {}, evolvedMiddle(): void {} };

interface LookupKernel extends Kernel, Lookup {
  ruleAddress(): number;
  setInput(input: number, place: number): void;
  useTree(root: number): void;
  useTable(states: number, totalMaskBytes: number): void;
  useArrayCache(address: number, states: number): void;
  useHashCache(): void;
}

/** The initial memory must hold the kernel's static data, which includes its hash table. */
const STATIC_BYTES = 2 ** 20;
/**
 * A rule with up to this many neighbourhoods caches its results in an array. Only the pages of the
 * array that are touched use physical memory.
 */
const MAX_ARRAY_ENTRIES = 2 ** 25;
const MAX_STATES_FOR_ARRAY = 128;

export function loadLookup({ lookup, inputs, states }: TableRule): Lookup {
  const kernel = loadKernel<LookupKernel>('lookup', { env: { memory: newMemory(STATIC_BYTES) } });
  let end = kernel.ruleAddress();
  for (const part of lookup.kind === 'tree' ? [lookup.nodes] : [lookup.masks, lookup.outputs]) {
    reserve(kernel, end + part.byteLength);
    const bytes = new Uint8Array(part.buffer, part.byteOffset, part.byteLength);
    new Uint8Array(kernel.memory.buffer).set(bytes, end);
    end += part.byteLength;
  }
  inputs.forEach((place, input) => kernel.setInput(input, place));
  if (lookup.kind === 'tree') kernel.useTree(lookup.root);
  else kernel.useTable(states.length, lookup.masks.byteLength);
  const neighbourhoods = states.length ** inputs.length;
  if (neighbourhoods <= MAX_ARRAY_ENTRIES && states.length <= MAX_STATES_FOR_ARRAY) {
    reserve(kernel, end + neighbourhoods);
    kernel.useArrayCache(end, states.length);
  } else kernel.useHashCache();
  return kernel;
}
