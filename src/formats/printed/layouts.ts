// Finds rows of cells in text that a program printed, in whatever style. The text is rendered as a
// terminal would show it (glyphs.ts) and normalised in several ways (line-rewrites.ts), and each
// version is read in several row styles (columns.ts, fields.ts). Each plausible result is a layout,
// and the caller chooses among them. A "ruler" is a line of one repeated character, such as a
// border, and a "label" is a row number that was removed from the start of a line.
import { CHECK } from '../../core/check-constants';
import { InputError } from '../../core/errors';
import type { Rule } from '../../core/rule';
import { cellSymbols, doSpacesSeparate, type TextRow } from '../grid/rows';
import { CELL_WORDS, DEAD, LIVE } from '../grid/symbols';
import { columnStyles } from './columns';
import { fieldStyles } from './fields';
import { BREAK, GlyphTable, screensOf } from './glyphs';
import { type LineRewrite, lineRewritesOf } from './line-rewrites';
import { commonestFirst, escapeForCharacterClass, isUniform, sampleOf } from './sampling';
import type { RowStyle } from './style';

/** Consecutive rows of cells, with no other text between them. */
export interface Block {
  /** The line number of the first row. */
  readonly line: number;
  /** The text between the previous block and this one. */
  readonly above: string;
  /** Each row has one glyph for each cell. */
  readonly rows: readonly string[];
}

export interface PrintedLayout {
  readonly blocks: readonly Block[];
  /** The text after the last block. */
  readonly below: string;
  /** The glyphs that the rows are made of. */
  readonly symbols: readonly string[];
  /** The frame and separator characters that were skipped on the rows' own lines. */
  readonly decoration: string;
  /** True if some rows share their line with a prompt or a remark, which was skipped too. */
  readonly hasTextBesideRows: boolean;
  readonly notes: readonly string[];
  /** True if the text was read as a pattern file would be, so its rows may differ in length. */
  readonly isPlain: boolean;
  /** True if short lines were padded with spaces, so a blank row may be only an empty line. */
  readonly isPadded: boolean;
  /** The share of the distinct row-like lines (see `mayBeRow`) that were read as rows. */
  readonly share: number;
}

interface ScoredLayout {
  readonly layout: PrintedLayout;
  /** The numbers of the lines that were read as rows, apart from rulers. */
  readonly lines: ReadonlySet<number>;
  /** How much of the text the layout accounts for. See `weightOf`. */
  readonly weight: number;
}

/** A layout that has been scored on the first lines of the text alone, which is much quicker. */
interface Candidate extends ScoredLayout {
  readAllLines(): PrintedLayout;
}

/**
 * Lists the plausible layouts, starting with the one that accounts for most of the text. `rules`
 * are the candidate rules, whose symbols and state names may appear as cells. `symbolsGiven` is
 * the number of cell symbols that the user has specified.
 */
export function layoutsOf(
  text: string,
  rules: readonly Rule[],
  glyphs: GlyphTable,
  symbolsGiven: number = 0,
): PrintedLayout[] {
  const maxSymbols = Math.max(
    CHECK.symbolsGuessed,
    symbolsGiven,
    ...rules.map(({ states }) => states.length),
  );
  const cellWords = [
    ...CELL_WORDS,
    ...rules.flatMap(({ states }) => states.map(({ name }) => name)),
  ];
  const rewrites = screensOf(text, glyphs).flatMap((screen) => lineRewritesOf(screen, cellWords));
  const candidates = rewrites.flatMap((rewrite) => {
    const firstLines = rewrite.lines.slice(0, CHECK.linesCompared);
    const plain = plainStyle(firstLines, rules);
    const styles = [
      ...(rewrite.isPadded ? [] : [plain]),
      ...columnStyles(firstLines, Math.min(maxSymbols, CHECK.symbolsInColumns)),
      ...(rewrite.isPadded ? [] : fieldStyles(firstLines, maxSymbols, glyphs)),
    ];
    return styles.flatMap((style) => candidatesOf(rewrite, style, style === plain));
  });
  const plausible = candidates
    .filter(isSubstantial)
    .filter((candidate) => !candidates.some((other) => isFragmentOf(candidate, other)))
    .sort((a, b) => b.weight - a.weight);
  return withoutDuplicates(plausible).map(({ readAllLines }) => readAllLines());
}

/**
 * Reads the text in one style. What looks like a row beside other text may be only part of a
 * sentence, so if there are such rows, a second candidate leaves them out.
 */
function candidatesOf(rewrite: LineRewrite, style: RowStyle, isPlain: boolean): Candidate[] {
  const beginning = { ...rewrite, lines: rewrite.lines.slice(0, CHECK.linesCompared) };
  const isShort = rewrite.lines.length <= CHECK.linesCompared;
  const candidate = (allowsTextBesideRows: boolean): Candidate => {
    const read = (text: LineRewrite): ScoredLayout =>
      readLayout(text, style, allowsTextBesideRows, isPlain);
    const scored = read(beginning);
    return { ...scored, readAllLines: () => (isShort ? scored : read(rewrite)).layout };
  };
  const first = candidate(true);
  return first.layout.hasTextBesideRows ? [first, candidate(false)] : [first];
}

/** Several styles often find the same rows, and then only the first is kept. */
function withoutDuplicates(candidates: readonly Candidate[]): Candidate[] {
  const byRows = new Map<string, Candidate>();
  for (const candidate of candidates) {
    const { blocks, isPadded } = candidate.layout;
    const key = isPadded + blocks.map(({ rows }) => rows.join('\n')).join('\f');
    if (!byRows.has(key)) byRows.set(key, candidate);
  }
  return [...byRows.values()];
}

/**
 * Rejects layouts that read too little. Identical lines are a ruler or a repeated message, unless
 * they form an empty grid.
 */
function isSubstantial({
  layout: { blocks, symbols, share, isPlain },
  weight,
}: ScoredLayout): boolean {
  if (blocks.length === 0) return false;
  const isEmptyGrid = symbols.length === 1 && blocks.some(({ rows }) => rows.length > 2);
  return share >= CHECK.styleShare && (weight > 0 || isPlain || isEmptyGrid);
}

/**
 * Tests whether `one` shares lines with `other` but reads far fewer, and so has found only a
 * fragment of the grids.
 */
function isFragmentOf(one: ScoredLayout, other: ScoredLayout): boolean {
  if (other.weight * CHECK.rivalShare <= one.weight + CHECK.strayLines) return false;
  return [...one.lines].some((line) => other.lines.has(line));
}

/**
 * A line looks like a row if it is not very short or uniform, and has no lower-case words and no
 * digits above 1. Capitals are allowed, because they often stand for cells.
 */
const mayBeRow = (text: string): boolean =>
  text.length > 4 && !/[a-z]{2}|[2-9]/.test(text) && !isUniform(text.trim());

/** Reads every line in one style, and groups the rows into blocks. */
function readLayout(
  rewrite: LineRewrite,
  style: RowStyle,
  allowsTextBesideRows: boolean,
  isPlain: boolean,
): ScoredLayout {
  const blocks: (Block & { rows: string[] })[] = [];
  const lines = new Set<number>();
  // The text of the rows as printed, with their labels.
  const printed = new Set<string>();
  const symbols: string[] = [];
  let between: string[] = [];
  let hasTextBesideRows = false;
  const rowLikeRead = new Set<string>();
  const rowLikeSkipped = new Set<string>();
  for (const { text, line, label = '' } of rewrite.lines) {
    const endsInBreak = text.endsWith(BREAK);
    const whole = endsInBreak ? null : style.read(text);
    const part =
      whole === null && allowsTextBesideRows && !endsInBreak ? style.readEmbedded?.(text) : null;
    const cells = whole ?? part?.cells;
    if (part) hasTextBesideRows = true;
    if (part?.isAfterPrompt) between.push(text.replace(/[^\p{L}\d]*$/u, ''));
    if (cells === undefined) {
      between.push(text);
      if (mayBeRow(text)) rowLikeSkipped.add(text);
      continue;
    }
    if (between.length > 0 || blocks.length === 0) {
      blocks.push({ line, above: between.join('\n'), rows: [] });
    }
    blocks[blocks.length - 1].rows.push(cells);
    between = [];
    // The first row always counts. Otherwise a narrow or empty grid, none of whose rows passes
    // `mayBeRow`, would get no share and be rejected.
    if (mayBeRow(text) || rowLikeRead.size === 0) rowLikeRead.add(label + text);
    for (let x = 0; x < cells.length; x++) if (!symbols.includes(cells[x])) symbols.push(cells[x]);
    const isRuler = !label && isUniform(cells) && (!!part || isUniform(text.trim()));
    // A text with this many blocks is being read whole, and its score will not be used. Collecting
    // more lines for the score would only take memory.
    if (isRuler || blocks.length > CHECK.linesCompared) continue;
    lines.add(line);
    printed.add(`${label}\n${text}`);
  }
  const layout = {
    blocks,
    below: between.join('\n'),
    symbols,
    decoration: style.decoration ?? '',
    hasTextBesideRows,
    notes: [...rewrite.notes, ...style.notes],
    isPlain,
    isPadded: !!rewrite.isPadded,
    share: rowLikeRead.size / (rowLikeRead.size + rowLikeSkipped.size),
  };
  return { layout, lines, weight: weightOf(blocks, printed) };
}

/** Counts the distinct lines that are read as rows. A layout whose rows are all alike has none. */
function weightOf(blocks: readonly Block[], printed: ReadonlySet<string>): number {
  return new Set(blocks.flatMap(({ rows }) => rows)).size < 2 ? 0 : printed.size;
}

/** Makes the style of a plain pattern file, whose rows may differ in length. */
function plainStyle(lines: readonly TextRow[], rules: readonly Rule[]): RowStyle {
  const symbols =
    LIVE + DEAD + rules.flatMap(({ states }) => states.map(({ symbol }) => symbol)).join('');
  const onlyCells = new RegExp(`^[${escapeForCharacterClass(symbols)}\\s,;]*$`);
  const isRow = (text: string): boolean => onlyCells.test(text) && /\S/.test(text);
  const sample = sampleOf(lines, (text) => isRow(text) && !isUniform(text.trim()));
  const isSpaced = (text: string): boolean => /^(\S )+\S$/.test(text.trim());
  const spacesSeparate = sample.every(isSpaced) || sample.some(doSpacesSeparate);
  return {
    read(text): string | null {
      if (!spacesSeparate && /^[ \t]+$/.test(text)) return text;
      try {
        return isRow(text) ? cellSymbols({ text, line: 0 }, spacesSeparate) : null;
      } catch (error) {
        if (error instanceof InputError) return null;
        throw error;
      }
    },
    notes: [],
  };
}

/**
 * Lists the ways to group a layout's rows into blocks, likeliest first. Some programs print a
 * separator, such as a ruled or empty line, between the rows of a grid. If this one seems to, the
 * first way joins the blocks across that separator. The last way leaves them as they are.
 */
export function groupingsOf({ blocks }: PrintedLayout): (readonly Block[])[] {
  const [between] = commonestFirst(blocks.slice(1).map(({ above }) => above));
  const rows = blocks.reduce((sum, block) => sum + block.rows.length, 0);
  // With separators between the rows, most blocks would have a single row.
  if (blocks.length < 3 || rows > 1.5 * blocks.length) return [blocks];
  const joined: (Block & { rows: string[] })[] = [];
  for (const block of blocks) {
    if (block.above === between && joined.length > 0) joined.at(-1)?.rows.push(...block.rows);
    else joined.push({ ...block, rows: [...block.rows] });
  }
  return [joined, blocks];
}
