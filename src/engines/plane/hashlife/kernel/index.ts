// The entry point of the HashLife kernel for two-state rules. Start reading at step.ts.
import { requestMiddle, requestResults } from './base-case';
import { useBaseCase } from './step';
import { BY_LEVEL } from './tally';

export { useCircuit } from '../../../parts/circuit/kernel/strip';
export { expectBitmap, expectRuns, pieceAddress } from '../../../parts/plane/kernel/feed';
export { addPiece, beginDraft, expectDraft } from './draft';
export * from './exports';
export { begin, beginForecast, beginMosaic } from './step';

useBaseCase(requestResults, requestMiddle);

export function tallyAddress(): usize {
  return BY_LEVEL;
}
