import { hasSpecies, speciesOf } from '../../../core/rule';
import { PlotScale } from '../../../render/plot';
import { colourOf } from '../../../render/state-colours';
import { drawAxes, plotArea } from '../../../render/text/axes';
import { drawFrame } from '../../../render/text/borders';
import type { DisplayStyle } from '../../../render/text/display-style';
import { BOLD, type Span, style, type Surface, widthOfSpans } from '../../../render/text/surface';
import type { Controller } from '../../controller/controller';
import type { Graphics } from '../graphics/graphics';
import { plotImageOf } from '../graphics/images';
import type { PlotCanvas } from './plot-canvas';
import { FULL_HEIGHT, legendLines, statisticsLines } from './statistics-lines';

/** This is wide enough for most values, so that the plot does not shift as they change. */
const STATISTICS_WIDTH = 25;
/** From this pane width on, the legend also shows each species' peak population. */
const WIDTH_FOR_PEAKS = 120;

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
    // A number may take a quarter of the pane before it switches to exponent notation.
    const digits = Math.max(15, content.width >> 2);
    const statistics = statisticsLines(controller, display, {
      isFullHeight: content.height >= FULL_HEIGHT,
      digits,
    });
    const legend = legendLines(controller, display, {
      rows: content.height,
      showsPeaks: content.width >= WIDTH_FOR_PEAKS,
    });
    let left = Math.max(STATISTICS_WIDTH, widthOfLines(statistics)) + 2;
    // If only one column fits, the species matter more than births and bounds.
    if (hasSpecies(world.rule) && left + widthOfLines(legend) > content.width) {
      const species = legendLines(controller, display, {
        rows: content.height - 1,
        showsPeaks: false,
      });
      return void writeColumn(content, 1, [statistics[0], ...species]);
    }
    // A truncated number would mislead, so a minor statistic that does not fit is left out.
    const fitted = statistics.map((line) =>
      widthOfSpans(line) < content.width ? line : line.slice(0, 2),
    );
    writeColumn(content, 1, fitted);
    const gap = content.width >= WIDTH_FOR_PEAKS ? 3 : 2;
    if (legend.length > 0) left = writeColumn(content, left, legend) + gap;
    // With only one space between them, a statistic and an axis label would read as one number.
    else left++;
    // The plot's axis is drawn on the pane's bottom border, and rule changes are shown on the top
    // one.
    const plot = {
      left: left + 1,
      top: 1,
      width: content.width - left - 1,
      height: content.height + 1,
    };
    this.drawPlot(surface.part(plot), surface.part({ ...plot, top: 0, height: 1 }), display);
  }

  private drawPlot(surface: Surface, topBorder: Surface, display: DisplayStyle): void {
    const { frame } = this.controller;
    const isLogScale = this.controller.isOn('logScale');
    const { plot, world, generation } = frame;
    const { theme } = display;
    const box = plotArea(surface, plot);
    const area = surface.part(box);
    if (area.width < 8 || area.height < 1) return;
    const scale = new PlotScale(plot, area, isLogScale);
    drawAxes(surface, box, scale, display);
    for (const change of frame.ruleChanges)
      topBorder.put(box.left + scale.x(change), 0, '▾', style(theme.key) | BOLD);
    const pixels = this.graphics.pixelsIn(area);
    if (pixels)
      return this.graphics.place(area, plotImageOf(this.controller, pixels, area.height, theme));

    const now = scale.x(generation);
    for (let y = 0; y < area.height && generation < plot.end; y++)
      area.put(now, y, '┊', style(theme.cursor));
    const series = hasSpecies(world.rule) ? speciesOf(world.rule) : [world.rule.states[1]];
    const lines = series.map((state, index) => ({
      state,
      path: scale.path(index),
      textStyle: style(colourOf(world.rule, state, theme)),
    }));
    for (const { path, textStyle } of lines) this.canvas.drawBoxLine(area, path, textStyle);
    for (const { state, path, textStyle } of lines.length > 1 ? lines : []) {
      const end = path.at(-1);
      if (end) area.write(...end, [state.symbol, textStyle | BOLD]);
    }
  }
}
