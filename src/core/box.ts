// Rectangles in plain numbers, for the screen, for pixels and for small patterns. A rectangle of the
// world, whose coordinates may outgrow a double, is the bigint `Rect` of geometry.ts.
import type { Size } from './geometry';

export interface Box extends Size {
  readonly left: number;
  readonly top: number;
}

/** The first column to the right of the box. */
export const rightOf = ({ left, width }: Box): number => left + width;

/** The first row below the box. */
export const bottomOf = ({ top, height }: Box): number => top + height;

export function covers({ left, top, width, height }: Box, column: number, row: number): boolean {
  return column >= left && row >= top && column < left + width && row < top + height;
}

/** If the boxes do not overlap, the result has a width or a height of zero or less. */
export function intersectBoxes(a: Box, b: Box): Box {
  const left = Math.max(a.left, b.left);
  const top = Math.max(a.top, b.top);
  const width = Math.min(rightOf(a), rightOf(b)) - left;
  return { left, top, width, height: Math.min(bottomOf(a), bottomOf(b)) - top };
}
