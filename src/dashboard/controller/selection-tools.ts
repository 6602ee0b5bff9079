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

/** Works on what is in hand: the paste being carried, or else the selection where it lies. */
export class SelectionTools {
  private movesUnderWay = 0;
  private lastPlace = '';

  constructor(private readonly controller: Controller) {}

  /** To be highlighted: the selection, or the box of a paste whose empty cells count too. */
  get areas(): Rect[] {
    const { frame, cursor, editor } = this.controller;
    const isOpaque = ['copy', 'and'].includes(editor.pasteMode);
    const box =
      frame.paste && isOpaque ? shifted(frame.paste.frame, cursor.at) : cursor.selection?.rect;
    return box ? areasOf(box, frame.world.board) : [];
  }

  /** Call after anything may have changed. It scrolls only when the paste has moved, and fits. */
  keepPasteInView(): void {
    const { frame, cursor, viewport } = this.controller;
    const place = frame.paste ? [cursor.at.x, cursor.at.y, frame.paste.revision].join() : '';
    if (place === this.lastPlace) return;
    this.lastPlace = place;
    if (!frame.paste) return;
    const box = boundingUnion(shifted(frame.paste.frame, cursor.at), rectAt(cursor.at, 1, 1));
    if (box.width > viewport.area.width || box.height > viewport.area.height) return;
    for (const corner of [box, lastCell(box)]) if (!viewport.shows(corner)) viewport.reveal(corner);
  }

  selectAll(): void {
    const { frame, cursor, editor } = this.controller;
    if (!frame.extent) throw new InputError('there are no cells to select');
    if (frame.isCarrying) editor.dropPaste();
    cursor.selectArea(frame.extent);
  }

  shrink(): void {
    const { controller } = this;
    const { selection } = controller.cursor;
    if (!selection || this.isCarrying) return controller.request('shrinkPaste', undefined);
    controller.request('shrinkSelection', selection.rect, {
      doing: 'Shrinking',
      done(area): void {
        if (!area) controller.say('The selection has no cells');
        else if (controller.cursor.selection) controller.cursor.selectArea(area);
      },
    });
  }

  turn(label: string, how: Orientation): void {
    if (this.isCarrying) this.controller.request('turnPaste', { how, label }, { doing: 'Turning' });
    else this.moveSelection(label, 'Turning', { turn: how });
  }

  nudge(by: Point): void {
    if (this.isCarrying) this.controller.cursor.moveBy(by);
    else this.moveSelection('Nudge', 'Moving', { by });
  }

  advance(generations: bigint): void {
    if (this.isCarrying)
      this.controller.request('advancePaste', generations, { doing: 'Advancing' });
    else this.moveSelection('Advance', 'Advancing', { generations });
  }

  private get isCarrying(): boolean {
    return this.controller.frame.isCarrying;
  }

  private moveSelection(label: string, doing: string, move: Move): void {
    const { controller } = this;
    const { cursor, viewport } = controller;
    if (!cursor.selection) return;
    const moving = { area: cursor.selection.rect, move, label, isAhead: this.movesUnderWay++ > 0 };
    controller.request('moveSelection', moving, {
      doing,
      ended: () => this.movesUnderWay--,
      done(area): void {
        if (!cursor.selection) return;
        const wasInView = viewport.shows(cursor.at);
        cursor.selectArea(area);
        if (!wasInView) return;
        viewport.revealArea(area);
        viewport.reveal(cursor.at);
      },
    });
  }
}
