// Turns the results of a sweep into a chart. A sweep runs a model for each combination of values of
// some parameters (see sweep.ts), and a variation is one such parameter with its values.
import { InputError } from '../../core/errors';
import { formatCount, formatThousands } from '../../core/numbers';
import { capitalised } from '../../core/text';
import type { Chart } from '../../render/charts/chart';
import { boardCaption, parameterCaptions } from '../../render/charts/populations';
import { pictureColours } from '../../render/state-colours';
import type { Theme } from '../../render/themes';
import type { RunningStatistics, SweepSummary } from './summary';
import { seriesNames, type Sweep, valuesOf, worldWith } from './sweep';

/** The indices of the one or two variations that become the chart's axes. */
export function chartAxes({ variations }: Sweep): number[] {
  const changing = [...variations.keys()].filter((n) => variations[n].values.length > 1);
  const axes = changing.length > 0 ? changing : [...variations.keys()].slice(0, 1);
  if (axes.length === 1 || axes.length === 2) return axes;
  throw new InputError(`a plot takes one or two parameters that --vary, not ${axes.length}`);
}

/** A line chart of the means against one parameter, or heat maps of the means against two. */
export function sweepChart({ sweep, statistics }: SweepSummary, theme: Theme): Chart {
  const { variations, world, generations } = sweep;
  const axes = chartAxes(sweep);
  const [xAxis, yAxis] = axes.map((n) => variations[n]);
  const ascending = (values: readonly number[]): number[] => values.toSorted((a, b) => a - b);
  const byCoordinates = new Map<string, RunningStatistics[]>();
  for (const [combination, species] of statistics) {
    const values = valuesOf(sweep, combination);
    byCoordinates.set(axes.map((n) => values[n]).join(), species);
  }
  const colours = pictureColours(world.rule, theme);
  const species = seriesNames(sweep).map((name, n) => ({
    name: capitalised(name),
    colour: colours[n + 1],
  }));
  const { board } = worldWith(sweep, valuesOf(sweep, 0));
  const title = [world.rule.name, ...parameterCaptions(world.rule)].join(', ');
  const labels = { title, xLabel: xAxis.name };
  const worldCaption = ` · ${boardCaption(board)} · seed ${world.seed}`;
  const runs = Math.max(...new Set([...statistics.values()].map(([first]) => first.runs)));
  const subtitle = `Mean of ${formatCount(runs, 'run')} at generation ${formatThousands(generations)}`;
  const xs = ascending(xAxis.values);

  if (yAxis) {
    const ys = ascending(yAxis.values);
    const panels = species.map((one, n) => ({
      ...one,
      values: ys.map((y) => xs.map((x) => byCoordinates.get(`${x},${y}`)?.[n].mean ?? NaN)),
    }));
    return {
      kind: 'heat',
      ...labels,
      subtitle: subtitle + worldCaption,
      yLabel: yAxis.name,
      xs,
      ys,
      panels,
    };
  }
  const series = species.map((one, n) => {
    const known = xs.flatMap((x) => {
      const result = byCoordinates.get(`${x}`)?.[n];
      return result ? { x, mean: result.mean, spread: result.deviation } : [];
    });
    return {
      ...one,
      points: known.map(({ x, mean }) => [x, mean] as const),
      band: known.map(
        ({ x, mean, spread }) => [x, Math.max(0, mean - spread), mean + spread] as const,
      ),
    };
  });
  const bandCaption = runs > 1 ? ', with one standard deviation either side' : '';
  return {
    kind: 'lines',
    ...labels,
    subtitle: subtitle + bandCaption + worldCaption,
    yLabel: 'Cells',
    series,
  };
}
