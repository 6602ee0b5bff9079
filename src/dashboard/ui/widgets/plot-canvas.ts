import type { Size } from '../../../core/geometry';
import type { Dot } from '../../../render/plot';
import type { Surface, TextStyle } from '../../../render/text/surface';
import { BrailleGrid } from './braille-grid';
import type { Screen } from '../terminal/screen';

type Stroke = readonly Dot[];

/** What Lifeboard uses of blessed-contrib's canvas widget. */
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

// The widget alone: the whole package takes four times as long to load.
// eslint-disable-next-line @typescript-eslint/no-require-imports
const Canvas: CanvasClass = require('blessed-contrib/lib/widget/canvas');

/** By the neighbours that a character joins: 1 for west, 2 east, 4 north and 8 south. */
const JOINTS = '────╵╯╰┴╷╮╭┬│┤├┼';
/** Among a character's dots: its own, and those on the way east and south. */
const [OWN, EASTWARD, SOUTHWARD] = [0x01, 0x08, 0x02];

/** Goes from each character to the next in level and upright strokes, a column at a time. */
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
 * Draws lines with blessed-contrib's canvas. Its stock line chart spends four rows on
 * its axis, of the six that the plot has at 80x24.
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

  /** An unbroken line through a path of characters. */
  drawJoined(surface: Surface, path: readonly Dot[], ink: TextStyle): void {
    const { width, height } = surface;
    const corners = staircase(path).map(([x, y]): Dot => [2 * x, 4 * y]);
    const dots = this.trace(PlotCanvas.dotsIn(surface), [corners]);
    for (let at = 0; at < width * height; at++) {
      if (!(dots[at] & OWN)) continue;
      const joins = [
        dots[at - 1] & EASTWARD,
        dots[at] & EASTWARD,
        dots[at - width] & SOUTHWARD,
        dots[at] & SOUTHWARD,
      ];
      const joint = joins.reduce((bits, join, side) => bits | (join && 1 << side), 0);
      surface.put(at % width, Math.floor(at / width), JOINTS[joint], ink);
    }
  }

  /** Finer lines, in braille. A character shows all its dots, in the ink of the last layer there. */
  drawFine(
    surface: Surface,
    layers: readonly { strokes: readonly Stroke[]; ink: TextStyle }[],
  ): void {
    const { width, height } = surface;
    const all = new Uint8Array(width * height);
    for (const { strokes, ink } of layers) {
      this.trace(PlotCanvas.dotsIn(surface), strokes).forEach((bits, at) => {
        if (bits === 0) return;
        all[at] |= bits;
        surface.put(at % width, Math.floor(at / width), String.fromCharCode(0x2800 + all[at]), ink);
      });
    }
  }

  /** The dots of each character, in reading order. */
  private trace(dots: Size, strokes: readonly Stroke[]): Uint8Array {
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
