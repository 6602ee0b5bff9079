// Draws creatures as discs, so that the ground under them shows at the corners of their cells (see
// ../ground.ts). A dot is one sample of the world, and here always holds an index into the palette.
import { enlarge, type Framing } from './enlarge';

/** A smaller disc would not look round, so such a creature fills its cell. */
const MIN_DISC_PIXELS = 5;

export interface LayeredDots {
  /** The colour that is uppermost in each dot. */
  readonly dots: Uint8Array;
  /** The colour of the ground in each dot, if the rule has ground. */
  readonly ground?: Uint8Array | null;
}

/** The width of a creature's disc in pixels, or 0 if it is drawn as a square. */
export function discDiameter({ pixelsPerDot, hasCellBorders }: Framing): number {
  const diameter = pixelsPerDot - Number(hasCellBorders);
  return diameter >= MIN_DISC_PIXELS ? diameter : 0;
}

/** Like `enlarge`, but draws whatever lies on ground as a disc. */
export function enlargeLayers(
  { dots, ground }: LayeredDots,
  framing: Framing,
  lineColour: number,
): Uint8Array {
  const diameter = discDiameter(framing);
  if (!ground || !diameter) return enlarge(dots, framing, lineColour);
  const { grid, width, height, pixelsPerDot, hidden = [0, 0] } = framing;
  const data = enlarge(ground, framing, lineColour);
  const radius = diameter / 2;
  // For each row of a disc, the number of pixels that it leaves free on either side.
  const insets = Array.from({ length: diameter }, (_, row) =>
    Math.round(radius - Math.sqrt(radius ** 2 - (row + 0.5 - radius) ** 2)),
  );
  dots.forEach((colour, dot) => {
    if (colour === ground[dot]) return;
    const left = (dot % grid.width) * pixelsPerDot - hidden[0];
    const top = Math.floor(dot / grid.width) * pixelsPerDot - hidden[1];
    insets.forEach((inset, row) => {
      const y = top + row;
      const [start, end] = [Math.max(0, left + inset), Math.min(width, left + diameter - inset)];
      if (y >= 0 && y < height && start < end)
        data.fill(colour, y * width + start, y * width + end);
    });
  });
  return data;
}
