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

/** The counts at one generation or, as their extremes, over several. */
export interface Sample {
  readonly generation: bigint;
  readonly lows: readonly (number | bigint)[];
  readonly highs: readonly (number | bigint)[];
}

/** A run, as a chart tells of it. */
export interface PopulationHistory {
  readonly world: World;
  readonly notes: Notes;
  /** At least one, with a count for each species, or else the population. */
  readonly samples: readonly Sample[];
  /** What a reader needs besides the rule and the board. */
  readonly remarks: readonly string[];
}

/** The dashboard keeps only the extremes of each stretch of a long run. */
export function samplesOf({
  start,
  stretches,
  stretchBits,
}: PlotData): Pick<PopulationHistory, 'samples' | 'remarks'> {
  const samples = stretches.flatMap((stretch, index) =>
    stretch ? { ...stretch, generation: start + (BigInt(index) << stretchBits) } : [],
  );
  const remark = `range of every ${formatToWidth(1n << stretchBits, 9)} generations`;
  return { samples, remarks: stretchBits > 0n ? [remark] : [] };
}

/** Past this, an axis counts in powers of ten, since doubles stop at 10^308. */
const MAX_DIGITS = 15;

function unitFor(largest: bigint): { remark: string; of(value: number | bigint): number } {
  const digits = String(largest).length;
  if (digits <= MAX_DIGITS) return { remark: '', of: Number };
  const dropped = 10n ** BigInt(digits - MAX_DIGITS);
  return {
    remark: ` (× 1e${digits - 1})`,
    of: (value) => Number(BigInt(value) / dropped) / 10 ** (MAX_DIGITS - 1),
  };
}

export const boardCaption = (board: Board | null): string =>
  board ? `${formatSize(board)} ${edgesName(board)}` : 'infinite plane';

/** The parameters that differ from the model's file, without which a plot could not be made again. */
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
  // A short run long after the start would have the same label at every tick.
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
    xLabel: `${origin ? `Generations after ${formatToWidth(origin, 40)}` : 'Generation'}${x.remark}`,
    yLabel: `Population${y.remark}`,
    series,
  };
}
