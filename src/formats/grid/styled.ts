// Reads one grid in a style that programs print: inside a border, with numbered rows and columns,
// or with words for cells. It reuses the layout detection in ../printed/.
import { RunListBuilder } from '../../core/cells/run-list';
import type { Rule } from '../../core/rule';
import { GlyphTable } from '../printed/glyphs';
import { groupingsOf, layoutsOf, type PrintedLayout } from '../printed/layouts';
import type { TextGrid } from './rows';
import { conventionalState } from './symbols';

const MAX_TEXT_BYTES = 2 ** 18;

/**
 * Returns null unless the grid is unambiguous. With only one generation, the symbols' meanings
 * cannot be inferred from how they evolve, so only conventional symbols are accepted.
 */
export function readStyledGrid(bytes: Buffer, rule: Rule): TextGrid | null {
  if (bytes.length > MAX_TEXT_BYTES) return null;
  const glyphs = new GlyphTable();
  const layout = layoutsOf(bytes.toString(), [rule], glyphs).find(
    ({ isPlain, isPadded, notes }) => !isPadded && (!isPlain || notes.length > 0),
  );
  if (!layout) return null;
  const states = layout.symbols.map((glyph) => conventionalState(glyphs.nameOf(glyph), rule) ?? -1);
  const [blocks] = groupingsOf(layout);
  const isUnambiguous =
    !states.includes(-1) && states.length > 1 && new Set(states).size === states.length;
  if (!isUnambiguous || blocks.length > 1 || !hasOnlyKnownDecoration(layout)) return null;
  const { rows } = blocks[0];
  if (rows.length < 2) return null;
  const builder = new RunListBuilder();
  rows.forEach((row, y) =>
    [...row].forEach((glyph, x) => {
      const state = states[layout.symbols.indexOf(glyph)];
      if (state > 0) builder.add(x, y, 1, state);
    }),
  );
  return { cells: builder.build(), width: rows[0].length, height: rows.length };
}

/**
 * Checks that every line outside the grid is a horizontal border or, above the rows, a title or
 * column numbers, and that the side decoration is only borders and punctuation. Without this, a row
 * with a typo could be taken for decoration and silently dropped.
 */
function hasOnlyKnownDecoration(layout: PrintedLayout): boolean {
  const { blocks, below, symbols, decoration, hasTextBesideRows } = layout;
  const isRuler = (text: string): boolean =>
    /^[\s+=#*|[\]\u2500-\u257f-]*$/.test(text) &&
    !symbols.some((glyph) => /[#*]/.test(glyph) && text.includes(glyph));
  // A heading has a word or column labels (0 1 2, 1 2 3, a b c), and nothing that resembles cells.
  const isHeading = (text: string): boolean =>
    /[a-z]{3}|0\W*1\W*2|1\W*2\W*3|a\W+b\W+c/i.test(text) && !/[.,].*[.,]|(\S)\1\1/.test(text);
  return (
    blocks[0].above.split('\n').every((text) => isRuler(text) || isHeading(text)) &&
    below.split('\n').every(isRuler) &&
    !hasTextBesideRows &&
    /^[\s|│║#[\],'":]*$/.test(decoration)
  );
}
