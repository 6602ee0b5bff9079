import type { Box } from '../../core/box';
import type { Theme } from '../themes';
import type { LineChart, LinePanel, PanelChart, Series } from './chart';
import { type Drawing, line, type Vertex } from './drawing';
import { textWidth } from './font';
import { ChartPage, MARGIN, PAGE_WIDTH, TEXT_SIZE, type Tick } from './page';
import { countScale, logScale, numberText, type Scale, spanScale, valueScale } from './scale';

const PLOT_HEIGHT = 330;
/** The height of each plot in a chart that has several. */
const STACKED_PLOT_HEIGHT = 200;
const VERTICAL_STEPS = 7;
const LEGEND_ROW = 21;
/** The pixels that an axis needs for its tick marks and one line of text. */
const AXIS_ROOM = 36;
/** The room below the last plot, whose axis has a title under its numbers. */
const TITLED_AXIS_ROOM = 62;
const MAX_NAME_WIDTH = 220;
/** A series with no more than this many points gets a marker on each. */
const MAX_MARKED_POINTS = 25;

const ticksOf = ({ ticks, share }: Scale): Tick[] =>
  ticks.map((value) => [share(value), numberText(value)]);
const widest = (ticks: Tick[]): number =>
  Math.max(...ticks.map(([, text]) => textWidth(text, TEXT_SIZE)));

export function drawLineChart(chart: LineChart | PanelChart, theme: Theme): Drawing {
  const page = new ChartPage(chart, theme);
  const panels: readonly LinePanel[] = chart.kind === 'lines' ? [chart] : chart.panels;
  const x = horizontalScale(panels);
  const ys = panels.map((panel) => verticalScale(panel, chart.kind === 'lines'));
  const left = Math.round(MARGIN + AXIS_ROOM + widest(ys.flatMap(ticksOf)));
  const right = Math.round(PAGE_WIDTH - Math.max(MARGIN + 8, widest(ticksOf(x)) / 2 + 8));
  const height = panels.length > 1 ? STACKED_PLOT_HEIGHT : PLOT_HEIGHT;
  let bottom = page.top;
  panels.forEach((panel, n) => {
    const top = panel.hidesLegend ? bottom + 12 : drawLegend(page, panel.series, bottom);
    const isLast = n === panels.length - 1;
    const box = { left, top, width: right - left, height };
    drawPanel(page, panel, box, [x, ys[n]], isLast ? chart.xLabel : '');
    bottom = top + height + (isLast ? TITLED_AXIS_ROOM : AXIS_ROOM);
  });
  return page.finish(bottom);
}

function drawPanel(
  page: ChartPage,
  { series, yLabel }: LinePanel,
  box: Box,
  [x, y]: [Scale, Scale],
  xLabel: string,
): void {
  const { left, top, width, height } = box;
  const toPage = ([across, up]: Vertex): Vertex => [
    left + x.share(across) * width,
    top + (1 - y.share(up)) * height,
  ];

  for (const value of y.ticks.slice(1)) {
    const level = Math.round(toPage([0, value])[1]);
    page.shapes.push(
      line(page.grey(0.1), 1, [
        [left, level],
        [left + width, level],
      ]),
    );
  }
  page.drawXAxis(box, ticksOf(x), xLabel);
  page.drawYAxis(box, ticksOf(y), yLabel, MARGIN);
  for (const { colour, band } of series) {
    if (!band) continue;
    const lows = band.map(([across, low]) => toPage([across, low]));
    const highs = band.map(([across, , high]) => toPage([across, high]));
    const vertices = [...highs, ...lows.reverse()];
    page.shapes.push({ kind: 'area', vertices, colour: page.rgb(colour), opacity: 0.2 });
  }
  for (const { colour, points } of series) {
    const vertices = points.map(toPage);
    // A line with more points than pixels is drawn thinner, so that its detail still shows.
    page.shapes.push(line(page.rgb(colour), vertices.length > width ? 1.25 : 2, vertices));
    // A marker is a thick line of one point, which its round ends make into a dot.
    if (vertices.length <= MAX_MARKED_POINTS)
      page.shapes.push(...vertices.map((vertex) => line(page.rgb(colour), 6, [vertex])));
  }
}

/** The lowest and the highest of the values, or zeros if there are none. */
function extremesOf(values: readonly number[]): [low: number, high: number] {
  const first = values[0] ?? 0;
  return [
    values.reduce((a, b) => Math.min(a, b), first),
    values.reduce((a, b) => Math.max(a, b), first),
  ];
}

function horizontalScale(panels: readonly LinePanel[]): Scale {
  const xs = panels.flatMap(({ series }) => series.flatMap(({ points }) => points.map(([x]) => x)));
  const [first, last] = extremesOf(xs);
  const minStep = xs.every(Number.isInteger) ? 1 : 0;
  // Long numbers leave room for fewer ticks.
  return spanScale(first, last, Math.abs(last) < 1e6 ? 10 : 6, minStep);
}

function verticalScale({ series, isLog }: LinePanel, showsCounts: boolean): Scale {
  const [low, high] = extremesOf(
    series.flatMap(({ points, band = [] }) => [
      ...points.map(([, y]) => y),
      ...band.flatMap(([, ...range]) => range),
    ]),
  );
  if (isLog) return logScale(high, VERTICAL_STEPS);
  return showsCounts ? countScale(high, VERTICAL_STEPS) : valueScale(low, high, VERTICAL_STEPS);
}

/**
 * Draws the legend in rows above the plot, where it cannot hide a line. Returns the y of the plot's
 * top.
 */
function drawLegend(page: ChartPage, series: readonly Series[], top: number): number {
  let [x, y] = [MARGIN, top + 10];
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
