// What a chart says, as plain data. `file.ts` turns one into a PNG or an SVG.
import type { Colour } from '../colour';
import type { Vertex } from './drawing';

export interface Series {
  readonly name: string;
  readonly colour: Colour;
  /** From left to right. */
  readonly points: readonly Vertex[];
  /** The spread about the line, from left to right. */
  readonly band?: readonly (readonly [x: number, low: number, high: number])[];
}

interface Labelled {
  readonly title: string;
  readonly subtitle?: string;
  readonly xLabel: string;
  readonly yLabel: string;
}

/** Counts, on an axis from zero. */
export interface LineChart extends Labelled {
  readonly kind: 'lines';
  readonly series: readonly Series[];
  readonly isLog?: boolean;
}

export interface HeatPanel {
  readonly name: string;
  readonly colour: Colour;
  /** A row for each of `ys`, with a value for each of `xs`. NaN leaves a gap. */
  readonly values: readonly (readonly number[])[];
}

/** Counts over two parameters, in a panel for each thing that was counted. */
export interface HeatMap extends Labelled {
  readonly kind: 'heat';
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  readonly panels: readonly HeatPanel[];
}

export type Chart = LineChart | HeatMap;
