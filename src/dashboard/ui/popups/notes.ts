import { clamp } from '../../../core/numbers';
import type { Notes } from '../../../core/pattern';
import {
  drawFootnote,
  drawFrame,
  highlight,
  type Hint,
  hintSpans,
} from '../../../render/text/borders';
import type { DisplayStyle } from '../../../render/text/display-style';
import { centred } from '../../../render/text/layout';
import { PLAIN, style, type Surface, wrapped } from '../../../render/text/surface';
import type { Controller } from '../../controller/controller';
import { LIST_STEPS } from '../widgets/menu';
import { LineEditor } from './line-editor';
import type { Popup } from './stack';

const STEPS: Readonly<Record<string, number>> = { ...LIST_STEPS, k: -1, j: 1 };
const LABELS = { name: 'Name', author: 'Author', comments: 'Comments', afterword: 'After !' };
const [WIDEST, LABEL_WIDTH] = [100, 10];
const READING_HINTS: Hint[] = [
  ['Enter', 'edit'],
  ['a', 'add a line'],
  ['d', 'delete'],
  ['u', 'undo'],
  ['Esc', 'close'],
];
const EDITING_HINTS: Hint[] = [
  ['Enter', 'keep'],
  ['Esc', 'cancel'],
];

interface Line {
  readonly field: keyof Notes;
  readonly text: string;
}

/** Lists the notes line by line. An empty field gets a blank line, so that it can be edited. */
function linesOf({ name = '', author = '', comments, afterword = [] }: Notes): Line[] {
  const of = (field: keyof Notes, texts: readonly string[]): Line[] =>
    (texts.length > 0 ? texts : ['']).map((text) => ({ field, text }));
  return [
    of('name', [name]),
    of('author', [author]),
    of('comments', comments),
    of('afterword', afterword),
  ].flat();
}

function notesOf(lines: readonly Line[]): Notes {
  const of = (wanted: keyof Notes): string[] => {
    const texts = lines.filter(({ field }) => field === wanted).map(({ text }) => text.trimEnd());
    return texts.slice(0, texts.findLastIndex(Boolean) + 1);
  };
  const [name, author, afterword] = [
    of('name')[0]?.trim(),
    of('author')[0]?.trim(),
    of('afterword'),
  ];
  return {
    ...(name && { name }),
    ...(author && { author }),
    comments: of('comments'),
    ...(afterword.length > 0 && { afterword }),
  };
}

/** Shows the pattern's name, author and comments, and edits them one line at a time. */
export class NotesPopup implements Popup {
  private chosen = 0;
  private first = 0;
  /** The lines and the editor while a line is being edited, or else null. */
  private draft: { readonly lines: Line[]; readonly editor: LineEditor } | null = null;

  constructor(private readonly controller: Controller) {}

  press(key: string, close: () => void): void {
    if (this.draft) return key === 'enter' ? this.keep() : this.draft.editor.press(key);
    const { lines } = this;
    this.chosen = clamp(this.chosen + (STEPS[key] ?? 0), 0, lines.length - 1);
    if (key === 'enter') this.edit(lines);
    else if (key === 'a') this.addLine(lines);
    else if (key === 'd' || key === 'delete') this.save(lines.toSpliced(this.chosen, 1));
    else if (key === 'u') this.controller.track(this.controller.editor.undoOrRedo('undo'));
    else if (key === 'q' || key === 'N') close();
  }

  /** Esc cancels the edit in progress, if there is one, instead of closing the pop-up. */
  stepBack(): boolean {
    const wasEditing = this.draft !== null;
    this.draft = null;
    return wasEditing;
  }

  /** Pastes text, keeping its line breaks. */
  paste(text: string): void {
    if (!this.draft) this.addLine(this.lines);
    text
      .trimEnd()
      .split(/\r\n?|\n/)
      .forEach((line, index) => {
        const lines = index > 0 && this.written();
        if (lines) this.addLine(lines);
        this.draft?.editor.insert(line);
      });
  }

  draw(screen: Surface, look: DisplayStyle): void {
    const { lines } = this;
    const width = Math.min(WIDEST, screen.width);
    const textWidth = width - LABEL_WIDTH - 4;
    const rowsOf = (index: number): string[] =>
      this.draft && index === this.chosen ? [''] : wrapped(lines[index].text, textWidth);
    const rowsBetween = (from: number, to: number): number =>
      lines.slice(from, to).reduce((sum, _, n) => sum + rowsOf(from + n).length, 0);
    const surface = screen.part(
      centred(screen, { width, height: rowsBetween(0, screen.height) + 2 }),
    );
    const room = drawFrame(surface, look, 'Notes', true).inset(1, 0);
    this.chosen = Math.min(this.chosen, lines.length - 1);
    this.first = clamp(this.first, Math.max(0, this.chosen - room.height), this.chosen);
    while (this.first < this.chosen && rowsBetween(this.first, this.chosen + 1) > room.height)
      this.first++;

    for (let [index, y] = [this.first, 0]; index < lines.length && y < room.height; index++) {
      const { field } = lines[index];
      const isChosen = index === this.chosen;
      const label = y === 0 || lines[index - 1].field !== field ? LABELS[field] : '';
      room.write(0, y, [
        label.padEnd(LABEL_WIDTH - 1),
        isChosen ? highlight(look) : style(look.theme.muted),
      ]);
      if (isChosen)
        this.draft?.editor.draw(
          room.part({ left: LABEL_WIDTH, top: y, width: textWidth, height: 1 }),
        );
      for (const row of rowsOf(index)) room.write(LABEL_WIDTH, y++, [row, PLAIN]);
    }
    drawFootnote(surface, ...hintSpans(this.draft ? EDITING_HINTS : READING_HINTS, look));
  }

  private get lines(): Line[] {
    return this.draft?.lines ?? linesOf(this.controller.frame.notes);
  }

  private edit(lines: Line[]): void {
    const editor = new LineEditor();
    editor.text = lines[this.chosen].text;
    this.draft = { lines, editor };
  }

  /** Adds a line below the selected one or, from the name or author, below the last comment. */
  private addLine(lines: Line[]): void {
    const isCredit = ['name', 'author'].includes(lines[this.chosen].field);
    if (isCredit) this.chosen = lines.findLastIndex(({ field }) => field === 'comments');
    const { field, text } = lines[this.chosen];
    const isVacant = !text && lines[this.chosen - 1].field !== field;
    this.edit(isVacant ? lines : lines.toSpliced(++this.chosen, 0, { field, text: '' }));
  }

  private written(): Line[] {
    const { lines, chosen, draft } = this;
    return draft ? lines.with(chosen, { ...lines[chosen], text: draft.editor.text }) : lines;
  }

  private keep(): void {
    this.save(this.written());
    this.draft = null;
  }

  private save(lines: readonly Line[]): void {
    this.controller.track(this.controller.editor.setNotes(notesOf(lines)));
  }
}
