import { clamp } from '../../../core/numbers';
import { hintSpans } from '../../../render/text/borders';
import type { DisplayStyle } from '../../../render/text/display-style';
import { PLAIN, style, type Surface } from '../../../render/text/surface';
import { LIST_STEPS } from '../widgets/menu';
import type { Popup } from './stack';

const STEPS: Readonly<Record<string, number>> = { ...LIST_STEPS, k: -1, j: 1 };
const ADVICE = "Sent to the terminal's clipboard. If that is empty, Shift-drag over the text.";

/**
 * Shows copied text without a border, so that it can be selected with the mouse in terminals that
 * ignore clipboard requests.
 */
export class CopyPopup implements Popup {
  private readonly lines: string[];
  private first = 0;

  constructor(text: string) {
    this.lines = text.trimEnd().split('\n');
  }

  press(key: string, close: () => void): void {
    if (key in STEPS) this.first += STEPS[key];
    else if (['enter', 'q', 'Y'].includes(key)) close();
  }

  draw(screen: Surface, look: DisplayStyle): void {
    const { width, height } = screen;
    screen.clear();
    screen.write(0, 0, [ADVICE, style(look.theme.muted)]);
    const room = screen.part({ left: 0, top: 2, width, height: height - 4 });
    const row = new RegExp(`.{1,${Math.max(1, width)}}`, 'gu');
    const rows = this.lines.flatMap((line) =>
      line.length > width ? (line.match(row) ?? []) : line,
    );
    this.first = clamp(this.first, 0, Math.max(0, rows.length - room.height));
    rows
      .slice(this.first, this.first + room.height)
      .forEach((line, y) => room.write(0, y, [line, PLAIN]));
    if (rows.length > room.height)
      screen.write(1, height - 2, ...hintSpans([['↑ ↓', 'scroll']], look));
  }
}
