import { clamp } from '../core/numbers';
import { plainText } from '../core/text';
import { INVERSE, PLAIN, printable, type Surface, UNDERLINE } from '../render/surface';

/** One line of text, with the usual readline keys. */
export class LineEditor {
  private characters: string[] = [];
  private caret = 0;
  /** The text is only an offer: typing replaces it, and moving or deleting adopts it. */
  private isOffer: boolean;

  constructor(offer = '') {
    this.text = offer;
    this.isOffer = offer !== '';
  }

  get text(): string {
    return this.characters.join('');
  }

  set text(text: string) {
    this.characters = [...text];
    this.caret = this.characters.length;
    this.isOffer = false;
  }

  insert(text: string): void {
    if (this.isOffer) this.text = '';
    const added = [...plainText(text.slice(0, 4096))];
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
      'ctrl-left': wordStart,
    };
    const deletions: Record<string, number> = {
      backspace: caret - 1,
      delete: caret + 1,
      'ctrl-d': caret + 1,
      'ctrl-w': wordStart,
      'ctrl-u': 0,
      'ctrl-k': end,
    };
    const target = clamp(moves[key] ?? deletions[key] ?? caret, 0, end);
    if (key in deletions) characters.splice(Math.min(caret, target), Math.abs(caret - target));
    this.caret = key in deletions ? Math.min(caret, target) : target;
    this.isOffer = false;
  }

  /** Scrolls sideways to keep the caret in view. */
  draw(line: Surface): void {
    const first = Math.max(0, this.caret - line.width + 1);
    [...this.characters, ' '].slice(first, first + line.width).forEach((character, x) => {
      const emphasis = first + x === this.caret ? INVERSE : this.isOffer ? UNDERLINE : 0;
      line.put(x, 0, printable(character)[0] ?? '?', PLAIN | emphasis);
    });
  }
}
