import { edgesName, visibleArea } from '../../core/board';
import { nearestOccupied, sameSampleGrid } from '../../core/cells/sampling';
import {
  boundingUnion,
  centreOf,
  containsPoint,
  containsRect,
  intersection,
  type Point,
  type Rect,
  rectAt,
  rectOf,
  type Size,
} from '../../core/geometry';
import {
  CLOSEST_ZOOM,
  HALF_BLOCKS,
  nextZoom,
  type Zoom,
  zoomForRows,
} from '../../render/text/zoom';
import { experimentOf } from '../../rules/model/experiment';
import type { Frame } from '../world/frame';
import type { Viewpoint } from '../world/requests/autosave';
import type { Cursor } from './cursor';
import type { Viewport } from './viewport';

/** A pattern is enlarged no further than this, or it would leave the view within a few steps. */
const CLOSEST_PATTERN_ZOOM = zoomForRows(2);
/** A pattern is enlarged only as far as leaves this many cells around it. */
const PATTERN_MARGIN = 2n;

/** A model's own board opens one level closer than fits, if this much of it is then in view. */
const MIN_SHARE_IN_VIEW = 0.8;

const withMargin = ({ x, y, width, height }: Rect): Rect => ({
  x: x - PATTERN_MARGIN,
  y: y - PATTERN_MARGIN,
  width: width + 2n * PATTERN_MARGIN,
  height: height + 2n * PATTERN_MARGIN,
});

/** The zoom that an automatic fit chose, and the closest that it would choose with more room. */
interface Fit {
  readonly zoom: Zoom;
  readonly closest: Zoom;
  /** The fit is of a model's own board, a little of which may be out of view. */
  readonly isModelBoard?: boolean;
}

/** All that a change in the size of the pane may alter. */
type ViewState = Pick<Viewport, 'pane' | 'centre' | 'zoom'> & { readonly lastFit: Fit | null };

/** Positions the view and the cursor together: for a new world, a bookmark, Fit and Follow. */
export class ViewTracker {
  /** The last automatic fit. It no longer applies once the user has chosen another zoom. */
  private lastFit: Fit | null = null;
  /** Where the cursor was put for a new world. The user has not moved it while it is still there. */
  private automaticCursor: Point | null = null;
  /** The view before and after the latest changes in the size of the pane. */
  private lastResize?: { readonly before: ViewState; readonly after: ViewState };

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
    this.lastFit = null;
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
    this.makeRoomForGrowth();
  }

  /** Fits the board or, on the plane, the pattern to the view, with the cursor at its middle. */
  showNewWorld(): void {
    const { viewport, cursor } = this;
    const { world, bounds } = this.frame();
    cursor.reset();
    if (bounds && !(world.board && containsPoint(bounds, cursor.at))) cursor.at = centreOf(bounds);
    this.automaticCursor = cursor.at;
    const target = visibleArea(world.board, bounds);
    if (target && world.board && experimentOf(world.rule).world?.size)
      return this.fitModelBoard(target);
    if (target) return this.fitTo(target, world.board ? CLOSEST_ZOOM : CLOSEST_PATTERN_ZOOM);
    viewport.centre = cursor.at;
    viewport.zoom = HALF_BLOCKS;
    this.lastFit = null;
  }

  /**
   * Changes the size of the board's pane, in characters. Unless the user has moved the view since,
   * each change starts from the view before the first, so that restoring the size restores the view.
   */
  resizePane(pane: Size): void {
    const { viewport, cursor, lastResize } = this;
    const isUnmoved =
      lastResize?.after.zoom === viewport.zoom && lastResize.after.centre === viewport.centre;
    const before = isUnmoved ? lastResize.before : this.state;
    this.state = before;
    if (pane.width !== before.pane.width || pane.height !== before.pane.height) this.refit(pane);
    if (!viewport.shows(cursor.at)) viewport.reveal(cursor.at);
    this.lastResize = { before, after: this.state };
  }

  showNewWorldIfOutOfView(): void {
    const { bounds } = this.frame();
    if (bounds && !intersection(bounds, this.viewport.area)) this.showNewWorld();
  }

  /** On the plane, fits the view to an area together with the live cells. */
  showWith(area: Rect): void {
    const { world, bounds } = this.frame();
    if (!world.board) this.fitTo(boundingUnion(area, bounds), CLOSEST_PATTERN_ZOOM);
  }

  /** Zooms and scrolls to show all the live cells. */
  fit(): void {
    const { world, bounds } = this.frame();
    const whole = visibleArea(world.board, bounds ?? rectAt(this.cursor.at, 1, 1)) as Rect;
    this.fitTo(whole, world.board ? CLOSEST_ZOOM : CLOSEST_PATTERN_ZOOM);
    if (bounds && world.board && this.viewport.zoom > CLOSEST_PATTERN_ZOOM)
      this.fitTo(bounds, CLOSEST_PATTERN_ZOOM);
    this.cursor.comeIntoView();
  }

  /**
   * Zooms in or out by one level, around the cursor. The middle of a large pattern may be empty, so
   * a cursor that the user has not placed goes to the nearest cells rather than show nothing.
   */
  zoomBy(direction: 1 | -1): void {
    const { viewport, cursor } = this;
    viewport.zoomTo(nextZoom(viewport.zoom, direction), cursor.at);
    if (direction > 0 || cursor.at !== this.automaticCursor || cursor.selection) return;
    const { dots, view, isPasting } = this.frame();
    const nearest = nearestOccupied(dots, view.grid, cursor.at);
    if (!nearest || isPasting || viewport.shows(nearest)) return;
    cursor.centreOn(cursor.nearestOnBoard(nearest));
    this.automaticCursor = cursor.at;
  }

  follow(isOn: boolean): void {
    this.viewport.isFollowing = isOn;
    this.followCells();
  }

  private get state(): ViewState {
    const { pane, centre, zoom } = this.viewport;
    return { pane, centre, zoom, lastFit: this.lastFit };
  }

  private set state({ lastFit, ...view }: ViewState) {
    Object.assign(this.viewport, view);
    this.lastFit = lastFit;
  }

  /** Changes the pane. If every live cell was in view, the view is fitted so that they still are. */
  private refit(pane: Size): void {
    const { viewport, lastFit } = this;
    const { world, bounds } = this.frame();
    const { area, zoom, centre } = viewport;
    const whole = visibleArea(world.board, bounds);
    viewport.pane = pane;
    if (whole && lastFit?.isModelBoard && lastFit.zoom === zoom) return this.fitModelBoard(whole);
    if (!whole || !containsRect(area, bounds ?? whole)) return;
    const closest = lastFit?.zoom === zoom ? lastFit.closest : zoom;
    this.fitTo(whole, closest);
    // Cells are hard to edit in braille, so the empty parts of a board leave the view first.
    const farthest = containsRect(area, whole) ? Math.max(zoom, HALF_BLOCKS) : zoom;
    if (bounds && world.board && viewport.zoom > farthest) viewport.fit(bounds, farthest);
    this.lastFit = { zoom: viewport.zoom, closest };
    if (viewport.zoom !== zoom) return;
    viewport.centre = centre;
    viewport.revealArea(bounds ?? whole);
  }

  /** Centres on `target`, at the closest zoom that shows it, but no closer than `closest`. */
  private fitTo(target: Rect, closest: Zoom): void {
    const { viewport } = this;
    const { board } = this.frame().world;
    const padded = withMargin(target);
    viewport.fit((board && intersection(padded, rectOf(board))) ?? padded, closest);
    // The margin is not worth drawing the cells in braille.
    if (viewport.zoom > HALF_BLOCKS) viewport.fit(target, Math.max(closest, HALF_BLOCKS));
    this.lastFit = { zoom: viewport.zoom, closest };
  }

  /**
   * Fits the board of a model that states its size. Beyond half blocks, a character stands for
   * several creatures in one colour, so a board that is a few rows too large is shown without them.
   */
  private fitModelBoard(board: Rect): void {
    const { viewport } = this;
    this.fitTo(board, CLOSEST_ZOOM);
    const { zoom } = viewport;
    if (zoom > HALF_BLOCKS) {
      viewport.zoom = nextZoom(zoom, -1);
      const shown = intersection(board, viewport.area) as Rect;
      const share = Number(shown.width * shown.height) / Number(board.width * board.height);
      if (share < MIN_SHARE_IN_VIEW) viewport.zoom = zoom;
    }
    this.lastFit = { zoom: viewport.zoom, closest: CLOSEST_ZOOM, isModelBoard: true };
  }

  /**
   * A pattern that opened enlarged soon outgrows the view. Once most of its cells are out of sight,
   * this zooms out as far as half blocks, unless the user has zoomed or moved the cursor.
   */
  private makeRoomForGrowth(): void {
    const { viewport, cursor, lastFit } = this;
    const { world, view, dots, population, generation } = this.frame();
    const isAutomatic = lastFit?.zoom === viewport.zoom && cursor.at === this.automaticCursor;
    if (world.board || !isAutomatic || viewport.zoom >= HALF_BLOCKS || generation === 0n) return;
    if (!sameSampleGrid(view.grid, viewport.sampleGrid)) return;
    const inView = dots.reduce((count, state) => count + Math.sign(state), 0);
    if (2 * inView >= population) return;
    viewport.zoom = nextZoom(viewport.zoom, 1);
    this.lastFit = { zoom: viewport.zoom, closest: viewport.zoom };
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
