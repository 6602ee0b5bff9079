import type { Box } from '../../core/box';
import { lastCell, type Point, type Rect, type Size } from '../../core/geometry';
import { clamp } from '../../core/numbers';
import type { PixelShape } from '../../render/graphics/pixel-zoom';

/** Distances from the pane are clamped to this, which is far off screen yet safe as a `number`. */
const MAX_DISTANCE_IN_DOTS = 1n << 16n;

/**
 * Converts between cell coordinates and positions in the board's pane while the board is drawn as
 * an image. A dot is a square of pixels that shows one cell or, when zoomed out, a square of cells.
 */
export class PixelView {
  constructor(
    /** The top-left cell in view. */
    private readonly corner: Point,
    readonly shape: PixelShape,
    /** The size of one character, in pixels. */
    private readonly character: Size,
  ) {}

  /** Returns the box, in pixels, around all the dots that show any part of the area. */
  boxOf(area: Rect): Box {
    const side = this.shape.pixelsPerDot;
    const [[left, top], [right, bottom]] = [area, lastCell(area)].map((cell) => this.pixelOf(cell));
    return { left, top, width: right - left + side, height: bottom - top + side };
  }

  /** Returns the character position that contains the middle of a cell's dot. */
  characterOf(cell: Point): [column: number, row: number] {
    const [x, y] = this.pixelOf(cell).map((pixel) => pixel + (this.shape.pixelsPerDot >> 1));
    return [Math.floor(x / this.character.width), Math.floor(y / this.character.height)];
  }

  /** Returns the cell at a character position. `column` and `row` may be fractional. */
  cellAt(column: number, row: number): Point {
    const { pixelsPerDot, margin, scale } = this.shape;
    const cells = (characters: number, side: keyof Size): bigint => {
      const pixel = Math.round(characters * this.character[side]) - margin[side];
      return BigInt(Math.floor(pixel / pixelsPerDot)) << BigInt(scale);
    };
    return { x: this.corner.x + cells(column, 'width'), y: this.corner.y + cells(row, 'height') };
  }

  private pixelOf({ x, y }: Point): [x: number, y: number] {
    const { pixelsPerDot, margin, scale } = this.shape;
    const pixels = (cells: bigint): number =>
      Number(clamp(cells >> BigInt(scale), -MAX_DISTANCE_IN_DOTS, MAX_DISTANCE_IN_DOTS)) *
      pixelsPerDot;
    return [margin.width + pixels(x - this.corner.x), margin.height + pixels(y - this.corner.y)];
  }
}
