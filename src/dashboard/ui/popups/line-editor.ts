import { clamp } from '../../../core/numbers';
import { sanitiseText } from '../../../core/text';
import { widthOf } from '../../../render/text/glyphs';
import { INVERSE, PLAIN, type Surface, UNDERLINE } from '../../../render/text/surface';

/** A one-line text editor with the usual readline keys. */
export class LineEditor {
  private characters: string[] = [];
  private caret = 0;
  /**
   * The text is still the prefilled suggestion. Typing replaces it, and moving or deleting keeps
   * it.
   */
  private isPrefill: boolean;

  constructor(prefill = '') {
    this.text = prefill;
    this.isPrefill = prefill !== '';
  }

  get text(): string {
    return this.characters.join('');
  }

  set text(text: string) {
    this.characters = [...text];
    this.caret = this.characters.length;
    this.isPrefill = false;
  }

  insert(text: string): void {
    if (this.isPrefill) this.text = '';
    const added = [...sanitiseText(text.slice(0, 4096))];
    this.characters.splice(this.caret, 0, ...added);
    this.caret += added.length;
  }

  press(key: string): void {
    if (key === 'space' || [...key].length === 1) return this.insert(key === 'space' ? ' ' : key);
    const { caret, characters } = this;
    const wordStart = [
      ...characters
        .slice(0, caret)
        .join('')
        .replace(/[^\s/]*[\s/]*$/, ''),
    ].length;
    const wordEnd =
      caret + [...(/^[\s/]*[^\s/]*/.exec(characters.slice(caret).join('')) ?? [''])[0]].length;
    const end = characters.length;
    const moves: Record<string, number> = {
      left: caret - 1,
      'ctrl-b': caret - 1,
      right: caret + 1,
      'ctrl-f': caret + 1,
      home: 0,
      'ctrl-a': 0,
      end,
      'ctrl-e': end,
      'alt-b': wordStart,
      'alt-left': wordStart,
      'ctrl-left': wordStart,
      'alt-f': wordEnd,
      'alt-right': wordEnd,
      'ctrl-right': wordEnd,
    };
    const deletions: Record<string, number> = {
      backspace: caret - 1,
      delete: caret + 1,
      'ctrl-d': caret + 1,
      'ctrl-w': wordStart,
      'alt-backspace': wordStart,
      'alt-d': wordEnd,
      'ctrl-u': 0,
      'ctrl-k': end,
    };
    if (!(key in moves || key in deletions)) return;
    const target = clamp(moves[key] ?? deletions[key], 0, end);
    if (key in deletions) characters.splice(Math.min(caret, target), Math.abs(caret - target));
    this.caret = key in deletions ? Math.min(caret, target) : target;
    this.isPrefill = false;
  }

  /** Draws the line, scrolled sideways to keep the caret in view. */
  draw(line: Surface): void {
    const { characters, caret } = this;
    const before = characters.slice(Math.max(0, caret - line.width), caret).join('');
    const under = characters[caret] ?? ' ';
    const after = characters.slice(caret + 1, caret + line.width).join('');
    const textStyle = this.isPrefill ? PLAIN | UNDERLINE : PLAIN;
    const x = Math.min(0, line.width - widthOf(before + under));
    line.write(x, 0, [before, textStyle], [under, PLAIN | INVERSE], [after, textStyle]);
  }
}
