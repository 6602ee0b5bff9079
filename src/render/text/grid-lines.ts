// Grid lines in characters. They run through cells, as on a Go board, and the cells cover them.
import type { Rect } from '../../core/geometry';
import { powerOfTwo } from '../../core/numbers';
import { isRgb, mixed } from '../colour';
import type { DisplayStyle } from './display-style';
import { style, type Surface } from './surface';
import { cellsPerCharacter, scaleOf, SQUARES, type Zoom } from './zoom';

const [NONE, LIGHT, HEAVY] = [0, 1, 2];
/** By the weight of the level line, and then of the upright one. */
const GLYPHS = [' │┃', '─┼╂', '━┿╋'];
const PLAIN_GLYPHS = [' :|', '..|', '--+'];
/** Lines that were fewer dots apart would leave no room between them. */
const MIN_DOTS_APART = 10;

/** How many cells lie from one line to the next: a power of ten. */
export function gridSpacing(leastDots: number, scale: number): bigint {
  let spacing = 1n;
  while (spacing < BigInt(leastDots) * powerOfTwo(scale)) spacing *= 10n;
  return spacing;
}

/** For each character along a side, its heaviest line; undefined off the board. */
function weights(
  view: [bigint, bigint],
  board: [bigint, bigint],
  each: bigint,
  spacing: bigint,
): (number | undefined)[] {
  const [start, length] = view;
  return Array.from({ length: Number(length / each) }, (_, n) => {
    const first = start + BigInt(n) * each;
    if (first + each <= board[0] || first >= board[0] + board[1]) return undefined;
    const holdsMultiple = (of: bigint): boolean => ((-first % of) + of) % of < each;
    return holdsMultiple(10n * spacing) ? HEAVY : holdsMultiple(spacing) ? LIGHT : NONE;
  });
}

/** `area` is what the surface shows. The lines stop at the `board`, if there is one. */
export function drawGridLines(
  surface: Surface,
  area: Rect,
  board: Rect | null,
  zoom: Zoom,
  { theme, repertoire }: DisplayStyle,
): void {
  const spacing = gridSpacing(zoom === SQUARES ? 1 : MIN_DOTS_APART, scaleOf(zoom));
  const [each, limits] = [cellsPerCharacter(zoom), board ?? area];
  const columns = weights([area.x, area.width], [limits.x, limits.width], each.x, spacing);
  const rows = weights([area.y, area.height], [limits.y, limits.height], each.y, spacing);
  const glyphs = repertoire === 'unicode' ? GLYPHS : PLAIN_GLYPHS;
  const faint = isRgb(theme.border) ? mixed(theme.border, theme.background, 0.55) : theme.border;
  const put = (x: number, y: number, level: number, upright: number): void => {
    const ink = style(Math.max(level, upright) === HEAVY ? theme.border : faint);
    if (level || upright) surface.put(x, y, glyphs[level][upright], ink);
  };
  rows.forEach((level, y) =>
    columns.forEach((upright, x) => {
      if (level === undefined || upright === undefined) return;
      if (zoom !== SQUARES) return put(x, y, level, upright);
      put(2 * x, y, level, upright);
      put(2 * x + 1, y, level, NONE);
    }),
  );
}
