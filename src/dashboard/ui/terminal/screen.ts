import blessed from 'blessed';
import { type Box, covers } from '../../../core/box';
import type { Size } from '../../../core/geometry';
import { fallbackCharacter, type TerminalCapabilities } from '../../../render/text/display-style';
import { type Put, SECOND_HALF, Surface, type TextStyle } from '../../../render/text/surface';
import { FrameWriter } from './frame-writer';

/** The parts of blessed's screen that its type definitions leave out. */
interface ScreenInternals {
  lines: (Cell[] & { dirty: boolean })[];
}

type Cell = [textStyle: TextStyle, text: string];

// blessed assumes that every cell is one column wide. So the first cell of a wide glyph ends by
// moving the cursor to the second column, and the second cell just steps over that column. This
// keeps borders aligned even if the terminal disagrees about the glyph's width.
const STEP_OVER = '\x1b[C';
const wideAt = (x: number, glyph: string): string => `\x1b[2X${glyph}\x1b[${x + 2}G`;

const SIGNAL_HANDLERS = {
  uncaughtException: '_exceptionHandler',
  SIGTERM: '_sigtermHandler',
  SIGINT: '_sigintHandler',
  SIGQUIT: '_sigquitHandler',
};

/**
 * Wraps a blessed screen, which holds the cells and works out which have changed. It is not
 * connected to the real terminal: it reads no input, and its output is collected into frames.
 */
export class Screen {
  readonly blessed: blessed.Widgets.Screen;
  private readonly internals: ScreenInternals;
  private readonly writer: FrameWriter;
  /** Where the bottom widget was last drawn, or null if any of those cells has been overwritten. */
  private intactBox: Box | null = null;
  private skipsBottomWidget = false;

  constructor(
    size: Size,
    private readonly capabilities: TerminalCapabilities,
  ) {
    this.writer = new FrameWriter(capabilities.hasRgb);
    this.blessed = blessed.screen({ program: this.writer as unknown as blessed.BlessedProgram });
    this.internals = this.blessed as unknown as ScreenInternals;
    // blessed's own handlers would exit with status 0 and without saving.
    for (const [event, handler] of Object.entries(SIGNAL_HANDLERS)) {
      process.removeListener(event, Reflect.get(blessed.screen, handler));
    }
    this.resize(size);
  }

  get size(): Size {
    return { width: this.writer.cols, height: this.writer.rows };
  }

  /** Resizes the screen, which also makes the next frame a full redraw. */
  resize({ width, height }: Size): void {
    Object.assign(this.writer, { cols: width, rows: height });
    this.blessed.alloc();
    this.intactBox = null;
  }

  /**
   * Adds a widget above the earlier ones. It draws directly into the cells, as blessed's tags are
   * far slower.
   */
  addWidget(place: () => Box, draw: (surface: Surface) => void): void {
    const isBottom = this.blessed.children.length === 0;
    const render = (): void => {
      if (isBottom && this.skipsBottomWidget) return;
      const box = place();
      draw(this.surface().part(box));
      if (isBottom) this.intactBox = box;
    };
    Object.assign(blessed.box({ parent: this.blessed, tags: false }), { render });
  }

  /**
   * Makes the next frame keep the cells of the first widget that was added, instead of drawing it.
   * Returns false if it cannot, because a resize or another widget has overwritten some of them.
   */
  skipBottomWidget(): boolean {
    return (this.skipsBottomWidget = this.intactBox !== null);
  }

  /** Draws the widgets, and returns the output that brings the terminal up to date. */
  frame(): string {
    this.blessed.render();
    this.skipsBottomWidget = false;
    return this.writer.take();
  }

  styleAt(x: number, y: number): TextStyle | undefined {
    return this.internals.lines[y]?.[x]?.[0];
  }

  close(): void {
    // This stops blessed from resetting terminal modes, which it does not manage here.
    this.writer.isAlt = false;
    this.blessed.destroy();
  }

  private readonly put: Put = (x, y, character, textStyle): void => {
    const line = this.internals.lines[y];
    const cell = line[x];
    const { characterSet } = this.capabilities;
    line.dirty = true;
    if (this.intactBox && covers(this.intactBox, x, y)) this.intactBox = null;
    // Overwriting one half of a wide glyph blanks its other half.
    if (cell[1] === STEP_OVER) line[x - 1][1] = ' ';
    else if (line[x + 1]?.[1] === STEP_OVER) line[x + 1][1] = ' ';
    cell[0] = textStyle;
    if (character !== SECOND_HALF)
      cell[1] = characterSet === 'unicode' ? character : fallbackCharacter(character, characterSet);
    else if (characterSet === 'ascii') cell[1] = ' ';
    else {
      line[x - 1][1] = wideAt(x - 1, line[x - 1][1]);
      cell[1] = STEP_OVER;
    }
  };

  private surface(): Surface {
    return new Surface(this.put, {
      left: 0,
      top: 0,
      width: this.size.width,
      height: this.size.height,
    });
  }
}
