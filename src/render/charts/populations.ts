// Builds the chart of a run's population by generation.

import { type Board, edgesName } from '../../core/board';
import { formatSize } from '../../core/geometry';
import { formatToWidth } from '../../core/numbers';
import type { Notes } from '../../core/pattern';
import { hasSpecies, hasTwoStates, type Rule, speciesOf } from '../../core/rule';
import { capitalised } from '../../core/text';
import type { World } from '../../core/universe';
import type { PlotData } from '../plot';
import { pictureColours } from '../state-colours';
import type { Theme } from '../themes';
import type { LineChart } from './chart';

/**
 * The lowest and highest counts over a range of generations. They are equal for a single
 * generation.
 */
export interface Sample {
  readonly generation: bigint;
  readonly lows: readonly (number | bigint)[];
  readonly highs: readonly (number | bigint)[];
}

/** The data about a run that its chart needs. */
export interface PopulationHistory {
  readonly world: World;
  readonly notes: Notes;
  /** There is at least one sample. Each has a count per species, or else just the population. */
  readonly samples: readonly Sample[];
  /** Extra phrases for the subtitle, after the rule and the board. */
  readonly remarks: readonly string[];
}

/** Converts the dashboard's plot data, which keeps only the extremes of each bucket, to samples. */
export function samplesOf({
  start,
  buckets,
  bucketBits,
}: PlotData): Pick<PopulationHistory, 'samples' | 'remarks'> {
  const samples = buckets.flatMap((bucket, index) =>
    bucket ? { ...bucket, generation: start + (BigInt(index) << bucketBits) } : [],
  );
  const caption = `range of every ${formatToWidth(1n << bucketBits, 9)} generations`;
  return { samples, remarks: bucketBits > 0n ? [caption] : [] };
}

/** Values with more digits are divided by a power of ten, because doubles overflow at 10^308. */
const MAX_DIGITS = 15;

function unitFor(largest: bigint): { caption: string; of(value: number | bigint): number } {
  const digits = String(largest).length;
  if (digits <= MAX_DIGITS) return { caption: '', of: Number };
  const dropped = 10n ** BigInt(digits - MAX_DIGITS);
  return {
    caption: ` (× 1e${digits - 1})`,
    of: (value) => Number(BigInt(value) / dropped) / 10 ** (MAX_DIGITS - 1),
  };
}

export const boardCaption = (board: Board | null): string =>
  board ? `${formatSize(board)} ${edgesName(board)}` : 'infinite plane';

/**
 * Captions for the parameters that differ from the model's file, so that the plot can be
 * reproduced.
 */
export const parameterCaptions = ({ parameters = [] }: Rule): string[] =>
  parameters
    .filter(({ value, written }) => value !== written)
    .map(({ name, value }) => `${name} ${value}`);

export function populationChart(
  { world, notes, samples, remarks }: PopulationHistory,
  theme: Theme,
): LineChart {
  const { rule, board } = world;
  const [first, last] = [samples[0].generation, samples[samples.length - 1].generation];
  // A short run at a very high generation would have the same label at every tick, so its axis
  // counts from the first sample.
  const origin = first > 10_000n * (last - first) ? first : 0n;
  const peak = samples.flatMap(({ highs }) => highs).reduce((a, b) => (a > b ? a : b));
  const [x, y] = [unitFor(last - origin), unitFor(BigInt(peak))];
  const colours = pictureColours(rule, theme);
  const counted = hasSpecies(rule) ? speciesOf(rule) : [rule.states[1]];
  const total = hasTwoStates(rule) ? 'Live cells' : 'Population';
  const series = counted.map((state, n) => {
    const band = samples.map(
      ({ generation, lows, highs }) =>
        [x.of(generation - origin), y.of(lows[n]), y.of(highs[n])] as const,
    );
    return {
      name: hasSpecies(rule) ? capitalised(state.plural) : total,
      colour: colours[rule.states.indexOf(state)],
      points: band.map(([at, low, high]) => [at, (low + high) / 2] as const),
      band: band.some(([, low, high]) => low < high) ? band : undefined,
    };
  });
  return {
    kind: 'lines',
    title: notes.name || 'Population by generation',
    subtitle: [
      rule.name,
      boardCaption(board),
      ...(hasSpecies(rule) ? [`seed ${world.seed}`] : []),
      ...remarks,
    ].join(' · '),
    xLabel: `${origin ? `Generations after ${formatToWidth(origin, 40)}` : 'Generation'}${x.caption}`,
    yLabel: `Population${y.caption}`,
    series,
  };
}
