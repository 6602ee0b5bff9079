import type { Size } from '../core/geometry';
import type { Dot } from '../render/plot';
import type { Style, Surface } from '../render/surface';
import type { Screen } from './screen';

/** What Lifeboard uses of blessed-contrib's canvas widget. */
interface ContribCanvas {
  canvasSize: Size;
  calcSize(): void;
  emit(event: 'attach'): void;
  readonly ctx: {
    readonly canvas: { readonly content: Uint8Array; clear(): void };
    beginPath(): void;
    moveTo(x: number, y: number): void;
    lineTo(x: number, y: number): void;
    stroke(): void;
  };
}

// The widget alone: the whole package takes four times as long to load.
// eslint-disable-next-line @typescript-eslint/no-require-imports
const Canvas: new (options: object) => ContribCanvas = require('blessed-contrib/lib/widget/canvas');

/**
 * Draws lines in braille with blessed-contrib's canvas. Its stock line chart spends four rows on
 * its axis, of the six that the plot has at 80x24.
 */
export class PlotCanvas {
  private readonly canvas: ContribCanvas;

  constructor(screen: Screen) {
    this.canvas = Object.assign(new Canvas({ screen: screen.blessed }), {
      canvasSize: { width: 0, height: 0 },
      calcSize: () => {},
    });
  }

  static dotsIn({ width, height }: Size): Size {
    return { width: 2 * width, height: 4 * height };
  }

  /** A character that several lines cross shows all their dots, in their colours by turns. */
  draw(surface: Surface, lines: readonly { path: readonly Dot[]; ink: Style }[]): void {
    const traces = lines.map(({ path }) => this.trace(PlotCanvas.dotsIn(surface), path));
    for (let at = 0; at < surface.width * surface.height; at++) {
      let bits = 0;
      for (let line = 0; line < traces.length; line++) bits |= traces[line][at];
      if (bits === 0) continue;
      const crossing = lines.filter((_, index) => traces[index][at]);
      const { ink } = crossing[at % crossing.length];
      surface.put(
        at % surface.width,
        Math.floor(at / surface.width),
        String.fromCharCode(0x2800 + bits),
        ink,
      );
    }
  }

  /** The dots of each character, in reading order. */
  private trace(dots: Size, path: readonly Dot[]): Uint8Array {
    const { canvas } = this;
    if (dots.width !== canvas.canvasSize.width || dots.height !== canvas.canvasSize.height) {
      canvas.canvasSize = dots;
      canvas.emit('attach');
    }
    const { ctx } = canvas;
    ctx.canvas.clear();
    ctx.beginPath();
    if (path.length > 0) ctx.moveTo(...path[0]);
    for (const [x, y] of path) ctx.lineTo(x, y);
    ctx.stroke();
    return new Uint8Array(ctx.canvas.content);
  }
}
