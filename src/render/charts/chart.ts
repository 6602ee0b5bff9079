// The content of a chart, as plain data. `file.ts` renders a chart as PNG or SVG.
import type { Colour } from '../colour';
import type { Vertex } from './drawing';

export interface Series {
  readonly name: string;
  readonly colour: Colour;
  /** The points of the line, from left to right. */
  readonly points: readonly Vertex[];
  /** A shaded range around the line, from left to right. */
  readonly band?: readonly (readonly [x: number, low: number, high: number])[];
}

interface Labelled {
  readonly title: string;
  readonly subtitle?: string;
  readonly xLabel: string;
  readonly yLabel: string;
}

/** A line chart of counts. Its vertical axis starts at zero. */
export interface LineChart extends Labelled {
  readonly kind: 'lines';
  readonly series: readonly Series[];
  readonly isLog?: boolean;
}

export interface LinePanel {
  readonly yLabel: string;
  readonly series: readonly Series[];
  /** True if the axis label, or the legend of an earlier panel, already names the lines. */
  readonly hidesLegend?: boolean;
  readonly isLog?: boolean;
}

/** Line charts one above another, which share a horizontal axis. Their values may be fractions. */
export interface PanelChart extends Omit<Labelled, 'yLabel'> {
  readonly kind: 'panels';
  readonly panels: readonly LinePanel[];
}

export interface HeatPanel {
  readonly name: string;
  readonly colour: Colour;
  /** A row for each of `ys`, with a value for each of `xs`. NaN leaves a gap. */
  readonly values: readonly (readonly number[])[];
}

/** A heat map of counts over two parameters, with a panel for each thing that was counted. */
export interface HeatMap extends Labelled {
  readonly kind: 'heat';
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  readonly panels: readonly HeatPanel[];
}

export type Chart = LineChart | PanelChart | HeatMap;
