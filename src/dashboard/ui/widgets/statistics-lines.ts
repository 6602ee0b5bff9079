// Builds the text of the statistics pane: the numbers, and the legend of species or states.
// The brush is the state that the user draws with.
import { visibleArea } from '../../../core/board';
import { clamp, formatToWidth } from '../../../core/numbers';
import { hasSpecies, hasTwoStates, type Rule, speciesOf } from '../../../core/rule';
import { capitalised } from '../../../core/text';
import { peakOf } from '../../../render/plot';
import { colourOf } from '../../../render/state-colours';
import { hintSpans } from '../../../render/text/borders';
import type { DisplayStyle } from '../../../render/text/display-style';
import { padToWidth, widthOf } from '../../../render/text/glyphs';
import { BOLD, INVERSE, PLAIN, type Span, style, truncate } from '../../../render/text/surface';
import type { Controller } from '../../controller/controller';
import type { Frame } from '../../world/frame';

const LABEL_WIDTH = 'Generation '.length;
const SPEED_UNITS = ['', 'k', 'M', 'G'];
const UNKNOWN = '–';

/** The number of rows needed to give every statistic its own row. */
export const FULL_HEIGHT = 9;

function repeatText({ repeatStatus, generation, plot }: Frame): string {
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

/** Builds the rows of statistics. In a short pane, minor statistics share a row with major ones. */
export function statisticsLines(
  { frame, playback: { measuredSpeed } }: Controller,
  { theme }: DisplayStyle,
  { isFullHeight, digits }: { isFullHeight: boolean; digits: number },
): Span[][] {
  const { generation, population, birthsAndDeaths, bounds } = frame;
  const muted = style(theme.muted);
  const count = (n?: bigint | number, width = digits): string =>
    n === undefined ? UNKNOWN : formatToWidth(BigInt(n), width);
  const line = (label: string, value: string, extra: string | false = false): Span[] => [
    [label.padEnd(LABEL_WIDTH), muted],
    [value, value === UNKNOWN ? muted : PLAIN | BOLD],
    [extra ? `  ${extra}` : '', muted],
  ];
  // Each species has its own peak, which the legend shows.
  const peak = hasSpecies(frame.world.rule) ? undefined : peakOf(frame.plot, 0);
  const speed = measuredSpeed === null ? '' : speedText(measuredSpeed);
  const box = bounds ? `${count(bounds.width, 7)}x${count(bounds.height, 7)}` : UNKNOWN;
  const shape = [line('Density', densityText(frame)), line('Bounds', box)];
  const repeat: Span[] = [[repeatText(frame), frame.repeatStatus ? style(theme.key) : muted]];
  if (!isFullHeight) {
    return [
      line('Generation', count(generation), speed && `${speed}/s`),
      line(
        'Population',
        count(population),
        peak !== undefined && `peak ${peakText(frame, count(peak, 7))}`,
      ),
      line('Births', count(birthsAndDeaths?.births), `deaths ${count(birthsAndDeaths?.deaths)}`),
      ...shape,
      repeat,
    ];
  }
  return [
    line('Generation', count(generation)),
    line('Population', count(population)),
    ...(peak === undefined ? [] : [line('Peak', peakText(frame, count(peak)))]),
    line('Births', count(birthsAndDeaths?.births)),
    line('Deaths', count(birthsAndDeaths?.deaths)),
    ...shape,
    line('Speed', speed ? `${speed} gen/s` : UNKNOWN),
    repeat,
  ];
}

/**
 * Builds the legend for a rule whose states are not counted separately. If they do not all fit, it
 * shows the page of them that holds the brush.
 */
function stateLegendLines(
  rule: Rule,
  brush: number,
  display: DisplayStyle,
  rows: number,
): Span[][] {
  const pageSize = Math.max(0, rows - 1);
  const first = brush - ((brush - 1) % Math.max(1, pageSize));
  const lines = rule.states.slice(first, first + pageSize).map((state): Span[] => {
    const textStyle = style(colourOf(rule, state, display.theme));
    return [
      [state.symbol || ' ', textStyle | INVERSE | BOLD],
      [` ${truncate(state.name, 18)}`, textStyle],
    ];
  });
  return [...lines, hintSpans([['B', `brush: ${truncate(rule.states[brush].name, 11)}`]], display)];
}

/** Builds the legend. If the species do not all fit, it shows the brush's and the most numerous. */
export function legendLines(
  { frame, editor }: Controller,
  display: DisplayStyle,
  { rows, showsPeaks }: { rows: number; showsPeaks: boolean },
): Span[][] {
  const { rule } = frame.world;
  const { theme } = display;
  const muted = style(theme.muted);
  if (!hasSpecies(rule) && !hasTwoStates(rule))
    return stateLegendLines(rule, editor.brush, display, rows);
  const all = speciesOf(rule).map((state, index) => ({
    state,
    index,
    count: frame.counts[index],
    isBrush: rule.states[editor.brush] === state,
  }));
  const shown = all
    .toSorted((a, b) => Number(b.isBrush) - Number(a.isBrush) || Number(b.count - a.count))
    .slice(0, all.length > rows ? rows - 1 : rows)
    .sort((a, b) => a.index - b.index);
  const digits = Math.max(
    3,
    ...shown.map(({ index }) => formatToWidth(peakOf(frame.plot, index), 9).length),
  );
  const names = shown.map(({ state }) => truncate(capitalised(state.plural), 11));
  const nameWidth = Math.max(0, ...names.map(widthOf));
  const lines = shown.map(({ state, index, count, isBrush }, row): Span[] => {
    const textStyle = style(colourOf(rule, state, theme));
    const peak = formatToWidth(peakOf(frame.plot, index), 9).padStart(digits);
    return [
      [state.symbol || ' ', textStyle | INVERSE | BOLD],
      [` ${padToWidth(names[row], nameWidth)} `, textStyle],
      [formatToWidth(count, 9).padStart(digits), PLAIN | BOLD],
      [showsPeaks ? `  peak ${peakText(frame, peak)}` : '', muted],
      [isBrush && all.length >= rows ? ' ←' : '', muted],
    ];
  });
  const hidden = all.length - shown.length;
  if (hidden > 0) return [...lines, [[`and ${hidden} more`, muted]]];
  const brush = `brush: ${truncate(rule.states[editor.brush].name, 11)}`;
  return lines.length > 0 ? [...lines, hintSpans([['B', brush]], display)] : [];
}
