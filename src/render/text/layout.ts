// Divides the screen among the dashboard's panes. All sizes are in characters.

import type { Box } from '../../core/box';
import type { Size } from '../../core/geometry';
import { clamp } from '../../core/numbers';

export interface Layout {
  readonly board: Box;
  readonly sliders: Box;
  readonly menu: Box;
  readonly stats: Box;
}

const MENU_WIDTH = 22;
/** The height of the thirteen core menu items and their border. */
const MENU_HEIGHT = 15;
const MIN_MENU_HEIGHT = 3;
const STATISTICS_WIDTH = 27;
const MIN_CARD_WIDTH = 53;
const MAX_CARD_WIDTH = 76;

/**
 * Lays out the panes above the status line. Sliders take the top of the menu's column. A short
 * screen has no statistics pane, and a narrow one shows the menu's column only while it has the
 * focus.
 */
export function layoutOf({ width, height }: Size, menuHasFocus = false, sliderRows = 0): Layout {
  const rows = height - 1;
  const statsHeight =
    rows < 12 ? 0 : clamp(rows - MENU_HEIGHT, 5, Math.max(8, Math.floor(rows / 4)));
  const menuWidth = width >= 50 || menuHasFocus ? Math.min(MENU_WIDTH, width) : 0;
  const boardHeight = rows - statsHeight;
  const slidersHeight =
    sliderRows > 0 && sliderRows > boardHeight - MIN_MENU_HEIGHT ? boardHeight : sliderRows;
  const column = { left: width - menuWidth, width: menuWidth };
  return {
    board: { left: 0, top: 0, width: width >= 50 ? width - menuWidth : width, height: boardHeight },
    sliders: { ...column, top: 0, height: slidersHeight },
    menu: { ...column, top: slidersHeight, height: boardHeight - slidersHeight },
    stats: { left: 0, top: boardHeight, width, height: statsHeight },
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
