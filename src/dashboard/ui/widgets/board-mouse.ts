import { sampledStateAt } from '../../../core/cells/sampling';
import { difference, type Point, samePoint, shifted } from '../../../core/geometry';
import { clamp } from '../../../core/numbers';
import { HALF_BLOCKS, nextZoom } from '../../../render/text/zoom';
import type { Controller } from '../../controller/controller';
import type { MouseEvent } from '../terminal/input';

/** Called with the new position each time the mouse moves with a button held. */
type Drag = (column: number, row: number) => void;

/**
 * The position assumed within a character when the mouse does not report pixels: its upper half
 * block.
 */
const DEFAULT_WITHIN = [0.5, 0.25] as const;
/** A tiny fraction of a character, which keeps a clamped position inside the pane. */
const EPSILON = 1e-3;

/** Handles the mouse on the board: drawing, erasing, selecting, panning and zooming. */
export class BoardMouse {
  private drag: Drag | null = null;
  /** Whether the last event gave the position in pixels, and not only in characters. */
  private isExact = false;

  constructor(private readonly controller: Controller) {}

  /**
   * The column and row are relative to the inside of the pane, and may lie outside it during a
   * drag.
   */
  handle({ action, button, within }: MouseEvent, wholeColumn: number, wholeRow: number): void {
    const { viewport, cursor } = this.controller;
    const [across, down] = within ?? DEFAULT_WITHIN;
    const column = wholeColumn + across;
    const row = wholeRow + down;
    this.isExact = within !== undefined;
    if (action === 'drag') this.drag?.(column, row);
    else if (action === 'press')
      this.drag = button === 'left' ? this.pressLeft(column, row) : this.startPan(column, row);
    else if (action !== 'release') {
      viewport.zoomTo(
        nextZoom(viewport.zoom, action === 'wheel-up' ? -1 : 1),
        this.cellAt(column, row),
      );
      cursor.comeIntoView();
    }
  }

  release(): void {
    this.drag = null;
    this.controller.editor.endDrag();
  }

  private cellAt(column: number, row: number): Point {
    const { viewport, cursor } = this.controller;
    const { width, height } = viewport.pane;
    const cell = viewport.cellAt(
      clamp(column, 0, width - EPSILON),
      clamp(row, 0, height - EPSILON),
    );
    return cursor.nearestOnBoard(viewport.nearestInView(cell));
  }

  private startPan(column: number, row: number): Drag {
    const { viewport, cursor } = this.controller;
    const anchor = viewport.cellAt(column, row);
    return (toColumn, toRow) => {
      viewport.isFollowing = false;
      viewport.scroll(difference(anchor, viewport.cellAt(toColumn, toRow)));
      cursor.comeIntoView();
    };
  }

  private pressLeft(column: number, row: number): Drag | null {
    const { viewport, cursor, editor, frame } = this.controller;
    const start = this.cellAt(column, row);
    if (!samePoint(start, viewport.cellAt(column, row))) return null;
    cursor.moveTo(start);
    if (frame.isPasting) {
      this.controller.track(editor.commitPaste());
      return null;
    }
    if (cursor.selection) cursor.startSelection();
    // When zoomed out, the intended cell is unknown, so a drag only moves the cursor.
    if (cursor.selection || viewport.sampleGrid.scale > 0)
      return (...position) => cursor.moveTo(this.cellAt(...position));
    return this.startStroke(start);
  }

  /**
   * Starts a stroke, which erases if it starts on a cell in the brush's state and draws otherwise.
   */
  private startStroke(start: Point): Drag {
    const { cursor, editor, frame, viewport } = this.controller;
    const isDrawn = (cell: Point): boolean =>
      sampledStateAt(frame.dots, frame.view.grid, cell) === editor.brush;
    // Without pixel reports the mouse cannot tell a character's two half blocks apart, so both are
    // erased.
    const lowerHalf = (cell: Point): Point =>
      viewport.zoom === HALF_BLOCKS && !this.isExact
        ? cursor.nearestOnBoard(shifted(cell, { x: 0n, y: 1n }))
        : cell;
    const state = isDrawn(start) || isDrawn(lowerHalf(start)) ? 0 : editor.brush;
    // The view must not move during a stroke, or a small movement could draw a huge line.
    viewport.isFollowing = false;
    editor.startDrag();
    let last = start;
    const extendTo = (cell: Point): void => {
      this.controller.track(editor.stroke(last, cell, state));
      if (state === 0)
        this.controller.track(editor.stroke(lowerHalf(last), lowerHalf(cell), state));
      cursor.moveTo((last = cell));
    };
    extendTo(start);
    return (...position) => extendTo(this.cellAt(...position));
  }
}
