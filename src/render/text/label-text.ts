// Writes labels (see ../cell-labels.ts) over cells that have been drawn as squares or as tiles.
// A square is two characters wide (see zoom.ts), and a tile is larger (see large-cells.ts).
import { type CellLabel, SIGNS } from '../cell-labels';
import { type Colour, DEFAULT } from '../colour';
import type { Theme } from '../themes';
import type { CellPicture } from './cell-picture';
import type { DisplayStyle } from './display-style';
import { middleOfTile } from './large-cells';
import { CURSOR, NEIGHBOUR, PASTED, SELECTED } from './overlays';
import { BOLD, INVERSE, style, type Surface, type TextStyle, UNDERLINE } from './surface';
import { charactersPerGlyph, SQUARES, type Zoom } from './zoom';

interface LabelledCell {
  readonly column: number;
  readonly row: number;
  readonly label: CellLabel;
  /** The colour that the cell is filled with, or null if it is empty. */
  readonly fill: Colour | null;
  readonly isCursor: boolean;
  readonly isNeighbour: boolean;
  readonly isSelected: boolean;
}

/** `fillOf` gives the colour that a dot was filled with, or null if it is empty. */
export function drawLabels(
  surface: Surface,
  { labels, overlays, grid, zoom }: CellPicture,
  display: DisplayStyle,
  fillOf: (dot: number) => Colour | null,
): void {
  if (zoom > SQUARES) return;
  labels?.forEach((label, dot) => {
    const has = (flag: number): boolean => (overlays[dot] & flag) !== 0;
    if (!label || has(PASTED)) return;
    const cell = {
      column: dot % grid.width,
      row: Math.floor(dot / grid.width),
      label,
      fill: fillOf(dot),
      isCursor: has(CURSOR),
      isNeighbour: has(NEIGHBOUR),
      isSelected: has(SELECTED),
    };
    drawLabel(surface, cell, zoom, display);
  });
}

function drawLabel(surface: Surface, cell: LabelledCell, zoom: Zoom, display: DisplayStyle): void {
  const { letter, count, sign } = cell.label;
  const size = charactersPerGlyph(zoom);
  const [left, top] = [cell.column * size.width, cell.row * size.height];
  const textStyle = styleOf(cell, zoom, display);
  if (zoom === SQUARES) {
    // A square has no room for the cursor's brackets, so an arrow takes any spare character.
    const text = count + sign + (cell.isCursor ? '◂' : '');
    surface.write(left, top, [text.padEnd(2).slice(0, 2), textStyle]);
    return;
  }
  const [dx, dy] = middleOfTile(size);
  const [x, y] = [left + dx, top + dy];
  const parts = count ? [letter, count, sign] : ['', letter || sign, letter && sign];
  parts.forEach((part, index) => surface.put(x - 1 + index, y, part || ' ', textStyle));
  // A label fills the smallest tile, so the cursor's brackets move out into the gaps beside it.
  if (cell.isCursor && dx < 2) {
    surface.put(x - 2, y, '[', style(display.theme.cursorOnCell) | BOLD);
    surface.put(x + 2, y, ']', style(display.theme.cursorOnCell) | BOLD);
  }
}

function styleOf(cell: LabelledCell, zoom: Zoom, { theme }: DisplayStyle): TextStyle {
  const { label, fill, isCursor, isNeighbour, isSelected } = cell;
  const emphasis = (label.sign || isCursor ? BOLD : 0) | (isNeighbour ? UNDERLINE : 0);
  if (fill === null)
    return style(textColour(cell, theme), isSelected ? theme.selection : DEFAULT) | emphasis;
  // A tile shows a highlight in its gaps, but a square has none, so it changes colour.
  const highlight = isCursor ? theme.cursorOnCell : isSelected ? theme.key : fill;
  return style(zoom === SQUARES ? highlight : fill) | INVERSE | emphasis;
}

function textColour({ label, isCursor, isNeighbour }: LabelledCell, theme: Theme): Colour {
  if (label.sign === SIGNS.wrong) return theme.error;
  if (isCursor) return theme.cursorOnCell;
  if (label.sign === SIGNS.born) return theme.good;
  if (isNeighbour) return theme.key;
  return label.count === '0' && !label.sign ? theme.border : DEFAULT;
}
