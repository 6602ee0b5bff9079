import { visibleArea } from '../../core/board';
import type { Cells } from '../../core/cells/cells';
import { ORIGIN, type Rect, rectAt } from '../../core/geometry';
import type { Notes } from '../../core/pattern';
import type { World } from '../../core/universe';
import { asRgb } from '../colour';
import { encodePng, GifEncoder } from '../encoders';
import { type CellSource, sampleGround } from '../ground';
import type { Theme } from '../themes';
import { enlargeLayers, type LayeredDots } from './discs';
import type { Framing } from './enlarge';
import { exactFraming, fitFraming, type TargetSize, withMargin } from './framing';
import { type GridLines, gridLinesOf, withGridLines } from './grid-lines';
import { channelBytes, type Pixels } from './pixels';
import { sampleCells } from './sampled-cells';
import { StatePalette } from './state-palette';
import { dotsAsSvg } from './vector';

export const PICTURE_FORMATS = ['png', 'svg', 'gif'] as const;
export type PictureFormat = (typeof PICTURE_FORMATS)[number];

export interface PictureStyle {
  readonly theme: Theme;
  /** Pixels per side of a cell. By default, the picture is fitted to a `TargetSize`. */
  readonly scale?: number;
  /** Draw grid lines at any scale, with every tenth line heavier. */
  readonly showsGridLines?: boolean;
  /** How many milliseconds a frame of a GIF lasts. By default, that suits the number of frames. */
  readonly delay?: number;
}

/** Frames the board or, on the plane, the bounding box of the cells. */
export function framingOf(
  { board }: World,
  box: Rect | null,
  { scale }: PictureStyle,
  target: TargetSize,
): Framing {
  const area = visibleArea(board, box) ?? rectAt(ORIGIN, 1, 1);
  if (scale) return exactFraming(area, scale);
  return fitFraming(board ? area : withMargin(area), target);
}

/** Renders a world's cells as pixels or as a picture file. */
export class PictureRenderer {
  private readonly colours: StatePalette;
  private readonly heavyColour: number | null;

  constructor(
    private readonly world: World,
    theme: Theme,
    showsGridLines = false,
  ) {
    const heavy = showsGridLines ? [asRgb(theme.border, theme.foreground)] : [];
    this.colours = new StatePalette(world.rule, theme, heavy);
    this.heavyColour = showsGridLines ? this.colours.palette.indexOf(heavy[0]) : null;
  }

  pixels(source: CellSource, framing: Framing): Pixels {
    const { colours } = this;
    const data = enlargeLayers(this.dots(source, framing), framing, colours.lineColour);
    const plain = {
      width: framing.width,
      height: framing.height,
      data,
      palette: colours.palette.colours,
    };
    return this.heavyColour === null ? plain : withGridLines(plain, this.gridLines(framing));
  }

  /** Yields the contents of a picture file, in chunks. */
  *still(
    cells: Cells,
    framing: Framing,
    format: PictureFormat,
    notes: Notes,
  ): Iterable<string | Uint8Array> {
    const { colours } = this;
    if (format === 'svg')
      return yield* dotsAsSvg(
        this.dots(cells, framing),
        framing,
        colours,
        notes,
        this.gridLines(framing),
      );
    const pixels = this.pixels(cells, framing);
    if (format === 'png') return yield encodePng(pixels, channelBytes(pixels));
    const gif = new GifEncoder(0);
    yield* [gif.frame(pixels), gif.end()];
  }

  private dots(source: CellSource, { grid }: Framing): LayeredDots {
    const sampled = sampleCells(source, grid);
    const ground = sampleGround(source, this.world, grid, sampled.states);
    const layered = { ...sampled, ground };
    return { dots: this.colours.ofDots(layered), ground: this.colours.ofGround(layered) };
  }

  private gridLines(framing: Framing): GridLines[] {
    return this.heavyColour === null ? [] : gridLinesOf(framing, this.colours, this.heavyColour);
  }
}
