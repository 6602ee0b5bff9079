// The state of the Counts and Mistake commands, which both write labels in the cells (see
// render/cell-labels.ts). While either is on, the view stays close enough for the labels to fit.
import { countedState, uncountableReason } from '../../analysis/neighbour-counts';
import { point, type Point, shifted } from '../../core/geometry';
import { NEIGHBOUR_OFFSETS, resolvePosition } from '../../core/neighbourhood';
import type { MistakeKind } from '../../grading/mistakes/hints';
import { farthestLabelledZoom } from '../../render/cell-labels';
import { FARTHEST_ZOOM, type Zoom } from '../../render/text/zoom';
import type { Controller } from './controller';

export class Labels {
  showsCounts = false;
  mistake: MistakeKind | undefined;
  /** The zoom to go back to when the labels are hidden, if they made the view zoom in. */
  private zoomBefore: Zoom | undefined;
  private lastCursor: Point | undefined;

  constructor(private readonly controller: Controller) {}

  get isOn(): boolean {
    return this.showsCounts || !!this.mistake;
  }

  /** The state whose neighbours are counted, or undefined while no counts are shown. */
  get counted(): number | undefined {
    const { frame, editor } = this.controller;
    const { rule } = frame.world;
    if (!this.showsCounts || uncountableReason(rule)) return undefined;
    return countedState(rule, editor.brush);
  }

  /** The cursor's neighbours while counts are shown, including those across joined edges. */
  get neighbours(): Point[] {
    if (this.counted === undefined) return [];
    const { frame, cursor } = this.controller;
    const { rule, board } = frame.world;
    return NEIGHBOUR_OFFSETS.filter(({ bit }) => rule.neighbours & bit).flatMap(({ dx, dy }) => {
      const next = shifted(cursor.at, point(dx, dy));
      if (!board) return next;
      const place = resolvePosition(board, Number(next.x), Number(next.y));
      return place ? point(...place) : [];
    });
  }

  /** Shows a mistake. If none of the cells that it gets wrong is in view, goes to the nearest. */
  async showMistake(kind: MistakeKind): Promise<void> {
    const { world, cursor, viewport } = this.controller;
    const nearest = await world.request('nearestWrongCell', { kind, to: cursor.at });
    this.mistake = kind;
    this.limitZoom();
    if (nearest && !viewport.shows(nearest) && !cursor.selection) cursor.centreOn(nearest);
  }

  close(): void {
    this.showsCounts = false;
    this.mistake = undefined;
  }

  /** Zooms in on the cursor as far as the labels need, and back out when they are hidden. */
  limitZoom(): void {
    const { viewport, cursor, frame } = this.controller;
    const { zoom, farthestZoom: oldLimit } = viewport;
    const limit =
      this.counted !== undefined || this.mistake
        ? farthestLabelledZoom(frame.world.rule, viewport.characterSize)
        : FARTHEST_ZOOM;
    viewport.farthestZoom = limit;
    if (zoom > limit) {
      this.zoomBefore ??= zoom;
      viewport.zoom = limit;
      viewport.centre = cursor.at;
    } else if (limit === FARTHEST_ZOOM && this.zoomBefore !== undefined) {
      if (zoom === oldLimit) viewport.zoomTo(this.zoomBefore, cursor.at);
      this.zoomBefore = undefined;
    }
    // A newly opened world may not fit within the limit, which can leave its cursor out of view.
    if (this.isOn && cursor.at !== this.lastCursor && !viewport.shows(cursor.at))
      viewport.centre = cursor.at;
    this.lastCursor = cursor.at;
  }
}
