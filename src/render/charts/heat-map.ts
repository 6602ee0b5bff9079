// Draws a heat map: panels of coloured tiles, each panel with its axes and a colour key.
import type { Box } from '../../core/box';
import { contrast, gradientAt, mixColours, type Rgb } from '../colour';
import type { Theme } from '../themes';
import type { HeatMap, HeatPanel } from './chart';
import type { Drawing } from './drawing';
import { textWidth } from './font';
import { ChartPage, MARGIN, PAGE_WIDTH, TEXT_SIZE, type Tick } from './page';
import { numberText, valueScale } from './scale';

/** The number of bands in the colour key beside each panel. */
const KEY_STEPS = 64;
const VALUE_FONT_SIZE = 11;

const widest = (values: readonly number[]): number =>
  values.reduce((most, value) => Math.max(most, textWidth(numberText(value), TEXT_SIZE)), 0);

export function drawHeatMap(chart: HeatMap, theme: Theme): Drawing {
  const page = new ChartPage(chart, theme);
  const columns = Math.min(2, chart.panels.length);
  const [width, height] = [(PAGE_WIDTH - MARGIN) / columns, columns > 1 ? 290 : 430];
  chart.panels.forEach((panel, n) => {
    const left = MARGIN + (n % columns) * width;
    const top = page.top + Math.floor(n / columns) * height;
    drawPanel(page, chart, panel, { left, top, width: width - MARGIN, height });
  });
  return page.finish(page.top + Math.ceil(chart.panels.length / columns) * height);
}

/** Puts a tick in the middle of each row or column, skipping some if their labels would overlap. */
function ticksFor(values: readonly number[], length: number, labelSize: number): Tick[] {
  const every = Math.ceil((labelSize * values.length) / length);
  const ticks = values.map((value, n): Tick => [(n + 0.5) / values.length, numberText(value)]);
  return ticks.filter((_, n) => n % every === 0);
}

function drawPanel(page: ChartPage, chart: HeatMap, panel: HeatPanel, bounds: Box): void {
  const { xs, ys } = chart;
  const { background, foreground } = page.theme;
  // A missing value is NaN, and counts as zero in the scale.
  const peak = panel.values.flat().reduce((most, value) => Math.max(most, value || 0), 0);
  const lowest = panel.values.flat().reduce((least, value) => Math.min(least, value || 0), 0);
  const scale = valueScale(lowest, peak, 5);
  const colour = page.rgb(panel.colour);
  // Colours run from near the background, through the panel's own, towards the foreground.
  const ramp = [0.06, 0.53, 1].map((share) => mixColours(background, colour, share));
  ramp.push(mixColours(colour, foreground, 0.55));

  const left = Math.round(bounds.left + 34 + widest(ys));
  const width = Math.round(bounds.left + bounds.width - 30 - widest(scale.ticks)) - left;
  const box = { left, top: bounds.top + 28, width, height: bounds.height - 90 };
  const size = { width: width / xs.length, height: box.height / ys.length };
  panel.values.forEach((values, row) =>
    values.forEach((value, column) => {
      if (Number.isNaN(value)) return;
      const corner = {
        left: left + column * size.width,
        top: box.top + box.height - (row + 1) * size.height,
      };
      drawTile(page, { ...corner, ...size }, value, gradientAt(ramp, scale.share(value)));
    }),
  );
  page.write(panel.name, [left, bounds.top + 19], { size: 14 }, width);
  page.drawXAxis(box, ticksFor(xs, width, widest(xs) + 10), chart.xLabel);
  page.drawYAxis(box, ticksFor(ys, box.height, TEXT_SIZE + 6), chart.yLabel, bounds.left);

  const keyLeft = left + width + 12;
  for (let step = 0; step < KEY_STEPS; step++) {
    const height = box.height / KEY_STEPS;
    const colour = gradientAt(ramp, 1 - step / (KEY_STEPS - 1));
    page.shapes.push({
      kind: 'tile',
      left: keyLeft,
      top: box.top + step * height,
      width: 12,
      height,
      colour,
    });
  }
  for (const tick of scale.ticks) {
    const y = box.top + (1 - scale.share(tick)) * box.height + 4.5;
    page.write(numberText(tick), [keyLeft + 18, y], { colour: page.grey(0.8) });
  }
}

/** Draws one tile of the map, with its value written on it if the text fits. */
function drawTile(page: ChartPage, box: Box, value: number, fill: Rgb): void {
  page.shapes.push({ kind: 'tile', ...box, colour: fill });
  const text = numberText(Math.abs(value) < 10 ? Number(value.toPrecision(2)) : Math.round(value));
  if (
    box.height < VALUE_FONT_SIZE + 6 ||
    box.width < 32 ||
    box.width < textWidth(text, VALUE_FONT_SIZE) + 4
  )
    return;
  const { background, foreground } = page.theme;
  const colour = contrast(fill, foreground) > contrast(fill, background) ? foreground : background;
  const at = [box.left + box.width / 2, box.top + box.height / 2 + 4] as const;
  page.write(text, at, { anchor: 'middle', size: VALUE_FONT_SIZE, colour });
}
