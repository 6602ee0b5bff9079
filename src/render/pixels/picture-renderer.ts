import { visibleArea } from '../../core/board';
import type { Cells } from '../../core/cells/cells';
import { ORIGIN, type Rect, rectAt } from '../../core/geometry';
import type { Notes } from '../../core/pattern';
import type { World } from '../../core/universe';
import { asRgb } from '../colour';
import { encodePng } from '../png';
import type { Theme } from '../themes';
import { enlarged, type Framing } from './enlarge';
import { exactFraming, fittedFraming, type TargetSize, withMargin } from './framing';
import { GifEncoder } from './gif';
import { type GridLines, gridLinesOf, withGridLines } from './grid-lines';
import { channelBytes, type Pixels } from './pixels';
import { sampleCells } from './sampled-cells';
import { StatePalette } from './state-palette';
import { dotsAsSvg } from './vector';

export const PICTURE_FORMATS = ['png', 'svg', 'gif'] as const;
export type PictureFormat = (typeof PICTURE_FORMATS)[number];

export interface PictureStyle {
  readonly theme: Theme;
  /** Pixels along a cell's side. Without it, the picture is fitted to its room. */
  readonly scale?: number;
  /** With grid lines at any size, and a heavier tenth. */
  readonly isRuled?: boolean;
}

/** Shows the board or, on the plane, the box around the cells. */
export function framingOf(
  { board }: World,
  box: Rect | null,
  { scale }: PictureStyle,
  room: TargetSize,
): Framing {
  const area = visibleArea(board, box) ?? rectAt(ORIGIN, 1, 1);
  if (scale) return exactFraming(area, scale);
  return fittedFraming(board ? area : withMargin(area), room);
}

/** Takes pictures of one world's cells. */
export class PictureRenderer {
  private readonly inks: StatePalette;
  private readonly heavyInk: number | null;

  constructor({ rule }: World, theme: Theme, isRuled = false) {
    const heavy = isRuled ? [asRgb(theme.border, theme.foreground)] : [];
    this.inks = new StatePalette(rule, theme, heavy);
    this.heavyInk = isRuled ? this.inks.palette.placeOf(heavy[0]) : null;
  }

  pixels(source: Pick<Cells, 'paint'>, framing: Framing): Pixels {
    const { inks } = this;
    const data = enlarged(inks.ofDots(sampleCells(source, framing.lens)), framing, inks.grid);
    const plain = {
      width: framing.width,
      height: framing.height,
      data,
      palette: inks.palette.colours,
    };
    return this.heavyInk === null ? plain : withGridLines(plain, this.rulings(framing));
  }

  /** The pieces of a file. */
  *still(
    cells: Cells,
    framing: Framing,
    format: PictureFormat,
    notes: Notes,
  ): Iterable<string | Uint8Array> {
    const { inks } = this;
    if (format === 'svg')
      return yield* dotsAsSvg(
        inks.ofDots(sampleCells(cells, framing.lens)),
        framing,
        inks,
        notes,
        this.rulings(framing),
      );
    const pixels = this.pixels(cells, framing);
    if (format === 'png') return yield encodePng(pixels, channelBytes(pixels));
    const gif = new GifEncoder(0);
    yield* [gif.frame(pixels), gif.end()];
  }

  private rulings(framing: Framing): GridLines[] {
    return this.heavyInk === null ? [] : gridLinesOf(framing, this.inks, this.heavyInk);
  }
}
