// Draws four corners around the cursor, because colour alone does not distinguish it from a cell.
import { type Box, covers } from '../../core/box';
import { type CellPicture, SELECTED } from './cell-picture';
import type { DisplayStyle } from './display-style';
import { BOLD, style, type Surface } from './surface';
import { dotsPerGlyph, SQUARES } from './zoom';

type Position = readonly [x: number, y: number];

const LINES = '┌┐└┘─│';

/** Returns the corners of a box in reading order. */
const cornersOf = ({ left, top, width, height }: Box): Position[] =>
  [top, top + height - 1].flatMap((y) => [left, left + width - 1].map((x): Position => [x, y]));

/**
 * Whether the character at this position shows a cell, or any overlay but the selection. At the
 * SQUARES zoom, each cell is two characters wide.
 */
function showsCell(
  { zoom, grid, states, overlays }: CellPicture,
  column: number,
  row: number,
): boolean {
  const { width, height } = dotsPerGlyph(zoom);
  const left = (zoom === SQUARES ? column >> 1 : column) * width;
  for (let y = row * height; y < (row + 1) * height; y++)
    for (let dot = y * grid.width + left; dot < y * grid.width + left + width; dot++)
      if (states[dot] || overlays[dot] & ~SELECTED) return true;
  return false;
}

/**
 * How many characters on each side of the cursor are examined to decide whether the board is
 * crowded.
 */
const CROWDING_RANGE = { across: 12, down: 4 };
/** The board is crowded if more than this fraction of those characters show cells. */
const CROWDED_SHARE = 0.55;
/** The most rows by which the corners may lie above and below the cursor. */
const MAX_DISTANCE = 4;

/**
 * Corners are not drawn over cells, and move outward if fewer than half of them would be visible.
 * On a crowded board, a complete box is drawn over the cells instead, clear of the cursor's
 * neighbours.
 */
export function drawCursorCorners(
  surface: Surface,
  picture: CellPicture,
  [column, row]: readonly [number, number],
  { theme }: DisplayStyle,
): void {
  const pane = { left: 0, top: 0, width: surface.width, height: surface.height };
  const isInside = ([x, y]: Position): boolean => covers(pane, x, y);
  const isFree = ([x, y]: Position): boolean => isInside([x, y]) && !showsCell(picture, x, y);
  if (!isInside([column, row])) return;
  const textStyle = style(theme.cursor) | BOLD;
  const boxAt = (distance: number): Box => {
    const [across, cursorWidth] =
      picture.zoom === SQUARES ? [2 * distance - 1, 2] : [distance + 1, 1];
    return {
      left: column - across,
      top: row - distance,
      width: cursorWidth + 2 * across,
      height: 1 + 2 * distance,
    };
  };

  const around: Position[] = [];
  for (let y = row - CROWDING_RANGE.down; y <= row + CROWDING_RANGE.down; y++)
    for (let x = column - CROWDING_RANGE.across; x <= column + CROWDING_RANGE.across; x++)
      if (isInside([x, y])) around.push([x, y]);
  const isCrowded =
    around.filter((position) => !isFree(position)).length > CROWDED_SHARE * around.length;

  for (let distance = 1; distance <= MAX_DISTANCE && !isCrowded; distance++) {
    const corners = cornersOf(boxAt(distance));
    if (2 * corners.filter(isFree).length < corners.filter(isInside).length) continue;
    return corners.forEach(
      (position, n) => isFree(position) && surface.put(...position, LINES[n], textStyle),
    );
  }
  surface.outline(boxAt(2), LINES, textStyle);
}
