import { clamp } from '../../../core/numbers';
import { drawFootnote, drawFrame, selectedRowStyle } from '../../../render/text/borders';
import type { DisplayStyle } from '../../../render/text/display-style';
import { padToWidth } from '../../../render/text/glyphs';
import { scrollToShow } from '../../../render/text/layout';
import { BOLD, PLAIN, style, type Surface, truncate } from '../../../render/text/surface';
import { type Command, keyLabel } from '../../commands/command';
import { CORE_ITEMS, currentItems, type MenuItem } from '../../commands/menu-items';
import type { Controller } from '../../controller/controller';

/** How far each key moves in a list. */
export const LIST_STEPS: Readonly<Record<string, number>> = {
  up: -1,
  down: 1,
  pageup: -10,
  pagedown: 10,
  home: -Infinity,
  end: Infinity,
};

/** Lists with no text field also accept vi's keys. */
export const VI_LIST_STEPS: Readonly<Record<string, number>> = { ...LIST_STEPS, k: -1, j: 1 };

/** How far each key moves among the alternatives that the selected row of a list offers. */
export const SIDEWAYS_STEPS: Readonly<Record<string, number>> = { left: -1, right: 1, h: -1, l: 1 };

export class MenuWidget {
  private scrollTop = 0;
  private index = 0;
  private keepsSelectionVisible = false;

  constructor(private readonly controller: Controller) {}

  get chosen(): Command {
    const { items } = this;
    return items[Math.min(this.index, items.length - 1)].command;
  }

  private get items(): MenuItem[] {
    return this.rows.filter((row) => row !== null);
  }

  /** A null stands for the line between the core items and the others. */
  private get rows(): (MenuItem | null)[] {
    return [...CORE_ITEMS, null, ...currentItems(this.controller)];
  }

  move(steps: number): void {
    this.index = clamp(this.index + steps, 0, this.items.length - 1);
    this.keepsSelectionVisible = true;
  }

  scroll(rows: number): void {
    this.scrollTop += rows;
    this.keepsSelectionVisible = false;
  }

  /** Selects and returns the command on a row of the pane, if there is one. */
  chooseAt(row: number): Command | null {
    const command = this.rows[this.scrollTop + row]?.command;
    if (!command) return null;
    this.index = this.items.findIndex((item) => item.command === command);
    return command;
  }

  draw(surface: Surface, display: DisplayStyle, hasFocus: boolean): void {
    const { theme } = display;
    const { rows, chosen } = this;
    const content = drawFrame(surface, display, 'Menu', hasFocus);
    const selected = rows.findIndex((row) => row?.command === chosen);
    const wanted = this.keepsSelectionVisible ? selected : this.scrollTop;
    this.scrollTop = scrollToShow(this.scrollTop, wanted, content.height, rows.length);
    rows.slice(this.scrollTop, this.scrollTop + content.height).forEach((row, y) => {
      if (!row)
        return void content.write(1, y, [
          '─'.repeat(Math.max(0, content.width - 2)),
          style(theme.border),
        ]);
      const { label, command } = row;
      const key = command.keys.length > 0 ? keyLabel(command.keys[0]) : '';
      const width = content.width - key.length - 1;
      const name = padToWidth(` ${truncate(label, width - 2)}`, width);
      if (hasFocus && command === chosen)
        content.write(0, y, [`${name}${key} `, selectedRowStyle(display)]);
      else if (command.disabledReason?.(this.controller))
        content.write(0, y, [name + key, style(theme.border)]);
      else content.write(0, y, [name, PLAIN], [key, style(theme.key) | BOLD]);
    });
    if (this.scrollTop + content.height < rows.length)
      drawFootnote(surface, [hasFocus ? '↓ more' : 'Tab for more', style(theme.muted)]);
  }
}
