// Every plausible way of taking a transcript for a run of grids, with the likeliest first.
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
  /** The grid in one of the blocks. */
  gridAt(index: number): StateGrid;
  readonly symbols: readonly { readonly name: string; readonly state: number }[];
  readonly notes: readonly string[];
  readonly warnings: readonly string[];
  /** How far it is from the plain and customary. */
  readonly cost: number;
  /** Its share of the rows with something in them that the fullest interpretation reads. */
  readonly coverage: number;
  /** It passes over rows enough for a grid. */
  readonly hasUnread?: boolean;
  /** What about it is a guess. */
  readonly guesses: readonly ('symbols' | 'size')[];
}

const GRIDS_SAMPLED = 3;
/** So many grids of one row may be the rows of two taller ones, with text between them. */
const MIN_LOOSE_ROWS = 6;
const RULE_LINE = /^[!# \t]*rule[ \t]*[:=][ \t]*(\S+)[ \t]*$/im;

/** The rules that may be meant: the user's, or the one that a heading names, or the usual two. */
function rulesFor(text: string, chosen?: Rule): Rule[] {
  if (chosen) return [chosen];
  const named = RULE_LINE.exec(text);
  // "Pasture" may be only the program's word for its board.
  if (!named) return [...new Set([LIFE, gameNamedIn(text.slice(0, 2 ** 16)), defaultGame()])];
  const line = text.slice(0, named.index).split('\n').length;
  return [withErrorContext(`line ${line}`, () => parseRule(splitSuffix(named[1]).ruleText))];
}

/** Refuses a transcript that has none, with the cause that stopped the likeliest. */
export function interpretationsOf(text: string, options: CheckOptions): Interpretation[] {
  const rules = rulesFor(text, options.rule).map(liveRule);
  const glyphs = new GlyphTable();
  const found: Interpretation[] = [];
  const faults: InputError[] = [];
  for (const layout of layoutsOf(text, rules, glyphs, countGiven(options))) {
    const sequences =
      options.edges === null ? [] : sequencesOf(layout, (options.size ?? options.start)?.height);
    const source = { layout, rules, glyphs, options };
    for (const sequence of sequences) {
      if (sequence instanceof InputError) faults.push(sequence);
      else found.push(...onBoard(source, sequence, faults));
    }
    if (options.edges === null || (!options.edges && !options.size && layout.isPlain))
      found.push(...onThePlane(source));
  }
  if (found.length > 0) return withCoverage(found).sort((a, b) => a.cost - b.cost);
  const advice =
    (options.alive ?? options.dead)
      ? 'in the symbols given'
      : 'that can be made out; if there are some, give their symbols with --alive and --dead';
  throw faults[0] ?? new InputError(`has no grid of cells ${advice}`);
}

interface Source {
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

function onBoard(source: Source, sequence: Sequence, faults: InputError[]): Interpretation[] {
  const { layout, options } = source;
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
  const stated = options.size;
  const expected = stated ?? options.start;
  // The expected width says how many cells were left off the rows.
  if (expected && (layout.isPadded || isRagged)) {
    borders = borders.map((one) => ({
      ...one,
      right: Math.min(one.right, width - one.left - expected.width),
    }));
  }
  if (stated) {
    borders = borders.filter((one) => sameSize(sizeWithin(one), stated));
    const cause = `this grid is ${formatSize({ width, height })}, but --size is ${formatSize(stated)}`;
    if (borders.length === 0) faults.push(new LineError(blocks[0].line, cause));
  }
  const mayBeLooseRows =
    height === 1 &&
    (blocks.length >= MIN_LOOSE_ROWS || blocks.some(({ above }) => above.includes('\n\n')));
  const isUnsure =
    sequence.isGuessed ||
    layout.share < 0.5 ||
    (!expected && (layout.isPadded || isRagged || mayBeLooseRows));
  return borders.flatMap((border) => {
    const rowsAt = (index: number): string[] => withoutBorder(blocks[index].rows, border, width);
    const size = sizeWithin(border);
    const differsFromStart = !stated && !!options.start && !sameSize(size, options.start);
    return withMeanings(source, sequence, rowsAt, size).map((one) => {
      const isDeadRing =
        !stated &&
        !options.start &&
        one.symbols.some(({ name, state }) => name === border.ring && state === 0);
      const doubt =
        'The outer ring is always empty, and was taken for a frame. If it is part of the board, it was never computed; give --size to have that checked.';
      return {
        ...one,
        notes: [...new Set([...one.notes, ...(border.note ? [border.note] : [])])],
        warnings: [...one.warnings, ...(isDeadRing ? [doubt] : [])],
        cost:
          one.cost +
          border.cost +
          sequence.cost +
          Number(isRagged) +
          Number(differsFromStart) +
          Number(blocks.length < 2) * 2,
        guesses: [...one.guesses, ...(isUnsure || differsFromStart ? (['size'] as const) : [])],
      };
    });
  });
}

/** Unasked, the plane is taken only for what `run --print` shows: numbered grids with no margin. */
function onThePlane(source: Source): Interpretation[] {
  const sequence = onPlane(source.layout);
  const { blocks } = sequence;
  const isAsked = source.options.edges === null;
  if (!isAsked && !blocks.every(({ above }) => generationsIn(above).length > 0)) return [];
  const isTight = (one: Interpretation): boolean =>
    blocks.every((_, at) => sameSize(one.gridAt(at), liveBox(one.gridAt(at))));
  return withMeanings(source, sequence, (index) => blocks[index].rows, null)
    .filter((one) => isAsked || (one.cost === 0 && isTight(one)))
    .map((one) => ({ ...one, cost: one.cost + 0.25 }));
}

function withMeanings(
  { layout, rules, glyphs, options }: Source,
  { blocks, warnings, hasUnread }: Sequence,
  rowsAt: (index: number) => readonly string[],
  size: Size | null,
): Interpretation[] {
  const used = symbolsIn(layout, blocks.length, rowsAt);
  const names = used.map((glyph) => glyphs.nameOf(glyph));
  // Where symbols share a state, that must not be what makes the rows alike.
  const keepsDetail = ({ states }: Meaning): boolean => {
    if (new Set(states).size === states.length) return true;
    const rows = new Set(blocks.slice(0, GRIDS_SAMPLED).flatMap((_, index) => rowsAt(index)));
    const meant = [...rows].map((row) =>
      row.replace(/./gs, (glyph) => `${states[used.indexOf(glyph)]}`),
    );
    return new Set(meant).size >= 0.5 * rows.size;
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
        hasUnread,
        guesses: cost >= 1 ? ['symbols'] : [],
      };
    });
}

/** Those of the layout's symbols that occur in the rows. */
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
