import type { Box } from '../../../core/box';
import { hasSpecies, hasTwoStates } from '../../../core/rule';
import { CountAxis, type Dot, peakOf, seriesPath, TimeAxis } from '../../../render/plot';
import { colourOf } from '../../../render/state-colours';
import { countAxisWidth, drawCountAxis, drawTimeAxis } from '../../../render/text/axes';
import { drawBars, STEPS_PER_ROW } from '../../../render/text/bars';
import { drawFrame } from '../../../render/text/borders';
import type { DisplayStyle } from '../../../render/text/display-style';
import { legendColour } from '../../../render/text/ground-text';
import { BOLD, type Span, style, type Surface, widthOfSpans } from '../../../render/text/surface';
import type { Controller } from '../../controller/controller';
import type { Graphics } from '../graphics/graphics';
import { plotImageOf } from '../graphics/images';
import { colourKey } from './colour-key';
import { speciesLegend, type SpeciesLegend, stateLegend } from './legend';
import { PlotCanvas } from './plot-canvas';
import { statisticsLines } from './statistics-lines';

/** These are wide enough for most values, so that the plot does not shift as they change. */
const STATISTICS_WIDTH = { withSpecies: 20, withoutSpecies: 25 };
const MIN_PLOT_WIDTH = 8;

const widthOfLines = (lines: readonly Span[][]): number => Math.max(0, ...lines.map(widthOfSpans));

/** Writes lines of text, and returns the column after the longest. */
function writeColumn(content: Surface, left: number, lines: readonly Span[][]): number {
  lines.forEach((spans, y) => content.write(left, y, ...spans));
  return left + widthOfLines(lines.slice(0, content.height));
}

/** The statistics pane, with numbers on the left and a plot of the whole run beside them. */
export class StatsWidget {
  constructor(
    private readonly controller: Controller,
    private readonly canvas: PlotCanvas,
    private readonly graphics: Graphics,
  ) {}

  draw(surface: Surface, display: DisplayStyle): void {
    const { controller } = this;
    const { world, isRandom } = controller.frame;
    const title = [
      'Stats',
      ...(controller.isOn('logScale') ? ['log scale'] : []),
      ...(isRandom ? [`seed ${world.seed}`] : []),
    ];
    const content = drawFrame(surface, display, title.join(' · '), false);
    const key = colourKey(controller, display);
    const keyLeft = surface.width - 2 - widthOfSpans(key);
    if (keyLeft > title.join(' · ').length + 5) surface.write(keyLeft, 0, ...key);

    const rows = content.height;
    const isText = !controller.viewport.characterSize;
    // A number may take a quarter of the pane before it switches to exponent notation.
    const digits = Math.max(15, content.width >> 2);
    const statistics = statisticsLines(controller, display, { rows, digits });
    const species = hasSpecies(world.rule) ? speciesLegend(controller, display, rows) : null;
    const legend =
      species?.lines ?? (hasTwoStates(world.rule) ? [] : stateLegend(controller, display, rows));
    const usualWidth = STATISTICS_WIDTH[species ? 'withSpecies' : 'withoutSpecies'];
    let left = Math.max(usualWidth, widthOfLines(statistics)) + 2;
    // If only one column fits, the species matter more than the other figures.
    if (species && left + widthOfLines(legend) > content.width) {
      const { lines } = speciesLegend(controller, display, rows - 1);
      return void writeColumn(content, 1, [statistics[0], ...lines]);
    }
    // A truncated number would mislead, so a minor statistic that does not fit is left out.
    const fitted = statistics.map((line) =>
      widthOfSpans(line) < content.width ? line : line.slice(0, 2),
    );
    writeColumn(content, 1, fitted);
    if (legend.length > 0) left = writeColumn(content, left, legend) + (species && isText ? 0 : 1);
    // The plot's axis is drawn on the pane's bottom border, and rule changes on the top one. Two
    // spaces come before it, or a statistic and an axis label would read as one number.
    const box = { left: left + 2, top: 1, width: content.width - left - 2, height: rows + 1 };
    const plot = surface.part(box);
    const topBorder = surface.part({ ...box, top: 0, height: 1 });
    const area =
      species && isText ? this.drawStrips(plot, species, display) : this.drawLines(plot, display);
    if (area) this.drawTime(plot, area, topBorder, display);
  }

  /**
   * Plots the counts as lines on one pair of axes. Returns the area inside the axes, or null if
   * there is no room.
   */
  private drawLines(surface: Surface, display: DisplayStyle): Box | null {
    const { controller, graphics } = this;
    const { plot, world } = controller.frame;
    const { theme } = display;
    const height = surface.height - 1;
    const counts = new CountAxis(plot, height, controller.isOn('logScale'));
    const left = countAxisWidth(counts);
    const box = { left, top: 0, width: surface.width - left, height };
    if (box.width < MIN_PLOT_WIDTH || height < 1) return null;
    const area = surface.part(box);
    drawCountAxis(surface, box, counts, display);
    const pixels = graphics.pixelsIn(area);
    if (pixels) graphics.place(area, plotImageOf(controller, pixels, counts, theme));
    else {
      this.drawNow(area, new TimeAxis(plot, area.width), display);
      const dots = PlotCanvas.dotsIn(area);
      const path = seriesPath(0, new TimeAxis(plot, dots.width), counts, dots.height);
      const textStyle = style(colourOf(world.rule, world.rule.states[1], theme)) | BOLD;
      this.canvas.drawBrailleLines(area, [{ strokes: [path], textStyle }]);
    }
    return box;
  }

  /**
   * Plots each species in a strip of its own, from zero to its peak, because lines of text that
   * cross cannot be told apart. Returns the area of the strips, or null if there is no room.
   */
  private drawStrips(
    surface: Surface,
    { shown, rowsEach }: SpeciesLegend,
    display: DisplayStyle,
  ): Box | null {
    const { plot, world } = this.controller.frame;
    const box = { left: 0, top: 0, width: surface.width, height: surface.height - 1 };
    if (box.width < MIN_PLOT_WIDTH) return null;
    const time = new TimeAxis(plot, box.width);
    const buckets = time.placedBuckets();
    const onAxis = this.controller.isOn('logScale') ? Math.log1p : (count: number): number => count;
    // The tallest bar stops short of the strip above, so that the two do not merge.
    const tallest = rowsEach * STEPS_PER_ROW - (rowsEach > 1 ? STEPS_PER_ROW / 2 : 1);
    shown.forEach(({ state, series }, index) => {
      const peak = onAxis(Math.max(1, Number(peakOf(plot, series))));
      const points = buckets.map(([x, { highs }]): Dot => [
        x,
        Math.ceil((onAxis(highs[series]) / peak) * tallest),
      ]);
      const strip = surface.part({ ...box, top: index * rowsEach, height: rowsEach });
      drawBars(strip, points, legendColour(world.rule, state, display));
    });
    this.drawNow(surface.part(box), time, display);
    return box;
  }

  /** After a rewind, marks the current generation with a vertical line. */
  private drawNow(area: Surface, time: TimeAxis, { theme }: DisplayStyle): void {
    const { generation, plot } = this.controller.frame;
    for (let y = 0; y < area.height && generation < plot.end; y++)
      area.put(time.position(generation), y, '┊', style(theme.cursorOnCell));
  }

  /** Labels the generations below the plot's area, and marks changes of the rule above it. */
  private drawTime(plot: Surface, area: Box, topBorder: Surface, display: DisplayStyle): void {
    const { frame } = this.controller;
    const time = new TimeAxis(frame.plot, area.width);
    drawTimeAxis(plot, area, time, display);
    for (const change of frame.ruleChanges)
      topBorder.put(area.left + time.position(change), 0, '▾', style(display.theme.key) | BOLD);
  }
}
