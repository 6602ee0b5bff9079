import type { Orientation } from '../../core/cells/operations';
import { InputError } from '../../core/errors';
import {
  boundingUnion,
  lastCell,
  type Point,
  type Rect,
  rectAt,
  shifted,
} from '../../core/geometry';
import { areasOf } from '../world/editing/areas';
import type { Move } from '../world/requests/selection';
import type { Controller } from './controller';

/**
 * The user's tools for the floating paste or, if there is none, the selected cells. They change that
 * area or its cells, and keep it highlighted and in view.
 *
 * `controller.frame` is the world thread's latest report of its state. Within it, `paste.frame` is the
 * paste's rectangle, relative to the cursor.
 */
export class SelectionTools {
  private pendingMoves = 0;
  /** The paste's position and revision when it was last scrolled into view. */
  private lastPasteKey = '';

  constructor(private readonly controller: Controller) {}

  /**
   * The areas to highlight: the selection, or the paste's bounding box in the modes where its empty
   * cells overwrite the world. A box that crosses a joined edge is split into several areas. If there
   * is neither and a puzzle has not yet been run, it is the area in which the puzzle allows changes.
   */
  get highlightedAreas(): Rect[] {
    const { frame, cursor, editor } = this.controller;
    const isOpaque = ['copy', 'and'].includes(editor.pasteMode);
    const box =
      frame.paste && isOpaque ? shifted(frame.paste.frame, cursor.at) : cursor.selection?.rect;
    if (box) return areasOf(box, frame.world.board);
    const area = frame.generation === 0n && frame.attempt?.puzzle.area;
    return area ? [area] : [];
  }

  /** Scrolls to show the whole paste, if it has moved or changed and is small enough to fit. */
  keepPasteInView(): void {
    const { frame, cursor, viewport } = this.controller;
    const pasteKey = frame.paste ? [cursor.at.x, cursor.at.y, frame.paste.revision].join() : '';
    if (pasteKey === this.lastPasteKey) return;
    this.lastPasteKey = pasteKey;
    if (!frame.paste) return;
    const box = boundingUnion(shifted(frame.paste.frame, cursor.at), rectAt(cursor.at, 1, 1));
    if (box.width > viewport.area.width || box.height > viewport.area.height) return;
    for (const corner of [box, lastCell(box)]) if (!viewport.shows(corner)) viewport.reveal(corner);
  }

  selectAll(): void {
    const { frame, cursor, editor } = this.controller;
    if (!frame.extent) throw new InputError('there are no cells to select');
    if (this.hasPaste) editor.cancelPaste();
    cursor.selectArea(frame.extent);
  }

  /** Shrinks the paste or the selection to the bounding box of its cells. */
  async shrink(): Promise<void> {
    const { controller } = this;
    const { cursor, world } = controller;
    // With neither a selection nor a paste, the world refuses this request with a message.
    if (!cursor.selection || this.hasPaste) return world.request('shrinkPaste', undefined);
    const area = await world.request('shrinkSelection', cursor.selection.rect, {
      label: 'Shrinking',
    });
    if (!area) controller.showMessage('The selection has no cells');
    else if (cursor.selection) cursor.selectArea(area);
  }

  /** Rotates or flips the cells. */
  transform(undoLabel: string, orientation: Orientation): Promise<void> {
    if (!this.hasPaste) return this.moveSelection(undoLabel, 'Turning', { turn: orientation });
    const change = { how: orientation, label: undoLabel };
    return this.controller.world.request('turnPaste', change, { label: 'Turning' });
  }

  async nudge(by: Point): Promise<void> {
    if (this.hasPaste) this.controller.cursor.moveBy(by);
    else await this.moveSelection('Nudge', 'Moving', { by });
  }

  /** Runs the cells on their own, while the rest of the world stands still. */
  advance(generations: bigint): Promise<void> {
    if (!this.hasPaste) return this.moveSelection('Advance', 'Advancing', { generations });
    return this.controller.world.request('advancePaste', generations, { label: 'Advancing' });
  }

  private get hasPaste(): boolean {
    return this.controller.frame.paste !== null;
  }

  /** Changes the selected cells, and makes the selection and the view follow them. */
  private async moveSelection(undoLabel: string, progressLabel: string, move: Move): Promise<void> {
    const { cursor, viewport, world } = this.controller;
    if (!cursor.selection) return;
    // While an earlier move is unanswered, our selection still shows where the cells used to be. The
    // flag tells the world to ignore it, and to carry on with the cells that it is already moving.
    const isAreaStale = this.pendingMoves > 0;
    const change = { area: cursor.selection.rect, move, label: undoLabel, isAreaStale };
    this.pendingMoves++;
    const area = await world
      .request('moveSelection', change, { label: progressLabel })
      .finally(() => this.pendingMoves--);
    if (!cursor.selection) return;
    const wasInView = viewport.shows(cursor.at);
    cursor.selectArea(area);
    if (!wasInView) return;
    viewport.revealArea(area);
    viewport.reveal(cursor.at);
  }
}
