// Turns dots into glyphs and colours, at each of the three kinds of zoom.
import type { SampleGrid } from '../../core/cells/cells';
import { hasSpecies, type Rule } from '../../core/rule';
import { JUST_DIED } from '../ages';
import { type Colour, DEFAULT } from '../colour';
import { colourOf, colourOfAge, showsAges } from '../state-colours';
import type { DisplayStyle } from './display-style';
import { BOLD, INVERSE, PLAIN, style, type Surface, UNDERLINE } from './surface';
import { dotsPerGlyph, HALF_BLOCKS, SQUARES, type Zoom } from './zoom';

/** What is laid over a dot, as bits of `marks`. */
export const [SELECTED, PASTED, CURSOR] = [1, 2, 4];

export interface CellPicture {
  readonly rule: Rule;
  readonly zoom: Zoom;
  readonly lens: SampleGrid;
  /** Each of these three has an entry for every dot of the lens. */
  readonly states: Uint8Array;
  readonly ages: Uint8Array;
  readonly marks: Uint8Array;
}

const NO_INK = -1;
/** The bit for each dot of a braille character, in reading order. */
const BRAILLE_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
const BRAILLE = Array.from({ length: 256 }, (_, bits) => String.fromCharCode(0x2800 + bits));

export function drawCells(surface: Surface, picture: CellPicture, look: DisplayStyle): void {
  const painter = new Painter(surface, picture, look);
  const { zoom, lens } = picture;
  const [glyph, { width }] = [dotsPerGlyph(zoom), lens];
  for (let y = 0; y < lens.height / glyph.height; y++) {
    const first = y * glyph.height * width;
    if (zoom === SQUARES) for (let x = 0; x < width; x++) painter.square(2 * x, y, first + x);
    else if (zoom === HALF_BLOCKS)
      for (let x = 0; x < width; x++) painter.halfBlocks(x, y, first + x, first + width + x);
    else painter.brailleRow(y);
  }
}

/** Each entry is two dots side by side: a row of a braille character. */
const inPairs = (dots: Uint8Array): Uint16Array =>
  new Uint16Array(dots.buffer, dots.byteOffset, dots.length >> 1);

/** Draws on a surface that is already clear. */
class Painter {
  private readonly byAge: Colour[];
  private readonly byState: Colour[];
  private readonly letters: string[];
  private readonly isFaint: boolean[];
  /** Blocks in two colours need both colour and the glyphs. */
  private readonly hasBlocks: boolean;
  private readonly isDense: boolean;

  constructor(
    private readonly surface: Surface,
    private readonly picture: CellPicture,
    private readonly look: DisplayStyle,
  ) {
    const { theme } = look;
    const { states } = picture.rule;
    this.byAge = Array.from({ length: 256 }, (_, age) => colourOfAge(age, theme));
    this.byState = states.map((state) =>
      showsAges(picture.rule) ? NO_INK : colourOf(picture.rule, state, theme),
    );
    this.letters = states.map(({ role, symbol }) =>
      role === 'life' || role === 'empty' ? '' : role === 'dying' ? '░' : symbol,
    );
    this.isFaint = states.map(({ role }) => role === 'mark');
    this.isDense = hasSpecies(picture.rule);
    this.hasBlocks = look.hasColour && look.repertoire !== 'ascii';
  }

  square(x: number, y: number, dot: number): void {
    const { states, marks, rule } = this.picture;
    const { theme, hasColour } = this.look;
    const state = states[dot];
    const mark = marks[dot];
    const letter = hasSpecies(rule) || !hasColour ? this.letters[state] : '';
    const colour = this.cellInk(dot);
    if (mark & CURSOR) {
      const text = state && hasSpecies(rule) ? `[${letter}` : state && !hasColour ? '@@' : '[]';
      this.surface.write(x, y, [
        text,
        style(state ? theme.cursorOnCell : theme.cursor) | BOLD | (state ? INVERSE : 0),
      ]);
    } else if (colour === NO_INK) {
      if (this.empty(x, y, mark, this.hasJustDied(dot))) this.empty(x + 1, y, mark, false);
    } else if (letter && hasSpecies(rule) && !(mark & PASTED)) {
      this.surface.write(x, y, [
        `${letter} `,
        style(colour) | BOLD | (hasColour ? INVERSE : 0) | (mark ? UNDERLINE : 0),
      ]);
    } else {
      const block = mark & PASTED && !this.hasBlocks ? '▒' : letter || '█';
      this.surface.put(x, y, block, style(colour));
      this.surface.put(x + 1, y, block, style(colour));
    }
  }

  halfBlocks(x: number, y: number, upper: number, lower: number): void {
    const { marks, states } = this.picture;
    const mark = marks[upper] | marks[lower];
    if (!(states[upper] | states[lower] | (mark & ~SELECTED)) && (!mark || !this.hasBlocks)) {
      this.empty(x, y, mark, this.hasJustDied(upper) || this.hasJustDied(lower));
    } else if (this.hasBlocks && mark === CURSOR && !(states[upper] | states[lower])) {
      // A solid square would pass for a live cell.
      this.surface.put(x, y, marks[upper] ? '⠛' : '⣤', style(this.look.theme.cursor) | BOLD);
    } else if (this.hasBlocks) {
      const top = this.layeredInk(upper);
      const bottom = this.layeredInk(lower);
      if (top === NO_INK) this.surface.put(x, y, '▄', style(bottom));
      // Some fonts' full block leaves a seam, which shows in a field of one species.
      else if (top === bottom)
        this.surface.put(x, y, '█', style(top, this.isDense ? top : DEFAULT));
      else this.surface.put(x, y, '▀', style(top, bottom === NO_INK ? DEFAULT : bottom));
    } else this.plainHalves(x, y, upper, lower);
  }

  /** Most of a large screen is empty, and this passes over it quickly. */
  brailleRow(y: number): void {
    const { picture } = this;
    const [states, marks] = [inPairs(picture.states), inPairs(picture.marks)];
    const width = picture.lens.width >> 1;
    for (let x = 0; x < width; x++) {
      const upper = 4 * y * width + x;
      const lower = upper + 2 * width;
      const lit = states[upper] | states[upper + width] | states[lower] | states[lower + width];
      const marked = marks[upper] | marks[upper + width] | marks[lower] | marks[lower + width];
      if (lit | marked) this.braille(x, y, 2 * upper);
    }
  }

  private braille(x: number, y: number, first: number): void {
    const { marks, states, lens } = this.picture;
    let bits = 0;
    let mark = 0;
    let shown = first;
    let isOnCell = false;
    let solid = 0;
    for (let place = 0; place < 8; place++) {
      const dot = first + (place >> 1) * lens.width + (place & 1);
      mark |= marks[dot];
      if (!states[dot] && !(marks[dot] & PASTED)) continue;
      if (marks[dot] & CURSOR) isOnCell = true;
      if (solid === 0 || marks[dot] & PASTED) shown = dot;
      bits |= BRAILLE_BITS[place];
      if (!this.isFaint[states[dot]] || marks[dot] & PASTED) solid |= BRAILLE_BITS[place];
    }
    // A character has one colour, so a History rule's marks give way to live cells.
    bits = solid || bits;
    if (mark & CURSOR) {
      const { cursor, cursorOnCell } = this.look.theme;
      this.surface.put(
        x,
        y,
        bits ? BRAILLE[bits] : '+',
        style(isOnCell ? cursorOnCell : cursor) | INVERSE,
      );
    } else if (bits)
      this.surface.put(x, y, BRAILLE[bits], this.onSelection(this.cellInk(shown), mark));
    else this.empty(x, y, mark, false);
  }

  /** One colour at most, so the glyph has to say it all. */
  private plainHalves(x: number, y: number, upper: number, lower: number): void {
    const { marks, states } = this.picture;
    const { theme, repertoire, hasColour } = this.look;
    const mark = marks[upper] | marks[lower];
    if (mark & CURSOR) {
      const isOnCell = states[marks[upper] & CURSOR ? upper : lower] !== 0;
      return this.surface.put(
        x,
        y,
        isOnCell ? '@' : '+',
        style(isOnCell ? theme.cursorOnCell : theme.cursor) | INVERSE | BOLD,
      );
    }
    const [top, bottom] = [this.cellInk(upper), this.cellInk(lower)];
    const both = repertoire === 'ascii' ? '8' : '█';
    const shape = top === NO_INK ? '▄' : bottom === NO_INK ? '▀' : both;
    const letter =
      top === NO_INK ? this.letters[states[lower]].toLowerCase() : this.letters[states[upper]];
    // In reverse video, a block would show the dead half in place of the live one.
    const isUnderlined = mark && !hasColour && !letter && repertoire !== 'ascii';
    const ink = isUnderlined
      ? PLAIN | UNDERLINE
      : this.onSelection(top === NO_INK ? bottom : top, mark);
    this.surface.put(x, y, letter || shape, ink);
  }

  /** Gives true if anything had to be drawn. */
  private empty(x: number, y: number, mark: number, hasJustDied: boolean): boolean {
    const { theme, hasColour } = this.look;
    if (mark & SELECTED)
      this.surface.put(
        x,
        y,
        hasColour ? ' ' : '░',
        hasColour ? style(DEFAULT, theme.selection) : PLAIN,
      );
    else if (hasJustDied) this.surface.put(x, y, '·', style(theme.border));
    return (mark & SELECTED) !== 0;
  }

  private hasJustDied(dot: number): boolean {
    return this.picture.ages[dot] === JUST_DIED && this.picture.rule.states.length === 2;
  }

  private onSelection(colour: Colour, mark: number): number {
    if (!this.look.hasColour) return mark ? PLAIN | INVERSE : PLAIN;
    return style(colour, mark & SELECTED ? this.look.theme.selection : DEFAULT);
  }

  private cellInk(dot: number): Colour {
    const { states, ages, marks } = this.picture;
    if (marks[dot] & PASTED) return this.look.theme.paste;
    if (!states[dot]) return NO_INK;
    const colour = this.byState[states[dot]];
    return colour === NO_INK ? this.byAge[ages[dot]] : colour;
  }

  /** The cursor over the cell, and the cell over the selection. */
  private layeredInk(dot: number): Colour {
    const { states, marks } = this.picture;
    const { theme } = this.look;
    if (marks[dot] & CURSOR)
      return states[dot] || marks[dot] & PASTED ? theme.cursorOnCell : theme.cursor;
    const colour = this.cellInk(dot);
    return colour === NO_INK && marks[dot] & SELECTED ? theme.selection : colour;
  }
}
