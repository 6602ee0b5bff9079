// Draws cells that are several characters wide and high. Each is a tile, with a gap of one column
// on its right and half a row above it, so that neighbouring cells can be counted by eye.
import type { Size } from '../../core/geometry';
import { type Colour, DEFAULT, isRgb } from '../colour';
import { BOLD, INVERSE, style, type Surface, type TextStyle } from './surface';

/** Returns the position of a tile's middle character, relative to its top-left one. */
export const middleOfTile = ({ width, height }: Size): [x: number, y: number] => [
  (width >> 1) - 1,
  height >> 1,
];

export class TilePainter {
  private readonly middle: readonly [x: number, y: number];

  /** `size` is a cell's size in characters, with its gaps. */
  constructor(
    private readonly surface: Surface,
    private readonly size: Size,
  ) {
    this.middle = middleOfTile(size);
  }

  /** Fills the tile whose top-left character is at `left` and `top`. `gap` colours its gaps. */
  fill(left: number, top: number, colour: Colour, block: string, gap: Colour = DEFAULT): void {
    const { surface, size } = this;
    // The full block leaves a seam in some fonts, which colouring the background too hides.
    const solid = style(colour, block === '█' && isRgb(colour) ? colour : gap);
    const edge = style(colour, gap);
    for (let y = 0; y < size.height; y++) {
      for (let x = 0; x < size.width - 1; x++)
        surface.put(left + x, top + y, y === 0 ? '▄' : block, y === 0 ? edge : solid);
      if (gap !== DEFAULT) surface.put(left + size.width - 1, top + y, ' ', edge);
    }
  }

  /** Covers a whole cell, gaps and all, with one character. */
  cover(left: number, top: number, character: string, textStyle: TextStyle): void {
    const { surface, size } = this;
    for (let y = 0; y < size.height; y++)
      for (let x = 0; x < size.width; x++) surface.put(left + x, top + y, character, textStyle);
  }

  /** Writes one character in the middle of a tile. */
  label(left: number, top: number, character: string, textStyle: TextStyle): void {
    const [x, y] = this.middle;
    this.surface.put(left + x, top + y, character, textStyle);
  }

  /** Marks the cursor with brackets at a tile's two sides, which leave its label visible. */
  bracket(left: number, top: number, colour: Colour, isFilled: boolean): void {
    const textStyle = style(colour) | BOLD | (isFilled ? INVERSE : 0);
    const y = top + this.middle[1];
    this.surface.put(left, y, '[', textStyle);
    this.surface.put(left + this.size.width - 2, y, ']', textStyle);
  }
}
