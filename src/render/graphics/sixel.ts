import { FINALIZER, introducer, sixelEncodeIndexed } from 'sixel/lib/SixelEncoder';
import { channelsOf, nearestIn, type Rgb } from '../colour';
import type { Pixels } from '../pixels/pixels';
import { lookedUp } from '../pixels/state-palette';

/** Sixel draws six rows at a time. This leaves alone those that reach past the image. */
const KEEP_THE_REST = 1;

/** Shows an image at the cursor. It names only the colours in use, the commonest if they are too many. */
export function sixelImage({ data, width, height, palette }: Pixels, mostColours: number): string {
  const uses = new Uint32Array(palette.length);
  for (let pixel = 0; pixel < data.length; pixel++) uses[data[pixel]]++;
  const inUse = [...palette.keys()]
    .filter((ink) => uses[ink] > 0)
    .sort((a, b) => uses[b] - uses[a]);
  const colours: Rgb[] = inUse.slice(0, mostColours).map((ink) => palette[ink]);
  const places = Uint8Array.from(palette, (rgb, ink) => (uses[ink] ? nearestIn(colours, rgb) : 0));
  // Its types ask for 16-bit indices, but it only reads them.
  const indices = lookedUp(data, places) as unknown as Uint16Array;
  return (
    introducer(KEEP_THE_REST) +
    sixelEncodeIndexed(indices, width, height, colours.map(channelsOf)) +
    FINALIZER
  );
}
