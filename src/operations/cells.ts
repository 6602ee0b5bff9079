// Reads and edits the cells of a running world. A History rule keeps marks, such as the envelope of
// all cells that were ever alive, in extra states. Reading ignores those, and editing moves them
// together with the live cells.
import { visibleArea } from '../core/board';
import { attributesOf } from '../core/cells/attributes';
import { cropped, reoriented, singleCell, TRANSFORMS } from '../core/cells/operations';
import { pasteEdit, type PasteMode } from '../core/cells/paste';
import { InputError } from '../core/errors';
import {
  difference,
  formatSize,
  lastCell,
  ORIGIN,
  type Point,
  type Rect,
  rectAt,
  rectOf,
  type Size,
} from '../core/geometry';
import { min } from '../core/numbers';
import type { Scene } from '../core/pattern';
import { liveRule } from '../core/rule';
import { formatList } from '../core/text';
import { stateAt, type Universe } from '../core/universe';
import { gridRows } from '../formats/write';
import { convertCellsToRule } from '../rules/setup';

const withoutMarks = (universe: Universe): Universe => universe.live ?? universe;

/** The character for each state in a text grid. A state that has none goes by its number. */
const stateSymbols = ({ world }: Universe): string[] =>
  liveRule(world.rule).states.map(({ symbol }, state) => symbol || `#${state}`);

/** The rows of a text grid. On the plane they cover the bounding box of the live cells. */
export function gridLines(universe: Universe): Iterable<string> {
  const { board, rule } = universe.world;
  const { cells } = withoutMarks(universe).snapshot();
  const area = visibleArea(board, cells.bounds);
  return area ? gridRows(cells, area, rule) : [];
}

/** A generation as `run --print` shows it: a heading, the grid and an empty line. */
export function* generationLines(universe: Universe): Iterable<string> {
  const rows = gridLines(universe);
  yield `Generation ${universe.generation}`;
  yield* rows;
  yield '';
}

/** The live cells as they are now, in reading order, without any ground. Later changes do not affect the list. */
export function listCells(universe: Universe): IterableIterator<Point & { cell: string }> {
  const { cells } = withoutMarks(universe).snapshot();
  const symbols = stateSymbols(universe);
  const { states } = universe.world.rule;
  const corner = cells.bounds ?? ORIGIN;
  return (function* (): IterableIterator<Point & { cell: string }> {
    for (const { x, y, length, state } of cells.runs())
      for (let column = x; column < x + length && !states[state].isGround; column++)
        yield { x: corner.x + BigInt(column), y: corner.y + BigInt(y), cell: symbols[state] };
  })();
}

/** A copy of the live cells alone, for an analysis that has no use for the marks. */
export function liveScene(universe: Universe): Omit<Scene, 'notes'> {
  const { world } = universe;
  return { ...withoutMarks(universe).snapshot(), world: { ...world, rule: liveRule(world.rule) } };
}

export function getCell(universe: Universe, at: Point): string {
  return stateSymbols(universe)[stateAt(withoutMarks(universe), at)];
}

export function setCell(universe: Universe, at: Point, symbol: string): void {
  const symbols = stateSymbols(universe);
  const state = symbols.indexOf(symbol);
  if (state < 0) {
    const { name } = universe.world.rule;
    throw new InputError(`a cell of ${name} is ${formatList(symbols, 'or')}, not "${symbol}"`);
  }
  // Erasing would take a model's ground too, so only the empty state does it.
  universe.edit(state ? { add: singleCell(at, state) } : { erase: [rectAt(at, 1, 1)] });
}

/** Pastes the cells of `source`, so that the top-left of its live cells' `bounds` lands on `at`. */
export function pasteCells(
  universe: Universe,
  source: Scene & { readonly bounds: Rect | null },
  at: Point,
  mode: PasteMode,
): void {
  const { world } = universe;
  const converted = convertCellsToRule(world.rule, { ...source, rule: source.world.rule });
  if (!converted.bounds) return;
  const cells = converted.moved(difference(at, source.bounds ?? converted.bounds));
  const paste = { cells, frame: cells.bounds as Rect };
  universe.edit(pasteEdit(paste, mode, world, () => universe.snapshot().cells));
}

/** Rotates or flips all cells. Their bounding box keeps its top-left, if the board has room. */
export function transformCells(universe: Universe, how: keyof typeof TRANSFORMS): void {
  const { cells, generation } = universe.snapshot();
  // Marks may lie outside the bounding box of the live cells, or be all that there is.
  // Bare ground has ages all over the board, and those turn with the cells.
  const box = attributesOf(cells)?.area ?? universe.bounds() ?? cells.bounds;
  if (!box) return;
  const { cells: turned, frame } = reoriented(cells, box, TRANSFORMS[how]);
  const { board } = universe.world;
  const placed = board
    ? cropped(turned.moved(offsetOntoBoard(board, frame)), rectOf(board))
    : turned;
  universe.restore({ generation, cells: placed });
}

/** How far a box must move left and up to lie on the board. */
function offsetOntoBoard(board: Size, box: Rect): Point {
  if (box.width > board.width || box.height > board.height) {
    throw new InputError(
      `the ${formatSize(box)} pattern does not fit on the ${formatSize(board)} board`,
    );
  }
  const { x, y } = difference(lastCell(rectOf(board)), lastCell(box));
  return { x: min(0n, x), y: min(0n, y) };
}
