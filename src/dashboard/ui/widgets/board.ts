// Draws the board pane. A dot is the smallest thing that it can show: one cell or, when zoomed out,
// a square of cells. At the SQUARES zoom, a cell is two characters wide.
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
import { drawBorder } from '../../../render/text/borders';
import {
  type CellPicture,
  CURSOR,
  drawCells,
  PASTED,
  SELECTED,
} from '../../../render/text/cell-picture';
import { drawCursorCorners } from '../../../render/text/cursor-corners';
import type { DisplayStyle } from '../../../render/text/display-style';
import { drawGridLines } from '../../../render/text/grid-lines';
import { style, type Surface } from '../../../render/text/surface';
import { cellsPerCharacter, SQUARES } from '../../../render/text/zoom';
import type { Controller } from '../../controller/controller';
import type { Graphics } from '../graphics/graphics';
import { boardImageOf } from '../graphics/images';
import { drawBoardLabels } from './board-labels';

/** Sets an overlay flag on every dot that covers part of `area`. */
function setOverlay(overlays: Uint8Array, grid: SampleGrid, area: Rect | null, flag: number): void {
  if (!area) return;
  const [left, top, right, bottom] = [area, lastCell(area)].flatMap(({ x, y }) =>
    [x - grid.x, y - grid.y].map((cells) => Number(cells >> BigInt(grid.scale))),
  );
  for (let y = top; y <= bottom; y++)
    for (let x = left; x <= right; x++) overlays[y * grid.width + x] |= flag;
}

export class BoardWidget {
  private readonly ages = new AgeTracker();

  constructor(
    private readonly controller: Controller,
    private readonly graphics: Graphics,
  ) {}

  draw(surface: Surface, display: DisplayStyle, hasFocus: boolean): void {
    const { viewport, cursor } = this.controller;
    const { board } = this.controller.frame.world;
    drawBorder(surface, display, hasFocus);
    const { pixels } = viewport;
    if (pixels) this.graphics.place(surface.inset(1, 1), boardImageOf(this.controller, pixels));
    else {
      const picture = this.picture();
      const [column, row] = this.characterOf(cursor.at);
      if (this.controller.isOn('grid'))
        drawGridLines(
          surface.inset(1, 1),
          viewport.area,
          board && rectOf(board),
          viewport.zoom,
          display,
        );
      drawCells(surface.inset(1, 1), picture, display);
      drawCursorCorners(surface.inset(1, 1), picture, [column - 1, row - 1], display);
      this.drawEdge(surface, display, hasFocus);
    }
    this.drawPointers(surface, display);
    drawBoardLabels(surface, this.controller, display, hasFocus);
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
      ages: resample(ages, frameGrid, grid),
      overlays: this.overlays(grid),
    };
  }

  private overlays(grid: SampleGrid): Uint8Array {
    const { cursor, selectionTools, viewport, frame } = this.controller;
    const overlays = frame.pasteDots
      ? resample(frame.pasteDots, frame.view.grid, grid).map((state) => state && PASTED)
      : new Uint8Array(grid.width * grid.height);
    for (const area of selectionTools.highlightedAreas)
      setOverlay(overlays, grid, intersection(area, viewport.area), SELECTED);
    setOverlay(overlays, grid, intersection(rectAt(cursor.at, 1, 1), viewport.area), CURSOR);
    return overlays;
  }

  /**
   * Returns the character that shows a cell, counting the border. Distant cells are clamped to a
   * safe range.
   */
  private characterOf({ x, y }: Point): [column: number, row: number] {
    const { area, zoom, pixels } = this.controller.viewport;
    const inImage = pixels?.characterOf({ x, y });
    if (inImage) return [1 + inImage[0], 1 + inImage[1]];
    const size = cellsPerCharacter(zoom);
    // Bigint division rounds towards zero, so this counts quarter characters and then rounds down.
    const along = (cells: bigint, cellsEach: bigint): number =>
      Math.floor(Number(clamp((cells * 4n) / cellsEach, -99n, 99_999n)) / 4);
    return [
      1 + along(x - area.x, size.x) * (zoom === SQUARES ? 2 : 1),
      1 + along(y - area.y, size.y),
    ];
  }

  /** Draws a heavy line around the board. It replaces the pane's border where the two coincide. */
  private drawEdge(surface: Surface, { theme }: DisplayStyle, hasFocus: boolean): void {
    const { frame, viewport } = this.controller;
    const { board } = frame.world;
    if (!board) return;
    const [left, top] = this.characterOf(rectOf(board));
    const [lastColumn, bottom] = this.characterOf(lastCell(rectOf(board)));
    const right = lastColumn + (viewport.zoom === SQUARES ? 1 : 0);
    const outline = {
      left: left - 1,
      top: top - 1,
      width: right - left + 3,
      height: bottom - top + 3,
    };
    surface.outline(outline, '┏┓┗┛━┃', style(hasFocus ? theme.accent : theme.border));
  }

  /**
   * Draws arrows on the border that point at the cursor, which is easy to lose on a crowded board.
   */
  private drawPointers(surface: Surface, { theme }: DisplayStyle): void {
    const [column, row] = this.characterOf(this.controller.cursor.at);
    if (row > 0 && row < surface.height - 1) surface.put(0, row, '▸', style(theme.cursor));
    if (column > 0 && column < surface.width - 1)
      surface.put(column, surface.height - 1, '▴', style(theme.cursor));
  }
}
