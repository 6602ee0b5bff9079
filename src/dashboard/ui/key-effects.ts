// Finds out whether the keys pressed since the screen was last drawn have changed the board's pane.
// If they have not, the next redraw skips the board, which is the slowest pane to draw. A full
// redraw always follows (see `FramePacer`), so a change that is missed here is only one redraw
// late.
import type { Controller } from '../controller/controller';
import type { Panes } from './panes';

export class KeyEffects {
  /** The board's inputs from before the latest key, until they have been compared. */
  private inputsBefore: unknown[] | null = null;
  private hasChangedBoard = false;

  constructor(
    private readonly controller: Controller,
    private readonly panes: Panes,
  ) {}

  /**
   * Whether the next redraw must include the board. A board in pixels is placed again every time.
   */
  get needBoard(): boolean {
    return this.hasChangedBoard || this.controller.viewport.characterSize !== null;
  }

  beforeKey(): void {
    this.inputsBefore ??= this.boardInputs();
  }

  /** Call this after each update of the controller, when the key's command has had its turn. */
  afterUpdate(): void {
    const before = this.inputsBefore;
    this.inputsBefore = null;
    if (before && this.boardInputs().some((input, index) => input !== before[index]))
      this.hasChangedBoard = true;
  }

  /** Call this when the screen has been redrawn. */
  reset(): void {
    this.hasChangedBoard = false;
  }

  /** The values that decide how the board looks. A new request may be about to change its cells. */
  private boardInputs(): unknown[] {
    const { controller, panes } = this;
    const { frame, world, viewport, cursor, modelControls } = controller;
    return [
      frame,
      world.unansweredSince,
      viewport.pane,
      viewport.centre,
      viewport.zoomText,
      viewport.isFollowing,
      cursor.at,
      cursor.selection,
      controller.isOn('grid'),
      modelControls.slidersHaveFocus,
      panes.menuHasFocus,
      panes.theme,
      panes.welcome,
      panes.popups.top,
    ];
  }
}
