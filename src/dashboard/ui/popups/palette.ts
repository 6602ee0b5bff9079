// A prompt with a list of suggested answers above it. The `:` line uses it to list the commands.
import { type Box, covers } from '../../../core/box';
import { clamp } from '../../../core/numbers';
import {
  drawFootnote,
  drawFrame,
  type Hint,
  hintSpans,
  selectedRowStyle,
} from '../../../render/text/borders';
import type { DisplayStyle } from '../../../render/text/display-style';
import { padToWidth, widthOf } from '../../../render/text/glyphs';
import { insideBorder, scrollToShow } from '../../../render/text/layout';
import { BOLD, PLAIN, type Span, style, type Surface } from '../../../render/text/surface';
import type { Suggestion, Suggestions } from '../../commands/shell';
import type { MouseEvent } from '../terminal/input';
import { Prompt } from './prompt';

const STEPS: Readonly<Record<string, number>> = {
  up: -1,
  'ctrl-p': -1,
  down: 1,
  'ctrl-n': 1,
  pageup: -10,
  pagedown: 10,
};
const WIDTH = 80;
const LABEL_WIDTH = 28;
const KEY_WIDTH = 7;
/** The rows of the prompt and of the status above it. */
const PROMPT_ROWS = 2;

export class Palette extends Prompt {
  /** The row that the arrows have moved to, or null if they have not been used since typing. */
  private movedTo: number | null = null;
  private scrollTop = 0;
  /** Where the rows were last drawn on the screen, for handling clicks. */
  private rows: Box = { left: 0, top: 0, width: 0, height: 0 };

  private get suggestions(): Suggestions {
    return this.question.suggestions?.(this.editor.text) ?? { rows: [], hasDefault: false };
  }

  /** The index of the row that Enter would take, or -1 if there is none. */
  private get selected(): number {
    return this.movedTo ?? (this.suggestions.hasDefault ? 0 : -1);
  }

  /** The up arrow recalls earlier lines, unless the down arrow has first entered the list. */
  override press(key: string, close: () => void): void {
    const isRecall =
      this.movedTo === null && (key === 'up' || (key === 'down' && this.isRecalling));
    if (Object.hasOwn(STEPS, key) && !isRecall) return this.moveBy(STEPS[key]);
    const chosen: Suggestion | undefined = this.suggestions.rows[this.selected];
    if (chosen && (key === 'enter' || (key === 'tab' && this.movedTo !== null)))
      this.editor.text = chosen.answer;
    this.movedTo = null;
    super.press(key, close);
  }

  override paste(text: string): void {
    this.movedTo = null;
    super.paste(text);
  }

  handleMouse({ action, column, row }: MouseEvent, close: () => void): void {
    if (action.startsWith('wheel')) return this.moveBy(action === 'wheel-up' ? -1 : 1);
    if (action !== 'press' || !covers(this.rows, column, row)) return;
    this.movedTo = this.scrollTop + row - this.rows.top;
    this.press('enter', close);
  }

  override draw(screen: Surface, display: DisplayStyle): void {
    super.draw(screen, display);
    const { selected } = this;
    const { rows } = this.suggestions;
    const height = Math.min(rows.length, (screen.height - PROMPT_ROWS) >> 1) + 2;
    const box = {
      left: 0,
      top: screen.height - PROMPT_ROWS - height,
      width: Math.min(WIDTH, screen.width),
      height,
    };
    this.rows = insideBorder(box);
    if (rows.length === 0) return;
    const surface = screen.part(box);
    const content = drawFrame(surface, display, 'Commands', true);
    this.scrollTop = scrollToShow(
      this.scrollTop,
      Math.max(0, selected),
      content.height,
      rows.length,
    );
    rows.slice(this.scrollTop, this.scrollTop + content.height).forEach((row, y) => {
      const spans = spansOf(row, display);
      const text = padToWidth(spans.map(([part]) => part).join(''), content.width);
      if (this.scrollTop + y === selected) content.write(0, y, [text, selectedRowStyle(display)]);
      else content.write(0, y, ...spans);
    });
    const arrows: Hint[] =
      this.movedTo === null
        ? [
            ['↓', 'choose'],
            ['↑', 'history'],
          ]
        : [['↑ ↓', 'choose']];
    drawFootnote(
      surface,
      ...hintSpans(
        [['Type', 'any word'], ...arrows, ['Tab', 'complete'], ['Enter', 'run']],
        display,
      ),
    );
  }

  private moveBy(step: number): void {
    this.movedTo = clamp(this.selected + step, 0, Math.max(0, this.suggestions.rows.length - 1));
  }
}

/** The command's name is plain, and the placeholders of its arguments are dimmed. */
function spansOf({ key, label, detail }: Suggestion, { theme }: DisplayStyle): Span[] {
  const [name] = label.split(' ');
  const width = Math.max(LABEL_WIDTH, widthOf(label)) + 1;
  return [
    [` ${padToWidth(key, KEY_WIDTH)}`, style(theme.key) | BOLD],
    [name, PLAIN | BOLD],
    [padToWidth(label, width).slice(name.length), style(theme.muted)],
    [detail, PLAIN],
  ];
}
