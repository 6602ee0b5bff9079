// Lists every plausible way to read a transcript as a series of grids. An interpretation combines
// four choices: which characters are cells (a layout, from formats/printed), where each grid starts
// and ends (sequences.ts), what border to strip (borders.ts), and which state each symbol stands
// for (meanings.ts). Each unusual choice adds to a cost, and the cheapest is tried first.
import { InputError, LimitError, LineError, withErrorContext } from '../../core/errors';
import { formatSize, type Size } from '../../core/geometry';
import { formatThousands } from '../../core/numbers';
import { liveRule, type Rule } from '../../core/rule';
import { defaultGame, gameNamedIn } from '../../formats/grid/species';
import { GlyphTable } from '../../formats/printed/glyphs';
import { type Block, layoutsOf, type PrintedLayout } from '../../formats/printed/layouts';
import { LIFE, parseRule } from '../../rules/registry';
import { splitSuffix } from '../../rules/suffix';
import { liveBox, MAX_CELLS_PER_GRID, sameSize, type StateGrid } from '../grid';
import type { CheckOptions } from '../options';
import { type Border, bordersOf, withoutBorder } from './borders';
import { withCoverage } from './coverage';
import { countGiven, type Meaning, meaningsOf } from './meanings';
import { generationsIn, onPlane, type Sequence, sequencesOf } from './sequences';

export interface Interpretation {
  readonly rule: Rule;
  /** Null for grids that lie on the plane. */
  readonly size: Size | null;
  readonly blocks: readonly Block[];
  /** Returns the grid for one of the blocks, which is built on first use. */
  gridAt(index: number): StateGrid;
  readonly symbols: readonly { readonly name: string; readonly state: number }[];
  readonly notes: readonly string[];
  readonly warnings: readonly string[];
  /**
   * How unusual the interpretation is. The plain, conventional one has 0, and each guess adds about
   * 1.
   */
  readonly cost: number;
  /** The number of informative rows that it reads, as a share of the most that any rival reads. */
  readonly coverage: number;
  /** True if it skips enough rows to make a whole grid. */
  readonly skipsRows?: boolean;
  /** The aspects that were guessed, and that the user may be asked to confirm. */
  readonly guesses: readonly ('symbols' | 'size')[];
}

const GRIDS_SAMPLED = 3;
/**
 * This many grids of a single row may really be the rows of taller grids, with text between them.
 */
const MIN_LOOSE_ROWS = 6;
const RULE_LINE = /^[!# \t]*rule[ \t]*[:=][ \t]*(\S+)[ \t]*$/im;

/**
 * Lists the candidate rules: the one in the options, or else the one on a `rule:` line, or else
 * Life and the games with species.
 */
function rulesFor(text: string, chosen?: Rule): Rule[] {
  if (chosen) return [chosen];
  const named = RULE_LINE.exec(text);
  // A game's name is only a candidate, since "Pasture" may be just the program's word for its
  // board.
  if (!named) return [...new Set([LIFE, gameNamedIn(text.slice(0, 2 ** 16)), defaultGame()])];
  const line = text.slice(0, named.index).split('\n').length;
  return [withErrorContext(`line ${line}`, () => parseRule(splitSuffix(named[1]).ruleText))];
}

/** Lists the interpretations, cheapest first. If there are none, it throws the first error met. */
export function interpretationsOf(text: string, options: CheckOptions): Interpretation[] {
  const rules = rulesFor(text, options.rule).map(liveRule);
  const glyphs = new GlyphTable();
  const found: Interpretation[] = [];
  const errors: InputError[] = [];
  for (const layout of layoutsOf(text, rules, glyphs, countGiven(options))) {
    const sequences =
      options.edges === null ? [] : sequencesOf(layout, (options.size ?? options.start)?.height);
    const context = { layout, rules, glyphs, options };
    for (const sequence of sequences) {
      if (sequence instanceof InputError) errors.push(sequence);
      else found.push(...boardInterpretations(context, sequence, errors));
    }
    if (options.edges === null || (!options.edges && !options.size && layout.isPlain))
      found.push(...planeInterpretations(context));
  }
  if (found.length > 0) return withCoverage(found).sort((a, b) => a.cost - b.cost);
  const advice =
    (options.alive ?? options.dead)
      ? 'in the symbols given'
      : 'that can be made out; if there are some, give their symbols with --alive and --dead';
  throw errors[0] ?? new InputError(`has no grid of cells ${advice}`);
}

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

/**
 * Interprets a sequence as a bounded board, with each possible border and meaning of the symbols.
 */
function boardInterpretations(
  context: TranscriptContext,
  sequence: Sequence,
  errors: InputError[],
): Interpretation[] {
  const { layout, options } = context;
  const { blocks } = sequence;
  const [width, height] = [widthOf(blocks), blocks[0].rows.length];
  if (width * height > MAX_CELLS_PER_GRID) {
    const limit = formatThousands(MAX_CELLS_PER_GRID);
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
  if (givenSize) {
    borders = borders.filter((one) => sameSize(sizeWithin(one), givenSize));
    const cause = `this grid is ${formatSize({ width, height })}, but --size is ${formatSize(givenSize)}`;
    if (borders.length === 0) errors.push(new LineError(blocks[0].line, cause));
  }
  const mayBeLooseRows =
    height === 1 &&
    (blocks.length >= MIN_LOOSE_ROWS || blocks.some(({ above }) => above.includes('\n\n')));
  const isSizeUncertain =
    sequence.isGuessed ||
    layout.share < 0.5 ||
    (!expected && (layout.isPadded || isRagged || mayBeLooseRows));
  return borders.flatMap((border) => {
    const rowsAt = (index: number): string[] => withoutBorder(blocks[index].rows, border, width);
    const size = sizeWithin(border);
    const differsFromStart = !givenSize && !!options.start && !sameSize(size, options.start);
    return withMeanings(context, sequence, rowsAt, size).map((one) => {
      const isDeadRing =
        !givenSize &&
        !options.start &&
        one.symbols.some(({ name, state }) => name === border.ring && state === 0);
      const ringWarning =
        'The outer ring is always empty, and was taken for a frame. If it is part of the board, it was never computed; give --size to have that checked.';
      return {
        ...one,
        notes: [...new Set([...one.notes, ...(border.note ? [border.note] : [])])],
        warnings: [...one.warnings, ...(isDeadRing ? [ringWarning] : [])],
        cost:
          one.cost +
          border.cost +
          sequence.cost +
          Number(isRagged) +
          Number(differsFromStart) +
          Number(blocks.length < 2) * 2,
        guesses: [
          ...one.guesses,
          ...(isSizeUncertain || differsFromStart ? (['size'] as const) : []),
        ],
      };
    });
  });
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
  return (
    withMeanings(context, sequence, (index) => blocks[index].rows, null)
      .filter((one) => isPlaneRequested || (one.cost === 0 && isCropped(one)))
      // The small extra cost lets a bounded board win when both readings fit.
      .map((one) => ({ ...one, cost: one.cost + 0.25 }))
  );
}

/** Makes an interpretation for each way of assigning states to the symbols in the rows. */
function withMeanings(
  { layout, rules, glyphs, options }: TranscriptContext,
  { blocks, warnings, skipsRows }: Sequence,
  rowsAt: (index: number) => readonly string[],
  size: Size | null,
): Interpretation[] {
  const used = symbolsIn(layout, blocks.length, rowsAt);
  const names = used.map((glyph) => glyphs.nameOf(glyph));
  // Reject a meaning that gives several symbols one state if that makes most distinct rows
  // identical.
  const keepsDetail = ({ states }: Meaning): boolean => {
    if (new Set(states).size === states.length) return true;
    const rows = new Set(blocks.slice(0, GRIDS_SAMPLED).flatMap((_, index) => rowsAt(index)));
    const asStates = [...rows].map((row) =>
      row.replace(/./gs, (glyph) => `${states[used.indexOf(glyph)]}`),
    );
    return new Set(asStates).size >= 0.5 * rows.size;
  };
  return meaningsOf(names, rules, options)
    .filter(keepsDetail)
    .map(({ rule, states, cost }) => {
      const grids: StateGrid[] = [];
      const stateOf = new Map(used.map((glyph, at) => [glyph.charCodeAt(0), states[at]]));
      return {
        rule,
        size,
        blocks,
        gridAt: (index): StateGrid => (grids[index] ??= gridOf(rowsAt(index), stateOf)),
        symbols: names.map((name, at) => ({ name, state: states[at] })),
        notes: layout.notes,
        warnings,
        cost,
        coverage: 1,
        skipsRows,
        guesses: cost >= 1 ? ['symbols'] : [],
      };
    });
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
