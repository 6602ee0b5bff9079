import { edgesName, visibleArea } from '../../core/board';
import { containsRect, intersection, type Rect, rectAt } from '../../core/geometry';
import { hasSpecies } from '../../core/rule';
import { HALF_BLOCKS, SQUARES } from '../../render/text/zoom';
import type { Frame } from '../world/frame';
import type { Viewpoint } from '../world/requests/autosave';
import type { Cursor } from './cursor';
import type { Viewport } from './viewport';

/** Points the view and the cursor at the world, as that changes. */
export class ViewTracker {
  constructor(
    private readonly viewport: Viewport,
    private readonly cursor: Cursor,
    private readonly frame: () => Frame,
  ) {}

  get viewpoint(): Viewpoint {
    const { centre, zoom } = this.viewport;
    return { cursor: this.cursor.at, view: { centre, zoom } };
  }

  returnTo({ cursor, view }: Viewpoint): void {
    this.cursor.at = this.cursor.nearestOnBoard(cursor);
    this.viewport.centre = view.centre;
    this.viewport.zoom = view.zoom;
  }

  /** A selection's free corner comes along, as it does with any move of the cursor. */
  visit(bookmark: Viewpoint): void {
    this.cursor.moveTo(this.cursor.nearestOnBoard(bookmark.cursor));
    this.viewport.follows = false;
    this.returnTo(bookmark);
  }

  /** Call with each new frame. */
  onFrame(before: Frame): void {
    const [was, { board }] = [before.world.board, this.frame().world];
    if (edgesName(board) !== edgesName(was)) this.cursor.dropSelection();
    if (board?.width !== was?.width || board?.height !== was?.height) this.showNewWorld();
    this.keepUp();
  }

  showNewWorld(): void {
    const { viewport, cursor } = this;
    const { world, bounds } = this.frame();
    cursor.home();
    const target = visibleArea(world.board, bounds);
    // On the plane, a pattern is given room to grow.
    if (target) viewport.fit(target, world.board || hasSpecies(world.rule) ? SQUARES : HALF_BLOCKS);
    else [viewport.centre, viewport.zoom] = [cursor.at, HALF_BLOCKS];
  }

  showNewWorldIfOutOfView(): void {
    const { bounds } = this.frame();
    if (bounds && !intersection(bounds, this.viewport.area)) this.showNewWorld();
  }

  fit(): void {
    const { world, bounds } = this.frame();
    this.viewport.fit(bounds ?? (visibleArea(world.board, rectAt(this.cursor.at, 1, 1)) as Rect));
    this.cursor.comeIntoView();
  }

  follow(isOn: boolean): void {
    this.viewport.follows = isOn;
    this.keepUp();
  }

  /** While following, moves and widens the view when the cells have left it. */
  private keepUp(): void {
    const { viewport } = this;
    const bounds = viewport.follows && this.frame().bounds;
    if (!bounds || containsRect(viewport.area, bounds)) return;
    viewport.fit(bounds, viewport.zoom);
    this.cursor.comeIntoView();
  }
}
