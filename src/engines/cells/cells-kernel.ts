import type { Rule } from '../../core/rules/rule';
import { PASTURE } from '../../core/rules/species';
import type { ArrayKernel } from '../array-universe';
import { loadKernel, newMemory } from '../../core/wasm';

export interface CellsKernel extends ArrayKernel {
  setTableEntry(neighbourhood: number): void;
  useTable(states: number): void;
  usePasture(): void;
  setStepKey(key: number): void;
  survey(first: number, stride: number, side: number): number;
  moveFarmers(
    source: number,
    target: number,
    stride: number,
    width: number,
    left: number,
    y: number,
    isEdgeRow: boolean,
  ): void;
}

/** `locate` gives the address of the cell at a place in the world, or 0 if there is none. */
export function loadCellsKernel(rule: Rule, locate: (x: number, y: number) => number): CellsKernel {
  const kernel = loadKernel<CellsKernel>('cells', {
    env: { memory: newMemory() },
    host: { locate },
  });
  if (rule === PASTURE) kernel.usePasture();
  if (rule.family === 'table') {
    rule.table.forEach((alive, neighbourhood) => alive && kernel.setTableEntry(neighbourhood));
    kernel.useTable(rule.states.length);
  }
  return kernel;
}
