import type { Box } from '../../core/box';
import { sanitiseText } from '../../core/text';
import { asRgb, type Colour, mixColours, type Rgb } from '../colour';
import type { Theme } from '../themes';
import type { Chart } from './chart';
import { type Drawing, type Label, line, type Shape, type Vertex } from './drawing';
import { truncateToWidth } from './font';

export const PAGE_WIDTH = 800;
export const MARGIN = 24;
export const TEXT_SIZE = 13;
const TITLE_SIZE = 19;
const TICK_LENGTH = 5;

/** A tick's position along its axis, from 0 to 1, and its label. */
export type Tick = readonly [share: number, text: string];

type TextOptions = Partial<Pick<Label, 'size' | 'colour' | 'anchor' | 'isRotated'>>;

/**
 * Collects the shapes of a chart, and draws the parts that all charts have: the title and the axes.
 */
export class ChartPage {
  readonly shapes: Shape[] = [];
  /** The y coordinate below the title and subtitle. */
  readonly top: number;

  constructor(
    { title, subtitle }: Chart,
    readonly theme: Theme,
  ) {
    const maxWidth = PAGE_WIDTH - 2 * MARGIN;
    this.write(title, [MARGIN, 38], { size: TITLE_SIZE }, maxWidth);
    if (subtitle) this.write(subtitle, [MARGIN, 59], { colour: this.grey(0.7) }, maxWidth);
    this.top = subtitle ? 74 : 54;
  }

  /** Blends from the background colour (at 0) to the text colour (at 1). */
  grey(share: number): Rgb {
    return mixColours(this.theme.background, this.theme.foreground, share);
  }

  rgb(colour: Colour): Rgb {
    return asRgb(colour, this.theme.foreground);
  }

  write(text: string, at: Vertex, options: TextOptions = {}, maxWidth = PAGE_WIDTH): void {
    const { size = TEXT_SIZE, colour = this.theme.foreground } = options;
    const shown = truncateToWidth(sanitiseText(text), size, maxWidth);
    this.shapes.push({ kind: 'label', ...options, text: shown, at, size, colour });
  }

  drawXAxis({ left, top, width, height }: Box, ticks: readonly Tick[], label: string): void {
    const y = top + height;
    this.drawAxisLine([left, y], [left + width, y]);
    for (const [share, text] of ticks) {
      const x = Math.round(left + share * width);
      this.drawAxisLine([x, y], [x, y + TICK_LENGTH]);
      this.write(text, [x, y + 21], { anchor: 'middle', colour: this.grey(0.8) });
    }
    this.write(label, [left + width / 2, y + 44], { anchor: 'middle', size: 14 }, width);
  }

  /** `labelLeft` is the x coordinate of the axis title, which must be clear of the tick labels. */
  drawYAxis(box: Box, ticks: readonly Tick[], label: string, labelLeft: number): void {
    const { left, top, height } = box;
    this.drawAxisLine([left, top], [left, top + height]);
    for (const [share, text] of ticks) {
      const y = Math.round(top + (1 - share) * height);
      this.drawAxisLine([left - TICK_LENGTH, y], [left, y]);
      this.write(text, [left - TICK_LENGTH - 4, y + 4.5], {
        anchor: 'end',
        colour: this.grey(0.8),
      });
    }
    const options = { anchor: 'middle', size: 14, isRotated: true } as const;
    this.write(label, [labelLeft + 11, top + height / 2], options, height);
  }

  finish(height: number): Drawing {
    return { width: PAGE_WIDTH, height, background: this.theme.background, shapes: this.shapes };
  }

  private drawAxisLine(from: Vertex, to: Vertex): void {
    this.shapes.push(line(this.grey(0.6), 1, [from, to]));
  }
}
