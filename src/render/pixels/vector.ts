import type { Notes } from '../../core/pattern';
import { hexOf } from '../colour';
import { SVG_END, svgStart, xmlText } from '../encoders';
import { discDiameter, type LayeredDots } from './discs';
import type { Framing } from './enlarge';
import type { GridLines } from './grid-lines';
import type { StatePalette } from './state-palette';

/** Some SVG readers reject very long attributes, so each path holds only this many rows. */
const ROWS_PER_PATH = 16;

/**
 * Writes a picture as SVG that looks the same as the bitmap from enlarge.ts. A dot is one square of
 * the picture: a cell or, when zoomed out, a block of cells. `dots` has their colour indexes, row by
 * row. `lineSets` has the light grid lines first, and then the heavy ones.
 */
export function* dotsAsSvg(
  { dots, ground }: LayeredDots,
  framing: Framing,
  statePalette: StatePalette,
  notes: Notes,
  lineSets: readonly GridLines[] = [],
): Iterable<string> {
  const { grid, width, height, pixelsPerDot: side } = framing;
  const colours = statePalette.palette.colours.map(hexOf);
  const radius = discDiameter(framing) / 2;
  const squares = ground && radius ? ground : dots;
  const description = [notes.author ?? [], notes.comments].flat();
  yield svgStart(framing, notes.name);
  if (description.length > 0) yield `<desc>${description.map(xmlText).join('\n')}</desc>\n`;
  yield `<rect width="${width}" height="${height}" fill="${colours[0]}" stroke="none"/>\n`;
  yield '<g shape-rendering="crispEdges" stroke="none">\n';
  // Grid lines are drawn behind the cells, unless the cells are large enough to leave gaps for
  // them.
  if (!framing.hasCellBorders) yield* gridLinePaths(lineSets, colours);
  for (let top = 0; top < grid.height; top += ROWS_PER_PATH) {
    const paths = new Map<number, string>();
    for (let y = top; y < Math.min(grid.height, top + ROWS_PER_PATH); y++) {
      const row = squares.subarray(y * grid.width, (y + 1) * grid.width);
      for (let x = 0, end = 0; x < row.length; x = end) {
        while (row[end] === row[x]) end++;
        if (row[x])
          paths.set(
            row[x],
            (paths.get(row[x]) ?? '') + rectanglePath(x * side, y * side, (end - x) * side, side),
          );
      }
    }
    yield [...paths]
      .map(([colourIndex, path]) => `<path fill="${colours[colourIndex]}" d="${path}"/>\n`)
      .join('');
  }
  if (framing.hasCellBorders) {
    const vertical = Array.from({ length: grid.width }, (_, x) =>
      rectanglePath((x + 1) * side - 1, 0, 1, height),
    );
    const horizontal = Array.from({ length: grid.height }, (_, y) =>
      rectanglePath(0, (y + 1) * side - 1, width, 1),
    );
    for (const lines of [vertical, horizontal])
      yield `<path fill="${colours[statePalette.lineColour]}" d="${lines.join('')}"/>\n`;
    yield* gridLinePaths(lineSets.slice(1), colours);
  }
  yield '</g>\n';
  for (let dot = 0; squares !== dots && dot < dots.length; dot++) {
    if (dots[dot] === squares[dot]) continue;
    const [x, y] = [dot % grid.width, Math.floor(dot / grid.width)].map((n) => n * side + radius);
    yield `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colours[dots[dot]]}" stroke="none"/>\n`;
  }
  yield SVG_END;
}

function gridLinePaths(lineSets: readonly GridLines[], colours: readonly string[]): string[] {
  return lineSets.map(({ colourIndex, lines }) => {
    const path = lines.map(({ left, top, width, height }) =>
      rectanglePath(left, top, width, height),
    );
    return `<path fill="${colours[colourIndex]}" d="${path.join('')}"/>\n`;
  });
}

function rectanglePath(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h-${width}z`;
}
