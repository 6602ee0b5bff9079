import type { Context } from '../commands/command';
import { invoke } from '../commands/invoke';
import { pressHotkey } from '../commands/table';
import { clippingOf } from '../controller/editor';
import { concerning } from '../core/errors';
import { readPattern } from '../formats/read';
import { inside } from '../render/layout';
import { covers } from '../render/surface';
import { BoardMouse } from './board-mouse';
import type { MouseEvent } from './input';
import { LIST_STEPS } from './menu-widget';
import type { Panes } from './panes';

const MENU_STEPS: Readonly<Record<string, number>> = { ...LIST_STEPS, k: -1, j: 1 };
/** These work whatever is open. */
const GLOBAL_KEYS = ['ctrl-c', 'ctrl-z', 'ctrl-l'];

/** Sends each key, paste and click to the pop-up, the menu or the board. */
export class Router {
  private readonly mouse: BoardMouse;

  constructor(
    private readonly context: Context,
    private readonly panes: Panes,
  ) {
    this.mouse = new BoardMouse(context.controller);
  }

  press(key: string): void {
    const { context, panes } = this;
    const popup = panes.popups.top;
    const heldBefore = this.inHand();
    this.interrupt();
    if (GLOBAL_KEYS.includes(key)) pressHotkey(context, key);
    else if (popup && key === 'escape') panes.popups.close(popup);
    else if (popup) popup.press(key, () => panes.popups.close(popup));
    else if (panes.menuHasFocus && key in MENU_STEPS) panes.menu.move(MENU_STEPS[key]);
    else if (panes.menuHasFocus && key === 'enter') invoke(context, panes.menu.chosen);
    else if (panes.menuHasFocus && key === 'escape' && !context.controller.tasks.progress)
      panes.menuHasFocus = false;
    else pressHotkey(context, key);
    // A paste or a selection that has just begun needs the arrows and Enter for itself.
    if (this.inHand() && this.inHand() !== heldBefore) panes.menuHasFocus = false;
  }

  paste(text: string): void {
    const { controller } = this.context;
    const popup = this.panes.popups.top;
    this.interrupt();
    if (popup) return popup.paste?.(text);
    const pattern = concerning('the pasted text', () => readPattern(Buffer.from(text)));
    controller.editor.carry(clippingOf(pattern));
    this.panes.menuHasFocus = false;
    if (pattern.warnings.length > 0) controller.say(pattern.warnings.join('; '));
  }

  point(event: MouseEvent): void {
    const { popups, layout, menu } = this.panes;
    const { action, column, row } = event;
    const [popup, board, items] = [popups.top, inside(layout.board), inside(layout.menu)];
    if (action === 'release') return this.mouse.letGo();
    if (action !== 'drag') this.interrupt();
    if (popup) popup.point?.(event, () => popups.close(popup));
    else if (action !== 'drag' && covers(items, column, row)) {
      if (action !== 'press') return menu.scroll(action === 'wheel-up' ? -3 : 3);
      const command = event.button === 'left' && menu.chooseAt(row - items.top);
      if (command) invoke(this.context, command);
    } else if (action === 'drag' || covers(board, column, row)) {
      if (action === 'press') this.panes.menuHasFocus = false;
      this.mouse.handle(event, column - board.left, row - board.top);
    }
  }

  private inHand(): object | null {
    const { editor, cursor } = this.context.controller;
    return editor.carried ?? cursor.selection;
  }

  /** Something new has begun: the last message has been read, and any drag is over. */
  private interrupt(): void {
    this.context.controller.message = null;
    this.mouse.letGo();
  }
}
