// Draws cells as text, at each kind of zoom: large tiles, squares, half blocks and braille.
// A dot is one sample of the world (see `SampleGrid`), and is passed around as its array index.
import type { SampleGrid } from '../../core/cells/cells';
import { hasSpecies, type Rule } from '../../core/rule';
import { JUST_DIED } from '../ages';
import { type CellLabels, SIGNS } from '../cell-labels';
import { type Colour, DEFAULT } from '../colour';
import { colourOfAge, showsAges } from '../state-colours';
import type { DisplayStyle } from './display-style';
import { boardColours, canTintGround, drawGround, styleOverGround } from './ground-text';
import { drawLabels } from './label-text';
import { TilePainter } from './large-cells';
import { CURSOR, PASTED, SELECTED } from './overlays';
import { BOLD, INVERSE, PLAIN, style, type Surface, UNDERLINE } from './surface';
import { charactersPerGlyph, dotsPerGlyph, HALF_BLOCKS, SQUARES, type Zoom } from './zoom';

export interface CellPicture {
  readonly rule: Rule;
  readonly zoom: Zoom;
  readonly grid: SampleGrid;
  /** `states`, `ages` and `overlays` each have an entry for every dot of the grid. */
  readonly states: Uint8Array;
  readonly ages: Uint8Array;
  readonly overlays: Uint8Array;
  /** The state of the ground in each dot, if the rule has ground. */
  readonly ground?: Uint8Array | null;
  readonly labels?: CellLabels | null;
}

const NO_COLOUR = -1;
/** The bit for each dot of a braille character, in reading order. */
const BRAILLE_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
const BRAILLE = Array.from({ length: 256 }, (_, bits) => String.fromCharCode(0x2800 + bits));

export function drawCells(blank: Surface, cells: CellPicture, usual: DisplayStyle): void {
  const display = cells.ground ? styleOverGround(usual) : usual;
  const [surface, picture] = drawGround(blank, cells, display);
  const painter = new GlyphPainter(surface, picture, display);
  const { zoom, grid } = picture;
  const glyph = dotsPerGlyph(zoom);
  const { width } = grid;
  const size = charactersPerGlyph(zoom);
  const tiles = new TilePainter(surface, size);
  for (let y = 0; y < grid.height / glyph.height; y++) {
    const first = y * glyph.height * width;
    if (zoom < SQUARES)
      for (let x = 0; x < width; x++)
        painter.drawTile(tiles, x * size.width, y * size.height, first + x);
    else if (zoom === SQUARES)
      for (let x = 0; x < width; x++) painter.drawSquare(2 * x, y, first + x);
    else if (zoom === HALF_BLOCKS)
      for (let x = 0; x < width; x++) painter.drawHalfBlocks(x, y, first + x, first + width + x);
    else painter.drawBrailleRow(y);
  }
  drawLabels(surface, picture, display, (dot) => {
    const colour = painter.cellColour(dot);
    return colour === NO_COLOUR ? null : colour;
  });
}

/** Views dots two at a time, which is one row of a braille character. */
const asPairs = (dots: Uint8Array): Uint16Array =>
  new Uint16Array(dots.buffer, dots.byteOffset, dots.length >> 1);

/** Draws glyphs on a surface that has already been cleared. */
class GlyphPainter {
  private readonly byAge: Colour[];
  private readonly byState: Colour[];
  private readonly letters: string[];
  private readonly isHistoryMark: boolean[];
  /** The terminal can show two cells per character, as a half block with two colours. */
  private readonly hasBlocks: boolean;
  private readonly fillsBackground: boolean;

  constructor(
    private readonly surface: Surface,
    private readonly picture: CellPicture,
    private readonly display: DisplayStyle,
  ) {
    const { theme } = display;
    const { states } = picture.rule;
    this.byAge = Array.from({ length: 256 }, (_, age) => colourOfAge(age, theme));
    this.byState = showsAges(picture.rule)
      ? states.map(() => NO_COLOUR)
      : boardColours(picture, display);
    this.letters = states.map(({ role, symbol }) =>
      role === 'life' || role === 'empty' ? '' : role === 'dying' ? '░' : symbol,
    );
    this.isHistoryMark = states.map(({ role }) => role === 'mark');
    this.fillsBackground = hasSpecies(picture.rule);
    this.hasBlocks = display.hasColour && display.characterSet !== 'ascii';
  }

  drawTile(tiles: TilePainter, x: number, y: number, dot: number): void {
    const { states, overlays, rule } = this.picture;
    const { theme, hasColour } = this.display;
    const overlay = overlays[dot];
    const colour = this.cellColour(dot);
    const isSelected = (overlay & SELECTED) !== 0;
    if (isSelected) tiles.cover(x, y, hasColour ? ' ' : '░', style(DEFAULT, theme.selection));
    if (colour !== NO_COLOUR) {
      const block = overlay & PASTED && !this.hasBlocks ? '▒' : '█';
      const letter = hasSpecies(rule) || !hasColour ? this.letters[states[dot]] : '';
      tiles.fill(x, y, colour, block, isSelected ? theme.selection : DEFAULT);
      if (letter && !(overlay & PASTED)) tiles.label(x, y, letter, style(colour) | BOLD | INVERSE);
    } else if (!isSelected && this.hasJustDied(dot)) tiles.label(x, y, '·', style(theme.border));
    if (overlay & CURSOR)
      tiles.bracket(x, y, colour === NO_COLOUR ? theme.cursorOnCell : colour, colour !== NO_COLOUR);
  }

  drawSquare(x: number, y: number, dot: number): void {
    const { states, overlays, rule, ground } = this.picture;
    const { theme, hasColour } = this.display;
    const state = states[dot];
    const overlay = overlays[dot];
    const letter = hasSpecies(rule) || !hasColour ? this.letters[state] : '';
    const colour = this.cellColour(dot);
    if (overlay & CURSOR) {
      const text = state && hasSpecies(rule) ? `[${letter}` : state && !hasColour ? '@@' : '[]';
      // The cell keeps its own colour under the brackets, so that the cursor hides nothing.
      const textStyle = colour === NO_COLOUR ? style(theme.cursorOnCell) : style(colour) | INVERSE;
      this.surface.write(x, y, [text, textStyle | BOLD]);
    } else if (colour === NO_COLOUR) {
      if (this.drawEmpty(x, y, overlay, this.hasJustDied(dot)))
        this.drawEmpty(x + 1, y, overlay, false);
    } else if (ground && !(overlay & PASTED)) {
      // The second character is left to the ground, which shows as its colour or else its symbol.
      const creature = rule.states[state].isGround ? ' ' : letter;
      const under = canTintGround(this.display) ? '' : this.letters[ground[dot]];
      const selected = overlay ? UNDERLINE : 0;
      const isFilled = hasColour && creature !== ' ';
      this.surface.put(x, y, creature, style(colour) | BOLD | (isFilled ? INVERSE : 0) | selected);
      this.surface.put(x + 1, y, under || ' ', style(this.byState[ground[dot]]) | selected);
    } else if (letter && hasSpecies(rule) && !(overlay & PASTED)) {
      this.surface.write(x, y, [
        `${letter} `,
        style(colour) | BOLD | (hasColour ? INVERSE : 0) | (overlay ? UNDERLINE : 0),
      ]);
    } else {
      const block = overlay & PASTED && !this.hasBlocks ? '▒' : letter || '█';
      this.surface.put(x, y, block, style(colour));
      this.surface.put(x + 1, y, block, style(colour));
    }
  }

  drawHalfBlocks(x: number, y: number, upper: number, lower: number): void {
    const { overlays, states } = this.picture;
    const overlay = overlays[upper] | overlays[lower];
    if (!(states[upper] | states[lower] | (overlay & ~SELECTED)) && (!overlay || !this.hasBlocks)) {
      this.drawEmpty(x, y, overlay, this.hasJustDied(upper) || this.hasJustDied(lower));
    } else if (this.hasBlocks && overlay === CURSOR && !(states[upper] | states[lower])) {
      // The cursor is dotted here, because a solid half block would look like a live cell.
      this.surface.put(
        x,
        y,
        overlays[upper] ? '⠛' : '⣤',
        style(this.display.theme.cursorOnCell) | BOLD,
      );
    } else if (this.hasBlocks) {
      const top = this.topColour(upper);
      const bottom = this.topColour(lower);
      if (top === NO_COLOUR) this.surface.put(x, y, '▄', style(bottom));
      // The terminal's text colour cannot be a background, so the cursor's half is the glyph.
      // So is a creature's half under ground, since some fonts let the background show at the top.
      else if (overlays[lower] & CURSOR || this.isCreatureUnderGround(upper, lower))
        this.surface.put(x, y, '▄', style(bottom, top));
      // The full block leaves a seam in some fonts, which shows in a field of one species.
      // Colouring the background too hides it.
      else if (top === bottom)
        this.surface.put(x, y, '█', style(top, this.fillsBackground ? top : DEFAULT));
      else this.surface.put(x, y, '▀', style(top, bottom === NO_COLOUR ? DEFAULT : bottom));
    } else this.drawPlainHalves(x, y, upper, lower);
  }

  /**
   * Draws a row of braille. Most of a large screen is empty, so blank characters are skipped
   * quickly.
   */
  drawBrailleRow(y: number): void {
    const { picture } = this;
    const states = asPairs(picture.states);
    const overlays = asPairs(picture.overlays);
    const width = picture.grid.width >> 1;
    for (let x = 0; x < width; x++) {
      const upper = 4 * y * width + x;
      const lower = upper + 2 * width;
      const lit = states[upper] | states[upper + width] | states[lower] | states[lower + width];
      const overlaid =
        overlays[upper] | overlays[upper + width] | overlays[lower] | overlays[lower + width];
      if (lit | overlaid) this.drawBraille(x, y, 2 * upper);
    }
  }

  private drawBraille(x: number, y: number, first: number): void {
    const { overlays, states, grid } = this.picture;
    let bits = 0;
    let overlay = 0;
    let colourDot = first;
    let isOnCell = false;
    let liveBits = 0;
    for (let position = 0; position < 8; position++) {
      const dot = first + (position >> 1) * grid.width + (position & 1);
      overlay |= overlays[dot];
      if (!states[dot] && !(overlays[dot] & PASTED)) continue;
      if (overlays[dot] & CURSOR) isOnCell = true;
      if (liveBits === 0 || overlays[dot] & PASTED) colourDot = dot;
      bits |= BRAILLE_BITS[position];
      if (!this.isHistoryMark[states[dot]] || overlays[dot] & PASTED)
        liveBits |= BRAILLE_BITS[position];
    }
    // A character has only one colour, so a History rule's marks are hidden where it has live
    // cells.
    bits = liveBits || bits;
    if (overlay & CURSOR) {
      const { cursor, cursorOnCell } = this.display.theme;
      this.surface.put(
        x,
        y,
        bits ? BRAILLE[bits] : '+',
        style(isOnCell ? cursorOnCell : cursor) | INVERSE,
      );
    } else if (bits)
      this.surface.put(
        x,
        y,
        BRAILLE[bits],
        this.styleWithSelection(this.cellColour(colourDot), overlay),
      );
    else this.drawEmpty(x, y, overlay, false);
  }

  /** Draws two cells as one character on a terminal that cannot colour the halves separately. */
  private drawPlainHalves(x: number, y: number, upper: number, lower: number): void {
    const { overlays, states } = this.picture;
    const { theme, characterSet, hasColour } = this.display;
    const overlay = overlays[upper] | overlays[lower];
    if (overlay & CURSOR) {
      const isOnCell = states[overlays[upper] & CURSOR ? upper : lower] !== 0;
      return this.surface.put(
        x,
        y,
        isOnCell ? '@' : '+',
        style(isOnCell ? theme.cursorOnCell : theme.cursor) | INVERSE | BOLD,
      );
    }
    const [top, bottom] = [this.cellColour(upper), this.cellColour(lower)];
    const both = characterSet === 'ascii' ? '8' : '█';
    const shape = top === NO_COLOUR ? '▄' : bottom === NO_COLOUR ? '▀' : both;
    const letter =
      top === NO_COLOUR ? this.letters[states[lower]].toLowerCase() : this.letters[states[upper]];
    // A selected half block is underlined, because in reverse video the dead half would look alive.
    const isUnderlined = overlay && !hasColour && !letter && characterSet !== 'ascii';
    const textStyle = isUnderlined
      ? PLAIN | UNDERLINE
      : this.styleWithSelection(top === NO_COLOUR ? bottom : top, overlay);
    this.surface.put(x, y, letter || shape, textStyle);
  }

  /**
   * Draws the selection or a dead cell's trail on an empty character. Returns whether it is
   * selected.
   */
  private drawEmpty(x: number, y: number, overlay: number, hasJustDied: boolean): boolean {
    const { theme, hasColour } = this.display;
    if (overlay & SELECTED)
      this.surface.put(
        x,
        y,
        hasColour ? ' ' : '░',
        hasColour ? style(DEFAULT, theme.selection) : PLAIN,
      );
    else if (hasJustDied) this.surface.put(x, y, '·', style(theme.border));
    return (overlay & SELECTED) !== 0;
  }

  private isCreatureUnderGround(upper: number, lower: number): boolean {
    const { rule, states } = this.picture;
    return (
      !!rule.states[states[upper]].isGround &&
      states[lower] > 0 &&
      !rule.states[states[lower]].isGround
    );
  }

  private hasJustDied(dot: number): boolean {
    return this.picture.ages[dot] === JUST_DIED && this.picture.rule.states.length === 2;
  }

  private styleWithSelection(colour: Colour, overlay: number): number {
    if (!this.display.hasColour) return overlay ? PLAIN | INVERSE : PLAIN;
    return style(colour, overlay & SELECTED ? this.display.theme.selection : DEFAULT);
  }

  cellColour(dot: number): Colour {
    const { states, ages, overlays } = this.picture;
    if (overlays[dot] & PASTED) return this.display.theme.paste;
    if (!states[dot]) return NO_COLOUR;
    if (this.picture.labels?.[dot]?.sign === SIGNS.wrong) return this.display.theme.error;
    const colour = this.byState[states[dot]];
    return colour === NO_COLOUR ? this.byAge[ages[dot]] : colour;
  }

  /** Returns a dot's visible colour. From the top, the layers are cursor, cell, selection and ground. */
  private topColour(dot: number): Colour {
    const { states, overlays, rule } = this.picture;
    const { theme } = this.display;
    const isGround = rule.states[states[dot]].isGround && !(overlays[dot] & PASTED);
    if (isGround && overlays[dot]) return overlays[dot] & CURSOR ? theme.cursor : theme.selection;
    if (overlays[dot] & CURSOR)
      return states[dot] || overlays[dot] & PASTED ? theme.cursorOnCell : theme.cursor;
    const colour = this.cellColour(dot);
    return colour === NO_COLOUR && overlays[dot] & SELECTED ? theme.selection : colour;
  }
}
