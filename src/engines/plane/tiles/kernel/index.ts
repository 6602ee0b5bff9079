// The entry point of the tile kernel. tiles.ts describes its data, and step.ts its algorithm.

export { useCircuit } from '../../../parts/circuit/kernel/strip';
export { expectBitmap, expectRuns, pieceAddress } from '../../../parts/plane/kernel/cell-stream';
export { columnOf, fingerprint, isBlank, measureBounds, population, rowOf } from './measure';
export { maxDots, paint } from './paint';
export { setCounting } from './population';
export { isMidGeneration, isOutOfRoom, reset, run, start, traceAddress, workDone } from './step';
export { closeBlocks, nextTile, traceLength, workOfLastGeneration } from './step';
export { setCapacity, tileCount } from './tiles';
export { addPiece, copyToLeaves, createFromLeaves, leavesAddress } from './transfer';

// Stepping reads these variables. They are exported so that a thread pool can copy them to its
// workers.
export { hasCircuit } from '../../../parts/circuit/kernel/strip';
export { isCounting } from './population';
export { records } from './tiles';
