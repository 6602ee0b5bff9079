import { rectAt, rectOf } from '../../../core/geometry';
import type { BoardImage } from '../../../render/graphics/board-image';
import { MIN_CELL_SIZE_FOR_LINES } from '../../../render/pixels/enlarge';
import type { Controller } from '../../controller/controller';
import type { PixelView } from '../../controller/pixel-view';

/** Collects what the painter needs to draw the board pane in pixels. */
export function boardImageOf(controller: Controller, view: PixelView): BoardImage {
  const { frame, cursor, selectionTools, viewport } = controller;
  const { rule, board } = frame.world;
  return {
    kind: 'board',
    rule,
    generation: frame.generation,
    revision: frame.revision,
    sight: { lens: frame.view.lens, states: frame.dots, shades: frame.shades },
    lens: viewport.lens,
    paste: frame.pasteDots,
    cells: view.boxOf(viewport.area),
    hasGrid: view.shape.pixelsPerDot >= MIN_CELL_SIZE_FOR_LINES,
    isRuled: controller.isOn('grid'),
    board: board && view.boxOf(rectOf(board)),
    selection: selectionTools.areas.map((area) => view.boxOf(area)),
    cursor: view.boxOf(rectAt(cursor.at, 1, 1)),
  };
}
