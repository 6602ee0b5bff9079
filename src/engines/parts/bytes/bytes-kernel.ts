// Loads the byte-per-cell kernel and configures it for a rule. Boards and the plane's chunks both
// use this kernel for Generations, History and alternating rules and for models; boards use it for
// rule tables too.
import { MemoryLimitError } from '../../../core/errors';
import { hasMarks, liveRule, type Rule } from '../../../core/rule';
import type { Work } from '../../../core/work';
import { hasNeighbourhoodTable } from '../../../rules/life-like/rule';
import { isModel } from '../../../rules/model/model';
import { isTable } from '../../../rules/table/rule';
import { loadKernel, newMemory, reserve } from '../../../runtime/wasm';
import type { ArrayKernel } from '../arrays/array-universe';
import { loadLookup, NO_LOOKUP } from '../lookup/lookup';
import { compileModel, type ModelKernel } from './compile-model';

/** Memory grows in large steps, because each growth costs a system call. */
const GROWTH_BYTES = 2 ** 20;
const TURNS_BETWEEN_PAUSES = 2 ** 16;

/**
 * The exports of kernel/index.ts, which are described where the kernel defines them. Two kinds of
 * table are involved: `useTable` selects a table of the 512 two-state neighbourhoods
 * (kernel/table.ts), and `useLookup` selects a rule table, which may have many states
 * (kernel/rule-table.ts). Wanderers are cells that move, one turn each (kernel/wanderers.ts).
 */
export interface BytesKernel extends ArrayKernel, ModelKernel {
  setTableEntry(neighbourhood: number): void;
  useTable(states: number, hasMarks: boolean): void;
  setPhase(phase: number): void;
  setWallNeighbours(neighbours: number): void;
  useLookup(): void;
  setStepKey(key: number): void;
  occupiedSides(first: number, stride: number, side: number): number;
  beginTurns(address: number): void;
  endTurns(): number;
  listWanderers(
    source: number,
    target: number,
    stride: number,
    width: number,
    left: number,
    y: number,
    margin: number,
  ): void;
  moveWanderersEarly(stride: number): void;
  moveWanderers(stride: number, part: number, parts: number): void;
}

/** What the kernel needs from the engine that owns its memory. */
export interface BytesHost {
  /** Returns the address of a cell's neighbour in the same array, or 0 if it has none. */
  neighbourOf(cell: number, dx: number, dy: number): number;
  readonly memoryBytes: number;
}

export const runsAsBytes = (rule: Rule): boolean =>
  hasNeighbourhoodTable(liveRule(rule)) || isModel(rule) || isTable(rule);

/** Implements `reserveUpTo` of kernel/host.ts, within a memory limit. */
export function reserveWithin(
  memoryBytes: number,
  kernel: Pick<BytesKernel, 'memory' | 'heapStart'>,
  end: number,
): number {
  const limit = Math.min(kernel.heapStart() + memoryBytes, 2 ** 32 - 1);
  if (end > limit) throw new MemoryLimitError(memoryBytes);
  if (end > kernel.memory.buffer.byteLength) reserve(kernel, Math.min(end + GROWTH_BYTES, limit));
  return Math.min(kernel.memory.buffer.byteLength, limit);
}

export function loadBytesKernel(rule: Rule, host: BytesHost, memory = newMemory()): BytesKernel {
  const kernel: BytesKernel = loadKernel<BytesKernel>('bytes', {
    env: { memory },
    host: {
      // WebAssembly passes addresses as signed numbers, so `>>> 0` makes them unsigned.
      neighbourOf: (cell: number, dx: number, dy: number) => host.neighbourOf(cell >>> 0, dx, dy),
      reserveUpTo: (end: number) => reserveWithin(host.memoryBytes, kernel, end >>> 0),
    },
    lookup: isTable(rule) ? loadLookup(rule) : NO_LOOKUP,
  });
  if (isTable(rule)) kernel.useLookup();
  if (isModel(rule)) compileModel(rule, kernel);
  const live = liveRule(rule);
  if (hasNeighbourhoodTable(live)) {
    [live.table, live.oddTable].forEach((table, phase) => {
      kernel.setPhase(phase);
      table?.forEach((alive, neighbourhood) => alive && kernel.setTableEntry(neighbourhood));
    });
    kernel.useTable(rule.states.length, hasMarks(rule));
    kernel.setWallNeighbours(rule.neighbours);
  }
  return kernel;
}

/** Moves the wanderers that have been listed since `beginTurns`, with pauses if they are many. */
export function* moveListedWanderers(kernel: BytesKernel, stride: number): Work {
  const parts = Math.ceil(kernel.endTurns() / TURNS_BETWEEN_PAUSES);
  for (let part = 0; part < parts; part++) {
    if (part > 0) yield;
    kernel.moveWanderers(stride, part, parts);
  }
}
