// The first stage of checking (see ../check.ts): lists every plausible way
// to read a transcript as a series of grids. An interpretation combines
// four choices: which characters are cells (a layout, from formats/printed), where each grid starts
// and ends (sequences.ts), what border to strip (borders.ts), and which state each symbol stands
// for (meanings.ts). Those that need the fewest guesses are tried first.
import { CHECK } from '../../core/check-constants';
import { InputError, LimitError, withErrorContext } from '../../core/errors';
import { type Size } from '../../core/geometry';
import { formatThousands } from '../../core/numbers';
import { liveRule, type Rule } from '../../core/rule';
import { defaultGame, gameNamedIn } from '../../formats/grid/species';
import { GlyphTable } from '../../formats/printed/glyphs';
import { type Block, layoutsOf, type PrintedLayout } from '../../formats/printed/layouts';
import { LIFE, parseRule } from '../../rules/registry';
import { splitSuffix } from '../../rules/suffix';
import { liveBox, sameSize, type StateGrid } from '../grid';
import type { CheckOptions } from '../options';
import { type Border, bordersOf, withoutBorder } from './borders';
import { withCoverage } from './coverage';
import { countGiven, type Meaning, meaningsOf } from './meanings';
import { generationsIn, ofSeveralSizes, onPlane, type Sequence, sequencesOf } from './sequences';

export interface Interpretation {
  readonly rule: Rule;
  /** Null for grids that lie on the plane. */
  readonly size: Size | null;
  readonly blocks: readonly Block[];
  /** Returns the grid for one of the blocks, which is built on first use. */
  gridAt(index: number): StateGrid;
  readonly symbols: readonly { readonly name: string; readonly state: number }[];
  readonly notes: readonly string[];
  /** True if it leaves out lines that look like rows. See coverage.ts. */
  readonly isPartial: boolean;
  /** True if blank cells were added to the text, so that a grid that was cut off looks whole. */
  readonly isPadded: boolean;
  /** True if an outer ring of empty cells was taken for a frame. */
  readonly hasEmptyFrame?: boolean;
  /** True if it skips enough rows to make a whole grid. */
  readonly skipsRows?: boolean;
  /** The aspects that were guessed, and that the user may be asked to confirm. */
  readonly guesses: readonly ('symbols' | 'size' | 'border')[];
}

const RULE_LINE = /^[!# \t]*rule[ \t]*[:=][ \t]*(\S+)[ \t]*$/im;

/**
 * Lists the candidate rules: the one that the user chose, or else that of the start or of a `rule:`
 * line, or else Life and the games with species. Livestock has two handouts, so both are tried.
 */
function rulesFor(text: string, { rule, startRule }: CheckOptions): Rule[] {
  if (rule) return [rule];
  const stated = startRule ?? ruleStatedIn(text);
  // A game's name is only a candidate, since "Pasture" may be the program's word for its board.
  const rules = stated
    ? [stated]
    : [...new Set([LIFE, gameNamedIn(text.slice(0, CHECK.charactersSampled)), defaultGame()])];
  const hasLivestock = rules.some(({ name }) => name === defaultGame().name);
  return hasLivestock ? [...rules, parseRule('HungryLivestock')] : rules;
}

function ruleStatedIn(text: string): Rule | undefined {
  const named = RULE_LINE.exec(text);
  if (!named) return undefined;
  const line = text.slice(0, named.index).split('\n').length;
  return withErrorContext(`line ${line}`, () => parseRule(splitSuffix(named[1]).ruleText));
}

/** Lists the interpretations, likeliest first, and the first obstacle that ruled out another. */
export function interpretationsOf(
  text: string,
  options: CheckOptions,
): { interpretations: Interpretation[]; obstacle?: InputError } {
  const rules = rulesFor(text, options).map(liveRule);
  const glyphs = new GlyphTable();
  const found: Interpretation[] = [];
  const ofAnySize: Interpretation[] = [];
  let obstacle: InputError | undefined;
  for (const layout of layoutsOf(text, rules, glyphs, countGiven(options))) {
    const context = { layout, rules, glyphs, options };
    if (options.edges === null || (!options.edges && !options.size && layout.isPlain))
      found.push(...planeInterpretations(context));
    if (options.edges === null) continue;
    for (const sequence of sequencesOf(layout, (options.size ?? options.start)?.height)) {
      if (sequence instanceof InputError) obstacle ??= sequence;
      else found.push(...boardInterpretations(context, sequence));
    }
    ofAnySize.push(...resizingInterpretations(context));
  }
  const interpretations = [...withCoverage(found).sort(byLikelihood), ...ofAnySize];
  return { interpretations, obstacle };
}

/** Puts whole readings of several grids first, then the fewest guesses, then boards before planes. */
const byLikelihood = (a: Interpretation, b: Interpretation): number =>
  Number(a.blocks.length < 2) - Number(b.blocks.length < 2) ||
  Number(a.isPartial) - Number(b.isPartial) ||
  a.guesses.length - b.guesses.length ||
  Number(!a.size) - Number(!b.size);

interface TranscriptContext {
  readonly layout: PrintedLayout;
  readonly rules: readonly Rule[];
  readonly glyphs: GlyphTable;
  readonly options: CheckOptions;
}

const widthOf = (blocks: readonly Block[]): number =>
  blocks.reduce(
    (most, { rows }) => rows.reduce((wide, row) => Math.max(wide, row.length), most),
    0,
  );

/** If every second column is blank, those columns are more likely gaps than cells. */
const hasGapColumns = (blocks: readonly Block[]): boolean =>
  [/^(. )*.?$/, /^( .)* ?$/].some((gaps) =>
    blocks.slice(0, CHECK.stepsCompared).every(({ rows }) => rows.every((row) => gaps.test(row))),
  );

/**
 * Interprets a sequence as a bounded board, with each possible border and meaning of the symbols.
 */
function boardInterpretations(context: TranscriptContext, sequence: Sequence): Interpretation[] {
  const { layout, options } = context;
  const { blocks } = sequence;
  const [width, height] = [widthOf(blocks), blocks[0].rows.length];
  if (width * height > CHECK.cellsPerGrid) {
    const limit = formatThousands(CHECK.cellsPerGrid);
    throw new LimitError(`line ${blocks[0].line}: the grid is past the limit of ${limit} cells`);
  }
  const isRagged = blocks.some(({ rows }) => rows.some((row) => row.length < width));
  const sizeWithin = ({ top, bottom, left, right }: Border): Size => ({
    width: width - left - right,
    height: height - top - bottom,
  });
  let borders = bordersOf(blocks, width, layout.isPadded);
  const givenSize = options.size;
  const expected = givenSize ?? options.start;
  // The expected width shows how many trailing cells were left off the rows.
  if (expected && (layout.isPadded || isRagged)) {
    borders = borders.map((one) => ({
      ...one,
      right: Math.min(one.right, width - one.left - expected.width),
    }));
  }
  const fitting = borders.filter((one) => expected && sameSize(sizeWithin(one), expected));
  if (givenSize && fitting.length > 0) borders = fitting;
  // Grids of one row may really be the rows of taller grids, with text between them.
  const mayBeLooseRows = height === 1 && blocks.length > 2;
  const isSizeGuessed =
    sequence.isGuessed ||
    layout.share < CHECK.leastShare ||
    (fitting.length === 0 &&
      (layout.isPadded || isRagged || mayBeLooseRows || hasGapColumns(blocks)));
  return [...new Set([...fitting, ...borders])].flatMap((border) => {
    const rowsAt = (index: number): string[] => withoutBorder(blocks[index].rows, border, width);
    return withMeanings(context, sequence, rowsAt, sizeWithin(border)).map((one) => ({
      ...one,
      notes: [...new Set([...one.notes, ...(border.note ? [border.note] : [])])],
      hasEmptyFrame: one.symbols.some(({ name, state }) => name === border.ring && state === 0),
      guesses: [
        ...one.guesses,
        ...(isSizeGuessed ? (['size'] as const) : []),
        ...(border.isGuessed && !fitting.includes(border) ? (['border'] as const) : []),
      ],
    }));
  });
}

/** Interprets grids of several sizes as several boards and, if edges were not given, as the plane. */
function resizingInterpretations(context: TranscriptContext): Interpretation[] {
  const sequence = ofSeveralSizes(context.layout);
  if (!sequence) return [];
  const rowsAt = (index: number): readonly string[] => sequence.blocks[index].rows;
  const size = { width: rowsAt(0)[0].length, height: rowsAt(0).length };
  const { edges, size: givenSize, start, steps } = context.options;
  const mayGrow = !edges && !givenSize && !(start && steps);
  return [size, ...(mayGrow ? [null] : [])]
    .flatMap((one) => withMeanings(context, sequence, rowsAt, one))
    .filter(({ guesses }) => guesses.length === 0);
}

/**
 * Interprets the blocks as patterns on the infinite plane. Unless the options ask for the plane,
 * this applies only to the output of `run --print`: numbered grids, cropped to their live cells.
 */
function planeInterpretations(context: TranscriptContext): Interpretation[] {
  const sequence = onPlane(context.layout);
  const { blocks } = sequence;
  const isPlaneRequested = context.options.edges === null;
  if (!isPlaneRequested && !blocks.every(({ above }) => generationsIn(above).length > 0)) return [];
  const isCropped = (one: Interpretation): boolean =>
    blocks.every((_, at) => sameSize(one.gridAt(at), liveBox(one.gridAt(at))));
  return withMeanings(context, sequence, (index) => blocks[index].rows, null).filter(
    (one) => isPlaneRequested || (one.guesses.length === 0 && isCropped(one)),
  );
}

/** Makes an interpretation for each way of assigning states to the symbols in the rows. */
function withMeanings(
  { layout, rules, glyphs, options }: TranscriptContext,
  { blocks, notes, skipsRows }: Sequence,
  rowsAt: (index: number) => readonly string[],
  size: Size | null,
): Interpretation[] {
  const used = symbolsIn(layout, blocks.length, rowsAt);
  const names = used.map((glyph) => glyphs.nameOf(glyph));
  // Reject a meaning that gives several symbols one state if that makes most distinct rows
  // identical.
  const keepsDetail = ({ states }: Meaning): boolean => {
    if (new Set(states).size === states.length) return true;
    const rows = new Set(blocks.slice(0, CHECK.stepsCompared).flatMap((_, index) => rowsAt(index)));
    const asStates = [...rows].map((row) =>
      row.replace(/./gs, (glyph) => `${states[used.indexOf(glyph)]}`),
    );
    return new Set(asStates).size >= 0.5 * rows.size;
  };
  // Rules that give the symbols the same states share one set of grids.
  const readers = new Map<string, Interpretation['gridAt']>();
  const readerFor = (states: readonly number[]): Interpretation['gridAt'] => {
    const grids: StateGrid[] = [];
    const stateOf = new Map(used.map((glyph, at) => [glyph.charCodeAt(0), states[at]]));
    const reader =
      readers.get(`${states}`) ??
      ((index): StateGrid => (grids[index] ??= gridOf(rowsAt(index), stateOf)));
    readers.set(`${states}`, reader);
    return reader;
  };
  return meaningsOf(names, rules, options)
    .filter(keepsDetail)
    .map(({ rule, states, isGuessed }) => ({
      rule,
      size,
      blocks,
      gridAt: readerFor(states),
      symbols: names.map((name, at) => ({ name, state: states[at] })),
      notes: [...layout.notes, ...notes],
      isPartial: false,
      isPadded: layout.isPadded,
      skipsRows,
      guesses: isGuessed ? ['symbols'] : [],
    }));
}

/** Lists the layout's symbols that still occur in the rows once the border has been stripped. */
function symbolsIn(
  layout: PrintedLayout,
  count: number,
  rowsAt: (index: number) => readonly string[],
): string[] {
  const missing = new Set(layout.symbols);
  for (let index = 0; index < count && missing.size > 0; index++) {
    const cells = rowsAt(index).join('');
    for (const symbol of missing) if (cells.includes(symbol)) missing.delete(symbol);
  }
  return layout.symbols.filter((symbol) => !missing.has(symbol));
}

function gridOf(rows: readonly string[], stateOf: ReadonlyMap<number, number>): StateGrid {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const states = new Uint8Array(width * rows.length);
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++)
      states[y * width + x] = stateOf.get(row.charCodeAt(x)) ?? 0;
  });
  return { width, height: rows.length, states };
}
