import { Coverage } from '../charts/coverage';
import type { Vertex } from '../charts/drawing';
import { asRgb, type Colour, mixColours } from '../colour';
import { Palette, type Pixels } from '../pixels/pixels';
import type { Theme } from '../themes';

/** The lines of the dashboard's plot, in pixels relative to the plot area. */
export interface PlotImage {
  readonly kind: 'plot';
  readonly lines: readonly { readonly colour: Colour; readonly path: readonly Vertex[] }[];
}

const LINE_WIDTH = 1.75;
/**
 * Antialiasing uses only these opacities, because each extra colour costs time and bytes in sixel.
 */
const OPACITIES = [0, 0.33, 0.67, 1];

export class PlotPainter {
  private coverage = new Coverage(0, 0);

  /** Draws into `blank`'s buffer, and returns the image with its palette. */
  paint({ lines }: PlotImage, { background, foreground }: Theme, blank: Pixels): Pixels {
    const { width, height, data } = blank;
    if (this.coverage.width !== width || this.coverage.height !== height)
      this.coverage = new Coverage(width, height);
    const palette = new Palette(background);
    for (const { colour, path } of lines) {
      const shades = OPACITIES.map((share) =>
        palette.indexOf(mixColours(background, asRgb(colour, foreground), share)),
      );
      const centres = path.map(([x, y]): Vertex => [x + 0.5, y + 0.5]);
      this.coverage.stroke(centres, LINE_WIDTH, (pixel, share) => {
        // A faint edge pixel must not overwrite an earlier line, or it would cut a gap in it.
        if (share > 0.5 || data[pixel] === 0)
          data[pixel] = shades[Math.round(share * (shades.length - 1))];
      });
    }
    return { ...blank, palette: palette.colours };
  }
}
