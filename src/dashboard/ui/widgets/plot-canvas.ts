import type { Size } from '../../../core/geometry';
import type { Dot } from '../../../render/plot';
import type { Surface, TextStyle } from '../../../render/text/surface';
import { BrailleGrid } from './braille-grid';
import type { Screen } from '../terminal/screen';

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
 * Line characters, indexed by the sum of the sides that they join: 1 west, 2 east, 4 north and 8
 * south.
 */
const JOINTS = '────╵╯╰┴╷╮╭┬│┤├┼';
/**
 * `drawJoined` traces its path through the top left dot of each character. The dots to the right of
 * that one and below it then show whether the path goes on east or south.
 */
const [TOP_LEFT_DOT, EAST_DOT, SOUTH_DOT] = [0x01, 0x08, 0x02];

/** Converts a path to horizontal and vertical segments, advancing one column at a time. */
function staircase(path: readonly Dot[]): Dot[] {
  const corners = path.slice(0, 1);
  path.slice(1).forEach(([toX, toY], index) => {
    const [fromX, fromY] = path[index];
    for (let x = fromX + 1; x <= toX; x++) {
      const y = Math.round(fromY + ((toY - fromY) * (x - fromX)) / (toX - fromX));
      corners.push([x, corners[corners.length - 1][1]], [x, y]);
    }
    corners.push([toX, toY]);
  });
  return corners;
}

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

  /** Draws a continuous line of box-drawing characters. The path is measured in characters. */
  drawJoined(surface: Surface, path: readonly Dot[], ink: TextStyle): void {
    const { width, height } = surface;
    const corners = staircase(path).map(([x, y]): Dot => [2 * x, 4 * y]);
    const dots = this.rasterise(PlotCanvas.dotsIn(surface), [corners]);
    for (let at = 0; at < width * height; at++) {
      if (!(dots[at] & TOP_LEFT_DOT)) continue;
      const joins = [
        dots[at - 1] & EAST_DOT,
        dots[at] & EAST_DOT,
        dots[at - width] & SOUTH_DOT,
        dots[at] & SOUTH_DOT,
      ];
      const joint = joins.reduce((bits, join, side) => bits | (join && 1 << side), 0);
      surface.put(at % width, Math.floor(at / width), JOINTS[joint], ink);
    }
  }

  /**
   * Draws finer lines in braille. Where layers share a character, it takes the style of the last
   * one.
   */
  drawFine(
    surface: Surface,
    layers: readonly { strokes: readonly Stroke[]; ink: TextStyle }[],
  ): void {
    const { width, height } = surface;
    const all = new Uint8Array(width * height);
    for (const { strokes, ink } of layers) {
      this.rasterise(PlotCanvas.dotsIn(surface), strokes).forEach((bits, at) => {
        if (bits === 0) return;
        all[at] |= bits;
        surface.put(at % width, Math.floor(at / width), String.fromCharCode(0x2800 + all[at]), ink);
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
