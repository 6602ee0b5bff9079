// The entry point of the HashLife kernel for two-state rules, which AssemblyScript compiles to
// WebAssembly. It lists what the host (../hashlife.ts) may call. Start reading at step.ts.
import { requestMiddle, requestResults } from './base-case';
import { useBaseCase } from './step';
import { QUADS_BY_LEVEL } from './counters';

// The host gives the kernel its rule, and then loads cells into a quadtree.
export { useCircuit } from '../../../parts/circuit/kernel/strip';
export { expectBitmap, expectRuns, pieceAddress } from '../../../parts/plane/kernel/cell-stream';
export { addPiece, beginStagedTree, expectStagedTree } from './staging';
export * from './exports';
// Each of these starts one kind of step, which step.ts describes.
export { begin, beginForecast, beginMosaic } from './step';

// The recursion is shared with the kernel for many states, so each kernel tells it how to compute
// the smallest squares, where the recursion ends.
useBaseCase(requestResults, requestMiddle);

/** Where the host can read how many quadtree nodes of each level this step has computed. */
export function quadCountsAddress(): usize {
  return QUADS_BY_LEVEL;
}
