import { Coverage } from '../charts/coverage';
import type { Vertex } from '../charts/drawing';
import { asRgb, type Colour, mixed } from '../colour';
import { Palette, type Pixels } from '../pixels/pixels';
import type { Theme } from '../themes';

/** The lines of the dashboard's plot, in pixels of its area. */
export interface PlotImage {
  readonly kind: 'plot';
  readonly lines: readonly { readonly colour: Colour; readonly path: readonly Vertex[] }[];
}

const LINE_WIDTH = 1.75;
/** A line's edge has only these strengths, since each colour costs time and bytes in sixel. */
const STRENGTHS = [0, 0.33, 0.67, 1];

export class PlotPainter {
  private coverage = new Coverage(0, 0);

  /** Draws on `blank`, and gives it back with its palette. */
  paint({ lines }: PlotImage, { background, foreground }: Theme, blank: Pixels): Pixels {
    const { width, height, data } = blank;
    if (this.coverage.width !== width || this.coverage.height !== height)
      this.coverage = new Coverage(width, height);
    const palette = new Palette(background);
    for (const { colour, path } of lines) {
      const inks = STRENGTHS.map((share) =>
        palette.placeOf(mixed(background, asRgb(colour, foreground), share)),
      );
      const centres = path.map(([x, y]): Vertex => [x + 0.5, y + 0.5]);
      this.coverage.stroke(centres, LINE_WIDTH, (pixel, share) => {
        // A faint edge would cut a gap in a line beneath.
        if (share > 0.5 || data[pixel] === 0)
          data[pixel] = inks[Math.round(share * (inks.length - 1))];
      });
    }
    return { ...blank, palette: palette.colours };
  }
}
