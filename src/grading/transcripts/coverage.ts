// Measures how much of a transcript each interpretation reads. Part of a faulty output may be
// correct when the whole is not, so an interpretation that reads only a part must not pass.
// An interpretation is one way to read a program's output as grids (see interpretations.ts), and a
// block is the lines of one grid.
import { CHECK } from '../../core/check-constants';
import type { Block } from '../../formats/printed/layouts';
import { commonestFirst, isUniform } from '../../formats/printed/sampling';
import type { Interpretation } from './interpretations';

/** The rows that show some pattern, as opposed to empty rows and lines such as -----. */
interface InformativeRows {
  /** Their number, estimated from a sample of the grids. */
  readonly count: number;
  /** The line numbers of the sampled rows. */
  readonly lines: readonly number[];
}

/** Marks the interpretations that are partial, and drops those that read only a little. */
export function withCoverage(all: readonly Interpretation[]): Interpretation[] {
  const byBlocks = new Map(all.toReversed().map((one) => [one.blocks, one]));
  const rivals = [...byBlocks.values()].map((one) => ({
    ...one,
    rows: informativeRows(one.blocks),
  }));
  const coverages = new Map(
    rivals.map(({ blocks, symbols, rows }) => {
      // An interpretation with other symbols may be mistaking the program's menu for a grid, so it
      // counts as a rival only if this one's grids never change.
      const ownSymbols = neverChanges(blocks) ? [] : symbols.filter(({ name }) => name !== ' ');
      const isRead = linesOf(blocks);
      const mostRows = rivals
        .filter((other) =>
          ownSymbols.every(({ name }) => other.symbols.some((one) => one.name === name)),
        )
        // A rival must read some line that this one does not. Otherwise it may have more rows only
        // because it takes gaps for cells.
        .filter((other) => rows.count === 0 || other.rows.lines.some((line) => !isRead[line]))
        .reduce((largest, other) => Math.max(largest, other.rows.count), 0);
      return [blocks, mostRows > rows.count ? rows.count / mostRows : 1];
    }),
  );
  const coverageOf = ({ blocks }: Interpretation): number => coverages.get(blocks) as number;
  return all
    .filter((one) => coverageOf(one) >= CHECK.leastShare)
    .map((one) => ({
      ...one,
      isPartial: !!one.skipsRows || coverageOf(one) < CHECK.completeShare,
    }));
}

const neverChanges = (blocks: readonly Block[]): boolean =>
  blocks.every(({ rows }) => rows.every((row, y) => row === blocks[0].rows[y]));

/** Returns an array with a 1 at the number of each line that the blocks occupy. */
function linesOf(blocks: readonly Block[]): Uint8Array {
  const last = blocks[blocks.length - 1];
  const lines = new Uint8Array(last.line + last.rows.length);
  for (const { line, rows } of blocks) lines.fill(1, line, line + rows.length);
  return lines;
}

function informativeRows(blocks: readonly Block[]): InformativeRows {
  const sample = blocks.slice(0, CHECK.linesCompared);
  const all = sample.flatMap(({ rows }) => rows);
  // An empty row inside a frame is not uniform, but it can be recognised by how often it occurs.
  const [commonest] = commonestFirst(all);
  const background = all.filter((row) => row === commonest).length > all.length / 3 && commonest;
  const lines = sample.flatMap(({ line, rows }) =>
    rows.flatMap((row, y) => (row === background || isUniform(row) ? [] : [line + y])),
  );
  return { count: lines.length * Math.max(1, blocks.length / CHECK.linesCompared), lines };
}
