import type { Box } from '../../core/box';
import { sanitiseText } from '../../core/text';
import { asRgb, type Colour, mixed, type Rgb } from '../colour';
import type { Theme } from '../themes';
import type { Chart } from './chart';
import { type Drawing, type Label, line, type Shape, type Vertex } from './drawing';
import { fittedText } from './font';

export const PAGE_WIDTH = 800;
export const MARGIN = 24;
export const TEXT_SIZE = 13;
const TITLE_SIZE = 19;
const TICK = 5;

/** A place along an axis, from 0 to 1, and what is written there. */
export type Tick = readonly [share: number, text: string];

type Lettering = Partial<Pick<Label, 'size' | 'colour' | 'anchor' | 'isTurned'>>;

/** A chart in the making, with the parts that every kind has: its heading and its axes. */
export class ChartPage {
  readonly shapes: Shape[] = [];
  /** Where the heading ends. */
  readonly top: number;

  constructor(
    { title, subtitle }: Chart,
    readonly theme: Theme,
  ) {
    const room = PAGE_WIDTH - 2 * MARGIN;
    this.write(title, [MARGIN, 38], { size: TITLE_SIZE }, room);
    if (subtitle) this.write(subtitle, [MARGIN, 59], { colour: this.grey(0.7) }, room);
    this.top = subtitle ? 74 : 54;
  }

  /** From the background at 0 to the text's colour at 1. */
  grey(share: number): Rgb {
    return mixed(this.theme.background, this.theme.foreground, share);
  }

  rgb(colour: Colour): Rgb {
    return asRgb(colour, this.theme.foreground);
  }

  write(text: string, at: Vertex, lettering: Lettering = {}, room = PAGE_WIDTH): void {
    const { size = TEXT_SIZE, colour = this.theme.foreground } = lettering;
    const shown = fittedText(sanitiseText(text), size, room);
    this.shapes.push({ kind: 'label', ...lettering, text: shown, at, size, colour });
  }

  drawXAxis({ left, top, width, height }: Box, ticks: readonly Tick[], label: string): void {
    const y = top + height;
    this.rule([left, y], [left + width, y]);
    for (const [share, text] of ticks) {
      const x = Math.round(left + share * width);
      this.rule([x, y], [x, y + TICK]);
      this.write(text, [x, y + 21], { anchor: 'middle', colour: this.grey(0.8) });
    }
    this.write(label, [left + width / 2, y + 44], { anchor: 'middle', size: 14 }, width);
  }

  /** `labelLeft` is where the axis's label stands, clear of the ticks. */
  drawYAxis(box: Box, ticks: readonly Tick[], label: string, labelLeft: number): void {
    const { left, top, height } = box;
    this.rule([left, top], [left, top + height]);
    for (const [share, text] of ticks) {
      const y = Math.round(top + (1 - share) * height);
      this.rule([left - TICK, y], [left, y]);
      this.write(text, [left - TICK - 4, y + 4.5], { anchor: 'end', colour: this.grey(0.8) });
    }
    const lettering = { anchor: 'middle', size: 14, isTurned: true } as const;
    this.write(label, [labelLeft + 11, top + height / 2], lettering, height);
  }

  finish(height: number): Drawing {
    return { width: PAGE_WIDTH, height, background: this.theme.background, shapes: this.shapes };
  }

  private rule(from: Vertex, to: Vertex): void {
    this.shapes.push(line(this.grey(0.6), 1, [from, to]));
  }
}
