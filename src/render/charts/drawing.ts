import type { Box } from '../../core/box';
import type { Size } from '../../core/geometry';
import type { Rgb } from '../colour';

export type Vertex = readonly [x: number, y: number];

export interface Label {
  readonly kind: 'label';
  readonly text: string;
  /** On its baseline. */
  readonly at: Vertex;
  readonly size: number;
  readonly colour: Rgb;
  readonly anchor?: 'start' | 'middle' | 'end';
  /** It reads from the bottom up. */
  readonly isTurned?: boolean;
}

export interface Line {
  readonly kind: 'line';
  readonly spots: readonly Vertex[];
  readonly width: number;
  readonly colour: Rgb;
}

export interface Area {
  readonly kind: 'area';
  readonly spots: readonly Vertex[];
  readonly colour: Rgb;
  readonly opacity: number;
}

export interface Tile extends Box {
  readonly kind: 'tile';
  readonly colour: Rgb;
}

export type Shape = Label | Line | Area | Tile;

/** Shapes from back to front, which become SVG or pixels. */
export interface Drawing extends Size {
  readonly background: Rgb;
  readonly shapes: readonly Shape[];
}

export function line(colour: Rgb, width: number, spots: readonly Vertex[]): Line {
  return { kind: 'line', colour, width, spots };
}
