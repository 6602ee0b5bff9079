// Writes labels (see ../cell-labels.ts) in the cells of a board that is drawn in pixels.
// Here a dot is one cell in view, which ../pixels/enlarge.ts has drawn as a square of pixels.
import QuickLRU from 'quick-lru';
import { type CellLabel, type CellLabels, SIGNS } from '../cell-labels';
import type { Framing } from '../pixels/enlarge';
import { pixelsOfText } from './cell-letters';

/** The font's size as a fraction of a cell's side, by the number of characters that must fit. */
const FONT_SIZES = [0, 1.2, 0.68, 0.46];
const CACHE_SIZE = 1024;

/** The palette indices for labels on empty cells. Those on filled cells use the background's. */
export type LabelColours = Record<'text' | 'zero' | 'born' | 'wrong', number>;

export class LabelPainter {
  private readonly cache = new QuickLRU<string, number[]>({ maxSize: CACHE_SIZE });

  /** Draws into the enlarged cells in `data`. `isFilled` tells whether a dot has a cell's colour. */
  draw(
    data: Uint8Array,
    labels: CellLabels,
    { grid, width, pixelsPerDot: side }: Framing,
    colours: LabelColours,
    isFilled: (dot: number) => boolean,
  ): void {
    const length = labels.reduce((most, label) => Math.max(most, roomFor(label)), 1);
    labels.forEach((label, dot) => {
      if (!label) return;
      const corner = (Math.floor(dot / grid.width) * width + (dot % grid.width)) * side;
      const colour = isFilled(dot) ? 0 : colours[toneOf(label)];
      // The font's hyphen is too short to notice, and its dash is as wide as its plus sign.
      const text = label.letter + label.count + label.sign.replace(SIGNS.dies, '–');
      for (const pixel of this.pixelsOf(text, side, FONT_SIZES[length]))
        data[corner + Math.floor(pixel / side) * width + (pixel % side)] = colour;
    });
  }

  private pixelsOf(text: string, side: number, fontSize: number): number[] {
    const key = [text, side, fontSize].join();
    let pixels = this.cache.get(key);
    if (!pixels) this.cache.set(key, (pixels = pixelsOfText(text, side, fontSize)));
    return pixels;
  }
}

/** Every label leaves room for a sign, so that the font keeps its size when one appears. */
const roomFor = (label: CellLabel | null): number =>
  1 + Number(!!label?.letter) + Number(!!label?.count);

function toneOf({ count, sign }: CellLabel): keyof LabelColours {
  if (sign === SIGNS.wrong) return 'wrong';
  if (sign === SIGNS.born) return 'born';
  return count === '0' && !sign ? 'zero' : 'text';
}
