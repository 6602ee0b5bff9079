import type { Box } from '../../../core/box';

/** The free characters of a box, as few rectangles: each stretch of a row joins its like above. */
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
