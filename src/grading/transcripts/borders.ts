// Proposes borders to strip from printed grids: frames, rulers (lines such as -----) and margins
// that use the same symbols as cells. It also allows for trailing blank cells that were not
// printed.
import { CHECK } from '../../core/check-constants';
import type { Block } from '../../formats/printed/layouts';
import { isUniform } from '../../formats/printed/sampling';

/** How many rows or columns to remove from each side. A negative `right` adds blank columns. */
export interface Border {
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
  /** True if nothing but the steps' being right would show that this border is there. */
  readonly isGuessed: boolean;
  readonly note?: string;
  /**
   * The symbol of a uniform frame, which might instead be cells that the program never computes.
   */
  readonly ring?: string;
}

const NO_BORDER: Border = { top: 0, bottom: 0, left: 0, right: 0, isGuessed: false };
const RING = { top: 1, bottom: 1, left: 1, right: 1, isGuessed: true };
const RULER = /[-_=*#+~]/;

export function withoutBorder(rows: readonly string[], border: Border, width: number): string[] {
  const { top, bottom, left, right } = border;
  return rows
    .slice(top, rows.length - bottom)
    .map((row) => row.padEnd(width - Math.min(right, 0)).slice(left, width - right));
}

/**
 * Lists the borders that these grids may have, including no border. `isPadded` means that short
 * lines were padded with spaces, so blank lines may be rows and the true width is unknown.
 */
export function bordersOf(blocks: readonly Block[], width: number, isPadded: boolean): Border[] {
  const grids = blocks.map(({ rows }) => rows);
  const height = grids[0].length;
  const inRow = (y: number): string => commonSymbol(grids.map((rows) => rows.at(y) ?? ''));
  const inColumn = (x: number): string =>
    commonSymbol(grids.map((rows) => rows.map((row) => row[x < 0 ? width + x : x]).join('')));
  /** Counts the consecutive lines, inwards from one side, that consist of one wanted symbol. */
  const depth = (lineAt: (n: number) => string, isWanted: RegExp, limit: number): number => {
    let n = 0;
    while (n < limit && isWanted.test(lineAt(n))) n++;
    return n;
  };
  const upTo = (limit: number): number[] => Array.from({ length: limit + 1 }, (_, n) => n);

  const removable = isPadded ? new RegExp(`${RULER.source}| `) : RULER;
  const tops = upTo(depth(inRow, removable, isPadded ? CHECK.rulerRows : 1));
  const bottoms = upTo(depth((n) => inRow(-1 - n), removable, isPadded ? CHECK.rulerRows : 1));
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
          return { top, bottom, left, right, isGuessed: !!(top || bottom || left || right) };
        }),
      ),
    ),
  );

  const sidesTrimmed = ({ top, bottom, left, right }: Border): number =>
    [top, bottom, left, right].filter(Boolean).length;
  borders.sort((a, b) => sidesTrimmed(a) - sidesTrimmed(b));

  const sides = [inColumn(0), inColumn(-1)];
  // A side that is not uniform is replaced by text that is not uniform either, so it is no ring.
  const ring = commonSymbol([inRow(0), inRow(-1), ...sides].map((symbol) => symbol || '??!'));
  if (ring) borders.push({ ...RING, note: 'in a frame', ring });
  else if (sides.every((symbol) => /[#*]/.test(symbol)))
    borders.push({ ...NO_BORDER, left: 1, right: 1, isGuessed: true, note: 'in a frame' });
  else if (height > 2 && hasGhostCells(grids))
    borders.unshift({ ...RING, isGuessed: false, note: 'inside a printed reflecting border' });
  return borders.filter(
    (one) =>
      sidesTrimmed(one) === 0 ||
      (height - one.top - one.bottom > 1 && width - one.left - one.right > 1),
  );
}

/**
 * Returns the one symbol that all the lines consist of, or an empty string if they have several.
 */
function commonSymbol(lines: readonly string[]): string {
  const [symbol = ''] = lines[0];
  return lines.every((line) => line[0] === symbol && isUniform(line)) ? symbol : '';
}

/**
 * Tests whether the outer ring is a copy of the opposite edges, as kept by programs that wrap with
 * ghost cells. The copy may be one or two steps behind, or may have been made only at the start.
 */
function hasGhostCells(grids: readonly (readonly string[])[]): boolean {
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
  const isCopy = rings.map((ring, at) =>
    [at, at - 1, at - 2, 0].some((from) => copies[from] === ring),
  );
  return (
    rings.some((ring, at) => isCopy[at] && !isUniform(ring)) &&
    rings.every((ring, at) => isCopy[at] || isUniform(ring))
  );
}
