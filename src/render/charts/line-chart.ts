import type { Box } from '../../core/box';
import type { Theme } from '../themes';
import type { LineChart, Series } from './chart';
import { type Drawing, line, type Vertex } from './drawing';
import { textWidth } from './font';
import { ChartPage, MARGIN, PAGE_WIDTH, TEXT_SIZE, type Tick } from './page';
import { countScale, logScale, numberText, type Scale, spanScale } from './scale';

const PLOT_HEIGHT = 330;
const LEGEND_ROW = 21;
const MAX_NAME_WIDTH = 220;
/** A series with no more than this many points gets a marker on each. */
const MAX_MARKED_POINTS = 25;

const ticksOf = ({ ticks, share }: Scale): Tick[] =>
  ticks.map((value) => [share(value), numberText(value)]);
const widest = (ticks: Tick[]): number =>
  Math.max(...ticks.map(([, text]) => textWidth(text, TEXT_SIZE)));

export function drawLineChart(chart: LineChart, theme: Theme): Drawing {
  const page = new ChartPage(chart, theme);
  const top = drawLegend(page, chart.series);
  const [x, y] = scalesFor(chart);
  const left = Math.round(MARGIN + 36 + widest(ticksOf(y)));
  const right = Math.round(PAGE_WIDTH - Math.max(MARGIN + 8, widest(ticksOf(x)) / 2 + 8));
  const box: Box = { left, top, width: right - left, height: PLOT_HEIGHT };
  const toPage = ([across, up]: Vertex): Vertex => [
    left + x.share(across) * box.width,
    top + (1 - y.share(up)) * box.height,
  ];

  for (const value of y.ticks.slice(1)) {
    const level = Math.round(toPage([0, value])[1]);
    page.shapes.push(
      line(page.grey(0.1), 1, [
        [left, level],
        [right, level],
      ]),
    );
  }
  page.drawXAxis(box, ticksOf(x), chart.xLabel);
  page.drawYAxis(box, ticksOf(y), chart.yLabel, MARGIN);
  for (const { colour, band } of chart.series) {
    if (!band) continue;
    const lows = band.map(([across, low]) => toPage([across, Math.max(0, low)]));
    const highs = band.map(([across, , high]) => toPage([across, high]));
    const vertices = [...highs, ...lows.reverse()];
    page.shapes.push({ kind: 'area', vertices, colour: page.rgb(colour), opacity: 0.2 });
  }
  for (const { colour, points } of chart.series) {
    const vertices = points.map(toPage);
    page.shapes.push(line(page.rgb(colour), vertices.length > box.width ? 1.25 : 2, vertices));
    if (vertices.length <= MAX_MARKED_POINTS)
      page.shapes.push(...vertices.map((vertex) => line(page.rgb(colour), 6, [vertex])));
  }
  return page.finish(top + PLOT_HEIGHT + 62);
}

function scalesFor({ series, isLog }: LineChart): [x: Scale, y: Scale] {
  const vertices = series.flatMap(({ points, band = [] }) => [
    ...points,
    ...band.map(([x, , high]): Vertex => [x, high]),
  ]);
  const first = vertices.reduce((least, [x]) => Math.min(least, x), vertices[0]?.[0] ?? 0);
  const last = vertices.reduce((most, [x]) => Math.max(most, x), first);
  const peak = vertices.reduce((most, [, y]) => Math.max(most, y), 0);
  const minStep = vertices.every(([x]) => Number.isInteger(x)) ? 1 : 0;
  const steps = Math.abs(last) < 1e6 ? 10 : 6;
  return [spanScale(first, last, steps, minStep), (isLog ? logScale : countScale)(peak, 7)];
}

/**
 * Draws the legend in rows above the plot, where it cannot hide a line. Returns the y of the plot's
 * top.
 */
function drawLegend(page: ChartPage, series: readonly Series[]): number {
  let [x, y] = [MARGIN, page.top + 10];
  for (const { name, colour } of series) {
    const width = 26 + Math.min(MAX_NAME_WIDTH, textWidth(name, TEXT_SIZE));
    if (x + width > PAGE_WIDTH - MARGIN) [x, y] = [MARGIN, y + LEGEND_ROW];
    page.shapes.push(
      line(page.rgb(colour), 3, [
        [x + 2, y],
        [x + 18, y],
      ]),
    );
    page.write(name, [x + 26, y + 4.5], {}, MAX_NAME_WIDTH);
    x += width + 24;
  }
  return y + 26;
}
