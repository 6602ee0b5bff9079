import type { Box } from '../../core/box';
import type { Size } from '../../core/geometry';
import type { Rgb } from '../colour';

export type Vertex = readonly [x: number, y: number];

export interface Label {
  readonly kind: 'label';
  readonly text: string;
  /** The anchor point, on the text's baseline. */
  readonly at: Vertex;
  readonly size: number;
  readonly colour: Rgb;
  readonly anchor?: 'start' | 'middle' | 'end';
  /** The text is rotated to read from the bottom up. */
  readonly isRotated?: boolean;
}

export interface Line {
  readonly kind: 'line';
  readonly vertices: readonly Vertex[];
  readonly width: number;
  readonly colour: Rgb;
}

interface Area {
  readonly kind: 'area';
  readonly vertices: readonly Vertex[];
  readonly colour: Rgb;
  readonly opacity: number;
}

export interface Tile extends Box {
  readonly kind: 'tile';
  readonly colour: Rgb;
}

export type Shape = Label | Line | Area | Tile;

/** A list of shapes from back to front, which can be written as SVG or rasterised. */
export interface Drawing extends Size {
  readonly background: Rgb;
  readonly shapes: readonly Shape[];
}

export function line(colour: Rgb, width: number, vertices: readonly Vertex[]): Line {
  return { kind: 'line', colour, width, vertices };
}
