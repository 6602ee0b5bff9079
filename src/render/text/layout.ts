// Divides the screen among the dashboard's panes. All sizes are in characters.

import type { Box } from '../../core/box';
import { InputError } from '../../core/errors';
import type { Size } from '../../core/geometry';
import { clamp } from '../../core/numbers';

export const LAYOUT_NAMES = ['board', 'full'] as const;
/** `board` shows the board alone, and `full` adds the menu and the statistics. */
export type LayoutName = (typeof LAYOUT_NAMES)[number];

export function parseLayout(text: string): LayoutName {
  const name = LAYOUT_NAMES.find((one) => one === text.toLowerCase());
  if (!name) throw new InputError(`"${text}" is not ${LAYOUT_NAMES.join(' or ')}`);
  return name;
}

/** What the panels that are docked beside the board need. */
export interface DockNeeds {
  readonly minWidth: number;
  /** The panel is used together with the menu's column, so it never takes that column's place. */
  readonly keepsMenu?: boolean;
}

export interface LayoutOptions {
  readonly name?: LayoutName;
  readonly sliderRows?: number;
  readonly slidersHaveFocus?: boolean;
  readonly dock?: DockNeeds;
  /** A card is open, which needs the row of the statistics in any layout. */
  readonly hasCard?: boolean;
}

/** A pane that is not shown has an empty box. */
export interface Layout {
  readonly board: Box;
  /** The place for panels beside the board. It never overlaps the board. */
  readonly dock: Box;
  readonly sliders: Box;
  readonly menu: Box;
  readonly stats: Box;
}

const MENU_WIDTH = 22;
/** The height of the thirteen core menu items and their border. */
const MENU_HEIGHT = 15;
/** The height that also shows the items that follow the core ones. */
const FULL_MENU_HEIGHT = 23;
/** The height of one slider and its border. */
const MIN_SLIDERS_HEIGHT = 4;
const STATISTICS_WIDTH = 27;
const MIN_CARD_WIDTH = 53;
const MAX_CARD_WIDTH = 76;
/** A narrower screen has no room for a column beside the board. */
const MIN_WIDTH_FOR_COLUMN = 50;
/** A narrower screen has no room for the dock and the menu together. */
const MIN_WIDTH_FOR_TWO_COLUMNS = 120;

/** The sliders leave the core menu items in view. With no room for both, they show only while in use. */
function slidersHeightIn(columnHeight: number, wanted: number, hasFocus: boolean): number {
  const spare = columnHeight - MENU_HEIGHT;
  if (spare >= MIN_SLIDERS_HEIGHT) return Math.min(wanted, spare);
  return hasFocus ? columnHeight : 0;
}

/**
 * Lays out the panes above the status line. From the left come the board, the dock and the menu,
 * with the sliders at the foot of the menu's column, and the statistics lie below them. Where room
 * is short, the statistics go, the dock takes the menu's place or goes under the board, and the
 * menu shows only while it has the focus.
 */
export function layoutOf(
  { width, height }: Size,
  menuHasFocus = false,
  options: LayoutOptions = {},
): Layout {
  const { name = 'full', sliderRows = 0, slidersHaveFocus = false, dock, hasCard } = options;
  const rows = height - 1;
  const hasStats = rows >= 12 && (name === 'full' || hasCard);
  const statsHeight = hasStats ? clamp(rows - MENU_HEIGHT, 5, Math.max(8, rows >> 2)) : 0;
  const upperHeight = rows - statsHeight;

  const hasColumns = width >= MIN_WIDTH_FOR_COLUMN;
  const yieldsToDock = dock && !dock.keepsMenu && width < MIN_WIDTH_FOR_TWO_COLUMNS;
  const hasMenu = menuHasFocus || (name === 'full' && hasColumns && !yieldsToDock);
  const menuWidth = hasMenu ? Math.min(MENU_WIDTH, width) : 0;
  const column = { left: width - menuWidth, width: menuWidth };
  // On a short screen the menu's column reaches down beside the statistics.
  const isColumnTall = hasColumns && !hasCard && upperHeight < FULL_MENU_HEIGHT;
  const columnHeight = isColumnTall ? rows : upperHeight;
  const slidersHeight = slidersHeightIn(columnHeight, sliderRows, slidersHaveFocus);
  const menuHeight = columnHeight - slidersHeight;

  const room = hasColumns ? width - menuWidth : width;
  const dockWidth =
    dock && hasColumns ? Math.min(room >> 1, Math.max(dock.minWidth, width >> 2)) : 0;
  const rowsUnderBoard = dock && !hasColumns ? upperHeight >> 1 : 0;
  const board = { left: 0, top: 0, width: room - dockWidth, height: upperHeight - rowsUnderBoard };
  // In the menu's place the dock is narrow, so it reaches down beside the statistics too.
  const isDockTall = yieldsToDock && !hasMenu && !hasCard;
  return {
    board,
    dock: hasColumns
      ? { left: board.width, top: 0, width: dockWidth, height: isDockTall ? rows : upperHeight }
      : { left: 0, top: board.height, width, height: rowsUnderBoard },
    sliders: { ...column, top: menuHeight, height: slidersHeight },
    menu: { ...column, top: 0, height: menuHeight },
    stats: {
      left: 0,
      top: upperHeight,
      width: width - (isDockTall ? dockWidth : 0) - (isColumnTall ? menuWidth : 0),
      height: statsHeight,
    },
  };
}

/**
 * Positions a card, which is a panel that covers the plot. It takes the right of the statistics
 * row, or all of a narrow row, and grows upward to reach `minHeight`.
 */
export function cardBox({ stats }: Layout, minHeight = 0): Box {
  const isShared = stats.width >= STATISTICS_WIDTH + MIN_CARD_WIDTH;
  const width = isShared ? clamp(stats.width >> 1, MIN_CARD_WIDTH, MAX_CARD_WIDTH) : stats.width;
  const height = Math.max(stats.height, minHeight);
  return { left: stats.width - width, top: stats.top + stats.height - height, width, height };
}

/** Returns the area inside a box's border. */
export function insideBorder({ left, top, width, height }: Box): Box {
  return {
    left: left + 1,
    top: top + 1,
    width: Math.max(0, width - 2),
    height: Math.max(0, height - 2),
  };
}

export function centreBox(screen: Size, wanted: Size): Box {
  const width = Math.min(wanted.width, screen.width);
  const height = Math.min(wanted.height, screen.height - 1);
  return {
    left: (screen.width - width) >> 1,
    top: (screen.height - 1 - height) >> 1,
    width,
    height,
  };
}

/**
 * Returns the first visible row of a list, scrolled as little as possible to keep `selected` in
 * view.
 */
export function scrollToShow(first: number, selected: number, rows: number, total: number): number {
  return Math.max(0, Math.min(clamp(first, selected - rows + 1, selected), total - rows));
}
