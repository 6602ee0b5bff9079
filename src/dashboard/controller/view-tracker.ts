import { edgesName, visibleArea } from '../../core/board';
import { containsRect, intersection, type Rect, rectAt } from '../../core/geometry';
import { hasSpecies } from '../../core/rule';
import { HALF_BLOCKS, SQUARES } from '../../render/text/zoom';
import type { Frame } from '../world/frame';
import type { Viewpoint } from '../world/requests/autosave';
import type { Cursor } from './cursor';
import type { Viewport } from './viewport';

/** Positions the view and the cursor together: for a new world, a bookmark, Fit and Follow. */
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

  /** Goes to a bookmark. This extends any selection, as every move of the cursor does. */
  visit(bookmark: Viewpoint): void {
    this.cursor.moveTo(this.cursor.nearestOnBoard(bookmark.cursor));
    this.viewport.isFollowing = false;
    this.returnTo(bookmark);
  }

  onFrame(previous: Frame): void {
    const { board } = this.frame().world;
    const oldBoard = previous.world.board;
    if (edgesName(board) !== edgesName(oldBoard)) this.cursor.dropSelection();
    if (board?.width !== oldBoard?.width || board?.height !== oldBoard?.height) this.showNewWorld();
    this.followCells();
  }

  showNewWorld(): void {
    const { viewport, cursor } = this;
    const { world, bounds } = this.frame();
    cursor.reset();
    const target = visibleArea(world.board, bounds);
    // An unbounded world opens a little zoomed out, so that its pattern has room to grow.
    const closestZoom = world.board || hasSpecies(world.rule) ? SQUARES : HALF_BLOCKS;
    if (target) return viewport.fit(target, closestZoom);
    viewport.centre = cursor.at;
    viewport.zoom = HALF_BLOCKS;
  }

  showNewWorldIfOutOfView(): void {
    const { bounds } = this.frame();
    if (bounds && !intersection(bounds, this.viewport.area)) this.showNewWorld();
  }

  /** Zooms and scrolls to show all the live cells. */
  fit(): void {
    const { world, bounds } = this.frame();
    this.viewport.fit(bounds ?? (visibleArea(world.board, rectAt(this.cursor.at, 1, 1)) as Rect));
    this.cursor.comeIntoView();
  }

  follow(isOn: boolean): void {
    this.viewport.isFollowing = isOn;
    this.followCells();
  }

  /** In follow mode, recentres the view and zooms out if any live cell has left it. */
  private followCells(): void {
    const { viewport } = this;
    const bounds = viewport.isFollowing && this.frame().bounds;
    if (!bounds || containsRect(viewport.area, bounds)) return;
    viewport.fit(bounds, viewport.zoom);
    this.cursor.comeIntoView();
  }
}
