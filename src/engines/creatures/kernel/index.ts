// The kernel for models with ages, numbers, ground or turns. It interprets a compiled model (see
// ../layout.ts), and ../stepper.ts calls its parts in the order of a step.
export { countState } from '../../parts/arrays/kernel/bytes';
export { hashRows } from '../../parts/arrays/kernel/rows';
export { setStepKey } from '../../parts/bytes/kernel/chance';
export { beginTurns, endTurns } from '../../parts/bytes/kernel/turns';
export { lookAt, useBoard, writeTo } from './board';
export { listDestinations } from './destinations';
export { clearArrivals, listCreatures, listWanderers, moveWanderers, playCreatures } from './order';
export { useProgram } from './program';
export { applyRules } from './rules';

export function heapStart(): usize {
  return (__heap_base + 63) & ~63;
}
