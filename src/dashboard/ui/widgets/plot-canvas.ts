import type { Size } from '../../../core/geometry';
import type { Dot } from '../../../render/plot';
import type { Surface, TextStyle } from '../../../render/text/surface';
import type { Screen } from '../terminal/screen';

/** The bit of each dot in a braille character, by row and then column. */
const DOT_BITS = [
  [0x01, 0x08],
  [0x02, 0x10],
  [0x04, 0x20],
  [0x40, 0x80],
];

/**
 * The dots that blessed-contrib's canvas draws on. The canvas's default grid calls the deprecated
 * `new Buffer()`, about which Node prints a warning.
 */
class BrailleGrid {
  /** The dots of each character, in reading order. */
  readonly characters: Uint8Array;

  /** The size is in dots, of which a character holds two across and four down. */
  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {
    this.characters = new Uint8Array((width / 2) * (height / 4));
  }

  set(x: number, y: number): void {
    if (x >= 0 && x < this.width && y >= 0 && y < this.height)
      this.characters[(y >> 2) * (this.width / 2) + (x >> 1)] |= DOT_BITS[y % 4][x % 2];
  }

  clear(): void {
    this.characters.fill(0);
  }
}

type Stroke = readonly Dot[];

/** The part of blessed-contrib's canvas widget that Lifeboard uses. */
interface ContribCanvas {
  canvasSize: Size;
  calcSize(): void;
  emit(event: 'attach'): void;
  readonly ctx: {
    readonly canvas: BrailleGrid;
    beginPath(): void;
    moveTo(x: number, y: number): void;
    lineTo(x: number, y: number): void;
    stroke(): void;
  };
}

type CanvasClass = new (options: object, grid: typeof BrailleGrid) => ContribCanvas;

// Only the canvas widget is loaded, because the whole package takes four times as long.
// eslint-disable-next-line @typescript-eslint/no-require-imports
const Canvas: CanvasClass = require('blessed-contrib/lib/widget/canvas');

/**
 * Draws lines with blessed-contrib's canvas. Its ready-made line chart is not used, because the
 * axis would take four of the six rows that the plot has at 80x24.
 */
export class PlotCanvas {
  private readonly canvas: ContribCanvas;

  constructor(screen: Screen) {
    this.canvas = Object.assign(new Canvas({ screen: screen.blessed }, BrailleGrid), {
      canvasSize: { width: 0, height: 0 },
      calcSize: () => {},
    });
  }

  static dotsIn({ width, height }: Size): Size {
    return { width: 2 * width, height: 4 * height };
  }

  /**
   * Draws lines in braille. Where layers share a character, it takes the style of the last
   * one.
   */
  drawBrailleLines(
    surface: Surface,
    layers: readonly { strokes: readonly Stroke[]; textStyle: TextStyle }[],
  ): void {
    const { width, height } = surface;
    const all = new Uint8Array(width * height);
    for (const { strokes, textStyle } of layers) {
      this.rasterise(PlotCanvas.dotsIn(surface), strokes).forEach((bits, at) => {
        if (bits === 0) return;
        all[at] |= bits;
        surface.put(
          at % width,
          Math.floor(at / width),
          String.fromCharCode(0x2800 + all[at]),
          textStyle,
        );
      });
    }
  }

  /** Rasterises the strokes, and returns the braille bits of each character in reading order. */
  private rasterise(dots: Size, strokes: readonly Stroke[]): Uint8Array {
    const { canvas } = this;
    if (dots.width !== canvas.canvasSize.width || dots.height !== canvas.canvasSize.height) {
      canvas.canvasSize = dots;
      canvas.emit('attach');
    }
    const { ctx } = canvas;
    ctx.canvas.clear();
    ctx.beginPath();
    for (const path of strokes) {
      if (path.length > 0) ctx.moveTo(...path[0]);
      for (const [x, y] of path) ctx.lineTo(x, y);
    }
    ctx.stroke();
    return ctx.canvas.characters;
  }
}
