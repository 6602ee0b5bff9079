// Points and rectangles of the world. They are bigints, because a pattern can outgrow a double.
import { InputError } from './errors';
import { formatToWidth, max, min } from './numbers';

/** `x` is the column and `y` the row, growing downward. */
export interface Point {
  readonly x: bigint;
  readonly y: bigint;
}

export interface Rect extends Point {
  readonly width: bigint;
  readonly height: bigint;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const ORIGIN: Point = { x: 0n, y: 0n };

type Whole = number | bigint;

export const point = (x: Whole, y: Whole): Point => ({ x: BigInt(x), y: BigInt(y) });
export const samePoint = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;
export const sameRect = (a: Rect, b: Rect): boolean =>
  samePoint(a, b) && a.width === b.width && a.height === b.height;
export const difference = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });

export function shifted<T extends Point>(place: T, by: Point): T {
  return { ...place, x: place.x + by.x, y: place.y + by.y };
}

export function rectAt({ x, y }: Point, width: Whole, height: Whole): Rect {
  return { x, y, width: BigInt(width), height: BigInt(height) };
}

/**
 * A tube is a board with one infinite side. A rectangle cannot be infinite, so that side is taken
 * to reach this far each way.
 */
const FAR = 2 ** 48;

export function rectOf({ width, height }: Size): Rect {
  const [x, across] = width === Infinity ? [-FAR, 2 * FAR] : [0, width];
  const [y, down] = height === Infinity ? [-FAR, 2 * FAR] : [0, height];
  return rectAt(point(x, y), across, down);
}

/** The rectangle with these two corners, both included. */
export function rectBetween(a: Point, b: Point): Rect {
  const [x, y] = [min(a.x, b.x), min(a.y, b.y)];
  return { x, y, width: max(a.x, b.x) - x + 1n, height: max(a.y, b.y) - y + 1n };
}

export function lastCell(rect: Rect): Point {
  return { x: rect.x + rect.width - 1n, y: rect.y + rect.height - 1n };
}

export function centreOf(rect: Rect): Point {
  return { x: rect.x + rect.width / 2n, y: rect.y + rect.height / 2n };
}

export function containsPoint(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

export function containsRect(outer: Rect, inner: Rect): boolean {
  return containsPoint(outer, inner) && containsPoint(outer, lastCell(inner));
}

export function intersection(a: Rect, b: Rect): Rect | null {
  const [x, y] = [max(a.x, b.x), max(a.y, b.y)];
  const width = min(a.x + a.width, b.x + b.width) - x;
  const height = min(a.y + a.height, b.y + b.height) - y;
  return width > 0n && height > 0n ? { x, y, width, height } : null;
}

/** The smallest rectangle around both. */
export function boundingUnion(a: Rect, b: Rect | null): Rect {
  if (!b) return a;
  const [endA, endB] = [lastCell(a), lastCell(b)];
  return rectBetween(
    { x: min(a.x, b.x), y: min(a.y, b.y) },
    { x: max(endA.x, endB.x), y: max(endA.y, endB.y) },
  );
}

export function formatSize({ width, height }: Size | Rect): string {
  const side = (n: Whole): string =>
    n === Infinity ? 'infinite' : n < 1e12 ? String(n) : formatToWidth(BigInt(n), 9);
  return [width, height].map(side).join([width, height].includes(Infinity) ? ' by ' : 'x');
}

export function parseSize(text: string): Size {
  const [, width, height] = (/^(\d+)\s*[x×]\s*(\d+)$/i.exec(text) ?? []).map(Number);
  // A huge number would be read as Infinity, which means a tube. It is capped instead, so that the
  // later check of the board's size refuses it as too large.
  const finite = (side: number): number => Math.min(side, Number.MAX_VALUE);
  if (width > 0 && height > 0) return { width: finite(width), height: finite(height) };
  throw new InputError(`"${text}" is not a size; write WIDTHxHEIGHT, from 1x1 up, like 80x40`);
}
