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
/** The thirteen core items and a border. */
const MENU_HEIGHT = 15;
const SHORTEST_MENU = 3;
const [FIGURES_WIDTH, NARROWEST_CARD, WIDEST_CARD] = [27, 53, 76];

/**
 * Sliders take the top of the menu's column. A small screen gives up the stats, and shows that
 * column only while it has the focus.
 */
export function layoutOf({ width, height }: Size, menuHasFocus = false, sliderRows = 0): Layout {
  const rows = height - 1;
  const statsHeight =
    rows < 12 ? 0 : clamp(rows - MENU_HEIGHT, 5, Math.max(8, Math.floor(rows / 4)));
  const menuWidth = width >= 50 || menuHasFocus ? Math.min(MENU_WIDTH, width) : 0;
  const upper = rows - statsHeight;
  const split = sliderRows > 0 && sliderRows > upper - SHORTEST_MENU ? upper : sliderRows;
  const column = { left: width - menuWidth, width: menuWidth };
  return {
    board: { left: 0, top: 0, width: width >= 50 ? width - menuWidth : width, height: upper },
    sliders: { ...column, top: 0, height: split },
    menu: { ...column, top: split, height: upper - split },
    stats: { left: 0, top: upper, width, height: statsHeight },
  };
}

/** A card takes the right of the stats' row, or all of a narrow one, and grows upward if it must. */
export function cardIn({ stats }: Layout, leastHeight = 0): Box {
  const isShared = stats.width >= FIGURES_WIDTH + NARROWEST_CARD;
  const width = isShared ? clamp(stats.width >> 1, NARROWEST_CARD, WIDEST_CARD) : stats.width;
  const height = Math.max(stats.height, leastHeight);
  return { left: stats.width - width, top: stats.top + stats.height - height, width, height };
}

/** The room within a border. */
export function inside({ left, top, width, height }: Box): Box {
  return {
    left: left + 1,
    top: top + 1,
    width: Math.max(0, width - 2),
    height: Math.max(0, height - 2),
  };
}

export function centred(screen: Size, wanted: Size): Box {
  const [width, height] = [
    Math.min(wanted.width, screen.width),
    Math.min(wanted.height, screen.height - 1),
  ];
  return {
    left: (screen.width - width) >> 1,
    top: (screen.height - 1 - height) >> 1,
    width,
    height,
  };
}

/** The first row to show of a list, moved as little as keeps `chosen` in view. */
export function scrolledTo(first: number, chosen: number, rows: number, total: number): number {
  return Math.max(0, Math.min(clamp(first, chosen - rows + 1, chosen), total - rows));
}
