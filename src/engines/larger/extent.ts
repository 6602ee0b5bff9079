/** A rectangle in plain numbers, where Rect has bigints. `right` and `bottom` are exclusive. */
export interface Extent {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const widthOf = ({ left, right }: Extent): number => right - left;
export const heightOf = ({ top, bottom }: Extent): number => bottom - top;

export const extentAt = (left: number, top: number, width: number, height: number): Extent => ({
  left,
  top,
  right: left + width,
  bottom: top + height,
});

export const grown = (box: Extent, by: number): Extent =>
  extentAt(box.left - by, box.top - by, widthOf(box) + 2 * by, heightOf(box) + 2 * by);

export function intersectExtents(a: Extent, b: Extent): Extent | null {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  const [right, bottom] = [Math.min(a.right, b.right), Math.min(a.bottom, b.bottom)];
  return left < right && top < bottom ? { left, top, right, bottom } : null;
}

export function uniteExtents(a: Extent, b: Extent | null): Extent {
  if (!b) return a;
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

/** Rounds up to a multiple of sixteen, the number of cells in one SIMD vector. */
export const roundUpToVector = (cells: number): number => Math.ceil(cells / 16) * 16;
