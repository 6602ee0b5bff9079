// Describes the board and the plot for terminals that can show images. The "painter" is the code
// in render/graphics, which turns these descriptions into pixels.
import { rectAt, rectOf, type Size } from '../../../core/geometry';
import { hasSpecies, speciesOf } from '../../../core/rule';
import type { BoardImage } from '../../../render/graphics/board-image';
import type { PlotImage } from '../../../render/graphics/plot-image';
import { MIN_CELL_SIZE_FOR_LINES } from '../../../render/pixels/enlarge';
import { type CountAxis, seriesPath, TimeAxis } from '../../../render/plot';
import { colourOf } from '../../../render/state-colours';
import type { Theme } from '../../../render/themes';
import type { Controller } from '../../controller/controller';
import type { PixelView } from '../../controller/pixel-view';

/** Collects what the painter needs to draw the board pane in pixels. */
export function boardImageOf(
  controller: Controller,
  view: PixelView,
  showsCursor: boolean,
): BoardImage {
  const { frame, cursor, selectionTools, viewport } = controller;
  const { rule, board } = frame.world;
  return {
    kind: 'board',
    rule,
    generation: frame.generation,
    revision: frame.revision,
    sampled: {
      grid: frame.view.grid,
      states: frame.dots,
      shades: frame.shades,
      ground: frame.groundDots,
    },
    grid: viewport.sampleGrid,
    paste: frame.pasteDots,
    labels: frame.labels,
    neighbours: showsCursor
      ? controller.labels.neighbours.map((cell) => view.boxOf(rectAt(cell, 1, 1)))
      : [],
    cells: view.boxOf(viewport.area),
    hasCellBorders: view.shape.pixelsPerDot >= MIN_CELL_SIZE_FOR_LINES,
    showsGridLines: controller.isOn('grid'),
    board: board && view.boxOf(rectOf(board)),
    selection: selectionTools.highlightedAreas.map((area) => view.boxOf(area)),
    cursor: showsCursor ? view.boxOf(rectAt(cursor.at, 1, 1)) : null,
  };
}

/**
 * Collects the population plot's lines for the painter. After a rewind, a vertical line shows the
 * current generation.
 */
export function plotImageOf(
  controller: Controller,
  pixels: Size,
  counts: CountAxis,
  theme: Theme,
): PlotImage {
  const { plot, world, generation } = controller.frame;
  const { rule } = world;
  const time = new TimeAxis(plot, pixels.width);
  const counted = hasSpecies(rule) ? speciesOf(rule) : [rule.states[1]];
  const lines = counted.map((state, n) => ({
    colour: colourOf(rule, state, theme),
    path: seriesPath(n, time, counts, pixels.height),
  }));
  const currentLine = [0, pixels.height].map((y) => [time.position(generation), y] as const);
  return {
    kind: 'plot',
    lines: generation < plot.end ? [{ colour: theme.cursor, path: currentLine }, ...lines] : lines,
  };
}
