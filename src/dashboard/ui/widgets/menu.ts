import { clamp } from '../../../core/numbers';
import { drawFootnote, drawFrame, selectedRowStyle } from '../../../render/text/borders';
import type { DisplayStyle } from '../../../render/text/display-style';
import { scrollToShow } from '../../../render/text/layout';
import { BOLD, PLAIN, style, type Surface } from '../../../render/text/surface';
import { type Command, keyLabel } from '../../commands/command';
import { commandGroups } from '../../commands/table';
import type { Controller } from '../../controller/controller';

/** These commands only make sense as keys, so the menu leaves them out. */
const UNLISTED = ['Left', 'Down', 'Up', 'Right', 'Play', 'Cancel', 'Focus', 'Redraw'];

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

export class MenuWidget {
  /** The commands, with a heading before each group but the first. */
  private readonly rows = commandGroups().flatMap(([heading, commands], group) => [
    ...(group > 0 ? [heading] : []),
    ...commands.filter(({ name }) => !UNLISTED.includes(name)),
  ]);
  private readonly commands = this.rows.filter((row) => typeof row !== 'string');
  private scrollTop = 0;
  private index = 0;
  private keepsSelectionVisible = false;

  constructor(private readonly controller: Controller) {}

  get chosen(): Command {
    return this.commands[this.index];
  }

  move(steps: number): void {
    this.index = clamp(this.index + steps, 0, this.commands.length - 1);
    this.keepsSelectionVisible = true;
  }

  scroll(rows: number): void {
    this.scrollTop += rows;
    this.keepsSelectionVisible = false;
  }

  /** Selects and returns the command on a row of the pane, if there is one. */
  chooseAt(row: number): Command | null {
    const command = this.rows[this.scrollTop + row];
    if (typeof command !== 'object') return null;
    this.index = this.commands.indexOf(command);
    return command;
  }

  draw(surface: Surface, display: DisplayStyle, hasFocus: boolean): void {
    const { theme } = display;
    const content = drawFrame(surface, display, 'Menu', hasFocus);
    const wanted = this.keepsSelectionVisible ? this.rows.indexOf(this.chosen) : this.scrollTop;
    this.scrollTop = scrollToShow(this.scrollTop, wanted, content.height, this.rows.length);
    this.rows.slice(this.scrollTop, this.scrollTop + content.height).forEach((row, y) => {
      if (typeof row === 'string') {
        content.write(
          1,
          y,
          [`${row} `, style(theme.accent) | BOLD],
          ['─'.repeat(Math.max(0, content.width - row.length - 3)), style(theme.border)],
        );
        return;
      }
      const key = row.keys.length > 0 ? keyLabel(row.keys[0]) : '';
      const name = ` ${row.name}`.padEnd(content.width - key.length - 1);
      if (hasFocus && row === this.chosen)
        content.write(0, y, [`${name}${key} `, selectedRowStyle(display)]);
      else if (row.disabledReason?.(this.controller))
        content.write(0, y, [name + key, style(theme.border)]);
      else content.write(0, y, [name, PLAIN], [key, style(theme.key) | BOLD]);
    });
    if (this.scrollTop + content.height < this.rows.length)
      drawFootnote(surface, [hasFocus ? '↓ more' : 'Tab for more', style(theme.muted)]);
  }
}
