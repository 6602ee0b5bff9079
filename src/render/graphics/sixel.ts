import { FINALIZER, introducer, sixelEncodeIndexed } from 'sixel/lib/SixelEncoder';
import { channelsOf, nearestIn, type Rgb } from '../colour';
import type { Pixels } from '../pixels/pixels';
import { mapThrough } from '../pixels/state-palette';

/**
 * Sixel draws in bands of six rows. This mode leaves the rows of a band below the image unchanged.
 */
const TRANSPARENT_BACKGROUND = 1;

/**
 * Returns the escape sequence that shows an image at the cursor. If the image has more colours than
 * the terminal allows, the commonest are kept and the rest are mapped to the nearest of those.
 */
export function sixelImage({ data, width, height, palette }: Pixels, mostColours: number): string {
  const uses = new Uint32Array(palette.length);
  for (let pixel = 0; pixel < data.length; pixel++) uses[data[pixel]]++;
  const inUse = [...palette.keys()]
    .filter((index) => uses[index] > 0)
    .sort((a, b) => uses[b] - uses[a]);
  const colours: Rgb[] = inUse.slice(0, mostColours).map((index) => palette[index]);
  const newIndices = Uint8Array.from(palette, (rgb, index) =>
    uses[index] ? nearestIn(colours, rgb) : 0,
  );
  // The library's types ask for 16-bit indices, but it only reads them, so bytes work too.
  const indices = mapThrough(data, newIndices) as unknown as Uint16Array;
  return (
    introducer(TRANSPARENT_BACKGROUND) +
    sixelEncodeIndexed(indices, width, height, colours.map(channelsOf)) +
    FINALIZER
  );
}
