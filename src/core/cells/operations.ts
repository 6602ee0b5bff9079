import { type Board, cellOnBoard, isTube, visibleArea } from '../board';
import { InputError, LimitError } from '../errors';
import { containsRect, formatSize, intersection, type Point, type Rect, rectOf } from '../geometry';
import { formatThousands } from '../numbers';
import { clip } from '../quadtree/algebra';
import { highestStateIn } from '../quadtree/measure';
import { Quadtree } from '../quadtree/quadtree';
import { ArrayStore } from '../quadtree/store';
import {
  type Attributes,
  attributesOf,
  croppedAttributes,
  rearrangedAttributes,
  withAttributes,
  withGroundMapped,
  withoutAttributes,
} from './attributes';
import type { Cells } from './cells';
import { RunCollector } from './collector';
import { isBitmap, Raster, rasterShape } from './raster';
import { NO_CELLS, RunListBuilder } from './run-list';

/** One of the eight rotations and reflections. The transposition comes before the mirroring. */
export interface Orientation {
  readonly transpose?: boolean;
  readonly mirrorX?: boolean;
  readonly mirrorY?: boolean;
}

const MAX_CELLS_TO_TURN = 2 ** 22;

export function singleCell(at: Point, state: number): Cells {
  const builder = new RunListBuilder();
  builder.add(0, 0, 1, state);
  return builder.build(at);
}

/** The cells that lie within `area`. They keep their positions. */
export function cropped(cells: Cells, area: Rect): Cells {
  const attributes = attributesOf(cells);
  if (attributes)
    return withAttributes(
      cropped(withoutAttributes(cells), area),
      croppedAttributes(attributes, area),
    );
  const { bounds } = cells;
  const kept = bounds && intersection(bounds, area);
  if (!kept) return NO_CELLS;
  if (containsRect(area, bounds)) return cells;
  if (cells instanceof Quadtree)
    return clip(new ArrayStore(cells.store.leaves), cells, area, 'inside');
  const [left, top] = [Number(kept.x - bounds.x), Number(kept.y - bounds.y)];
  const [right, bottom] = [left + Number(kept.width), top + Number(kept.height)];
  const builder = new RunListBuilder();
  for (const { x, y, length, state } of cells.runs()) {
    if (y >= bottom) break;
    const [start, end] = [Math.max(x, left), Math.min(x + length, right)];
    if (y >= top && start < end) builder.add(start, y, end - start, state);
  }
  return builder.build(bounds);
}

/** Changes each cell's state by `stateFor`. Cells that are mapped to 0 are dropped. */
export function mapStates(cells: Cells, stateFor: (state: number) => number): Cells {
  const builder = new RunListBuilder();
  for (const { x, y, length, state } of cells.runs()) {
    if (stateFor(state)) builder.add(x, y, length, stateFor(state));
  }
  const attributes = attributesOf(cells);
  const mapped = builder.build(cells.bounds ?? undefined);
  return withAttributes(mapped, attributes && withGroundMapped(attributes, stateFor));
}

/** Turns or flips the cells together with their frame, whose top-left stays where it is. */
export function reoriented(
  cells: Cells,
  frame: Rect,
  how: Orientation,
): { cells: Cells; frame: Rect } {
  const turned = how.transpose ? { ...frame, width: frame.height, height: frame.width } : frame;
  const attributes = attributesOf(cells);
  if (attributes) {
    const visible = reoriented(withoutAttributes(cells), frame, how).cells;
    const whole = withAttributes(visible, reorientedAttributes(attributes, frame, turned, how));
    return { cells: whole, frame: turned };
  }
  if (!cells.bounds) return { cells, frame: turned };
  if (cells.population > MAX_CELLS_TO_TURN) {
    throw new LimitError(
      `the limit for turning a pattern is ${formatThousands(MAX_CELLS_TO_TURN)} cells`,
    );
  }
  const collector = new RunCollector();
  for (const { x, y, length, state } of cells.runs()) {
    for (let column = x; column < x + length; column++) {
      const [across, down] = how.transpose ? [y, column] : [column, y];
      collector.add(how.mirrorX ? -across : across, how.mirrorY ? -down : down, 1, state);
    }
  }
  const inset = [cells.bounds.x - frame.x, cells.bounds.y - frame.y];
  const [insetX, insetY] = how.transpose ? inset.reverse() : inset;
  const origin = {
    x: frame.x + (how.mirrorX ? turned.width - 1n - insetX : insetX),
    y: frame.y + (how.mirrorY ? turned.height - 1n - insetY : insetY),
  };
  return { cells: collector.build(origin), frame: turned };
}

function reorientedAttributes(
  attributes: Attributes,
  frame: Rect,
  turned: Rect,
  how: Orientation,
): Attributes {
  const [left, top] = [Number(attributes.area.x - frame.x), Number(attributes.area.y - frame.y)];
  const [width, height] = [Number(turned.width), Number(turned.height)];
  return rearrangedAttributes(attributes, turned, (x, y) => {
    const [across, down] = how.transpose ? [top + y, left + x] : [left + x, top + y];
    if (across < 0 || down < 0 || across >= width || down >= height) return null;
    return [how.mirrorX ? width - 1 - across : across, how.mirrorY ? height - 1 - down : down];
  });
}

function wrappedAttributes(board: Board, attributes: Attributes): Attributes {
  const { area } = attributes;
  if (containsRect(rectOf(board), area)) return attributes;
  const target = visibleArea(board, area) as Rect;
  const [left, top, targetLeft, targetTop] = [area.x, area.y, target.x, target.y].map(Number);
  return rearrangedAttributes(attributes, target, (x, y) => {
    const place = cellOnBoard(board, left + x, top + y);
    return place && [place[0] - targetLeft, place[1] - targetTop];
  });
}

/** Wraps cells that overhang a board around its joined edges. Throws if they do not fit. */
export function wrapOntoBoard(board: Board, cells: Cells): Cells {
  const attributes = attributesOf(cells);
  if (attributes) {
    const visible = wrapOntoBoard(board, withoutAttributes(cells));
    return withAttributes(visible, wrappedAttributes(board, attributes));
  }
  const { bounds } = cells;
  if (!bounds || containsRect(rectOf(board), bounds)) return cells;
  const sizes = `the ${formatSize(bounds)} pattern does not fit on the ${formatSize(board)} board`;
  if (bounds.width > board.width || bounds.height > board.height) throw new InputError(sizes);
  const [left, top] = [Number(bounds.x), Number(bounds.y)];
  // Wrapped cells arrive out of order. A raster accepts any order, but cannot cover a tube (a board
  // with one infinite side), so there the cells are collected and sorted.
  const wrapped = isTube(board)
    ? new RunCollector()
    : new Raster(rasterShape(board, highestState(cells) + 1));
  for (const { x, y, length, state } of cells.runs()) {
    for (let column = x; column < x + length; column++) {
      const place = cellOnBoard(board, left + column, top + y);
      if (!place)
        throw new InputError(`the ${formatSize(bounds)} pattern would cross a dead edge there`);
      if (wrapped instanceof Raster) wrapped.fill(place[0], place[1], 1, state);
      else wrapped.add(place[0], place[1], 1, state);
    }
  }
  return wrapped instanceof Raster ? wrapped : wrapped.build();
}

/** Whether two sets of cells are equal apart from their position. */
export function sameShape(a: Cells, b: Cells): boolean {
  if (a.population !== b.population) return false;
  const others = b.runs()[Symbol.iterator]();
  for (const { x, y, length, state } of a.runs()) {
    const other = others.next().value;
    if (x !== other.x || y !== other.y || length !== other.length || state !== other.state)
      return false;
  }
  return true;
}

export function highestState(cells: Cells): number {
  if (cells instanceof Quadtree) return highestStateIn(cells);
  if (isBitmap(cells)) return 1;
  let highest = 0;
  for (const { state } of cells.runs()) highest = Math.max(highest, state);
  return highest;
}

/** The turns and flips that a user asks for by name. */
export const TRANSFORMS = {
  'rotate-left': { transpose: true, mirrorY: true },
  'rotate-right': { transpose: true, mirrorX: true },
  'flip-across': { mirrorX: true },
  'flip-over': { mirrorY: true },
} satisfies Record<string, Orientation>;

export type TransformName = keyof typeof TRANSFORMS;
