import type { DisplayStyle } from '../../../render/text/display-style';
import type { Surface } from '../../../render/text/surface';
import type { MouseEvent } from '../terminal/input';

/** Anything that lies over the dashboard and takes its keys. */
export interface Popup {
  /** It has the screen's last row to itself. */
  readonly replacesStatusLine?: boolean;
  press(key: string, close: () => void): void;
  /** On Esc. Gives true if that ended something within it, so that it stays open. */
  stepBack?(): boolean;
  paste?(text: string): void;
  point?(event: MouseEvent, close: () => void): void;
  draw(screen: Surface, look: DisplayStyle): void;
  dispose?(): void;
}

/** Only the top pop-up is drawn and hears input. */
export class PopupStack {
  private popups: Popup[] = [];

  get top(): Popup | undefined {
    return this.popups.at(-1);
  }

  /** A result that arrives while the user is typing an answer waits beneath the question. */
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
