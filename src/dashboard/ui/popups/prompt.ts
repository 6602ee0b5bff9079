import { clamp } from '../../../core/numbers';
import { hintSpans } from '../../../render/text/borders';
import type { DisplayStyle } from '../../../render/text/display-style';
import { widthOf } from '../../../render/text/glyphs';
import {
  BOLD,
  PLAIN,
  type Span,
  style,
  type Surface,
  truncate,
  truncateMiddle,
  wrapText,
} from '../../../render/text/surface';
import type { Question } from '../../commands/shell';
import { LineEditor } from './line-editor';
import type { Popup } from './stack';

/** Builds the status text, which moves up a row while a prompt covers the status line. */
type StatusSpans = (display: DisplayStyle) => Span[];

/**
 * Clears the last two rows, writes the status on the upper one, and returns its first free column.
 */
function drawStatusAbove(screen: Surface, status: Span[]): number {
  screen.part({ left: 0, top: screen.height - 2, width: screen.width, height: 2 }).clear();
  return screen.write(0, screen.height - 2, ...status) + 3;
}

function commonPrefix(texts: readonly string[]): string {
  return texts.reduce((start, text) => {
    let length = 0;
    while (length < start.length && start[length] === text[length]) length++;
    return start.slice(0, length);
  });
}

/** A prompt on the status line, with editing, history and Tab completion. */
export class Prompt implements Popup {
  readonly replacesStatusLine = true;
  protected readonly editor: LineEditor;
  /** The earlier answers, followed by the one being written. */
  private readonly drafts: string[];
  private draft: number;
  private candidates: string[] = [];
  /** The index of the completion that is in the editor, or -1 before Tab has cycled to one. */
  private candidate = -1;
  private answer = '';

  /** `onClose` receives the answer, which is empty if the user gave none. */
  constructor(
    protected readonly question: Question,
    private readonly history: string[],
    private readonly status: StatusSpans,
    private readonly onClose: (answer: string) => void,
  ) {
    this.editor = new LineEditor(question.prefill);
    this.drafts = [...history, ''];
    this.draft = history.length;
  }

  /** Whether an earlier answer is in the editor. */
  protected get isRecalling(): boolean {
    return this.draft < this.history.length;
  }

  press(key: string, close: () => void): void {
    if (key === 'tab' || key === 'shift-tab') return this.complete(key === 'tab' ? 1 : -1);
    this.candidates = [];
    if (key === 'up' || key === 'down') return this.recall(key === 'up' ? -1 : 1);
    if (key !== 'enter') return this.editor.press(key);
    const answer = this.editor.text.trim();
    if (answer && answer !== this.history.at(-1)) this.history.push(answer);
    this.answer = answer;
    close();
  }

  dispose(): void {
    this.onClose(this.answer);
  }

  paste(text: string): void {
    this.editor.insert(text.trim());
  }

  draw(screen: Surface, display: DisplayStyle): void {
    const y = screen.height - 1;
    const { hint = '', label } = this.question;
    let free = drawStatusAbove(screen, this.status(display));
    // A hint that does not fit beside the status takes its place, and more rows if it needs them.
    const fits = free + widthOf(hint) <= screen.width;
    const hintLines = fits ? [hint] : wrapText(hint, screen.width - 2);
    if (!fits) {
      free = 1;
      const height = hintLines.length;
      screen.part({ left: 0, top: y - height, width: screen.width, height }).clear();
    }
    // Each candidate is shown by its last word, or by the last part of its path.
    const names = this.candidates
      .slice(Math.max(0, this.candidate))
      .slice(0, 50)
      .map((text) => /[^ /]*\/?$/.exec(text)?.[0]);
    const lines = names.length > 0 ? [truncate(names.join('  '), screen.width - free)] : hintLines;
    lines.forEach((line, n) =>
      screen.write(free, y - lines.length + n, [line, style(display.theme.muted)]),
    );
    const left = screen.write(1, y, [label, style(display.theme.accent) | BOLD]);
    this.editor.draw(screen.part({ left, top: y, width: screen.width - left - 1, height: 1 }));
  }

  private recall(step: number): void {
    this.drafts[this.draft] = this.editor.text;
    this.draft = clamp(this.draft + step, 0, this.drafts.length - 1);
    this.editor.text = this.drafts[this.draft];
  }

  /**
   * The first Tab completes the candidates' common prefix, and further ones cycle through the
   * candidates.
   */
  private complete(step: number): void {
    const { editor, candidates } = this;
    if (candidates.length > 1) {
      this.candidate =
        (Math.max(this.candidate, -step) + step + candidates.length) % candidates.length;
      editor.text = candidates[this.candidate];
      return;
    }
    const found = this.question.completions?.(editor.text) ?? [];
    if (found.length > 0 && commonPrefix(found).length >= editor.text.length)
      editor.text = commonPrefix(found);
    this.candidates = found.length > 1 ? found : [];
    this.candidate = -1;
  }
}

export class Confirmation implements Popup {
  readonly replacesStatusLine = true;
  private isConfirmed = false;

  constructor(
    private readonly question: string,
    private readonly status: StatusSpans,
    private readonly onClose: (isConfirmed: boolean) => void,
  ) {}

  press(key: string, close: () => void): void {
    if (!['y', 'n', 'enter'].includes(key.toLowerCase())) return;
    this.isConfirmed = key.toLowerCase() === 'y';
    close();
  }

  dispose(): void {
    this.onClose(this.isConfirmed);
  }

  draw(screen: Surface, display: DisplayStyle): void {
    drawStatusAbove(screen, this.status(display));
    const answers = hintSpans(
      [
        ['y', 'yes'],
        ['n', 'no'],
      ],
      display,
    );
    screen.write(
      1,
      screen.height - 1,
      [`${truncateMiddle(this.question, screen.width - 16)}  `, PLAIN | BOLD],
      ...answers,
    );
  }
}
