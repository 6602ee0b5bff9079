import { clamp } from '../../../core/numbers';
import type { Notes } from '../../../core/pattern';
import {
  drawFootnote,
  drawFrame,
  selectedRowStyle,
  type Hint,
  hintSpans,
} from '../../../render/text/borders';
import type { DisplayStyle } from '../../../render/text/display-style';
import { centreBox } from '../../../render/text/layout';
import { PLAIN, style, type Surface, wrapText } from '../../../render/text/surface';
import type { Controller } from '../../controller/controller';
import { VI_LIST_STEPS } from '../widgets/menu';
import { LineEditor } from './line-editor';
import type { Popup } from './stack';

/** The afterword is the text after the `!` that ends the cells of an RLE file. */
const LABELS = { name: 'Name', author: 'Author', comments: 'Comments', afterword: 'After !' };
const MAX_WIDTH = 100;
const LABEL_WIDTH = 10;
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
  const forField = (field: keyof Notes, texts: readonly string[]): Line[] =>
    (texts.length > 0 ? texts : ['']).map((text) => ({ field, text }));
  return [
    forField('name', [name]),
    forField('author', [author]),
    forField('comments', comments),
    forField('afterword', afterword),
  ].flat();
}

function notesOf(lines: readonly Line[]): Notes {
  const forField = (wanted: keyof Notes): string[] => {
    const texts = lines.filter(({ field }) => field === wanted).map(({ text }) => text.trimEnd());
    return texts.slice(0, texts.findLastIndex(Boolean) + 1);
  };
  const name = forField('name')[0]?.trim();
  const author = forField('author')[0]?.trim();
  const afterword = forField('afterword');
  return {
    ...(name && { name }),
    ...(author && { author }),
    comments: forField('comments'),
    ...(afterword.length > 0 && { afterword }),
  };
}

/** Shows the pattern's name, author and comments, and edits them one line at a time. */
export class NotesPopup implements Popup {
  private selected = 0;
  private scrollTop = 0;
  /** The lines and the editor while a line is being edited, or else null. */
  private draft: { readonly lines: Line[]; readonly editor: LineEditor } | null = null;

  constructor(private readonly controller: Controller) {}

  press(key: string, close: () => void): void {
    if (this.draft) return key === 'enter' ? this.commitEdit() : this.draft.editor.press(key);
    const { lines } = this;
    this.selected = clamp(this.selected + (VI_LIST_STEPS[key] ?? 0), 0, lines.length - 1);
    if (key === 'enter') this.edit(lines);
    else if (key === 'a') this.addLine(lines);
    else if (key === 'd' || key === 'delete') this.save(lines.toSpliced(this.selected, 1));
    else if (key === 'u') this.controller.track(this.controller.editor.undoOrRedo('undo'));
    else if (key === 'q' || key === 'N') close();
  }

  /** Esc cancels the edit in progress, if there is one, instead of closing the pop-up. */
  handleEscape(): boolean {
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
        const lines = index > 0 && this.editedLines();
        if (lines) this.addLine(lines);
        this.draft?.editor.insert(line);
      });
  }

  draw(screen: Surface, display: DisplayStyle): void {
    const { lines } = this;
    const width = Math.min(MAX_WIDTH, screen.width);
    const textWidth = width - LABEL_WIDTH - 4;
    const rowsOf = (index: number): string[] =>
      this.draft && index === this.selected ? [''] : wrapText(lines[index].text, textWidth);
    const rowsBetween = (from: number, to: number): number =>
      lines.slice(from, to).reduce((sum, _, n) => sum + rowsOf(from + n).length, 0);
    const surface = screen.part(
      centreBox(screen, { width, height: rowsBetween(0, screen.height) + 2 }),
    );
    const content = drawFrame(surface, display, 'Notes', true).inset(1, 0);
    this.selected = Math.min(this.selected, lines.length - 1);
    this.scrollTop = clamp(
      this.scrollTop,
      Math.max(0, this.selected - content.height),
      this.selected,
    );
    while (
      this.scrollTop < this.selected &&
      rowsBetween(this.scrollTop, this.selected + 1) > content.height
    )
      this.scrollTop++;

    for (
      let [index, y] = [this.scrollTop, 0];
      index < lines.length && y < content.height;
      index++
    ) {
      const { field } = lines[index];
      const isSelected = index === this.selected;
      const label = y === 0 || lines[index - 1].field !== field ? LABELS[field] : '';
      content.write(0, y, [
        label.padEnd(LABEL_WIDTH - 1),
        isSelected ? selectedRowStyle(display) : style(display.theme.muted),
      ]);
      if (isSelected)
        this.draft?.editor.draw(
          content.part({ left: LABEL_WIDTH, top: y, width: textWidth, height: 1 }),
        );
      for (const row of rowsOf(index)) content.write(LABEL_WIDTH, y++, [row, PLAIN]);
    }
    drawFootnote(surface, ...hintSpans(this.draft ? EDITING_HINTS : READING_HINTS, display));
  }

  private get lines(): Line[] {
    return this.draft?.lines ?? linesOf(this.controller.frame.notes);
  }

  private edit(lines: Line[]): void {
    const editor = new LineEditor();
    editor.text = lines[this.selected].text;
    this.draft = { lines, editor };
  }

  /** Adds a line below the selected one or, from the name or author, below the last comment. */
  private addLine(lines: Line[]): void {
    const isCredit = ['name', 'author'].includes(lines[this.selected].field);
    if (isCredit) this.selected = lines.findLastIndex(({ field }) => field === 'comments');
    const { field, text } = lines[this.selected];
    const isVacant = !text && lines[this.selected - 1].field !== field;
    this.edit(isVacant ? lines : lines.toSpliced(++this.selected, 0, { field, text: '' }));
  }

  private editedLines(): Line[] {
    const { lines, selected, draft } = this;
    return draft ? lines.with(selected, { ...lines[selected], text: draft.editor.text }) : lines;
  }

  private commitEdit(): void {
    this.save(this.editedLines());
    this.draft = null;
  }

  private save(lines: readonly Line[]): void {
    this.controller.track(this.controller.editor.setNotes(notesOf(lines)));
  }
}
