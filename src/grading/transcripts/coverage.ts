// Part of a faulty output may well make sense where the whole does not, so a part must not pass.
import type { Block } from '../../formats/printed/layouts';
import { commonestFirst, isUniform } from '../../formats/printed/tally';
import type { Interpretation } from './interpretations';

const MIN_COVERAGE = 0.55;
const GRIDS_SAMPLED = 1000;

/** The rows that have something in them. */
interface Telling {
  /** About how many there are. */
  readonly count: number;
  /** The lines of those in the sample. */
  readonly lines: readonly number[];
}

export const isPartial = ({ coverage }: Interpretation): boolean => coverage < 0.97;

/** Sets each one's coverage, and drops those that read only a small part. */
export function withCoverage(all: readonly Interpretation[]): Interpretation[] {
  const readers = new Map(all.toReversed().map((one) => [one.blocks, one]));
  const rivals = [...readers.values()].map((one) => ({ ...one, rows: tellingRows(one.blocks) }));
  const coverages = new Map(
    rivals.map(({ blocks, symbols, rows }) => {
      // Rows in other symbols, such as a menu's, are a rival only to grids that never change.
      const own = isStill(blocks) ? [] : symbols.filter(({ name }) => name !== ' ');
      const isRead = linesOf(blocks);
      const most = rivals
        .filter((other) => own.every(({ name }) => other.symbols.some((one) => one.name === name)))
        // One that takes gaps for cells sees more in the same lines, and is no rival.
        .filter((other) => rows.count === 0 || other.rows.lines.some((line) => !isRead[line]))
        .reduce((largest, other) => Math.max(largest, other.rows.count), 0);
      return [blocks, most > rows.count ? rows.count / most : 1];
    }),
  );
  return all
    .map((one) => ({ ...one, coverage: coverages.get(one.blocks) as number }))
    .filter(({ coverage }) => coverage >= MIN_COVERAGE)
    .map((one) => (isPartial(one) ? { ...one, cost: one.cost + 1 } : one));
}

const isStill = (blocks: readonly Block[]): boolean =>
  blocks.every(({ rows }) => rows.every((row, y) => row === blocks[0].rows[y]));

/** A 1 for each line that the blocks lie on. */
function linesOf(blocks: readonly Block[]): Uint8Array {
  const last = blocks[blocks.length - 1];
  const lines = new Uint8Array(last.line + last.rows.length);
  for (const { line, rows } of blocks) lines.fill(1, line, line + rows.length);
  return lines;
}

function tellingRows(blocks: readonly Block[]): Telling {
  const sample = blocks.slice(0, GRIDS_SAMPLED);
  const all = sample.flatMap(({ rows }) => rows);
  // Between the sides of a frame, a dead row is not uniform, but it is common.
  const [commonest] = commonestFirst(all);
  const background = all.filter((row) => row === commonest).length > all.length / 3 && commonest;
  const lines = sample.flatMap(({ line, rows }) =>
    rows.flatMap((row, y) => (row === background || isUniform(row) ? [] : [line + y])),
  );
  return { count: lines.length * Math.max(1, blocks.length / GRIDS_SAMPLED), lines };
}
