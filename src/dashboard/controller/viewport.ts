// The board is drawn as a grid of dots. A dot is the smallest thing that can be shown (a half
// block, a braille dot or a square of pixels), and covers 2^scale by 2^scale cells.
import type { Board } from '../../core/board';
import type { SampleGrid } from '../../core/cells/cells';
import {
  centreOf,
  containsPoint,
  containsRect,
  difference,
  lastCell,
  ORIGIN,
  type Point,
  type Rect,
  shifted,
  type Size,
} from '../../core/geometry';
import { clamp, min } from '../../core/numbers';
import { pixelShape, pixelZoomText } from '../../render/graphics/pixel-zoom';
import {
  cellsPerGlyph,
  charactersPerGlyph,
  dotsPerGlyph,
  FARTHEST_ZOOM,
  HALF_BLOCKS,
  nearestZoom,
  nextZoom,
  sampleGridShape,
  SQUARES,
  type Zoom,
  zoomText,
} from '../../render/text/zoom';
import { PixelView } from './pixel-view';

/** `revealArea` leaves a margin of the view's shorter side divided by this. */
const MARGIN_DIVISOR = 8n;

/** Which part of the world the board pane shows, and how closely. */
export class Viewport {
  /** Follow mode: the view moves and zooms out to keep every live cell in sight. */
  isFollowing = false;
  /** The requested centre. The actual centre differs where the board's edge limits scrolling. */
  centre: Point = ORIGIN;
  /** The size of a character in pixels while the board is drawn as an image, or else null. */
  characterSize: Size | null = null;
  /** The limit on zooming out. It is much closer while cells have labels. */
  farthestZoom: Zoom = FARTHEST_ZOOM;
  private currentZoom: Zoom = HALF_BLOCKS;

  /** `pane` is the size of the board's pane, in characters. */
  constructor(
    public pane: Size,
    private readonly board: () => Board | null,
  ) {}

  get zoom(): Zoom {
    return this.currentZoom;
  }

  set zoom(zoom: Zoom) {
    this.currentZoom = Math.min(nearestZoom(zoom), this.farthestZoom);
  }

  get zoomText(): string {
    const { pixels } = this;
    return pixels ? pixelZoomText(pixels.shape) : zoomText(this.zoom);
  }

  /** Converts between cells and pixels. It is null while the board is drawn as text. */
  get pixels(): PixelView | null {
    const { zoom, pane, characterSize } = this;
    return (
      characterSize &&
      new PixelView(this.area, pixelShape(zoom, pane, characterSize), characterSize)
    );
  }

  /** The size of the view in dots, and their scale. */
  private get shape(): Size & { scale: number } {
    const { zoom, pane, characterSize } = this;
    return characterSize ? pixelShape(zoom, pane, characterSize) : sampleGridShape(zoom, pane);
  }

  /** The cells in view. A board that fits is centred; a larger one always fills the pane. */
  get area(): Rect {
    const { scale, width, height } = this.shape;
    const cellsPerDot = 1n << BigInt(scale);
    const board = this.board();
    const firstDot = (centre: bigint, dots: number, side: keyof Size): bigint => {
      const centred = (centre >> BigInt(scale)) - BigInt(dots >> 1);
      if (!board || board[side] === Infinity) return centred;
      const overflow = (BigInt(board[side]) + cellsPerDot - 1n) / cellsPerDot - BigInt(dots);
      if (overflow >= 0n) return clamp(centred, 0n, overflow);
      // In text, a board that fits starts on a glyph boundary, so that its edge can be drawn beside
      // it.
      const alignment = this.characterSize ? 1n : BigInt(dotsPerGlyph(this.zoom)[side]);
      return (overflow / (2n * alignment)) * alignment;
    };
    return {
      x: firstDot(this.centre.x, width, 'width') * cellsPerDot,
      y: firstDot(this.centre.y, height, 'height') * cellsPerDot,
      width: BigInt(width) * cellsPerDot,
      height: BigInt(height) * cellsPerDot,
    };
  }

  /** The characters before the first cell in text. They centre large cells in the pane. */
  get margin(): { left: number; top: number } {
    const { zoom, pane, shape } = this;
    if (zoom >= SQUARES) return { left: 0, top: 0 };
    const board = this.board();
    const [left, top] = (['width', 'height'] as const).map((side) => {
      const spareCells = Math.max(0, shape[side] - (board?.[side] ?? Infinity));
      // An odd spare cell lies after the board, so it is left out to keep the board in the middle.
      const used = (shape[side] - (spareCells % 2)) * charactersPerGlyph(zoom)[side];
      return Math.max(0, pane[side] - used) >> 1;
    });
    return { left, top };
  }

  /** The grid of dots that the world must sample for this view. */
  get sampleGrid(): SampleGrid {
    const { x, y } = this.area;
    const { scale, width, height } = this.shape;
    return { x, y, scale, width, height };
  }

  shows(cell: Point): boolean {
    return containsPoint(this.area, cell);
  }

  nearestInView({ x, y }: Point): Point {
    const { area } = this;
    const last = lastCell(area);
    return { x: clamp(x, area.x, last.x), y: clamp(y, area.y, last.y) };
  }

  /** Returns the top-left cell under a character. Fractional positions matter only for images. */
  cellAt(column: number, row: number): Point {
    const { pixels } = this;
    if (pixels) return pixels.cellAt(column, row);
    const { x, y } = this.area;
    const { left, top } = this.margin;
    const step = cellsPerGlyph(this.zoom);
    const glyph = charactersPerGlyph(this.zoom);
    return {
      x: x + BigInt(Math.floor((column - left) / glyph.width)) * step.x,
      y: y + BigInt(Math.floor((row - top) / glyph.height)) * step.y,
    };
  }

  /** Scrolls just far enough to bring a cell into view. */
  reveal(cell: Point): void {
    this.scroll(difference(cell, this.nearestInView(cell)));
  }

  /** Scrolls a rectangle into view, with a margin. Does nothing if it is in view or cannot fit. */
  revealArea(target: Rect): void {
    const { area } = this;
    const spare = min(area.width - target.width, area.height - target.height);
    if (spare < 0n || containsRect(area, target)) return;
    const margin = min(spare / 2n, min(area.width, area.height) / MARGIN_DIVISOR);
    this.reveal(difference(target, { x: margin, y: margin }));
    this.reveal(shifted(lastCell(target), { x: margin, y: margin }));
  }

  scroll(by: Point): void {
    const { x, y, scale, width, height } = this.sampleGrid;
    const centre = (start: bigint, dots: number): bigint =>
      start + (BigInt(dots >> 1) << BigInt(scale));
    this.centre = { x: centre(x, width) + by.x, y: centre(y, height) + by.y };
  }

  /** Changes the zoom, and keeps the cell `anchor` at the same place on the screen. */
  zoomTo(zoom: Zoom, anchor: Point): void {
    const before = this.area;
    this.zoom = zoom;
    const after = this.area;
    this.scroll({
      x: anchor.x - ((anchor.x - before.x) * after.width) / before.width - after.x,
      y: anchor.y - ((anchor.y - before.y) * after.height) / before.height - after.y,
    });
    this.reveal(anchor);
  }

  /**
   * Centres on `target`, at the closest zoom that shows all of it, but no closer than `closest`.
   */
  fit(target: Rect, closest: Zoom): void {
    this.centre = centreOf(target);
    for (this.zoom = closest; this.zoom < this.farthestZoom; this.zoom = nextZoom(this.zoom, 1)) {
      const { x, y, width, height } = this.area;
      const fitsAcross = x <= target.x && x + width >= target.x + target.width;
      if (fitsAcross && y <= target.y && y + height >= target.y + target.height) return;
      // A view of only one or two dots may never contain the target, so stop once it is far larger.
      if (width > 4n * target.width && height > 4n * target.height) return;
    }
  }
}
