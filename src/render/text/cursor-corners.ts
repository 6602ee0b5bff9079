// Four corners around the cursor, since colour alone does not tell it from a cell.
import { type Box, covers } from '../../core/box';
import { type CellPicture, SELECTED } from './cell-picture';
import type { DisplayStyle } from './display-style';
import { BOLD, style, type Surface } from './surface';
import { dotsPerGlyph, SQUARES } from './zoom';

type Spot = readonly [x: number, y: number];

const LINES = '┌┐└┘─│';

/** In reading order. */
const cornersOf = ({ left, top, width, height }: Box): Spot[] =>
  [top, top + height - 1].flatMap((y) => [left, left + width - 1].map((x): Spot => [x, y]));

function showsCell(
  { zoom, lens, states, marks }: CellPicture,
  column: number,
  row: number,
): boolean {
  const { width, height } = dotsPerGlyph(zoom);
  const left = (zoom === SQUARES ? column >> 1 : column) * width;
  for (let y = row * height; y < (row + 1) * height; y++)
    for (let dot = y * lens.width + left; dot < y * lens.width + left + width; dot++)
      if (states[dot] || marks[dot] & ~SELECTED) return true;
  return false;
}

/** The characters each way from the cursor by which a board is judged to be crowded. */
const SURVEY = { across: 12, down: 4 };
const CROWDED_SHARE = 0.55;
const FARTHEST_REACH = 4;

/**
 * The corners give way to cells, and move outward if too few would be left. On a crowded board a
 * whole ring is drawn over the cells instead, clear of the cursor's neighbours.
 */
export function drawCursorCorners(
  surface: Surface,
  picture: CellPicture,
  [column, row]: readonly [number, number],
  { theme }: DisplayStyle,
): void {
  const pane = { left: 0, top: 0, width: surface.width, height: surface.height };
  const isInside = ([x, y]: Spot): boolean => covers(pane, x, y);
  const isFree = ([x, y]: Spot): boolean => isInside([x, y]) && !showsCell(picture, x, y);
  if (!isInside([column, row])) return;
  const ink = style(theme.cursor) | BOLD;
  const boxAt = (reach: number): Box => {
    const [across, own] = picture.zoom === SQUARES ? [2 * reach - 1, 2] : [reach + 1, 1];
    return {
      left: column - across,
      top: row - reach,
      width: own + 2 * across,
      height: 1 + 2 * reach,
    };
  };

  const around: Spot[] = [];
  for (let y = row - SURVEY.down; y <= row + SURVEY.down; y++)
    for (let x = column - SURVEY.across; x <= column + SURVEY.across; x++)
      if (isInside([x, y])) around.push([x, y]);
  const isCrowded = around.filter((spot) => !isFree(spot)).length > CROWDED_SHARE * around.length;

  for (let reach = 1; reach <= FARTHEST_REACH && !isCrowded; reach++) {
    const corners = cornersOf(boxAt(reach));
    if (2 * corners.filter(isFree).length < corners.filter(isInside).length) continue;
    return corners.forEach((spot, n) => isFree(spot) && surface.put(...spot, LINES[n], ink));
  }
  surface.outline(boxAt(2), LINES, ink);
}
