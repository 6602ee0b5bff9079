// The entry point of the HashLife kernel for two-state rules. Start reading at step.ts.
import { requestMiddle, requestResults } from './base-case';
import { useBaseCase } from './step';
import { QUADS_BY_LEVEL } from './counters';

export { useCircuit } from '../../../parts/circuit/kernel/strip';
export { expectBitmap, expectRuns, pieceAddress } from '../../../parts/plane/kernel/cell-stream';
export { addPiece, beginStagedTree, expectStagedTree } from './staging';
export * from './exports';
export { begin, beginForecast, beginMosaic } from './step';

useBaseCase(requestResults, requestMiddle);

export function quadCountsAddress(): usize {
  return QUADS_BY_LEVEL;
}
