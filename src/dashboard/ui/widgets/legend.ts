// Builds the legend of the statistics pane, which names the species or states beside their colours.
// The brush is the state that the user draws with.
import { formatToWidth } from '../../../core/numbers';
import { type CellState, speciesOf } from '../../../core/rule';
import { capitalised } from '../../../core/text';
import { peakOf } from '../../../render/plot';
import { colourOf } from '../../../render/state-colours';
import type { DisplayStyle } from '../../../render/text/display-style';
import { padToWidth, widthOf } from '../../../render/text/glyphs';
import { legendColour, swatchStyle } from '../../../render/text/ground-text';
import { BOLD, INVERSE, PLAIN, type Span, style, truncate } from '../../../render/text/surface';
import type { Controller } from '../../controller/controller';
import { brushHint } from './statistics-lines';

/**
 * Builds the legend for a rule whose states are not counted separately. If they do not all fit, it
 * shows the page of them that holds the brush.
 */
export function stateLegend(controller: Controller, display: DisplayStyle, rows: number): Span[][] {
  const { rule } = controller.frame.world;
  const { brush } = controller.editor;
  const pageSize = Math.max(0, rows - 1);
  const first = brush - ((brush - 1) % Math.max(1, pageSize));
  const lines = rule.states.slice(first, first + pageSize).map((state): Span[] => {
    const textStyle = style(colourOf(rule, state, display.theme));
    return [
      [state.symbol || ' ', textStyle | INVERSE | BOLD],
      [` ${truncate(state.name, 18)}`, textStyle],
    ];
  });
  return [...lines, brushHint(controller, display)];
}

export interface SpeciesLegend {
  /** The species that fit, each with the index of its series in the plot. */
  readonly shown: readonly { readonly state: CellState; readonly series: number }[];
  /** Each species takes this many lines, so that a strip of its counts can stand beside them. */
  readonly rowsEach: number;
  readonly lines: readonly Span[][];
}

/** Builds the legend. If the species do not all fit, it shows the brush's and the most numerous. */
export function speciesLegend(
  { frame, editor }: Controller,
  display: DisplayStyle,
  rows: number,
): SpeciesLegend {
  const { rule } = frame.world;
  const muted = style(display.theme.muted);
  const all = speciesOf(rule).map((state, series) => ({
    state,
    series,
    count: frame.counts[series],
    isBrush: rule.states[editor.brush] === state,
  }));
  const shown = all
    .toSorted((a, b) => Number(b.isBrush) - Number(a.isBrush) || Number(b.count - a.count))
    .slice(0, all.length > rows ? rows - 1 : rows)
    .sort((a, b) => a.series - b.series);
  const rowsEach = Math.max(1, Math.floor(rows / all.length));
  const peaks = shown.map(({ series }) => formatToWidth(peakOf(frame.plot, series), 9));
  const digits = Math.max(3, ...peaks.map(({ length }) => length));
  const names = shown.map(({ state }) => truncate(capitalised(state.plural), 11));
  // A jump may have skipped a higher count than any that the plot recorded.
  const peakLabel = frame.plot.hasGaps ? 'peak at least' : 'peak';
  const nameWidth = Math.max(rowsEach > 1 ? peakLabel.length : 0, ...names.map(widthOf));
  const lines = shown.flatMap(({ state, count }, index): Span[][] => {
    const textStyle = style(legendColour(rule, state, display));
    const name: Span[] = [
      [state.symbol || ' ', swatchStyle(rule, state, display)],
      [` ${padToWidth(names[index], nameWidth)} `, textStyle],
      [formatToWidth(count, 9).padStart(digits), PLAIN | BOLD],
    ];
    const peak: Span[] = [
      [`  ${peakLabel.padEnd(nameWidth)} ${peaks[index].padStart(digits)}`, muted],
    ];
    return Array.from({ length: rowsEach }, (_, row) => [name, peak][row] ?? []);
  });
  const hidden = all.length - shown.length;
  if (hidden > 0) lines.push([[`and ${hidden} more`, muted]]);
  return { shown, rowsEach, lines };
}
