// What may be printed around a grid in the same symbols as its cells, or be left off its edge.
import type { Block } from '../../formats/printed/layouts';
import { isUniform } from '../../formats/printed/tally';

/** How many rows or columns to take off each side. Fewer than none adds blank columns. */
export interface Border {
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
  /** How unlikely it is. */
  readonly cost: number;
  readonly note?: string;
  /** The symbol of a ring that might also be cells that the program never computes. */
  readonly ring?: string;
}

const NONE: Border = { top: 0, bottom: 0, left: 0, right: 0, cost: 0 };
const RING = { top: 1, bottom: 1, left: 1, right: 1, cost: 1 };
const RULER = /[-_=*#+~]/;
const MAX_RULERS = 3;

export function withoutBorder(rows: readonly string[], border: Border, width: number): string[] {
  const { top, bottom, left, right } = border;
  return rows
    .slice(top, rows.length - bottom)
    .map((row) => row.padEnd(width - Math.min(right, 0)).slice(left, width - right));
}

/** `isPadded`: blank lines were taken for rows, and the rows may have lost their last cells. */
export function bordersOf(blocks: readonly Block[], width: number, isPadded: boolean): Border[] {
  const grids = blocks.map(({ rows }) => rows);
  const height = grids[0].length;
  const inRow = (y: number): string => symbolOf(grids.map((rows) => rows.at(y) ?? ''));
  const inColumn = (x: number): string =>
    symbolOf(grids.map((rows) => rows.map((row) => row[x < 0 ? width + x : x]).join('')));
  /** How many lines in from a side hold nothing but a wanted symbol. */
  const depth = (lineAt: (n: number) => string, isWanted: RegExp, most: number): number => {
    let n = 0;
    while (n < most && isWanted.test(lineAt(n))) n++;
    return n;
  };
  const upTo = (most: number): number[] => Array.from({ length: most + 1 }, (_, n) => n);

  const spare = isPadded ? new RegExp(`${RULER.source}| `) : RULER;
  const tops = upTo(depth(inRow, spare, isPadded ? MAX_RULERS : 1));
  const bottoms = upTo(depth((n) => inRow(-1 - n), spare, isPadded ? MAX_RULERS : 1));
  const margins = (lineAt: (n: number) => string): number[] => {
    const blank = depth(lineAt, / /, width - 2);
    return [...new Set([...upTo(Math.min(blank, 2)), Math.max(0, blank - 1), blank])];
  };
  const lefts = margins(inColumn);
  const rights = isPadded
    ? [0, -1, -2, ...margins((n) => inColumn(-1 - n)).slice(1)]
    : margins((n) => inColumn(-1 - n));
  const borders = tops.flatMap((top) =>
    bottoms.flatMap((bottom) =>
      lefts.flatMap((left) =>
        rights.map((right): Border => {
          const cost = [top, bottom, left, right].filter(Boolean).length / 2;
          return { top, bottom, left, right, cost };
        }),
      ),
    ),
  );

  const sides = [inColumn(0), inColumn(-1)];
  const ring = symbolOf([inRow(0), inRow(-1), ...sides].map((symbol) => symbol || '??!'));
  if (ring) borders.push({ ...RING, note: 'in a frame', ring });
  else if (sides.every((symbol) => /[#*]/.test(symbol)))
    borders.push({ ...NONE, left: 1, right: 1, cost: 1, note: 'in a frame' });
  else if (height > 2 && hasReflection(grids))
    borders.push({ ...RING, cost: -0.5, note: 'inside a printed reflecting border' });
  return borders.filter(
    (one) =>
      one.cost === 0 || (height - one.top - one.bottom > 1 && width - one.left - one.right > 1),
  );
}

/** The one symbol that all the lines are made of, or nothing. */
function symbolOf(lines: readonly string[]): string {
  const [symbol = ''] = lines[0];
  return lines.every((line) => line[0] === symbol && isUniform(line)) ? symbol : '';
}

/** Does the ring copy the far edges? It may be a step or two behind, or have been filled only once. */
function hasReflection(grids: readonly (readonly string[])[]): boolean {
  const edgesAt = (rows: readonly string[], inward: number): string[] => [
    rows[inward].slice(1, -1),
    rows[rows.length - 1 - inward].slice(1, -1),
    rows
      .slice(1, -1)
      .map((row) => row[inward])
      .join(''),
    rows
      .slice(1, -1)
      .map((row) => row.at(-1 - inward))
      .join(''),
  ];
  const rings = grids.map((rows) => edgesAt(rows, 0).join(''));
  const copies = grids.map((rows) => {
    const [top, bottom, left, right] = edgesAt(rows, 1);
    return bottom + top + right + left;
  });
  const reflects = rings.map((ring, at) =>
    [at, at - 1, at - 2, 0].some((from) => copies[from] === ring),
  );
  return (
    rings.some((ring, at) => reflects[at] && !isUniform(ring)) &&
    rings.every((ring, at) => reflects[at] || isUniform(ring))
  );
}
