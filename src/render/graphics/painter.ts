import { type Box, intersectBoxes } from '../../core/box';
import type { Size } from '../../core/geometry';
import { crop, type Pixels } from '../pixels/pixels';
import { BoardPainter } from './board-image';
import { DELETE_IMAGES, type Image, type PaintJob, type Placement } from './job';
import { PlotPainter } from './plot-image';
import { kittyImage, sixelImage } from './protocols';

/**
 * A pane is sent in strips of this many text rows. kitty can only replace whole images, and on a
 * slow connection the response to a key can be sent between two strips. Six text rows are also a
 * whole number of sixel's six-pixel bands.
 */
const ROWS_PER_STRIP = 6;
/** By default, xterm crops images that are wider than this many pixels. */
const MAX_SIXEL_WIDTH = 1000;

/** Draws images, and encodes the parts that changed since the last job as escape sequences. */
export class Painter {
  private readonly board = new BoardPainter();
  private readonly plot = new PlotPainter();
  private readonly shown = new Map<Image['kind'], Pixels>();
  /** The buffer of the frame before last, which is reused to avoid a large allocation per frame. */
  private readonly spare = new Map<Image['kind'], Uint8Array>();

  paint(job: PaintJob): string[] {
    const { protocol, character, maxColours, needsFullRepaint } = job;
    const columns = protocol === 'kitty' ? Infinity : Math.floor(MAX_SIXEL_WIDTH / character.width);
    const pieces: string[] = [];
    let id = 0;
    for (const placement of job.placements) {
      const { image, box, visible } = placement;
      const old = this.shown.get(image.kind);
      const pixels = this.draw(placement, job);
      const isComparable = old && !needsFullRepaint && old.palette.join() === pixels.palette.join();
      const inPixels = (part: Box): Box =>
        scaled({ ...part, left: part.left - box.left, top: part.top - box.top }, character);
      const hasChanged = (part: Box): boolean =>
        !isComparable || differ(old, pixels, inPixels(part));
      for (const piece of visible.flatMap((part) => splitIntoStrips(part, columns))) {
        id++;
        if (!hasChanged(piece)) continue;
        const part = protocol === 'kitty' ? piece : shrinkToChanges(piece, hasChanged);
        const cropped = crop(pixels, inPixels(part));
        const text =
          protocol === 'kitty' ? kittyImage(cropped, id, part) : sixelImage(cropped, maxColours);
        pieces.push(`\x1b[${part.top + 1};${part.left + 1}H${text}`);
      }
      this.shown.set(image.kind, pixels);
      if (old) this.spare.set(image.kind, old.data);
    }
    if (needsFullRepaint && protocol === 'kitty') pieces[0] = DELETE_IMAGES + (pieces[0] ?? '');
    return pieces;
  }

  private draw({ image, box }: Placement, { character, theme }: PaintJob): Pixels {
    const { width, height } = scaled(box, character);
    const spare = this.spare.get(image.kind);
    const data = spare?.length === width * height ? spare.fill(0) : new Uint8Array(width * height);
    const blank = { width, height, data, palette: [] };
    return image.kind === 'board'
      ? this.board.paint(image, theme, blank)
      : this.plot.paint(image, theme, blank);
  }
}

function scaled({ left, top, width, height }: Box, by: Size): Box {
  return {
    left: left * by.width,
    top: top * by.height,
    width: width * by.width,
    height: height * by.height,
  };
}

function splitIntoStrips(box: Box, width: number): Box[] {
  const strips: Box[] = [];
  for (let top = box.top; top < box.top + box.height; top += ROWS_PER_STRIP)
    for (let left = box.left; left < box.left + box.width; left += width)
      strips.push(intersectBoxes(box, { left, top, width, height: ROWS_PER_STRIP }));
  return strips;
}

function differ(a: Pixels, b: Pixels, { left, top, width, height }: Box): boolean {
  const [first, second] = [a, b].map(({ data }) => Buffer.from(data.buffer));
  for (let start = top * a.width + left, y = 0; y < height; y++, start += a.width)
    if (first.compare(second, start, start + width, start, start + width)) return true;
  return false;
}

/**
 * Shrinks a box to the bounding box of its changes, by binary search on each side. The box must
 * contain at least one change.
 */
function shrinkToChanges(whole: Box, hasChanged: (part: Box) => boolean): Box {
  let box = whole;
  for (const [start, size] of [
    ['top', 'height'],
    ['left', 'width'],
  ] as const) {
    for (let step = 2 ** Math.floor(Math.log2(box[size])); step >= 1; step /= 2) {
      if (step < box[size] && !hasChanged({ ...box, [size]: step }))
        box = { ...box, [start]: box[start] + step, [size]: box[size] - step };
      if (
        step < box[size] &&
        !hasChanged({ ...box, [start]: box[start] + box[size] - step, [size]: step })
      )
        box = { ...box, [size]: box[size] - step };
    }
  }
  return box;
}
