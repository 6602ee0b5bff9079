// Finds out whether the keys that wait to be drawn have changed the board's pane. If they have not,
// the frame that answers them leaves out the board, which is the slowest pane to draw. A whole frame
// always follows (see `FramePacer`), so a change that is missed here is only one frame late.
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

  /** A board in pixels is never left out, because every frame must place its image again. */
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

  /** Call this when a frame has been drawn. */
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
