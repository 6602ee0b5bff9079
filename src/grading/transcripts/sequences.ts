// The ways in which a layout's rows may fall into grids.
import { InputError, LineError } from '../../core/errors';
import { formatSize } from '../../core/geometry';
import type { Block, PrintedLayout } from '../../formats/printed/layouts';
import { acrossRulers } from '../../formats/printed/rulers';
import { commonestFirst, isUniform } from '../../formats/printed/tally';

export interface Sequence {
  /** Of one height, unless they lie on the plane. */
  readonly blocks: readonly Block[];
  /** Nothing in the text says where one grid ends and the next begins. */
  readonly isGuessed: boolean;
  /** It passes over rows enough for a grid. */
  readonly hasUnread?: boolean;
  /** How unlikely it is. */
  readonly cost: number;
  readonly warnings: readonly string[];
}

const GENERATION = /\bgeneration\W{0,3}(\d{1,700})\b/gi;
const RULER = /^[-_=*#+~ ]/;
/** The most rows that a ruler, or blank lines, may add above or below a grid. */
const MAX_SPARE_ROWS = 3;
const TALLEST_GUESSED = 200;

const isFeatureless = ({ rows }: Block): boolean => rows.every(isUniform);
const isRuler = (row: string): boolean => isUniform(row) && RULER.test(row);
const heightOf = ({ rows }: Block): number => rows.length;
const sizeOf = ({ rows }: Block): string =>
  formatSize({ width: rows[0].length, height: rows.length });

export const generationsIn = (text: string): bigint[] =>
  [...text.matchAll(GENERATION)].map(([, number]) => BigInt(number));

/** Gives an error in place of a sequence for blocks that cannot be grids of one board. */
export function* sequencesOf(
  layout: PrintedLayout,
  statedHeight?: number,
): Generator<Sequence | InputError> {
  for (const blocks of [...acrossRulers(layout.blocks), layout.blocks]) {
    const telling = blocks.filter((block) => !isFeatureless(block));
    const heights = (telling.length > 0 ? telling : blocks).map(heightOf);
    const [usual] = commonestFirst(heights, (height) => Math.min(height, 3));
    // A line such as ----- is a ruler far more often than it is a whole grid.
    if (telling.length === 0 && usual === 1 && statedHeight !== 1) continue;
    if (usual === 1 && !layout.isPlain) continue;
    for (const height of new Set([statedHeight ?? usual, usual]))
      yield ofHeight(blocks, height, layout.isPadded);
    const tallest = blocks.reduce((a, b) => (heightOf(b) > heightOf(a) ? b : a));
    if (telling.length === 1 && heightOf(tallest) > blocks.length)
      yield* cutsOf(tallest, statedHeight, layout.isPadded);
  }
}

function ofHeight(all: readonly Block[], height: number, isPadded: boolean): Sequence | InputError {
  const blocks: Block[] = [];
  const strays: { block: Block; after: number }[] = [];
  let skipped = '';
  for (const block of all) {
    const grids = resized(block, height, blocks.length === 0, isPadded);
    if (grids.length === 0) strays.push({ block, after: blocks.length });
    if (grids.length > 0) grids[0] = { ...grids[0], above: skipped + block.above };
    skipped = grids.length > 0 ? '' : `${skipped}${block.above}\n`;
    for (const grid of grids) blocks.push(grid);
  }
  const isGridLike = (block: Block): boolean =>
    heightOf(block) > 1 && (!isFeatureless(block) || !block.rows.every(isRuler));
  const unread = strays.filter(({ block }) => isGridLike(block));
  const leading = unread.filter(({ after }) => after === 0).map(({ block }) => heightOf(block));
  const isBrokenGrid =
    leading.length > 1 && leading.reduce((sum, rows) => sum + rows) === height - 1;
  // A banner may stand before the grids, and the last one may be cut short.
  const misfit = unread.find(({ after, block }) =>
    after === 0
      ? blocks.length < 2 || isBrokenGrid
      : after < blocks.length || heightOf(block) > height,
  );
  if (blocks.length === 0) return new InputError(`has no grid of ${height} rows`);
  if (misfit) {
    const [first, other] = [blocks[0], misfit.block].sort((a, b) => a.line - b.line);
    return new LineError(
      other.line,
      `this grid is ${sizeOf(other)}, but the first is ${sizeOf(first)}`,
    );
  }
  const warnings = unread
    .filter(({ block, after }) => after > 0 || heightOf(block) > height / 2)
    .map(
      ({ block }) => `The rows from line ${block.line} are not a whole grid, and were not checked.`,
    );
  const hasUnread = unread.reduce((sum, { block }) => sum + heightOf(block), 0) >= height;
  return { blocks, isGuessed: false, hasUnread, cost: 0, warnings };
}

/** The block as grids of this height: cut up, without rulers, or with blank rows put back. */
function resized(block: Block, height: number, isFirst: boolean, isPadded: boolean): Block[] {
  const { rows } = block;
  const spare = rows.length - height;
  if (spare === 0) return [block];
  if (isFeatureless(block) && (rows.length % height || !block.rows[0].trim())) return [];
  if (spare < 0) {
    if (!isPadded || spare < -MAX_SPARE_ROWS) return [];
    const blanks = new Array<string>(-spare).fill(' '.repeat(rows[0].length));
    return [{ ...block, rows: isFirst ? [...blanks, ...rows] : [...rows, ...blanks] }];
  }
  if (spare <= MAX_SPARE_ROWS) {
    const tops = Array.from({ length: spare + 1 }, (_, n) => (isFirst ? spare - n : n));
    const top = tops.find((n) => rows.toSpliced(n, height).every(isRuler));
    if (top !== undefined) return [{ ...block, rows: rows.slice(top, top + height) }];
  }
  return rows.length % height ? [] : cut(block, 0, height, 0);
}

function cut(block: Block, top: number, height: number, gap: number): Block[] {
  const grids: Block[] = [];
  for (let at = top; at + height <= block.rows.length; at += height + gap) {
    const above = at === top ? block.above : '';
    grids.push({ line: block.line + at, above, rows: block.rows.slice(at, at + height) });
  }
  return grids;
}

/** Grids that follow one another with nothing between them, or only what looks like a row. */
function* cutsOf(
  block: Block,
  statedHeight: number | undefined,
  isPadded: boolean,
): Generator<Sequence> {
  const { rows } = block;
  const tallest = Math.min(rows.length / 2, statedHeight ? statedHeight + 2 : TALLEST_GUESSED);
  const rulers = rows.map(isRuler);
  for (let height = statedHeight ?? 3; height <= tallest; height++) {
    for (let gap = 0; gap <= MAX_SPARE_ROWS; gap++) {
      for (let top = 0; top <= (gap || isPadded ? MAX_SPARE_ROWS : 1); top++) {
        const period = height + gap;
        const end = top + Math.floor((rows.length - top + gap) / period) * period - gap;
        const isSpare = (at: number): boolean =>
          at < top || at >= end || (at - top) % period >= height;
        if (!rulers.every((isOne, at) => isOne || !isSpare(at))) continue;
        const blocks = cut(block, top, height, gap);
        const isTelling = blocks.length > 1 && !isFeatureless(blocks[0]);
        if (isTelling && rows.length - end <= MAX_SPARE_ROWS)
          yield {
            blocks,
            isGuessed: !statedHeight,
            cost: gap > 0 ? 0.5 : 1,
            warnings: [],
          };
      }
    }
  }
}

/** Each block is a grid, and a numbered heading with no rows under it is an empty plane. */
export function onPlane({ blocks, below }: PrintedLayout): Sequence {
  const empties = (text: string, line: number, keepsLast: boolean): Block[] =>
    [...new Set(generationsIn(text))]
      .slice(0, keepsLast ? undefined : -1)
      .map((number) => ({ line, above: `Generation ${number}`, rows: [] }));
  const last = blocks[blocks.length - 1];
  const later = empties(below, last.line, true).filter(
    ({ above }) => generationsIn(above)[0] !== generationsIn(last.above).at(-1),
  );
  return {
    blocks: [
      ...blocks.flatMap((block) => [...empties(block.above, block.line, false), block]),
      ...later,
    ],
    isGuessed: false,
    cost: 0,
    warnings: [],
  };
}
