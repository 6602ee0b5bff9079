// Tells mistakes in the rules from mistakes at the edges, by where the wrong cells lie. The outer
// ring is the first and last row and column; an inner cell's next state never depends on the edges.
import { cellOnBoard, type Edges } from '../../core/board';
import type { Size } from '../../core/geometry';
import { EMPTY, hasWanderers, type Rule } from '../../core/rule';
import { outcomesOf } from '../../rules/registry';
import { offsetOf, type StateGrid } from '../grid';

export function isOnRing(size: Size, cell: number): boolean {
  const { x, y } = offsetOf(size, cell);
  return x === 0 || y === 0 || x === size.width - 1 || y === size.height - 1;
}

/** The states of the 3x3 square around a cell, row by row. */
export function neighbourhoodAt(grid: StateGrid, edges: Edges | null, cell: number): number[] {
  const { width, height, states } = grid;
  const { x, y } = offsetOf(grid, cell);
  const board = edges && { width, height, edges };
  const neighbourhood: number[] = [];
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      const place = board && cellOnBoard(board, x + dx, y + dy);
      neighbourhood.push(place ? states[place[1] * width + place[0]] : EMPTY);
    }
  }
  return neighbourhood;
}

/**
 * Lists the cells, over all steps, whose state cannot follow from their own neighbourhood. It does
 * not check the moves of wanderers, such as farmers, since those involve several cells at once.
 */
export function impossibleCells(grids: readonly StateGrid[], rule: Rule, edges: Edges): number[] {
  const wanders = (state: number): boolean => !!rule.states[state].wanders;
  const isPossible = (neighbourhood: number[], found: number): boolean => {
    const outcomes = outcomesOf(rule, neighbourhood);
    if (outcomes.includes(found)) return true;
    if (!hasWanderers(rule)) return false;
    // A wanderer may have come from nearby into a cell that was free, or have left this one empty.
    const centre = neighbourhood[4];
    const wasFree = centre === EMPTY || outcomes.includes(EMPTY) || wanders(centre);
    return wanders(found) ? wasFree && neighbourhood.includes(found) : wanders(centre) && !found;
  };
  return grids
    .slice(1)
    .flatMap(({ states }, step) =>
      [...states.keys()].filter(
        (cell) => !isPossible(neighbourhoodAt(grids[step], edges, cell), states[cell]),
      ),
    );
}
