import type { DisplayStyle } from '../../../render/text/display-style';
import type { Surface } from '../../../render/text/surface';
import type { MouseEvent } from '../terminal/input';

/** A window or prompt that covers the dashboard and receives its input. */
export interface Popup {
  /** The pop-up is a prompt, which is drawn over the status line. */
  readonly replacesStatusLine?: boolean;
  press(key: string, close: () => void): void;
  /** Called on Esc. Returns true if the pop-up used the key itself and should stay open. */
  handleEscape?(): boolean;
  paste?(text: string): void;
  handleMouse?(event: MouseEvent, close: () => void): void;
  draw(screen: Surface, display: DisplayStyle): void;
  dispose?(): void;
}

/** The open pop-ups. Only the top one is drawn and receives input. */
export class PopupStack {
  private popups: Popup[] = [];

  get top(): Popup | undefined {
    return this.popups.at(-1);
  }

  /**
   * Opens a pop-up. If a prompt is on top, the new one waits under it so as not to interrupt
   * typing.
   */
  open(popup: Popup): void {
    this.popups.splice(this.popups.length - (this.top?.replacesStatusLine ? 1 : 0), 0, popup);
  }

  close(popup: Popup): void {
    this.popups = this.popups.filter((other) => other !== popup);
    popup.dispose?.();
  }

  closeAll(): void {
    for (const popup of this.popups) this.close(popup);
  }
}
