// Converts program output to the lines that a terminal would show. Each visible character becomes
// one glyph: a single UTF-16 unit, so that string indices are columns.
import type { TextRow } from '../grid/rows';

/**
 * Marks a cleared screen or another forced break. A line that ends with it is never a row of cells.
 */
export const BREAK = '\f';

/** Stand-in glyphs come from Unicode's private use area, which has this start and size. */
const FIRST_STAND_IN = 0xe000;
const MAX_STAND_INS = 0x1900;
const COLOURS = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];
/* eslint-disable no-control-regex */
/**
 * Matches an escape sequence (capturing a CSI's parameters and command), or one visible character.
 */
const TOKEN =
  /\x1b\[([\d;:?]*)([@-~])|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)?|\x1b\(?.?|\P{M}(?:[\p{M}\p{Emoji_Modifier}]|\u200d\P{M})*/gu;
/** Matches characters that are not already a glyph, such as controls, combining marks and emoji. */
const NEEDS_CONVERSION =
  /[\0-\x08\n-\x1f\u00a0\u3000\u200d\p{M}\ue000-\uf8ff\u{10000}-\u{10ffff}]/u;
const COLOUR_SEQUENCE = /\x1b\[[\d;:]*m/;
/* eslint-enable no-control-regex */
const WIDE = /\p{Emoji_Presentation}|\ufe0f|[\u3000-\u9fff\uff01-\uff60]/u;

const EVERY_WIDE = new RegExp(WIDE, 'gu');

/** Assigns a private-use character to each emoji, word or coloured character, and maps it back. */
export class GlyphTable {
  private readonly names: string[] = [];
  private readonly standIns = new Map<string, string>();

  of(name: string): string {
    if (name.length === 1 && !isStandIn(name)) return name;
    if (!this.standIns.has(name) && this.names.length < MAX_STAND_INS)
      this.standIns.set(name, String.fromCharCode(FIRST_STAND_IN + this.names.push(name) - 1));
    return this.standIns.get(name) ?? '\ufffd';
  }

  nameOf(glyph: string): string {
    return this.names[glyph.charCodeAt(0) - FIRST_STAND_IN] ?? glyph;
  }
}

const isStandIn = (glyph: string): boolean => /[\ue000-\uf8ff]/.test(glyph);

/** Which details of the output are treated as significant. */
interface RenderOptions {
  /** If true, characters of different colours are different glyphs. */
  readonly keepsColours: boolean;
  /** If true, a wide character is written twice, so that it lines up with two narrow ones. */
  readonly keepsWidths: boolean;
  /** If true, a NUL (the initial content of a character array) is a blank cell. */
  readonly keepsNuls: boolean;
  /**
   * If true, clearing the screen does not end a grid. A program that runs `clear` while its own
   * output is buffered has the screen cleared at any point, even inside a row.
   */
  readonly ignoresClears: boolean;
}

/**
 * Renders the text once for each combination of the colours, wide characters, NULs and clears
 * that it contains being significant or not. The plainest rendering comes first.
 */
export function screensOf(text: string, glyphs: GlyphTable): TextRow[][] {
  const lines = text.replace(/(\r\n|\n|\r)$/, '').split(/\r*\n|\r/);
  const choices = (matters: boolean): boolean[] => (matters ? [false, true] : [false]);
  return choices(COLOUR_SEQUENCE.test(text)).flatMap((keepsColours) =>
    choices(WIDE.test(text)).flatMap((keepsWidths) =>
      choices(text.includes('\0')).flatMap((keepsNuls) =>
        choices(text.includes('\x1b[2J')).map((ignoresClears) =>
          renderLines(lines, glyphs, { keepsColours, keepsWidths, keepsNuls, ignoresClears }),
        ),
      ),
    ),
  );
}

function renderLines(
  lines: readonly string[],
  glyphs: GlyphTable,
  options: RenderOptions,
): TextRow[] {
  const rows: TextRow[] = [];
  const colours = new ColourState();
  let [cursorRow, cursorColumn] = [0, 0];
  lines.forEach((raw, index) => {
    const line = index + 1;
    if (!NEEDS_CONVERSION.test(raw) && colours.isPlain)
      return rows.push({ text: options.keepsWidths ? raw.replace(EVERY_WIDE, '$&$&') : raw, line });
    let text = '';
    const endLine = (clears: boolean): void => {
      if (clears && options.ignoresClears) return;
      if (text) rows.push({ text, line });
      if (clears) rows.push({ text: BREAK, line });
      text = '';
    };
    for (const [token, parameters, command] of raw.matchAll(TOKEN)) {
      if (command === 'm' && options.keepsColours) colours.apply(parameters);
      // H and f place the cursor. Going back starts a new screen, as do J (erase), A and F (up).
      else if (command === 'H' || command === 'f') {
        const [row, column = 0] = parameters.split(';').map(Number);
        const goesBack = row < cursorRow || (row === cursorRow && column <= cursorColumn);
        if (goesBack || row > cursorRow) endLine(goesBack);
        [cursorRow, cursorColumn] = [row, column];
      } else if (command === 'E') {
        // E moves to the start of the next line.
        endLine(false);
      } else if (['J', 'A', 'F'].includes(command) || token === '\f' || token === '\x1bc') {
        endLine(true);
      } else if (token === '\0' && options.keepsNuls) {
        text += ' ';
      } else if (token >= ' ' || token === '\t') {
        const glyph = glyphs.of(colours.describe(token.replace(/[\u00a0\u3000]/, ' ')));
        text += options.keepsWidths && WIDE.test(token) ? glyph + glyph : glyph;
      }
    }
    rows.push({ text, line });
  });
  return rows;
}

/** Tracks the colours set by SGR (Select Graphic Rendition) escape sequences. */
class ColourState {
  private foreground = '';
  private background = '';
  private isReversed = false;

  get isPlain(): boolean {
    return !this.foreground && !this.background && !this.isReversed;
  }

  apply(parameters: string): void {
    const codes = parameters.split(/[;:]/).map(Number);
    while (codes.length > 0) {
      const code = codes.shift() as number;
      // Codes 30-39 and 90-97 set the foreground, and 40-49 and 100-107 the background. A last
      // digit of 8 introduces a palette or RGB colour, and 9 restores the default.
      const [layer, digit] = [Math.floor(code / 10), code % 10];
      if (code === 0) [this.foreground, this.background, this.isReversed] = ['', '', false];
      else if (code === 7 || code === 27) this.isReversed = code === 7;
      else if ([3, 4, 9, 10].includes(layer)) {
        const components = digit === 8 ? codes.splice(0, codes[0] === 5 ? 2 : 4).slice(1) : [];
        const named = `${layer > 4 ? 'bright ' : ''}${COLOURS[digit]}`;
        const colour = digit === 9 ? '' : digit === 8 ? `colour ${components.join(',')}` : named;
        // Layers 3 and 9 are the foreground.
        if (layer % 3 === 0) this.foreground = colour;
        else this.background = colour;
      }
    }
  }

  /** Names a character in the current colours, such as `# in green` or `a space on red`. */
  describe(character: string): string {
    const background = this.isReversed ? `reversed ${this.foreground}`.trim() : this.background;
    if (character === ' ') return background ? `a space on ${background}` : character;
    return `${character}${this.foreground && ` in ${this.foreground}`}${background && ` on ${background}`}`;
  }
}
