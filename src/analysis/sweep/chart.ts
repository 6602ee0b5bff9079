// Turns the results of a sweep into a chart. A sweep runs a model for each combination of values of
// some parameters (see sweep.ts), and a variation is one such parameter with its values.
import { InputError, LimitError } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { formatCount } from '../../core/numbers';
import { gradientAt } from '../../render/colour';
import type { Chart, HeatMap, LinePanel, Series } from '../../render/charts/chart';
import { boardCaption, parameterCaptions } from '../../render/charts/populations';
import type { Theme } from '../../render/themes';
import { type Quantity, quantitiesNamed } from './quantities';
import type { RunningStatistics } from './statistics';
import { endOfRuns, type SweepSummary } from './summary';
import { boardWith, combinationCount, type Sweep, valuesOf } from './sweep';

/** From dark violet through teal to amber, so that the order of many lines can be read from their colours. */
const ORDERED_COLOURS = [0x46237a, 0x2a6fb0, 0x1a9b77, 0xd9900a];

/** The statistics of every figure of a row, at one position along the horizontal axis. */
type Column = readonly [x: number, statistics: readonly RunningStatistics[]];

/** The indices of the variations that have several values, or else of the first. */
function changingVariations({ variations }: Sweep): number[] {
  const changing = [...variations.keys()].filter((n) => variations[n].values.length > 1);
  return changing.length > 0 ? changing : [...variations.keys()].slice(0, 1);
}

/** Throws if the sweep's results could not be drawn. */
export function checkChart(sweep: Sweep): void {
  const axes = changingVariations(sweep).length;
  if (!sweep.every && axes !== 1 && axes !== 2) {
    throw new InputError(
      `a plot takes one or two parameters that --vary, not ${axes}; or add --every to plot against time`,
    );
  }
  if (sweep.every && combinationCount(sweep) > LIMITS.sweepLinesInPlot) {
    throw new LimitError(
      `a plot against time has a line for each combination, and the limit is ${LIMITS.sweepLinesInPlot}; drop --every to plot against the parameters`,
    );
  }
}

/**
 * Draws the means of the named `series`: against time if the sweep has `every`, and otherwise as
 * lines against one parameter or as heat maps against two.
 */
export function sweepChart(summary: SweepSummary, series: readonly string[], theme: Theme): Chart {
  const { sweep, combinations } = summary;
  const { world, variations, every } = sweep;
  const quantities = quantitiesNamed(sweep, series, theme);
  const axes = changingVariations(sweep);
  const isHeatMap = !every && axes.length === 2;
  const runs = Math.max(
    ...new Set([...combinations.values()].map(({ end }) => end.statistics[0].runs)),
  );
  const title = [world.rule.name, ...parameterCaptions(world.rule)].join(', ');
  const subtitle = [
    `Mean of ${formatCount(runs, 'run')}`,
    every ? '' : ` ${endOfRuns(summary)}`,
    runs > 1 && !isHeatMap ? ', with one standard deviation either side' : '',
    ` · ${boardCaption(boardWith(sweep, valuesOf(sweep, 0)))} · seed ${world.seed}`,
  ].join('');

  if (isHeatMap) return { kind: 'heat', title, subtitle, ...heatMaps(summary, quantities) };
  if (every) {
    const panels = timePanels(summary, quantities);
    return { kind: 'panels', title, subtitle, xLabel: 'Generation', panels };
  }
  const columns = [...combinations]
    .map(([combination, { end }]): Column => [
      valuesOf(sweep, combination)[axes[0]],
      end.statistics,
    ])
    .sort(([a], [b]) => a - b);
  const xLabel = variations[axes[0]].name;
  return { kind: 'panels', title, subtitle, xLabel, panels: panelsOf(quantities, columns) };
}

/** The mean of a quantity, with a band of one standard deviation either side. */
function lineOf(
  { name, colour, index, factor, maximum }: Quantity,
  columns: readonly Column[],
): Series {
  const known = columns.flatMap(([x, statistics]) => {
    const { runs, mean, deviation } = statistics[index];
    return runs > 0 ? { x, mean: mean * factor, spread: (deviation ?? 0) * factor } : [];
  });
  const minimum = known.some(({ mean }) => mean < 0) ? -Infinity : 0;
  return {
    name,
    colour,
    points: known.map(({ x, mean }) => [x, mean]),
    band: known.map(({ x, mean, spread }) => [
      x,
      Math.max(minimum, mean - spread),
      Math.min(maximum, mean + spread),
    ]),
  };
}

/** All the populations go in one panel. Each measure gets its own, because their units differ. */
function panelsOf(quantities: readonly Quantity[], columns: readonly Column[]): LinePanel[] {
  const counts = quantities.filter(({ isCount }) => isCount);
  const groups = [counts, ...quantities.filter(({ isCount }) => !isCount).map((one) => [one])];
  return groups
    .filter((group) => group.length > 0)
    .map((group) => ({
      yLabel: group === counts ? 'Cells' : group[0].axisLabel,
      series: group.map((quantity) => lineOf(quantity, columns)),
      hidesLegend: group !== counts,
    }));
}

/** With several combinations, each quantity gets a panel, with a line for each combination. */
function timePanels(summary: SweepSummary, quantities: readonly Quantity[]): LinePanel[] {
  const { sweep, combinations } = summary;
  const start = Number(sweep.pattern?.generation ?? 0n);
  const longest = Math.max(...[...combinations.values()].map(({ end }) => end.elapsed));
  const lines = [...combinations].map(([combination, results]) => ({
    name: changingVariations(sweep)
      .map((n) => `${sweep.variations[n].name} ${valuesOf(sweep, combination)[n]}`)
      .join(', '),
    columns: results
      .pointsUntil(longest)
      .map(({ elapsed, statistics }): Column => [start + elapsed, statistics]),
  }));
  if (combinationCount(sweep) === 1) return panelsOf(quantities, lines[0].columns);
  return quantities.map((quantity, panel) => ({
    yLabel: quantity.axisLabel,
    hidesLegend: panel > 0,
    series: lines.map(({ name, columns }, n) => {
      const colour = gradientAt(ORDERED_COLOURS, n / Math.max(1, lines.length - 1));
      return lineOf({ ...quantity, name, colour }, columns);
    }),
  }));
}

function heatMaps(
  { sweep, combinations }: SweepSummary,
  quantities: readonly Quantity[],
): Omit<HeatMap, 'kind' | 'title'> {
  const axes = changingVariations(sweep);
  const [xAxis, yAxis] = axes.map((n) => sweep.variations[n]);
  const [xs, ys] = [xAxis, yAxis].map(({ values }) => values.toSorted((a, b) => a - b));
  const byCoordinates = new Map<string, readonly RunningStatistics[]>();
  for (const [combination, { end }] of combinations) {
    const values = valuesOf(sweep, combination);
    byCoordinates.set(axes.map((n) => values[n]).join(), end.statistics);
  }
  const panels = quantities.map(({ name, axisLabel, isCount, colour, index, factor }) => {
    const meanAt = (x: number, y: number): number => {
      const statistics = byCoordinates.get(`${x},${y}`)?.[index];
      return statistics?.runs ? statistics.mean * factor : NaN;
    };
    return {
      name: isCount ? name : axisLabel,
      colour,
      values: ys.map((y) => xs.map((x) => meanAt(x, y))),
    };
  });
  return { xLabel: xAxis.name, yLabel: yAxis.name, xs, ys, panels };
}
