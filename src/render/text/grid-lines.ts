// Draws grid lines in text. They run through the cells, as on a Go board, and live cells cover
// them.
import type { Rect } from '../../core/geometry';
import { powerOfTwo } from '../../core/numbers';
import { isRgb, mixColours } from '../colour';
import type { DisplayStyle } from './display-style';
import { middleOfTile } from './large-cells';
import { style, type Surface } from './surface';
import { cellsPerGlyph, charactersPerGlyph, scaleOf, SQUARES, type Zoom } from './zoom';

const NONE = 0;
const LIGHT = 1;
const HEAVY = 2;
/**
 * Line characters, indexed by the weight of the horizontal line and then by that of the vertical
 * one.
 */
const GLYPHS = [' │┃', '─┼╂', '━┿╋'];
const PLAIN_GLYPHS = [' :|', '..|', '--+'];
/** Lines that were closer together would leave no room for cells between them. */
const MIN_DOTS_APART = 10;

/**
 * Returns the number of cells between lines: the smallest power of ten that spans `minDots` dots.
 * A dot is the smallest mark that can be drawn, and covers 2^scale cells along each axis.
 */
export function gridSpacing(minDots: number, scale: number): bigint {
  let spacing = 1n;
  while (spacing < BigInt(minDots) * powerOfTwo(scale)) spacing *= 10n;
  return spacing;
}

/**
 * Returns the weight of the heaviest line in each character along one axis, or undefined off the
 * board. `view` and `board` are a start and a length in cells.
 */
function weights(
  view: [bigint, bigint],
  board: [bigint, bigint],
  characterSize: bigint,
  spacing: bigint,
): (number | undefined)[] {
  const [start, length] = view;
  return Array.from({ length: Number(length / characterSize) }, (_, n) => {
    const first = start + BigInt(n) * characterSize;
    if (first + characterSize <= board[0] || first >= board[0] + board[1]) return undefined;
    const holdsMultiple = (of: bigint): boolean => ((-first % of) + of) % of < characterSize;
    return holdsMultiple(10n * spacing) ? HEAVY : holdsMultiple(spacing) ? LIGHT : NONE;
  });
}

/**
 * `area` is the part of the world that the surface shows. The lines stop at the edge of `board`, if
 * any.
 */
export function drawGridLines(
  surface: Surface,
  area: Rect,
  board: Rect | null,
  zoom: Zoom,
  { theme, characterSet }: DisplayStyle,
): void {
  const spacing = gridSpacing(zoom <= SQUARES ? 1 : MIN_DOTS_APART, scaleOf(zoom));
  const characterSize = cellsPerGlyph(zoom);
  const limits = board ?? area;
  const columns = weights([area.x, area.width], [limits.x, limits.width], characterSize.x, spacing);
  const rows = weights([area.y, area.height], [limits.y, limits.height], characterSize.y, spacing);
  const glyphs = characterSet === 'unicode' ? GLYPHS : PLAIN_GLYPHS;
  const faint = isRgb(theme.border)
    ? mixColours(theme.border, theme.background, 0.55)
    : theme.border;
  const put = (x: number, y: number, horizontal: number, vertical: number): void => {
    const textStyle = style(Math.max(horizontal, vertical) === HEAVY ? theme.border : faint);
    if (horizontal || vertical) surface.put(x, y, glyphs[horizontal][vertical], textStyle);
  };
  const { width, height } = charactersPerGlyph(zoom);
  const [middleX, middleY] = middleOfTile({ width, height });
  rows.forEach((horizontal, y) =>
    columns.forEach((vertical, x) => {
      if (horizontal === undefined || vertical === undefined) return;
      if (zoom > SQUARES) return put(x, y, horizontal, vertical);
      const [left, top] = [x * width, y * height];
      for (let n = 0; n < width; n++) put(left + n, top + middleY, horizontal, NONE);
      for (let n = 0; n < height; n++)
        put(left + middleX, top + n, n === middleY ? horizontal : NONE, vertical);
    }),
  );
}
