// Proposes ways to divide a layout's rows into a sequence of grids. A block is a run of consecutive
// rows: usually one grid, but perhaps several with nothing between them, or a grid and its rulers
// (lines such as -----). A layout is the blocks found in a program's output (see
// formats/printed/layouts.ts).
import { CHECK } from '../../core/check-constants';
import { InputError, LineError } from '../../core/errors';
import { formatSize } from '../../core/geometry';
import { type Block, groupingsOf, type PrintedLayout } from '../../formats/printed/layouts';
import { commonestFirst, isUniform } from '../../formats/printed/sampling';

export interface Sequence {
  /** One block for each grid. They all have the same height, unless they lie on the plane. */
  readonly blocks: readonly Block[];
  /** True if nothing in the text shows where one grid ends and the next begins. */
  readonly isGuessed: boolean;
  /** True if it skips enough rows to make a whole grid. */
  readonly skipsRows?: boolean;
  /** Notes for the user on rows that were left out. */
  readonly notes: readonly string[];
}

const GENERATION = /\bgeneration\W{0,3}(\d{1,700})\b/gi;
const RULER = /^[-_=*#+~ ]/;

const isFeatureless = ({ rows }: Block): boolean => rows.every(isUniform);
const isRuler = (row: string): boolean => isUniform(row) && RULER.test(row);
const heightOf = ({ rows }: Block): number => rows.length;
const sizeOf = ({ rows }: Block): string =>
  formatSize({ width: rows[0].length, height: rows.length });

/** Finds the numbers in headings such as "Generation 12". */
export const generationsIn = (text: string): bigint[] =>
  [...text.matchAll(GENERATION)].map(([, number]) => BigInt(number));

/** Yields each possible sequence, or an error where the blocks cannot be grids of one board. */
export function* sequencesOf(
  layout: PrintedLayout,
  statedHeight?: number,
): Generator<Sequence | InputError> {
  for (const blocks of groupingsOf(layout)) {
    const patterned = blocks.filter((block) => !isFeatureless(block));
    const heights = (patterned.length > 0 ? patterned : blocks).map(heightOf);
    // Blocks of one or two rows count for less, since they are often headings.
    const [commonestHeight] = commonestFirst(heights, (height) => Math.min(height, 3));
    // A line such as ----- is a ruler far more often than it is a whole grid.
    if (patterned.length === 0 && commonestHeight === 1 && statedHeight !== 1) continue;
    if (commonestHeight === 1 && !layout.isPlain) continue;
    for (const height of new Set([statedHeight ?? commonestHeight, commonestHeight]))
      yield sequenceOfHeight(blocks, height, layout.isPadded);
    const tallest = blocks.reduce((a, b) => (heightOf(b) > heightOf(a) ? b : a));
    if (patterned.length === 1 && heightOf(tallest) > blocks.length)
      yield* splitsOf(tallest, statedHeight, layout.isPadded);
  }
}

/** Reads the blocks as grids of one height. Blocks that do not fit are skipped, or are an error. */
function sequenceOfHeight(
  all: readonly Block[],
  height: number,
  isPadded: boolean,
): Sequence | InputError {
  const blocks: Block[] = [];
  // The blocks that do not fit. `after` is the number of grids that come before each.
  const strays: { block: Block; after: number }[] = [];
  let skipped = '';
  for (const block of all) {
    const grids = fitToHeight(block, height, blocks.length === 0, isPadded);
    if (grids.length === 0) strays.push({ block, after: blocks.length });
    if (grids.length > 0) grids[0] = { ...grids[0], above: skipped + block.above };
    skipped = grids.length > 0 ? '' : `${skipped}${block.above}\n`;
    for (const grid of grids) blocks.push(grid);
  }
  const isGridLike = (block: Block): boolean =>
    heightOf(block) > 1 && (!isFeatureless(block) || !block.rows.every(isRuler));
  const unread = strays.filter(({ block }) => isGridLike(block));
  const leading = unread.filter(({ after }) => after === 0).map(({ block }) => heightOf(block));
  // Leading blocks that are together one row short are a grid split by a line that was not read.
  const isBrokenGrid =
    leading.length > 1 && leading.reduce((sum, rows) => sum + rows) === height - 1;
  // A banner may come before the grids, and the last grid may be cut short. Other blocks must fit.
  const mismatch = unread.find(({ after, block }) =>
    after === 0
      ? blocks.length < 2 || isBrokenGrid
      : after < blocks.length || heightOf(block) > height,
  );
  if (blocks.length === 0) return new InputError(`has no grid of ${height} rows`);
  if (mismatch) {
    const [first, other] = [blocks[0], mismatch.block].sort((a, b) => a.line - b.line);
    return new LineError(
      other.line,
      `this grid is ${sizeOf(other)}, but the first is ${sizeOf(first)}; print every grid whole, and check one board at a time`,
    );
  }
  const notes = unread
    .filter(({ block, after }) => after > 0 || heightOf(block) > height / 2)
    .map(({ block }) => `leaving out the rows from line ${block.line}, which are not a whole grid`);
  const skipsRows = unread.reduce((sum, { block }) => sum + heightOf(block), 0) >= height;
  return { blocks, isGuessed: false, skipsRows, notes: notes.slice(0, 1) };
}

/**
 * Converts a block to grids of this height, by splitting it, removing rulers or restoring blank
 * rows. Returns an empty list if that is impossible.
 */
function fitToHeight(block: Block, height: number, isFirst: boolean, isPadded: boolean): Block[] {
  const { rows } = block;
  const extraRows = rows.length - height;
  if (extraRows === 0) return [block];
  if (isFeatureless(block) && (rows.length % height || !block.rows[0].trim())) return [];
  if (extraRows < 0) {
    if (!isPadded || extraRows < -CHECK.rulerRows) return [];
    const blanks = new Array<string>(-extraRows).fill(' '.repeat(rows[0].length));
    return [{ ...block, rows: isFirst ? [...blanks, ...rows] : [...rows, ...blanks] }];
  }
  if (extraRows <= CHECK.rulerRows) {
    const tops = Array.from({ length: extraRows + 1 }, (_, n) => (isFirst ? extraRows - n : n));
    const top = tops.find((n) => rows.toSpliced(n, height).every(isRuler));
    if (top !== undefined) return [{ ...block, rows: rows.slice(top, top + height) }];
  }
  return rows.length % height ? [] : splitBlock(block, 0, height, 0);
}

function splitBlock(block: Block, top: number, height: number, gap: number): Block[] {
  const grids: Block[] = [];
  for (let at = top; at + height <= block.rows.length; at += height + gap) {
    const above = at === top ? block.above : '';
    grids.push({ line: block.line + at, above, rows: block.rows.slice(at, at + height) });
  }
  return grids;
}

/**
 * Yields the ways to split one block into grids that have nothing, or only rulers, between them.
 * `top` is the number of ruler rows above the first grid, and `gap` the number between two grids.
 */
function* splitsOf(
  block: Block,
  statedHeight: number | undefined,
  isPadded: boolean,
): Generator<Sequence> {
  const { rows } = block;
  const tallest = Math.min(rows.length / 2, statedHeight ? statedHeight + 2 : CHECK.tallestGuessed);
  const [usualRulers, uniformRows] = [rows.map(isRuler), rows.map(isUniform)];
  for (let height = statedHeight ?? 3; height <= tallest; height++) {
    // A line of dots can be told from a row of dead cells only if the height of a grid is known.
    const rulers = height === statedHeight ? uniformRows : usualRulers;
    for (let gap = 0; gap <= CHECK.rulerRows; gap++) {
      for (let top = 0; top <= (gap || isPadded ? CHECK.rulerRows : 1); top++) {
        const period = height + gap;
        const end = top + Math.floor((rows.length - top + gap) / period) * period - gap;
        const isBetweenGrids = (at: number): boolean => at < top || (at - top) % period >= height;
        if (!rulers.every((isRulerRow, at) => isRulerRow || !isBetweenGrids(at))) continue;
        const blocks = splitBlock(block, top, height, gap);
        // A pattern with only empty rows below it is one grid, unless the height says otherwise.
        const hasPattern =
          blocks.length > 1 && !blocks.slice(0, statedHeight ? 1 : 2).some(isFeatureless);
        const endsInRulers =
          rows.length - end <= CHECK.rulerRows && rulers.slice(end).every(Boolean);
        // A program that never ends may be stopped in the middle of a grid.
        const mayBeCutOff = height === statedHeight && blocks.length > 2;
        if (hasPattern && (mayBeCutOff || endsInRulers))
          yield {
            blocks,
            isGuessed: !statedHeight,
            notes: [],
          };
      }
    }
  }
}

/**
 * Reads each block as a grid of its own size, for a program that runs several boards or whose board
 * grows. Returns null unless the blocks are rectangles of visible cells, and differ in width.
 */
export function ofSeveralSizes({ blocks: all, symbols }: PrintedLayout): Sequence | null {
  const blocks = all.filter((block) => heightOf(block) > 1);
  const isRectangle = ({ rows }: Block): boolean =>
    rows.every((row) => row.length === rows[0].length);
  const widths = new Set(blocks.map(({ rows }) => rows[0].length));
  const applies = widths.size > 1 && blocks.every(isRectangle) && !symbols.includes(' ');
  return applies ? { blocks, isGuessed: false, notes: ['not all of one size'] } : null;
}

/**
 * Reads each block as a pattern on the plane. A numbered heading with no rows is an empty plane.
 */
export function onPlane({ blocks, below }: PrintedLayout): Sequence {
  const emptyGrids = (text: string, line: number, keepsLast: boolean): Block[] =>
    [...new Set(generationsIn(text))]
      .slice(0, keepsLast ? undefined : -1)
      .map((number) => ({ line, above: `Generation ${number}`, rows: [] }));
  const last = blocks[blocks.length - 1];
  const later = emptyGrids(below, last.line, true).filter(
    ({ above }) => generationsIn(above)[0] !== generationsIn(last.above).at(-1),
  );
  return {
    blocks: [
      ...blocks.flatMap((block) => [...emptyGrids(block.above, block.line, false), block]),
      ...later,
    ],
    isGuessed: false,
    notes: [],
  };
}
