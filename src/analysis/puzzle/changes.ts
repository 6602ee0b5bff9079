// Compares a drawing with the cells that the puzzle began with, and enforces the puzzle's limits.
// The drawing is the cells as the player has edited them (see puzzle.ts).
import { attributesOf, layerWithin } from '../../core/cells/attributes';
import type { Cells } from '../../core/cells/cells';
import { RunCollector } from '../../core/cells/collector';
import { blended } from '../../core/cells/paste';
import { InputError } from '../../core/errors';
import { containsRect, lastCell, ORIGIN, type Rect, rectOf } from '../../core/geometry';
import { abs, formatCount } from '../../core/numbers';
import type { Puzzle } from './puzzle';

/** The cells of a board whose age, numbers or hidden ground differ. */
function changedAttributes(before: Cells, after: Cells, board: Rect): Cells {
  const collector = new RunCollector();
  const width = Number(board.width);
  const layers = [...(attributesOf(before)?.layers.keys() ?? [])].map((name) =>
    [before, after].map((cells) => layerWithin(attributesOf(cells), name, board)),
  );
  for (let cell = 0; cell < width * Number(board.height); cell++) {
    if (layers.some(([old, present]) => old?.[cell] !== present?.[cell]))
      collector.add(cell % width, Math.floor(cell / width), 1, 1);
  }
  return collector.build(ORIGIN);
}

function changedCells({ scene: { cells, world } }: Puzzle, drawing: Cells): Cells {
  const states = blended(cells, drawing, (old, present) => Number(old !== present));
  if (!world.board || !attributesOf(cells)) return states;
  return blended(states, changedAttributes(cells, drawing, rectOf(world.board)), Math.max);
}

export function formatArea(area: Rect): string {
  const { x, y } = lastCell(area);
  return `${area.x},${area.y} to ${x},${y}`;
}

/** Returns how many more cells may be changed. It throws if the drawing breaks the limits. */
export function changesLeft(puzzle: Puzzle, drawing: Cells): number {
  const { maxChanges, area, scene } = puzzle;
  const tooMany = new InputError(
    `this puzzle allows only ${formatCount(maxChanges, 'change')}; switch a cell back, or X starts again`,
  );
  // A pasted pattern may be far too large to compare cell by cell.
  if (abs(drawing.population - scene.cells.population) > maxChanges) throw tooMany;
  const { bounds, population } = changedCells(puzzle, drawing);
  if (area && bounds && !containsRect(area, bounds))
    throw new InputError(`changes must stay in the shaded area, ${formatArea(area)}`);
  if (population > maxChanges) throw tooMany;
  return maxChanges - Number(population);
}
