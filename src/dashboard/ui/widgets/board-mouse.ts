import { sampledStateAt } from '../../../core/cells/sampling';
import { difference, type Point, samePoint, shifted } from '../../../core/geometry';
import { clamp } from '../../../core/numbers';
import { HALF_BLOCKS } from '../../../render/text/zoom';
import type { Controller } from '../../controller/controller';
import type { MouseEvent } from '../terminal/input';

/** Does something each time the held button moves to another character. */
type Drag = (column: number, row: number) => void;

/** Where a mouse that tells only characters is taken to be: in the upper of two half blocks. */
const LIKELY_WITHIN = [0.5, 0.25] as const;
/** Of a character. */
const HAIR = 1e-3;

/** The mouse on the board: draw, erase, select, pan and zoom. */
export class BoardMouse {
  private drag: Drag | null = null;
  private isExact = false;

  constructor(private readonly controller: Controller) {}

  /** `column` and `row` count from the inside of the pane, and may lie beyond it in a drag. */
  handle({ action, button, within }: MouseEvent, wholeColumn: number, wholeRow: number): void {
    const { viewport, cursor } = this.controller;
    const [across, down] = within ?? LIKELY_WITHIN;
    const [column, row] = [wholeColumn + across, wholeRow + down];
    this.isExact = within !== undefined;
    if (action === 'drag') this.drag?.(column, row);
    else if (action === 'press')
      this.drag = button === 'left' ? this.pressLeft(column, row) : this.grab(column, row);
    else if (action !== 'release') {
      viewport.zoomTo(viewport.zoom + (action === 'wheel-up' ? -1 : 1), this.cellAt(column, row));
      cursor.comeIntoView();
    }
  }

  letGo(): void {
    this.drag = null;
    this.controller.editor.endDrag();
  }

  private cellAt(column: number, row: number): Point {
    const { viewport, cursor } = this.controller;
    const { width, height } = viewport.pane;
    const cell = viewport.cellAt(clamp(column, 0, width - HAIR), clamp(row, 0, height - HAIR));
    return cursor.nearestOnBoard(viewport.nearestInView(cell));
  }

  private grab(column: number, row: number): Drag {
    const { viewport, cursor } = this.controller;
    const held = viewport.cellAt(column, row);
    return (toColumn, toRow) => {
      viewport.follows = false;
      viewport.scroll(difference(held, viewport.cellAt(toColumn, toRow)));
      cursor.comeIntoView();
    };
  }

  private pressLeft(column: number, row: number): Drag | null {
    const { viewport, cursor, editor, frame } = this.controller;
    const start = this.cellAt(column, row);
    if (!samePoint(start, viewport.cellAt(column, row))) return null;
    cursor.moveTo(start);
    if (frame.isCarrying) {
      editor.land();
      return null;
    }
    if (cursor.selection) cursor.select();
    // Where a dot is many cells, there is no telling which one is meant.
    if (cursor.selection || viewport.lens.scale > 0)
      return (...place) => cursor.moveTo(this.cellAt(...place));
    return this.startStroke(start);
  }

  /** A stroke erases if it starts on a cell, and draws if not. */
  private startStroke(start: Point): Drag {
    const { cursor, editor, frame, viewport } = this.controller;
    const isDrawn = (cell: Point): boolean =>
      sampledStateAt(frame.dots, frame.view.lens, cell) === editor.brush;
    // The mouse cannot tell the two cells of a half-block apart, so erasing takes both.
    const under = (cell: Point): Point =>
      viewport.zoom === HALF_BLOCKS && !this.isExact
        ? cursor.nearestOnBoard(shifted(cell, { x: 0n, y: 1n }))
        : cell;
    const state = isDrawn(start) || isDrawn(under(start)) ? 0 : editor.brush;
    // The view must hold still under the button, or one small move would be a vast line.
    viewport.follows = false;
    editor.startDrag();
    let last = start;
    const reach = (cell: Point): void => {
      editor.stroke(last, cell, state);
      if (state === 0) editor.stroke(under(last), under(cell), state);
      cursor.moveTo((last = cell));
    };
    reach(start);
    return (...place) => reach(this.cellAt(...place));
  }
}
