// Requests that turn, move or advance the selected cells in place.
import { type Board, visibleArea } from '../../../core/board';
import type { Cells } from '../../../core/cells/cells';
import type { Orientation } from '../../../core/cells/operations';
import { type Paste, pasteEdit } from '../../../core/cells/paste';
import { NO_CELLS } from '../../../core/cells/run-list';
import { InputError } from '../../../core/errors';
import {
  containsRect,
  intersection,
  ORIGIN,
  type Point,
  type Rect,
  rectOf,
  sameRect,
} from '../../../core/geometry';
import type { Work } from '../../../core/work';
import { areasOf, isCircular, wrapCells } from '../editing/areas';
import { advanceInIsolation, movePieceBy, turnInPlace } from '../editing/moves';
import type { Workspace } from '../workspace';
import { atOnce, inSlices } from './handler';

export type Move =
  { readonly turn: Orientation } | { readonly by: Point } | { readonly generations: bigint };

interface MoveRequest {
  readonly area: Rect;
  readonly move: Move;
  readonly label: string;
  /** An earlier move had not been answered when this one was sent, so `area` is out of date. */
  readonly isAreaStale: boolean;
}

/** A selection that is being moved. It floats above other cells, which reappear when it moves on. */
export interface FloatingSelection extends Paste {
  /** The world's other cells within the frame. */
  readonly covered: Cells;
  /** The world's revision after the last move. Any other change ends the floating. */
  readonly revision: number;
}

function lift(
  { floating, simulation, clipboard }: Workspace,
  { area, isAreaStale }: MoveRequest,
): FloatingSelection {
  const { revision } = simulation;
  if (floating?.revision === revision && (isAreaStale || sameRect(floating.frame, area)))
    return floating;
  return { cells: clipboard.clip(area).cells, frame: area, covered: NO_CELLS, revision };
}

function* moved(workspace: Workspace, piece: Paste, move: Move): Work<Paste> {
  if ('turn' in move) return turnInPlace(piece, move.turn);
  if ('by' in move) return movePieceBy(piece, move.by, null);
  const { board } = workspace.simulation.world;
  const { width, height } = piece.frame;
  if (!board || (width < board.width && height < board.height))
    return yield* advanceInIsolation(workspace, piece, move.generations, {});
  // Cells that reach from edge to edge may be neighbours across it, so they keep their board.
  const cells = wrapCells(piece.cells, board);
  const frame = visibleArea(board, cells.bounds) ?? piece.frame;
  return yield* advanceInIsolation(workspace, { cells, frame }, move.generations, { board });
}

/** Wraps a selection around a circular board, and refuses to take it over any other edge. */
function fitToBoard(board: Board | null, { cells, frame }: Paste): Paste {
  if (!board) return { cells, frame };
  if (isCircular(board)) {
    const fits = frame.width <= board.width && frame.height <= board.height;
    return movePieceBy(
      { cells, frame: fits ? frame : (cells.bounds ?? rectOf(board)) },
      ORIGIN,
      board,
    );
  }
  if (cells.bounds ? containsRect(rectOf(board), cells.bounds) : intersection(rectOf(board), frame))
    return { cells, frame };
  throw new InputError('that would take the selection over the edge of the board');
}

/** Returns the selection's new rectangle. */
function* moveSelection(workspace: Workspace, moving: MoveRequest): Work<Rect> {
  const { simulation, clipboard } = workspace;
  const { board } = simulation.world;
  const before = lift(workspace, moving);
  const after = fitToBoard(board, yield* moved(workspace, before, moving.move));
  const landing = { cells: wrapCells(after.cells, board), frame: after.frame };
  let covered: Cells = NO_CELLS;
  function change(): void {
    simulation.edit({ erase: areasOf(before.frame, board), add: wrapCells(before.covered, board) });
    covered = clipboard.clip(after.frame).cells;
    simulation.edit(pasteEdit(landing, 'or', simulation.world, () => simulation.scene().cells));
  }
  workspace.change(moving.label, change, { undo: before.frame, redo: after.frame });
  workspace.floating = { ...after, covered, revision: simulation.revision };
  return after.frame;
}

/** Returns the bounding box of the selected cells, or null if there are none. */
function shrinkSelection({ clipboard, simulation }: Workspace, area: Rect): Rect | null {
  const { cells } = clipboard.clip(area);
  return cells.bounds && fitToBoard(simulation.world.board, { cells, frame: cells.bounds }).frame;
}

export const selectionRequests = {
  moveSelection: inSlices('change', moveSelection),
  shrinkSelection: atOnce(shrinkSelection),
};
