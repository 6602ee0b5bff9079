// Finds rows of cells in printed text, whatever their style. It proposes; the caller decides.
import { InputError } from '../../core/errors';
import type { Rule } from '../../core/rule';
import { cellSymbols, doSpacesSeparate, type TextRow } from '../grid/rows';
import { CELL_WORDS, DEAD, LIVE } from '../grid/symbols';
import { columnStyles } from './columns';
import { fieldStyles } from './fields';
import { BREAK, GlyphTable, screensOf } from './glyphs';
import { type LineRewrite, lineRewritesOf } from './line-rewrites';
import type { RowStyle } from './style';
import { commonestFirst, escaped, isUniform, sampleOf } from './tally';

/** Rows with nothing between them. */
export interface Block {
  /** The line of the first. */
  readonly line: number;
  /** The text since the last block. */
  readonly above: string;
  /** A glyph for each cell. */
  readonly rows: readonly string[];
}

export interface PrintedLayout {
  readonly blocks: readonly Block[];
  /** The text after the last block. */
  readonly below: string;
  /** The glyphs that its rows are made of. */
  readonly symbols: readonly string[];
  /** What was passed over on the rows' own lines. */
  readonly decoration: string;
  readonly notes: readonly string[];
  /** It is read as a pattern file would be, so its rows may differ in length. */
  readonly isPlain: boolean;
  /** Its lines were filled out with spaces, so a blank row may be only an empty line. */
  readonly isPadded: boolean;
  /** Of the different lines that have no words or numbers, the share that it reads as rows. */
  readonly share: number;
}

interface Weighed {
  readonly layout: PrintedLayout;
  readonly lines: ReadonlySet<number>;
  /** How much it accounts for: see `weightOf`. */
  readonly weight: number;
  /** Some of its rows share their line with a prompt or a remark. */
  readonly usesWords: boolean;
}

/** Styles are told apart by how they do on so many lines. */
const LINES_OF_TRIAL = 3000;
const MIN_SHARE = 0.25;
const DEFAULT_MAX_SYMBOLS = 4;
/** A few headings that look like rows must not outweigh a pattern as small as a blinker. */
const STRAY_LINES = 2;

/** The plausible layouts, with the one that accounts for most first. `rules` may be meant. */
export function layoutsOf(
  text: string,
  rules: readonly Rule[],
  glyphs: GlyphTable,
  symbolsGiven: number = 0,
): PrintedLayout[] {
  const mostSymbols = Math.max(
    DEFAULT_MAX_SYMBOLS,
    symbolsGiven,
    ...rules.map(({ states }) => states.length),
  );
  const cellWords = [
    ...CELL_WORDS,
    ...rules.flatMap(({ states }) => states.map(({ name }) => name)),
  ];
  const views = screensOf(text, glyphs).flatMap((screen) => lineRewritesOf(screen, cellWords));
  const trials = views.flatMap((view) => {
    const start = view.lines.slice(0, LINES_OF_TRIAL);
    const plain = plainStyle(start, rules);
    const styles = [
      ...(view.isPadded ? [] : [plain]),
      ...columnStyles(start, Math.min(mostSymbols, 16)),
      ...(view.isPadded ? [] : fieldStyles(start, mostSymbols, glyphs)),
    ];
    return styles.flatMap((style) => {
      const trial = (amongWords: boolean): Weighed & { whole(): PrintedLayout } => {
        const lay = (lines: readonly TextRow[]): Weighed =>
          laidOut({ ...view, lines }, style, amongWords, style === plain);
        const tried = lay(start);
        const isAll = start.length === view.lines.length;
        return { ...tried, whole: () => (isAll ? tried : lay(view.lines)).layout };
      };
      const lenient = trial(true);
      return lenient.usesWords ? [lenient, trial(false)] : [lenient];
    });
  });
  const seen = new Set<string>();
  const isNew = ({ layout: { blocks, isPadded } }: Weighed): boolean => {
    const key = isPadded + blocks.map(({ rows }) => rows.join('\n')).join('\f');
    return blocks.length > 0 && !seen.has(key) && !!seen.add(key);
  };
  return trials
    .filter(isSubstantial)
    .filter((trial) => !trials.some((other) => outweighs(other, trial)))
    .sort((a, b) => b.weight - a.weight)
    .filter(isNew)
    .map(({ whole }) => whole());
}

/** Lines that are all alike are a ruler or a message in a loop, unless they are an empty grid. */
function isSubstantial({ layout: { blocks, symbols, share, isPlain }, weight }: Weighed): boolean {
  const isEmptyGrid = symbols.length === 1 && blocks.some(({ rows }) => rows.length > 2);
  return share >= MIN_SHARE && (weight > 0 || isPlain || isEmptyGrid);
}

/** A layout must not pass by reading only part of the grids, or only their decoration. */
function outweighs(other: Weighed, one: Weighed): boolean {
  if (other.weight * 0.75 <= one.weight + STRAY_LINES) return false;
  return other.weight * 0.2 > one.weight || [...one.lines].some((line) => other.lines.has(line));
}

const mayBeRow = (text: string): boolean =>
  text.length > 4 && !/[a-z]{2}|[2-9]/.test(text) && !isUniform(text.trim());

function laidOut(
  view: LineRewrite,
  style: RowStyle,
  amongWords: boolean,
  isPlain: boolean,
): Weighed {
  const blocks: (Block & { rows: string[] })[] = [];
  const lines = new Set<number>();
  const printed: string[][] = [];
  const symbols: string[] = [];
  let between: string[] = [];
  let usesWords = false;
  const [inRows, elsewhere] = [new Set<string>(), new Set<string>()];
  for (const { text, line, label = '' } of view.lines) {
    const isBarred = text.endsWith(BREAK);
    const whole = isBarred ? null : style.read(text);
    const part = whole === null && amongWords && !isBarred ? style.readAmongWords?.(text) : null;
    const cells = whole ?? part?.cells;
    if (part) usesWords = true;
    if (part?.isAfterPrompt) between.push(text.replace(/[^\p{L}\d]*$/u, ''));
    if (cells === undefined) {
      between.push(text);
      if (mayBeRow(text)) elsewhere.add(text);
      continue;
    }
    if (between.length > 0 || blocks.length === 0) {
      blocks.push({ line, above: between.join('\n'), rows: [] });
      printed.push([]);
    }
    blocks[blocks.length - 1].rows.push(cells);
    between = [];
    if (mayBeRow(text) || inRows.size === 0) inRows.add(label + text);
    for (let x = 0; x < cells.length; x++) if (!symbols.includes(cells[x])) symbols.push(cells[x]);
    const isRuler = !label && isUniform(cells) && (!!part || isUniform(text.trim()));
    if (isRuler || blocks.length > LINES_OF_TRIAL) continue;
    lines.add(line);
    printed[printed.length - 1].push(`${label}\n${text}`);
  }
  const layout = {
    blocks,
    below: between.join('\n'),
    symbols,
    decoration: `${style.decoration ?? ''}${usesWords ? ' words' : ''}`,
    notes: [...view.notes, ...style.notes],
    isPlain,
    isPadded: !!view.isPadded,
    share: inRows.size / (inRows.size + elsewhere.size),
  };
  return { layout, lines, usesWords, weight: weightOf(blocks, printed) };
}

/** How many different lines it reads as rows of a grid. Rulers, which are all alike, add nothing. */
function weightOf(blocks: readonly Block[], printed: readonly (readonly string[])[]): number {
  const [usualGap] = commonestFirst(blocks.slice(1).map(({ above }) => above));
  const isRuled = !/\p{L}/u.test(usualGap);
  const inGrids = (_: unknown, at: number): boolean => isRuled || blocks[at].rows.length > 1;
  if (new Set(blocks.filter(inGrids).flatMap(({ rows }) => rows)).size < 2) return 0;
  return new Set(printed.filter(inGrids).flat()).size;
}

/** The rows of a pattern file, which need not be of one length. */
function plainStyle(lines: readonly TextRow[], rules: readonly Rule[]): RowStyle {
  const symbols =
    LIVE + DEAD + rules.flatMap(({ states }) => states.map(({ symbol }) => symbol)).join('');
  const onlyCells = new RegExp(`^[${escaped(symbols)}\\s,;]*$`);
  const isOne = (text: string): boolean => onlyCells.test(text) && /\S/.test(text);
  const sample = sampleOf(lines, (text) => isOne(text) && !isUniform(text.trim()));
  const isSpaced = (text: string): boolean => /^(\S )+\S$/.test(text.trim());
  const spacesSeparate = sample.every(isSpaced) || sample.some(doSpacesSeparate);
  return {
    read(text): string | null {
      if (!spacesSeparate && /^[ \t]+$/.test(text)) return text;
      try {
        return isOne(text) ? cellSymbols({ text, line: 0 }, spacesSeparate) : null;
      } catch (error) {
        if (error instanceof InputError) return null;
        throw error;
      }
    },
    notes: [],
  };
}
