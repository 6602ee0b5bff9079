import type { Box } from '../../../core/box';

/**
 * Splits the free characters of a box into rectangles. Each run of free characters in a row extends
 * the rectangle above it, if that has the same columns.
 */
export function uncovered(box: Box, isFree: (x: number, y: number) => boolean): Box[] {
  const found: { -readonly [Key in keyof Box]: number }[] = [];
  const right = box.left + box.width;
  for (let y = box.top; y < box.top + box.height; y++) {
    for (let left = box.left, end = left; left < right; left = ++end) {
      while (end < right && isFree(end, y)) end++;
      const width = end - left;
      if (width === 0) continue;
      const above = found.find(
        (one) => one.left === left && one.width === width && one.top + one.height === y,
      );
      if (above) above.height++;
      else found.push({ left, top: y, width, height: 1 });
    }
  }
  return found;
}
