// The area of a search of placements: the cells at which the top-left of the part's box is tried.
import type { Box } from '../../core/box';
import { InputError, LimitError } from '../../core/errors';
import {
  centreOf,
  containsRect,
  intersection,
  lastCell,
  point,
  type Point,
  type Rect,
  rectAt,
  rectBetween,
} from '../../core/geometry';
import { clamp, formatThousands, formatToWidth, parseCoordinate } from '../../core/numbers';
import { quoted } from '../../core/text';
import { MAX_REACH } from '../../engines/soups/reaction-engine';
import { boxOf } from '../objects/cell-list';
import type { Variant } from './variants';

/** Unless an area is given, the part's box is tried wherever it comes this near to the world's. */
const DEFAULT_MARGIN = 24n;
const MAX_PLACEMENTS = 4_000_000;
/** The furthest that an area may lie from the world's top-left corner, each way. */
const MAX_DISTANCE = MAX_REACH / 2;

export function parseArea(text: string): Rect {
  const numbers = text.trim().split(/\s*,\s*|\s+/);
  if (numbers.length !== 4)
    throw new InputError(`${quoted(text)} is not an area; write X1,Y1,X2,Y2, like -20,-20,19,19`);
  const [x1, y1, x2, y2] = numbers.map(parseCoordinate);
  return rectBetween({ x: x1, y: y1 }, { x: x2, y: y2 });
}

const formatArea = (area: Rect): string =>
  [area.x, area.y, lastCell(area).x, lastCell(area).y].join();

/** The positions at which a variant's box comes within `distance` cells of `target`. */
export function areaAround(target: Rect, { cells }: Variant, distance = DEFAULT_MARGIN): Rect {
  const { width, height } = boxOf(cells);
  const [first, last, margin] = [target, lastCell(target), distance];
  return rectBetween(
    { x: first.x - margin - BigInt(width - 1), y: first.y - margin - BigInt(height - 1) },
    { x: last.x + margin, y: last.y + margin },
  );
}

export function relativeBox({ x, y, width, height }: Rect, origin: Point): Box {
  return {
    left: Number(x - origin.x),
    top: Number(y - origin.y),
    width: Number(width),
    height: Number(height),
  };
}

/**
 * Refuses a search that is too large or too far away. `areas` has an area for each variant. The
 * dashboard chooses them by a distance from the cursor, so its advice names a distance.
 */
export function checkAreas(areas: readonly Rect[], world: Rect, isAroundCursor: boolean): void {
  const corner = point(world.x - BigInt(MAX_DISTANCE), world.y - BigInt(MAX_DISTANCE));
  const reach = rectAt(corner, 2 * MAX_DISTANCE + 1, 2 * MAX_DISTANCE + 1);
  const placements = areas.reduce((sum, { width, height }) => sum + width * height, 0n);
  const isTooMany = placements > MAX_PLACEMENTS;
  if (!isTooMany && areas.every((area) => containsRect(reach, area))) return;
  const problem = isTooMany
    ? `${formatToWidth(placements, 20)} placements are too many (the limit is ${formatThousands(MAX_PLACEMENTS)})`
    : `the area reaches more than ${formatThousands(MAX_DISTANCE)} cells from the world's corner`;
  const smaller = smallerArea(intersection(areas[0], reach) ?? reach, world, areas.length);
  if (!isAroundCursor) throw new LimitError(`${problem}; the area ${formatArea(smaller)} would do`);
  const advice = isTooMany
    ? `a distance of ${smaller.width / 2n} would do`
    : 'move the cursor nearer';
  throw new LimitError(`${problem}; ${advice}`);
}

/** The part of `area` nearest the world that is well within the limit, and so is quick to search. */
function smallerArea(area: Rect, world: Rect, variantCount: number): Rect {
  const side = BigInt(Math.max(1, Math.floor(Math.sqrt(MAX_PLACEMENTS / variantCount) / 4)));
  const [width, height] = [clamp(area.width, 1n, side), clamp(area.height, 1n, side)];
  const middle = centreOf(world);
  const x = clamp(middle.x - width / 2n, area.x, area.x + area.width - width);
  const y = clamp(middle.y - height / 2n, area.y, area.y + area.height - height);
  return { x, y, width, height };
}
