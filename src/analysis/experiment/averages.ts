// Computes the `average` measures of a model (see rules/model/experiment.ts), which visit every
// cell of one generation. Ages, numbers and ground are explained in core/cells/attributes.ts.
import { visibleArea } from '../../core/board';
import { ABSENT, AGE, attributesOf, layerWithin, numberLayer } from '../../core/cells/attributes';
import { sampleStates } from '../../core/cells/sampling';
import { LimitError } from '../../core/errors';
import { formatSize, type Rect } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import { NEIGHBOUR_OFFSETS, resolvePosition } from '../../core/neighbourhood';
import { EMPTY } from '../../core/rule';
import type { Universe, World } from '../../core/universe';

/** The mean of `alike`, `age` or a number over the cells that have it, or null if none does. */
export function averageOf(universe: Universe, quantity: string): number | null {
  const { rule, board } = universe.world;
  const area = visibleArea(board, universe.bounds());
  if (!area) return null;
  if (area.width * area.height > LIMITS.manyStateBoardCells)
    throw new LimitError(
      `the cells are spread over ${formatSize(area)}, which is too much to average`,
    );
  const grid = {
    x: area.x,
    y: area.y,
    scale: 0,
    width: Number(area.width),
    height: Number(area.height),
  };
  const states = sampleStates(universe, grid).map((state) =>
    rule.states[state].isGround ? EMPTY : state,
  );
  if (quantity === 'alike') return averageAlike(universe.world, area, states);

  const layer = quantity === 'age' ? AGE : numberLayer(quantity);
  let [sum, cells] = [0, 0];
  layerWithin(attributesOf(universe.snapshot().cells), layer, area)?.forEach((value, index) => {
    if (states[index] === EMPTY || value === ABSENT) return;
    sum += value;
    cells++;
  });
  return cells > 0 ? sum / cells : null;
}

/** A cell's `alike` is the share of its occupied neighbours that are in its state, or 1 if it has none. */
function averageAlike({ rule, board }: World, area: Rect, states: Uint8Array): number | null {
  const [left, top, width, height] = [area.x, area.y, area.width, area.height].map(Number);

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
