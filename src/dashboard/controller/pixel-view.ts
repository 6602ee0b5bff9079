import type { Box } from '../../core/box';
import { lastCell, type Point, type Rect, type Size } from '../../core/geometry';
import { clamp } from '../../core/numbers';
import type { PixelShape } from '../../render/graphics/pixel-zoom';

/** Whatever is further than this from the pane may as well be just this far. */
const FAR_DOTS = 1n << 16n;

/** Between cells and the pixels of the board pane, at one moment. */
export class PixelView {
  constructor(
    /** The top-left cell in view. */
    private readonly corner: Point,
    readonly shape: PixelShape,
    private readonly character: Size,
  ) {}

  /** The pixels of all the dots that hold a part of the area. */
  boxOf(area: Rect): Box {
    const side = this.shape.pixelsPerDot;
    const [[left, top], [right, bottom]] = [area, lastCell(area)].map((cell) => this.pixelOf(cell));
    return { left, top, width: right - left + side, height: bottom - top + side };
  }

  characterOf(cell: Point): [column: number, row: number] {
    const [x, y] = this.pixelOf(cell).map((pixel) => pixel + (this.shape.pixelsPerDot >> 1));
    return [Math.floor(x / this.character.width), Math.floor(y / this.character.height)];
  }

  /** `column` and `row` may have fractions. */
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
      Number(clamp(cells >> BigInt(scale), -FAR_DOTS, FAR_DOTS)) * pixelsPerDot;
    return [margin.width + pixels(x - this.corner.x), margin.height + pixels(y - this.corner.y)];
  }
}
