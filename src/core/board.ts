// Bounded boards, and how their edges are joined. The infinite plane has no board, and is null.
import { InputError, LimitError } from './errors';
import { formatSize, type Rect, rectOf, type Size } from './geometry';
import { LIMITS } from './limits';
import { formatThousands, modulo } from './numbers';
import { fitsInBits, liveRule, type Rule } from './rule';

/** How the edges of a bounded board are joined. */
export interface Edges {
  readonly kind: 'wrap' | 'dead' | 'klein' | 'cross-surface' | 'sphere';
  /** True if the twist or shift is on the left and right edges, and not on the top and bottom. */
  readonly sides?: boolean;
  /** A cell that leaves over a shifted edge comes back this many cells further along it. */
  readonly shift?: number;
}

/**
 * A board's top-left cell is (0, 0). A tube is a board with Infinity for its width or its height,
 * and in that direction its coordinates may also be negative.
 */
export interface Board extends Size {
  readonly edges: Edges;
}

export const WRAP: Edges = { kind: 'wrap' };
export const DEAD: Edges = { kind: 'dead' };

export const isTube = ({ width, height }: Size): boolean => Math.max(width, height) === Infinity;

/** A board's size as JSON and the library report it, with 0 for a tube's infinite side. */
export function sizeForScripts(board: Board | null): Size | null {
  const side = (length: number): number => (length === Infinity ? 0 : length);
  return board && { width: side(board.width), height: side(board.height) };
}

/** The area to show or save. It is the whole board, but in an infinite direction only `cells`. */
export function visibleArea(board: Board | null, cells: Rect | null): Rect | null {
  if (!board) return cells;
  const { x = 0n, y = 0n, width = 1n, height = 1n } = cells ?? {};
  return {
    ...rectOf(board),
    ...(board.width === Infinity && { x, width }),
    ...(board.height === Infinity && { y, height }),
  };
}

/** The names that help and completion offer. `shifted` and `klein` also take a shift: `shifted+5`. */
export const EDGE_NAMES = [
  'wrap',
  'dead',
  'infinite',
  'klein',
  'klein-sides',
  'cross-surface',
  'sphere',
  'shifted',
  'shifted-sides',
];

/** Parses the name of a kind of edges. Returns null for `infinite`, since the plane has no edges. */
export function parseEdges(text: string): Edges | null {
  const name = text.toLowerCase();
  if (name === 'infinite') return null;
  if (name === 'wrap' || name === 'dead' || name === 'cross-surface' || name === 'sphere') {
    return { kind: name };
  }
  const [, kind, sides, shift] = /^(klein|shifted)(-sides)?([+-]\d{1,9})?$/.exec(name) ?? [];
  if (kind === 'klein') return { kind, sides: !!sides, shift: Number(shift) ? 1 : 0 };
  if (kind === 'shifted') return { kind: 'wrap', sides: !!sides, shift: Number(shift ?? 1) };
  throw new InputError(`"${text}" is not a kind of edges; choose from ${EDGE_NAMES.join(', ')}`);
}

export const formatSigned = (shift = 0): string =>
  shift > 0 ? `+${shift}` : shift ? `${shift}` : '';

export function edgesName(board: Board | null): string {
  if (!board) return 'infinite';
  const { kind, sides, shift } = board.edges;
  if (kind !== 'klein' && !shift) return kind;
  return `${kind === 'wrap' ? 'shifted' : kind}${sides ? '-sides' : ''}${formatSigned(shift)}`;
}

export function maxBoardCells(rule: Rule): number {
  if (rule.hasAttributes) return LIMITS.creatureBoardCells;
  return fitsInBits(liveRule(rule)) ? LIMITS.twoStateBoardCells : LIMITS.manyStateBoardCells;
}

/** Refuses a board that cannot exist, or that is too large under this rule. */
export function checkBoard(board: Board, rule: Rule): void {
  const { width, height, edges } = board;
  const limit = maxBoardCells(rule);
  if (isTube(board) && (edges.shift || (edges.kind !== 'wrap' && edges.kind !== 'dead'))) {
    throw new InputError(`a tube has wrap or dead edges, not ${edgesName(board)}`);
  }
  if ((isTube(board) ? Math.min(width, height) : width * height) > limit) {
    throw new LimitError(
      `a ${formatSize(board)} board is past the limit of ${formatThousands(limit)} cells`,
    );
  }
  if (edges.kind === 'sphere' && width !== height) {
    throw new InputError(`a sphere needs a square board, not ${formatSize(board)}`);
  }
  if (edges.kind === 'klein' && edges.shift && (edges.sides ? height : width) % 2) {
    throw new InputError('a shifted Klein bottle needs twisted edges of even length');
  }
}

export type Position = readonly [x: number, y: number];

/**
 * Maps a position that may lie beyond an edge to the cell of the board that is joined there.
 * Returns null beyond a dead edge.
 */
export function cellOnBoard(board: Board, x: number, y: number): Position | null {
  const { width, height, edges } = board;
  const [across, down] = [Math.floor(x / width), Math.floor(y / height)];
  if (across === 0 && down === 0) return [x, y];
  const shift = edges.shift ?? 0;
  const twisted = (n: number, length: number, crossings: number): number =>
    modulo(crossings % 2 ? length - 1 - n - shift : n, length);
  switch (edges.kind) {
    case 'dead':
      return null;
    case 'wrap':
      if (width === Infinity) return [x, modulo(y, height)];
      if (height === Infinity) return [modulo(x, width), y];
      return edges.sides
        ? [modulo(x, width), modulo(y + shift * across, height)]
        : [modulo(x + shift * down, width), modulo(y, height)];
    case 'klein':
      return edges.sides
        ? [modulo(x, width), twisted(y, height, across)]
        : [twisted(x, width, down), modulo(y, height)];
    case 'cross-surface':
      return [twisted(x, width, down), twisted(y, height, across)];
    case 'sphere':
      return cellOnSphere(width, x, y);
  }
}

/** On a sphere, the top edge is joined to the left one, and the bottom edge to the right one. */
function cellOnSphere(side: number, x: number, y: number): Position | null {
  if (x < -side || y < -side || x >= 2 * side || y >= 2 * side) return null;
  const outside = (n: number): boolean => n < 0 || n >= side;
  const folded = (n: number): number => (n < 0 ? -1 - n : n >= side ? 2 * side - 1 - n : n);
  return outside(x) && outside(y) ? [folded(x), folded(y)] : [folded(y), folded(x)];
}
