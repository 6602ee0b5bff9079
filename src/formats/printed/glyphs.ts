// Printed text as a terminal would show it, with one UTF-16 unit for each thing that is seen.
import type { TextRow } from '../grid/rows';

/** Stands for a cleared screen. A line that ends in it is never a row of cells. */
export const BREAK = '\f';

const [FIRST_STAND_IN, STAND_INS] = [0xe000, 0x1900];
const COLOURS = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];
/* eslint-disable no-control-regex */
const PIECE =
  /\x1b\[([\d;:?]*)([@-~])|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)?|\x1b\(?.?|\P{M}(?:[\p{M}\p{Emoji_Modifier}]|\u200d\P{M})*/gu;
/** What is not a glyph of its own as it stands. */
const NEEDS_CARE = /[\0-\x08\n-\x1f\u00a0\u3000\u200d\p{M}\ue000-\uf8ff\u{10000}-\u{10ffff}]/u;
const COLOURING = /\x1b\[[\d;:]*m/;
/* eslint-enable no-control-regex */
const WIDE = /\p{Emoji_Presentation}|\ufe0f|[\u3000-\u9fff\uff01-\uff60]/u;

const EVERY_WIDE = new RegExp(WIDE, 'gu');

/** Gives a private-use character to each emoji, word or coloured character, and knows its name. */
export class GlyphTable {
  private readonly names: string[] = [];
  private readonly standIns = new Map<string, string>();

  of(name: string): string {
    if (name.length === 1 && !isStandIn(name)) return name;
    if (!this.standIns.has(name) && this.names.length < STAND_INS)
      this.standIns.set(name, String.fromCharCode(FIRST_STAND_IN + this.names.push(name) - 1));
    return this.standIns.get(name) ?? '\ufffd';
  }

  nameOf(glyph: string): string {
    return this.names[glyph.charCodeAt(0) - FIRST_STAND_IN] ?? glyph;
  }
}

const isStandIn = (glyph: string): boolean => /[\ue000-\uf8ff]/.test(glyph);

interface Terminal {
  /** Characters of different colours are different glyphs. */
  readonly seesColours: boolean;
  /** A wide character is written twice, so that it lines up with two narrow ones. */
  readonly seesWidths: boolean;
  /** A NUL, which a character array holds until it is set, is a blank cell. */
  readonly seesNuls: boolean;
}

/** The lines without colours, widths or NULs, and then with those that the text has. */
export function screensOf(text: string, glyphs: GlyphTable): TextRow[][] {
  const lines = text.replace(/(\r\n|\n|\r)$/, '').split(/\r*\n|\r/);
  const choices = (matters: boolean): boolean[] => (matters ? [false, true] : [false]);
  return choices(COLOURING.test(text)).flatMap((seesColours) =>
    choices(WIDE.test(text)).flatMap((seesWidths) =>
      choices(text.includes('\0')).map((seesNuls) =>
        shown(lines, glyphs, { seesColours, seesWidths, seesNuls }),
      ),
    ),
  );
}

function shown(lines: readonly string[], glyphs: GlyphTable, terminal: Terminal): TextRow[] {
  const rows: TextRow[] = [];
  const pen = new Pen();
  let cursorRow = 0;
  lines.forEach((raw, index) => {
    const line = index + 1;
    if (!NEEDS_CARE.test(raw) && pen.isPlain)
      return rows.push({ text: terminal.seesWidths ? raw.replace(EVERY_WIDE, '$&$&') : raw, line });
    let text = '';
    const endLine = (clears: boolean): void => {
      if (text) rows.push({ text, line });
      if (clears) rows.push({ text: BREAK, line });
      text = '';
    };
    for (const [piece, figures, command] of raw.matchAll(PIECE)) {
      if (command === 'm' && terminal.seesColours) pen.change(figures);
      else if (command === 'H' || command === 'f') {
        const row = parseInt(figures) || 0;
        if (row !== cursorRow || row === 0) endLine(row === 0 || row < cursorRow);
        cursorRow = row;
      } else if (command === 'J' || command === 'A' || piece === '\f' || piece === '\x1bc') {
        endLine(true);
      } else if (piece === '\0' && terminal.seesNuls) {
        text += ' ';
      } else if (piece >= ' ' || piece === '\t') {
        const glyph = glyphs.of(pen.colouring(piece.replace(/[\u00a0\u3000]/, ' ')));
        text += terminal.seesWidths && WIDE.test(piece) ? glyph + glyph : glyph;
      }
    }
    rows.push({ text, line });
  });
  return rows;
}

/** The colours that escape codes have set. */
class Pen {
  private ink = '';
  private paper = '';
  private isReversed = false;

  get isPlain(): boolean {
    return !this.ink && !this.paper && !this.isReversed;
  }

  change(figures: string): void {
    const codes = figures.split(/[;:]/).map(Number);
    while (codes.length > 0) {
      const code = codes.shift() as number;
      const [layer, digit] = [Math.floor(code / 10), code % 10];
      if (code === 0) [this.ink, this.paper, this.isReversed] = ['', '', false];
      else if (code === 7 || code === 27) this.isReversed = code === 7;
      else if ([3, 4, 9, 10].includes(layer)) {
        const mixed = digit === 8 ? codes.splice(0, codes[0] === 5 ? 2 : 4).slice(1) : [];
        const named = `${layer > 4 ? 'bright ' : ''}${COLOURS[digit]}`;
        const colour = digit === 9 ? '' : digit === 8 ? `colour ${mixed.join(',')}` : named;
        if (layer % 3 === 0) this.ink = colour;
        else this.paper = colour;
      }
    }
  }

  /** Such as `# in green`, or `a space on red`. */
  colouring(character: string): string {
    const paper = this.isReversed ? `reversed ${this.ink}`.trim() : this.paper;
    if (character === ' ') return paper ? `a space on ${paper}` : character;
    return `${character}${this.ink && ` in ${this.ink}`}${paper && ` on ${paper}`}`;
  }
}
