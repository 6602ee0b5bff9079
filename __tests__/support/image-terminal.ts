// A terminal that shows images: it decodes what a dashboard sends into the pixels of a window.
import { PNG } from 'pngjs';
import { decode } from 'sixel';
import type { Size } from '../../src/core/geometry';
import type { Clock } from '../../src/platform/clock';
import type { Protocol, StartPainter } from '../../src/render/graphics/job';
import { Painter } from '../../src/render/graphics/painter';
import { chain, Journey, type Start } from './journey';

export const CHARACTER = { width: 8, height: 16 };
/** Where no image is. */
export const NOTHING = -1;

const BLACK_BACKGROUND = '\x1b]11;rgb:0000/0000/0000\x1b\\';
/** The answer to XTVERSION. */
export const named = (name: string) => `\x1bP>|${name}\x1b\\`;
/** As the real ones answer both rounds. xterm tells only the size of its whole window. */
export const repliesOf = (protocol: Protocol, { width, height }: Size) =>
  protocol === 'kitty'
    ? `${named('kitty(0.26.5)')}\x1b[?62;c\x1b_Gi=31;OK\x1b\\\x1b[6;16;8t${BLACK_BACKGROUND}\x1b[?1016;2$y\x1b[?62;c`
    : `${named('XTerm(379)')}\x1b[?63;1;2;4;6c\x1b[?2;0;${8 * width};${16 * height}S${BLACK_BACKGROUND}\x1b[?1;0;256S\x1b[?63;1;2;4;6c`;

interface Placed extends Size {
  readonly left: number;
  readonly top: number;
  readonly rgba: Uint8Array | Uint8ClampedArray;
}

// eslint-disable-next-line no-control-regex
const TOKEN = /\x1b([_P\]])([^\x1b\x07]*)(?:\x1b\\|\x07)|\x1b\[([0-?]*)[ -/]*([@-~])|[^\x1b]/gu;

/**
 * kitty keeps each image until it is deleted or replaced. As in iTerm2, a placement replaces any other
 * with its id, whatever the image. Sixel is paint, which text wipes off.
 */
export function pixelsOf(sent: string, screen: Size) {
  const width = screen.width * CHARACTER.width;
  const pixels = new Int32Array(width * screen.height * CHARACTER.height).fill(NOTHING);
  const kept = new Map<string, Placed>();
  let [left, top, id, payload] = [0, 0, '', ''];

  function show(image: Placed) {
    for (let at = 0; at < image.width * image.height; at++) {
      const [red, green, blue, alpha] = image.rgba.subarray(4 * at, 4 * at + 4);
      const [x, y] = [image.left + (at % image.width), image.top + Math.floor(at / image.width)];
      pixels[y * width + x] = alpha ? (red << 16) | (green << 8) | blue : 0;
    }
  }

  function takeKitty(text: string) {
    const [controls, chunk = ''] = text.slice(1).split(';');
    const keys = Object.fromEntries(controls.split(',').map((pair) => pair.split('=')));
    if (keys.a === 'd') kept.clear();
    if (keys.m === undefined) return;
    expect(chunk.length).toBeLessThanOrEqual(4096);
    [id, payload] = keys.a === 'T' ? [keys.p, chunk] : [id, payload + chunk];
    if (keys.m === '1') return;
    const png = PNG.sync.read(Buffer.from(payload, 'base64'));
    kept.set(id, { left, top, width: png.width, height: png.height, rgba: png.data });
  }

  // Nothing that came before the last clearing is left of sixel.
  const clearedAt = sent.lastIndexOf('\x1b[2J');
  for (const { 1: kind, 2: body, 3: numbers, 4: final, index } of sent.matchAll(TOKEN)) {
    if (kind === '_') takeKitty(body);
    else if (kind === 'P' && index > clearedAt) {
      const { width, height, data8 } = decode(body.slice(body.indexOf('q') + 1));
      show({ left, top, width, height, rgba: data8 });
    } else if (final === 'H') {
      const [row, column] = (numbers || '1;1').split(';').map(Number);
      [left, top] = [(column - 1) * CHARACTER.width, (row - 1) * CHARACTER.height];
    } else if (final === 'C') left += Number(numbers) * CHARACTER.width;
    else if (!kind && !final) {
      for (let y = top; y < top + CHARACTER.height; y++)
        pixels.fill(NOTHING, y * width + left, y * width + left + CHARACTER.width);
      left += CHARACTER.width;
    }
  }
  kept.forEach(show);
  return { pixels, at: (x: number, y: number) => pixels[y * width + x] };
}

/** A journey whose painter works on the tests' own thread and clock. */
export class ImageJourney extends Journey {
  /** How many pictures have been painted. */
  readonly painter: { jobs: number; die?(cause: Error): void };

  /** With no protocol, the terminal has not answered yet. */
  static startWith(protocol: Protocol | null, start: Start = {}) {
    const create = async () => {
      const journey = await new ImageJourney(start).showFirstFrame(start);
      if (protocol) await journey.press(repliesOf(protocol, journey.host.size));
      return journey;
    };
    return chain(create());
  }

  private constructor(start: Start) {
    const state: ImageJourney['painter'] = { jobs: 0 };
    const painterOn =
      (clock: Clock): StartPainter =>
      (painted, died) => {
        const painter = new Painter();
        state.die = died;
        return {
          paint(job) {
            const copy = structuredClone(job);
            state.jobs++;
            clock.after(5, () => painted(painter.paint(copy)));
          },
          close() {},
        };
      };
    super({ ...start, painterOn });
    this.painter = state;
  }

  async window() {
    await this.wait(200);
    return pixelsOf(this.sent, this.host.size);
  }
}
