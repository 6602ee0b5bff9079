// Builds the text of the statistics pane: the numbers that suit the world.
// The brush is the state that the user draws with.
import { visibleArea } from '../../../core/board';
import { clamp, formatToWidth } from '../../../core/numbers';
import { hasSpecies } from '../../../core/rule';
import { peakOf } from '../../../render/plot';
import { hintSpans } from '../../../render/text/borders';
import type { DisplayStyle } from '../../../render/text/display-style';
import { BOLD, PLAIN, type Span, style, truncate } from '../../../render/text/surface';
import type { Controller } from '../../controller/controller';
import { hasFarmersFilledLand } from '../../controller/notices';
import type { Frame } from '../../world/frame';

const LABEL_WIDTH = 'Generation '.length;
const SPEED_UNITS = ['', 'k', 'M', 'G'];
const UNKNOWN = '–';

/** The number of rows needed to give every statistic its own row. */
const FULL_HEIGHT = 9;

function repeatText(frame: Frame): string {
  const { repeatStatus, generation, plot } = frame;
  if (hasFarmersFilledLand(frame)) return 'The land is full';
  if (!repeatStatus) return generation > plot.start ? 'Not settled' : '';
  if (repeatStatus.kind === 'died') return 'Died out';
  if (repeatStatus.period === 1n) return 'Still, period 1';
  return `${repeatStatus.isExact ? 'Repeats, period' : 'Period divides'} ${formatToWidth(repeatStatus.period, 7)}`;
}

/** Formats the density of the board or, on the plane, of the cells' bounding box. */
function densityText({ world, bounds, population }: Frame): string {
  const area = visibleArea(world.board, bounds);
  if (!area) return UNKNOWN;
  const cells = area.width * area.height;
  const tenths = Number((population * 2000n + cells) / (2n * cells));
  return population > 0n && tenths === 0 ? '<0.1%' : `${(tenths / 10).toFixed(1)}%`;
}

/**
 * Formats the speed briefly. It changes in every frame, and a longer number would shift the plot.
 */
function speedText(perSecond: number): string {
  const thousands = clamp(Math.floor(Math.log10(perSecond) / 3), 0, SPEED_UNITS.length);
  if (thousands === SPEED_UNITS.length) return perSecond.toExponential(0).replace('+', '');
  const value = perSecond / 1000 ** thousands;
  return value.toFixed(value < 9.95 ? 1 : 0) + SPEED_UNITS[thousands];
}

/** A jump may have skipped a higher count than any that the plot recorded. */
const peakText = ({ plot }: Frame, value: string): string =>
  plot.hasGaps ? `at least ${value}` : value;

export const brushHint = ({ frame, editor }: Controller, display: DisplayStyle): Span[] =>
  hintSpans([['B', `brush: ${truncate(frame.world.rule.states[editor.brush].name, 11)}`]], display);

/** Builds the rows of statistics. In a short pane, minor statistics share a row with major ones. */
export function statisticsLines(
  controller: Controller,
  display: DisplayStyle,
  { rows, digits }: { rows: number; digits: number },
): Span[][] {
  const { frame } = controller;
  const { measuredSpeed } = controller.playback;
  const { theme } = display;
  const isFullHeight = rows >= FULL_HEIGHT;
  const { generation, population, birthsAndDeaths, bounds } = frame;
  const muted = style(theme.muted);
  const count = (n?: bigint | number, width = digits): string =>
    n === undefined ? UNKNOWN : formatToWidth(BigInt(n), width);
  const line = (label: string, value: string, extra: string | false = false): Span[] => [
    [label.padEnd(LABEL_WIDTH), muted],
    [value, value === UNKNOWN ? muted : PLAIN | BOLD],
    [extra ? `  ${extra}` : '', muted],
  ];
  const speed = measuredSpeed === null ? '' : speedText(measuredSpeed);
  const box = bounds ? `${count(bounds.width, 7)}x${count(bounds.height, 7)}` : UNKNOWN;
  const shape = [line('Density', densityText(frame)), line('Bounds', box)];
  const repeat: Span[] = [[repeatText(frame), frame.repeatStatus ? style(theme.key) : muted]];
  // In an ecosystem, births and bounds say little, and each species has its own peak in the legend.
  if (hasSpecies(frame.world.rule)) {
    const lines = [
      line('Generation', count(generation), !isFullHeight && speed && `${speed}/s`),
      line('Population', count(population)),
      line('Density', densityText(frame)),
      ...(isFullHeight ? [line('Speed', speed ? `${speed} gen/s` : UNKNOWN)] : []),
      brushHint(controller, display),
    ];
    return [...lines.slice(0, Math.max(2, rows - 1)), repeat];
  }
  const peak = peakOf(frame.plot, 0);
  if (!isFullHeight) {
    return [
      line('Generation', count(generation), speed && `${speed}/s`),
      line('Population', count(population), `peak ${peakText(frame, count(peak, 7))}`),
      line('Births', count(birthsAndDeaths?.births), `deaths ${count(birthsAndDeaths?.deaths)}`),
      ...shape,
      repeat,
    ];
  }
  return [
    line('Generation', count(generation)),
    line('Population', count(population)),
    line('Peak', peakText(frame, count(peak))),
    line('Births', count(birthsAndDeaths?.births)),
    line('Deaths', count(birthsAndDeaths?.deaths)),
    ...shape,
    line('Speed', speed ? `${speed} gen/s` : UNKNOWN),
    repeat,
  ];
}
