import { covers } from '../../core/box';
import { insideBorder } from '../../render/text/layout';
import type { Context } from '../commands/command';
import { invokeFromMenu } from '../commands/invoke';
import { handlePastedText } from '../commands/paste';
import { pressHotkey } from '../commands/table';
import type { Panes } from './panes';
import type { MouseEvent } from './terminal/input';
import { BoardMouse } from './widgets/board-mouse';
import { VI_LIST_STEPS } from './widgets/menu';

/** These keys work even while a pop-up is open. */
const GLOBAL_KEYS = ['ctrl-c', 'ctrl-z', 'ctrl-l'];

/** Sends each key, paste and mouse event to the top pop-up, the sliders, the menu or the board. */
export class Router {
  private readonly mouse: BoardMouse;
  /** The paste or selection last seen by `updateFocus`, kept only to notice a new one. */
  private pasteOrSelection: unknown = null;

  constructor(
    private readonly context: Context,
    private readonly panes: Panes,
  ) {
    this.mouse = new BoardMouse(context.controller);
  }

  press(key: string): void {
    const { context, panes } = this;
    const popup = panes.popups.top;
    const wayIn = panes.welcome?.wayFor(key);
    this.beginInput();
    if (wayIn?.run) return context.controller.track(wayIn.run(context));
    if (key === 'escape' && popup?.handleEscape?.()) return;
    if (GLOBAL_KEYS.includes(key)) pressHotkey(context, key);
    else if (popup && key === 'escape') panes.popups.close(popup);
    else if (popup) popup.press(key, () => panes.popups.close(popup));
    else if (context.controller.modelControls.slidersHaveFocus && panes.sliders.press(key)) return;
    else if (panes.menuHasFocus && key in VI_LIST_STEPS) panes.menu.move(VI_LIST_STEPS[key]);
    else if (panes.menuHasFocus && key === 'enter') invokeFromMenu(context, panes.menu.chosen);
    else if (panes.menuHasFocus && key === 'escape' && !context.controller.progressText)
      panes.menuHasFocus = false;
    else if (key !== 'escape' || !panes.tour.leave()) pressHotkey(context, key);
  }

  /**
   * Moves the focus to the board when a paste or selection begins, because that needs the arrows
   * and Enter.
   */
  updateFocus(): void {
    const { frame, cursor, modelControls } = this.context.controller;
    const pasteOrSelection = frame.isPasting || cursor.selection;
    const isNew = pasteOrSelection && pasteOrSelection !== this.pasteOrSelection;
    if (isNew) modelControls.leaveSliders();
    if (isNew || modelControls.slidersHaveFocus) this.panes.menuHasFocus = false;
    this.pasteOrSelection = pasteOrSelection;
  }

  paste(text: string): void {
    const popup = this.panes.popups.top;
    this.beginInput();
    if (popup) return popup.paste?.(text);
    handlePastedText(this.context, text);
  }

  handleMouse(event: MouseEvent): void {
    const { popups, layout, menu, sliders } = this.panes;
    const { action, column, row } = event;
    const popup = popups.top;
    const board = insideBorder(layout.board);
    const items = insideBorder(layout.menu);
    if (action === 'release') return this.mouse.release();
    const key =
      action === 'press' && this.panes.welcome?.keyAt(column - board.left, row - board.top);
    if (key) return this.press(key);
    if (action !== 'drag') this.beginInput();
    if (popup) popup.handleMouse?.(event, () => popups.close(popup));
    else if (action === 'drag' ? sliders.isDragging : covers(layout.sliders, column, row))
      sliders.handleMouse(event, layout.sliders);
    else if (action !== 'drag' && covers(items, column, row)) {
      if (action !== 'press') return menu.scroll(action === 'wheel-up' ? -3 : 3);
      const command = event.button === 'left' && menu.chooseAt(row - items.top);
      if (command) invokeFromMenu(this.context, command);
    } else if (action === 'drag' || covers(board, column, row)) {
      if (action === 'press') this.focusBoard();
      this.mouse.handle(event, column - board.left, row - board.top);
    }
  }

  private focusBoard(): void {
    this.panes.menuHasFocus = false;
    this.context.controller.modelControls.leaveSliders();
  }

  /** New input dismisses the first screen and the last message, ends any drag and brings back a faded cursor. */
  private beginInput(): void {
    this.context.controller.message = null;
    this.panes.dismissWelcome();
    this.panes.board.wakeCursor();
    this.mouse.release();
  }
}
