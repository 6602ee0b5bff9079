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
import { CLOSEST_PIXEL_ZOOM, pixelShape, pixelZoomText } from '../../render/graphics/pixel-zoom';
import {
  cellsPerCharacter,
  dotsPerGlyph,
  FARTHEST_ZOOM,
  HALF_BLOCKS,
  sampleGridShape,
  SQUARES,
  type Zoom,
  zoomText,
} from '../../render/text/zoom';
import { PixelView } from './pixel-view';

/** What is brought into view stands off the edge by this part of the view. */
const MARGIN_PARTS = 8n;

/** Which part of the world the board pane shows, and how closely. */
export class Viewport {
  follows = false;
  /** What the view would be centred on if no board held it back. */
  centre: Point = ORIGIN;
  /** A character's size in pixels, while the board is drawn in them. */
  character: Size | null = null;
  private wantedZoom: Zoom = HALF_BLOCKS;

  /** `pane` is in characters. */
  constructor(
    public pane: Size,
    private readonly board: () => Board | null,
  ) {}

  /** Text cannot show the closest zooms, and a terminal may be late to say that it takes images. */
  get zoom(): Zoom {
    return this.character ? this.wantedZoom : Math.max(SQUARES, this.wantedZoom);
  }

  set zoom(zoom: Zoom) {
    this.wantedZoom = clamp(zoom, CLOSEST_PIXEL_ZOOM, FARTHEST_ZOOM);
  }

  get zoomText(): string {
    const { pixels } = this;
    return pixels ? pixelZoomText(pixels.shape) : zoomText(this.zoom);
  }

  /** Null while the board is drawn in text. */
  get pixels(): PixelView | null {
    const { zoom, pane, character } = this;
    return character && new PixelView(this.area, pixelShape(zoom, pane, character), character);
  }

  private get shape(): Size & { scale: number } {
    const { zoom, pane, character } = this;
    return character ? pixelShape(zoom, pane, character) : sampleGridShape(zoom, pane);
  }

  /** The cells in view. A board that fits is centred; a larger one always fills the pane. */
  get area(): Rect {
    const { scale, width: across, height: down } = this.shape;
    const dot = 1n << BigInt(scale);
    const [glyph, board] = [dotsPerGlyph(this.zoom), this.board()];
    const start = (centre: bigint, dots: number, side: 'width' | 'height'): bigint => {
      const first = (centre >> BigInt(scale)) - BigInt(dots >> 1);
      if (!board || board[side] === Infinity) return first * dot;
      const spare = (BigInt(board[side]) + dot - 1n) / dot - BigInt(dots);
      // A board starts at a glyph's own first dot, so that its edge can be drawn beside it.
      const each = this.character ? 1n : BigInt(glyph[side]);
      return (spare < 0n ? (spare / (2n * each)) * each : clamp(first, 0n, spare)) * dot;
    };
    return {
      x: start(this.centre.x, across, 'width'),
      y: start(this.centre.y, down, 'height'),
      width: BigInt(across) * dot,
      height: BigInt(down) * dot,
    };
  }

  get lens(): SampleGrid {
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

  /** The top-left cell under a character of the pane. Only in pixels does a fraction count. */
  cellAt(column: number, row: number): Point {
    const { pixels } = this;
    if (pixels) return pixels.cellAt(column, row);
    const { x, y } = this.area;
    const step = cellsPerCharacter(this.zoom);
    return {
      x: x + BigInt(this.zoom === SQUARES ? Math.floor(column / 2) : Math.floor(column)) * step.x,
      y: y + BigInt(Math.floor(row)) * step.y,
    };
  }

  /** Scrolls as little as will bring the cell into view. */
  reveal(cell: Point): void {
    this.scroll(difference(cell, this.nearestInView(cell)));
  }

  /** The same for a rectangle, with a margin if it had left the view. One too large is let be. */
  revealArea(target: Rect): void {
    const { area } = this;
    const spare = min(area.width - target.width, area.height - target.height);
    if (spare < 0n || containsRect(area, target)) return;
    const margin = min(spare / 2n, min(area.width, area.height) / MARGIN_PARTS);
    this.reveal(difference(target, { x: margin, y: margin }));
    this.reveal(shifted(lastCell(target), { x: margin, y: margin }));
  }

  scroll(by: Point): void {
    const { x, y, scale, width, height } = this.lens;
    const centre = (start: bigint, dots: number): bigint =>
      start + (BigInt(dots >> 1) << BigInt(scale));
    this.centre = { x: centre(x, width) + by.x, y: centre(y, height) + by.y };
  }

  /** Keeps `anchor` at the same place on the screen. */
  zoomTo(zoom: Zoom, anchor: Point): void {
    const before = this.area;
    this.zoom = this.character ? zoom : Math.max(SQUARES, zoom);
    const after = this.area;
    this.scroll({
      x: anchor.x - ((anchor.x - before.x) * after.width) / before.width - after.x,
      y: anchor.y - ((anchor.y - before.y) * after.height) / before.height - after.y,
    });
    this.reveal(anchor);
  }

  /** Centres on `target`, at the closest zoom that shows all of it, but no closer than `closest`. */
  fit(target: Rect, closest: Zoom = SQUARES): void {
    this.centre = centreOf(target);
    for (this.zoom = closest; this.zoom < FARTHEST_ZOOM; this.zoom++) {
      const { x, y, width, height } = this.area;
      const isAcross = x <= target.x && x + width >= target.x + target.width;
      if (isAcross && y <= target.y && y + height >= target.y + target.height) return;
      // One or two dots can never be centred on everything.
      if (width > 4n * target.width && height > 4n * target.height) return;
    }
  }
}
