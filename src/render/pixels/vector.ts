import type { Notes } from '../../core/pattern';
import { hexOf } from '../colour';
import { SVG_END, svgStart, xmlText } from '../svg';
import type { Framing } from './enlarge';
import type { GridLines } from './grid-lines';
import type { StatePalette } from './state-palette';

/** Some readers refuse a very long attribute, so a path holds only so many rows. */
const ROWS_PER_PATH = 16;

/** The same picture as `enlarged` makes of these dots, as SVG. */
export function* dotsAsSvg(
  dots: Uint8Array,
  framing: Framing,
  inks: StatePalette,
  notes: Notes,
  rulings: readonly GridLines[] = [],
): Iterable<string> {
  const { lens, width, height, pixelsPerDot: side } = framing;
  const colours = inks.palette.colours.map(hexOf);
  const about = [notes.author ?? [], notes.comments].flat();
  yield svgStart(framing, notes.name);
  if (about.length > 0) yield `<desc>${about.map(xmlText).join('\n')}</desc>\n`;
  yield `<rect width="${width}" height="${height}" fill="${colours[0]}" stroke="none"/>\n`;
  yield '<g shape-rendering="crispEdges" stroke="none">\n';
  // Lines pass under the cells, unless there is a gap for them between every two.
  if (!framing.hasGrid) yield* rulingPaths(rulings, colours);
  for (let top = 0; top < lens.height; top += ROWS_PER_PATH) {
    const paths = new Map<number, string>();
    for (let y = top; y < Math.min(lens.height, top + ROWS_PER_PATH); y++) {
      const row = dots.subarray(y * lens.width, (y + 1) * lens.width);
      for (let x = 0, end = 0; x < row.length; x = end) {
        while (row[end] === row[x]) end++;
        if (row[x])
          paths.set(
            row[x],
            (paths.get(row[x]) ?? '') + box(x * side, y * side, (end - x) * side, side),
          );
      }
    }
    yield [...paths].map(([ink, path]) => `<path fill="${colours[ink]}" d="${path}"/>\n`).join('');
  }
  if (framing.hasGrid) {
    const upright = Array.from({ length: lens.width }, (_, x) =>
      box((x + 1) * side - 1, 0, 1, height),
    );
    const level = Array.from({ length: lens.height }, (_, y) =>
      box(0, (y + 1) * side - 1, width, 1),
    );
    for (const lines of [upright, level])
      yield `<path fill="${colours[inks.grid]}" d="${lines.join('')}"/>\n`;
    yield* rulingPaths(rulings.slice(1), colours);
  }
  yield `</g>\n${SVG_END}`;
}

function rulingPaths(rulings: readonly GridLines[], colours: readonly string[]): string[] {
  return rulings.map(({ ink, lines }) => {
    const path = lines.map(({ left, top, width, height }) => box(left, top, width, height));
    return `<path fill="${colours[ink]}" d="${path.join('')}"/>\n`;
  });
}

function box(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h-${width}z`;
}
