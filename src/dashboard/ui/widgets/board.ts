// Draws the board pane. A dot is the smallest thing that it can show: one cell or, when zoomed out,
// a square of cells. A glyph is a character or, when zoomed in, the characters of one cell.
import type { SampleGrid } from '../../../core/cells/cells';
import { resample } from '../../../core/cells/sampling';
import {
  intersection,
  lastCell,
  type Point,
  type Rect,
  rectAt,
  rectOf,
} from '../../../core/geometry';
import { clamp } from '../../../core/numbers';
import { AgeTracker } from '../../../render/ages';
import { resampleLabels } from '../../../render/cell-labels';
import { drawBorder } from '../../../render/text/borders';
import { type CellPicture, drawCells } from '../../../render/text/cell-picture';
import type { DisplayStyle } from '../../../render/text/display-style';
import { drawGridLines } from '../../../render/text/grid-lines';
import { middleOfTile } from '../../../render/text/large-cells';
import { CURSOR, NEIGHBOUR, PASTED, SELECTED, setOverlay } from '../../../render/text/overlays';
import { BOLD, style, type Surface } from '../../../render/text/surface';
import { cellsPerGlyph, charactersPerGlyph, SQUARES } from '../../../render/text/zoom';
import type { Controller } from '../../controller/controller';
import type { Graphics } from '../graphics/graphics';
import { boardImageOf } from '../graphics/images';
import { drawBoardLabels } from './board-labels';

/** The cursor fades once a run has been left alone for this long. */
const CURSOR_FADE_MS = 2000;

export class BoardWidget {
  private readonly ages = new AgeTracker();
  private lastInputAt: number;

  constructor(
    private readonly controller: Controller,
    private readonly graphics: Graphics,
  ) {
    this.lastInputAt = controller.clock.now();
  }

  /** Brings back a cursor that has faded. Call it for every key and click. */
  wakeCursor(): void {
    this.lastInputAt = this.controller.clock.now();
  }

  draw(surface: Surface, display: DisplayStyle, hasFocus: boolean): void {
    const { controller, showsCursor } = this;
    const { viewport } = controller;
    const { board } = controller.frame.world;
    drawBorder(surface, display, hasFocus);
    const inside = surface.inset(1, 1);
    const { pixels } = viewport;
    if (pixels) this.graphics.place(inside, boardImageOf(controller, pixels, showsCursor));
    else {
      const { width, height } = inside;
      const cells = inside.part({ ...viewport.margin, width, height });
      if (controller.isOn('grid'))
        drawGridLines(cells, viewport.area, board && rectOf(board), viewport.zoom, display);
      drawCells(cells, this.picture(), display);
      this.drawEdge(surface, display, hasFocus);
    }
    this.drawPointers(surface, display);
    drawBoardLabels(surface, this.controller, display, hasFocus);
  }

  private get showsCursor(): boolean {
    const { playback, clock, frame, cursor } = this.controller;
    const isLeftAlone = playback.isRunning && clock.now() - this.lastInputAt > CURSOR_FADE_MS;
    return !isLeftAlone || frame.isPasting || cursor.selection !== null;
  }

  /**
   * Resamples the latest frame to the current view, which may have moved since the frame was made.
   */
  private picture(): CellPicture {
    const { frame, viewport } = this.controller;
    const { zoom } = viewport;
    const grid = viewport.sampleGrid;
    const frameGrid = frame.view.grid;
    const ages = this.ages.update(frameGrid, frame.dots, frame.generation, frame.revision);
    return {
      rule: frame.world.rule,
      zoom,
      grid,
      states: resample(frame.dots, frameGrid, grid),
      ground: frame.groundDots && resample(frame.groundDots, frameGrid, grid),
      ages: resample(ages, frameGrid, grid),
      overlays: this.overlays(grid),
      labels: frame.labels && resampleLabels(frame.labels, frameGrid, grid),
    };
  }

  private overlays(grid: SampleGrid): Uint8Array {
    const { cursor, selectionTools, viewport, frame, labels } = this.controller;
    const overlays = frame.pasteDots
      ? resample(frame.pasteDots, frame.view.grid, grid).map((state) => state && PASTED)
      : new Uint8Array(grid.width * grid.height);
    for (const area of selectionTools.highlightedAreas)
      setOverlay(overlays, grid, intersection(area, viewport.area), SELECTED);
    if (!this.showsCursor) return overlays;
    const inView = (cell: Point): Rect | null => intersection(rectAt(cell, 1, 1), viewport.area);
    for (const cell of labels.neighbours)
      setOverlay(overlays, grid, inView(cell), SELECTED | NEIGHBOUR);
    setOverlay(overlays, grid, inView(cursor.at), CURSOR);
    return overlays;
  }

  /**
   * Returns the first character that shows a cell, counting the border. Distant cells are clamped to a
   * safe range.
   */
  private characterOf({ x, y }: Point): [column: number, row: number] {
    const { area, zoom, pixels, margin } = this.controller.viewport;
    const inImage = pixels?.characterOf({ x, y });
    if (inImage) return [1 + inImage[0], 1 + inImage[1]];
    const size = cellsPerGlyph(zoom);
    const glyph = charactersPerGlyph(zoom);
    // Bigint division rounds towards zero, so this counts quarter glyphs and then rounds down.
    const along = (cells: bigint, cellsEach: bigint): number =>
      Math.floor(Number(clamp((cells * 4n) / cellsEach, -99n, 99_999n)) / 4);
    return [
      1 + margin.left + along(x - area.x, size.x) * glyph.width,
      1 + margin.top + along(y - area.y, size.y) * glyph.height,
    ];
  }

  /** Draws a heavy line around the board. It replaces the pane's border where the two coincide. */
  private drawEdge(surface: Surface, { theme }: DisplayStyle, hasFocus: boolean): void {
    const { frame, viewport } = this.controller;
    const { board } = frame.world;
    if (!board) return;
    const [left, top] = this.characterOf(rectOf(board));
    const [right, bottom] = this.characterOf(lastCell(rectOf(board)));
    const glyph = charactersPerGlyph(viewport.zoom);
    const outline = {
      left: left - 1,
      top: top - 1,
      width: right - left + glyph.width + 2,
      height: bottom - top + glyph.height + 2,
    };
    surface.outline(outline, '┏┓┗┛━┃', style(hasFocus ? theme.accent : theme.border));
  }

  /**
   * Draws arrows on the border that point at the cursor, which is easy to lose on a crowded board.
   */
  private drawPointers(surface: Surface, { theme }: DisplayStyle): void {
    const { cursor, viewport } = this.controller;
    const isTile = viewport.zoom < SQUARES && !viewport.characterSize;
    const middle = isTile ? middleOfTile(charactersPerGlyph(viewport.zoom)) : [0, 0];
    const [column, row] = this.characterOf(cursor.at).map((first, axis) => first + middle[axis]);
    const textStyle = this.showsCursor ? style(theme.cursorOnCell) | BOLD : style(theme.border);
    if (row > 0 && row < surface.height - 1) {
      surface.put(0, row, '▸', textStyle);
      surface.put(surface.width - 1, row, '◂', textStyle);
    }
    if (column > 0 && column < surface.width - 1)
      surface.put(column, surface.height - 1, '▴', textStyle);
  }
}
