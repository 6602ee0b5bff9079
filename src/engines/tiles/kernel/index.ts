export { useCircuit } from '../../circuit/kernel/strip';
export { expectBitmap, expectRuns, pieceAddress } from '../../plane/kernel/feed';
export {
  cellsOf,
  columnOf,
  fingerprint,
  isBlank,
  measureBounds,
  population,
  rowOf,
} from './measure';
export { setCounting } from './population';
export { isMidGeneration, isOutOfRoom, reset, run, start, traceAddress, workDone } from './step';
export { find, setCapacity, tileCount } from './tiles';
export { addPiece, copyToLeaves, createFromLeaves, leavesAddress } from './transfer';
