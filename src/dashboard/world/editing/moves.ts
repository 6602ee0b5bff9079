// Moving, turning and advancing a piece: the cells of a paste or a selection, with the rectangle
// (`frame`) that holds them.
import type { Board } from '../../../core/board';
import { type Orientation, reoriented } from '../../../core/cells/operations';
import type { Paste } from '../../../core/cells/paste';
import {
  boundingUnion,
  containsRect,
  difference,
  type Point,
  shifted,
} from '../../../core/geometry';
import type { Work } from '../../../core/work';
import { createUniverse } from '../../../engines/registry';
import { startSlice } from '../slice';
import type { Workspace } from '../workspace';
import { isCircular, wrapPoint } from './areas';

/** Moves a piece. If the edges wrap with no shift, its top-left corner wraps onto the board. */
export function movePieceBy<Kind extends Paste>(piece: Kind, by: Point, board: Board | null): Kind {
  const corner = shifted(piece.frame, by);
  return moveCornerTo(piece, isCircular(board) ? wrapPoint(corner, board) : corner);
}

export function moveCornerTo<Kind extends Paste>(piece: Kind, corner: Point): Kind {
  const by = difference(corner, piece.frame);
  return { ...piece, cells: piece.cells.moved(by), frame: shifted(piece.frame, by) };
}

/** Turns a piece about its centre. Half cells round towards zero, so repeated turns do not drift. */
export function turnInPlace({ cells, frame }: Paste, how: Orientation): Paste {
  const turned = reoriented(cells, frame, how);
  const half = (frame.width - turned.frame.width) / 2n;
  return movePieceBy(turned, { x: half, y: -half }, null);
}

/**
 * Advances the cells in isolation, on the plane unless a board is given. A frame that was their
 * bounding box remains so, and a frame with a margin only grows to hold them. `age` is the
 * number of generations by which the piece is already ahead of the world.
 */
export function* advanceInIsolation(
  { simulation, clock }: Workspace,
  { cells, frame }: Paste,
  generations: bigint,
  { board = null, age = 0n }: { board?: Board | null; age?: bigint },
): Work<Paste> {
  const generation = simulation.generation + age;
  const scene = { world: { ...simulation.world, board }, generation, cells };
  const universe = createUniverse(scene, simulation.memoryBytes);
  universe.expectSnapshots?.();
  for (const target = generation + generations; universe.generation < target; yield)
    universe.advanceTo(target, startSlice(clock));
  const later = universe.snapshot().cells;
  const wasTight = !board && cells.bounds && containsRect(cells.bounds, frame);
  return {
    cells: later,
    frame: wasTight ? (later.bounds ?? frame) : boundingUnion(frame, later.bounds),
  };
}
