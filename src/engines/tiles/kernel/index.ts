export { useCircuit } from '../../circuit/kernel/strip';
export {
  cellsOf,
  columnOf,
  fingerprint,
  isBlank,
  measureBounds,
  population,
  rowOf,
} from './measure';
export { isMidGeneration, isOutOfRoom, reset, run, start, workDone } from './step';
export { find, setCapacity, tileCount } from './tiles';
export {
  addPiece,
  addRun,
  copyToLeaves,
  createFromLeaves,
  leavesAddress,
  pieceAddress,
} from './transfer';
