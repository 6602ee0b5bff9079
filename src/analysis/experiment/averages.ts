// Computes the `average` measures of a model, which visit every cell of one generation.
import { NEIGHBOUR_OFFSETS, resolvePosition } from '../../core/neighbourhood';
import { EMPTY } from '../../core/rule';
import { sampleStates } from '../../core/cells/sampling';
import { visibleArea } from '../../core/board';
import type { Universe } from '../../core/universe';

/** The mean of `alike`, `age` or a number over the cells that have it, or null if none does. */
export function averageOf(universe: Universe, quantity: string): number | null {
  return quantity === 'alike' ? averageAlike(universe) : null;
}

/** A cell's `alike` is the share of its occupied neighbours that are in its state, or 1 if it has none. */
function averageAlike(universe: Universe): number | null {
  const { rule, board } = universe.world;
  const area = visibleArea(board, universe.bounds());
  if (!area) return null;
  const [left, top, width, height] = [area.x, area.y, area.width, area.height].map(Number);
  const states = sampleStates(universe, { x: area.x, y: area.y, scale: 0, width, height });
  const offsets = NEIGHBOUR_OFFSETS.filter(({ bit }) => rule.neighbours & bit);
  const isInside = (x: number, y: number): boolean => x >= 0 && x < width && y >= 0 && y < height;

  function stateAt(x: number, y: number): number {
    if (isInside(x, y)) return states[y * width + x];
    const joined = resolvePosition(board, left + x, top + y);
    if (!joined) return EMPTY;
    const [column, row] = [joined[0] - left, joined[1] - top];
    return isInside(column, row) ? states[row * width + column] : EMPTY;
  }

  let [sum, cells] = [0, 0];
  states.forEach((state, index) => {
    if (state === EMPTY) return;
    const [x, y] = [index % width, Math.floor(index / width)];
    let [occupied, alike] = [0, 0];
    for (const { dx, dy } of offsets) {
      const neighbour = stateAt(x + dx, y + dy);
      if (neighbour !== EMPTY) occupied++;
      if (neighbour === state) alike++;
    }
    sum += occupied > 0 ? alike / occupied : 1;
    cells++;
  });
  return cells > 0 ? sum / cells : null;
}
