// A single grid in one of the styles that programs print: in a frame, numbered, or in words.
import { RunListBuilder } from '../../core/cells/run-list';
import type { Rule } from '../../core/rule';
import { GlyphTable } from '../printed/glyphs';
import { layoutsOf, type PrintedLayout } from '../printed/layouts';
import { acrossRulers } from '../printed/rulers';
import type { TextGrid } from './rows';
import { conventionalState } from './symbols';

const LONGEST_TEXT = 2 ** 18;

/** With no steps to go by, only customary symbols count, and every line must be accounted for. */
export function readStyledGrid(bytes: Buffer, rule: Rule): TextGrid | null {
  if (bytes.length > LONGEST_TEXT) return null;
  const glyphs = new GlyphTable();
  const layouts = layoutsOf(bytes.toString(), [rule], glyphs).filter(
    ({ isPlain, isPadded, notes }) => !isPadded && (!isPlain || notes.length > 0),
  );
  for (const layout of layouts.slice(0, 1)) {
    const states = layout.symbols.map(
      (glyph) => conventionalState(glyphs.nameOf(glyph), rule) ?? -1,
    );
    const [blocks] = [...acrossRulers(layout.blocks), layout.blocks];
    const isClear =
      !states.includes(-1) && states.length > 1 && new Set(states).size === states.length;
    if (!isClear || blocks.length > 1 || !isAllAccountedFor(layout)) continue;
    const { rows } = blocks[0];
    if (rows.length < 2) continue;
    const builder = new RunListBuilder();
    rows.forEach((row, y) =>
      [...row].forEach((glyph, x) => {
        const state = states[layout.symbols.indexOf(glyph)];
        if (state > 0) builder.add(x, y, 1, state);
      }),
    );
    return { cells: builder.build(), width: rows[0].length, height: rows.length };
  }
  return null;
}

/** What is not a row is a ruler or, above the rows, a title or column numbers. A frame holds no slip. */
function isAllAccountedFor({ blocks, below, symbols, decoration }: PrintedLayout): boolean {
  const isRuler = (text: string): boolean =>
    /^[\s+=#*|[\]\u2500-\u257f-]*$/.test(text) &&
    !symbols.some((glyph) => /[#*]/.test(glyph) && text.includes(glyph));
  const isHeading = (text: string): boolean =>
    /[a-z]{3}|0\W*1\W*2|1\W*2\W*3|a\W+b\W+c/i.test(text) && !/[.,].*[.,]|(\S)\1\1/.test(text);
  return (
    blocks[0].above.split('\n').every((text) => isRuler(text) || isHeading(text)) &&
    below.split('\n').every(isRuler) &&
    /^[\s|│║#[\],'":]*$/.test(decoration)
  );
}
