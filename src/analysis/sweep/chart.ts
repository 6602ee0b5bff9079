import { InputError } from '../../core/errors';
import { formatCount, formatThousands } from '../../core/numbers';
import { capitalised } from '../../core/text';
import type { Chart } from '../../render/charts/chart';
import { boardCaption, parameterCaptions } from '../../render/charts/populations';
import { pictureColours } from '../../render/state-colours';
import type { Theme } from '../../render/themes';
import type { RunningStatistics, Summary } from './summary';
import { countedNames, type Sweep, valuesOf, worldWith } from './sweep';

/** The one or two variations that a plot runs along, by their place among all of them. */
export function axesOf({ variations }: Sweep): number[] {
  const changing = [...variations.keys()].filter((n) => variations[n].values.length > 1);
  const axes = changing.length > 0 ? changing : [...variations.keys()].slice(0, 1);
  if (axes.length === 1 || axes.length === 2) return axes;
  throw new InputError(`a plot takes one or two parameters that --vary, not ${axes.length}`);
}

/** The mean and spread against one parameter, or a heat map of the mean against two. */
export function sweepChart({ sweep, tallies }: Summary, theme: Theme): Chart {
  const { variations, world, generations } = sweep;
  const axes = axesOf(sweep);
  const [across, down] = axes.map((n) => variations[n]);
  const ascending = (values: readonly number[]): number[] => values.toSorted((a, b) => a - b);
  const found = new Map<string, RunningStatistics[]>();
  for (const [setting, species] of tallies) {
    const values = valuesOf(sweep, setting);
    found.set(axes.map((n) => values[n]).join(), species);
  }
  const colours = pictureColours(world.rule, theme);
  const species = countedNames(sweep).map((name, n) => ({
    name: capitalised(name),
    colour: colours[n + 1],
  }));
  const { board } = worldWith(sweep, valuesOf(sweep, 0));
  const title = [world.rule.name, ...parameterCaptions(world.rule)].join(', ');
  const labels = { title, xLabel: across.name };
  const setting = ` · ${boardCaption(board)} · seed ${world.seed}`;
  const runs = Math.max(...new Set([...tallies.values()].map(([first]) => first.runs)));
  const subtitle = `Mean of ${formatCount(runs, 'run')} at generation ${formatThousands(generations)}`;
  const xs = ascending(across.values);

  if (down) {
    const ys = ascending(down.values);
    const panels = species.map((one, n) => ({
      ...one,
      values: ys.map((y) => xs.map((x) => found.get(`${x},${y}`)?.[n].mean ?? NaN)),
    }));
    return {
      kind: 'heat',
      ...labels,
      subtitle: subtitle + setting,
      yLabel: down.name,
      xs,
      ys,
      panels,
    };
  }
  const series = species.map((one, n) => {
    const known = xs.flatMap((x) => {
      const tally = found.get(`${x}`)?.[n];
      return tally ? { x, mean: tally.mean, spread: tally.deviation } : [];
    });
    return {
      ...one,
      points: known.map(({ x, mean }) => [x, mean] as const),
      band: known.map(
        ({ x, mean, spread }) => [x, Math.max(0, mean - spread), mean + spread] as const,
      ),
    };
  });
  const spread = runs > 1 ? ', with one standard deviation either side' : '';
  return {
    kind: 'lines',
    ...labels,
    subtitle: subtitle + spread + setting,
    yLabel: 'Cells',
    series,
  };
}
