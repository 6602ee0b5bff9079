// Chooses the size of an exported picture, and the part of the world that it shows. A dot is
// one sample of the world: a square of 2^`grid.scale` cells a side, drawn `pixelsPerDot` pixels
// wide. The user's `--scale` is a different number, the pixels per cell.
import { LimitError } from '../../core/errors';
import { formatSize, type Point, type Rect, type Size } from '../../core/geometry';
import { bitLength, clamp, formatThousands, max, powerOfTwo } from '../../core/numbers';
import { type Framing, MIN_CELL_SIZE_FOR_LINES } from './enlarge';

/** The size that a picture aims for when the user gives no scale. */
export interface TargetSize {
  /** Cells are enlarged to fill this size, up to `largestCell` pixels a side. */
  readonly ideal: Size;
  readonly largestCell: number;
  /** If a side would have more pixels than this, several cells share each pixel. */
  readonly longestSide: number;
}

export const STILL_SIZE: TargetSize = {
  ideal: { width: 1600, height: 900 },
  largestCell: 64,
  longestSide: 2048,
};
/** Animations are smaller than still pictures, because they have many frames. */
export const ANIMATION_SIZE: TargetSize = {
  ideal: { width: 960, height: 640 },
  largestCell: 40,
  longestSide: 1280,
};

const MAX_PIXELS = 2 ** 26;
const MAX_SIDE = 32_000;
/** The margin is the longer side divided by this number, and at least two cells. */
const MARGIN_DIVISOR = 40n;

/** Returns the most pixels per cell that the size limits allow, or 0 if even one is too many. */
export function largestScale(area: Rect): number {
  const [across, down] = [Number(area.width), Number(area.height)];
  return Math.floor(
    Math.min(MAX_SIDE / Math.max(across, down), Math.sqrt(MAX_PIXELS / (across * down))),
  );
}

/** Frames exactly `area`, at `scale` pixels per cell. Throws if the picture would be too large. */
export function exactFraming(area: Rect, scale: number): Framing {
  const [across, down] = [Number(area.width), Number(area.height)];
  const largest = largestScale(area);
  if (scale > largest) {
    const size = formatSize({
      ...area,
      width: area.width * BigInt(scale),
      height: area.height * BigInt(scale),
    });
    const limit = `${formatThousands(MAX_PIXELS)} pixels, and ${formatThousands(MAX_SIDE)} a side`;
    const advice =
      largest > 0
        ? `--scale ${largest} would fit`
        : 'leave out --scale, and it is shaded down to fit';
    throw new LimitError(`a picture of ${size} is past the limit of ${limit}; ${advice}`);
  }
  const grid = { x: area.x, y: area.y, scale: 0, width: across, height: down };
  return {
    grid,
    width: across * scale,
    height: down * scale,
    pixelsPerDot: scale,
    hasCellBorders: false,
  };
}

export function withMargin({ x, y, width, height }: Rect): Rect {
  const margin = max(2n, max(width, height) / MARGIN_DIVISOR);
  return { x: x - margin, y: y - margin, width: width + 2n * margin, height: height + 2n * margin };
}

/** Frames `area` at a scale that suits the target size. */
export function fitFraming(area: Rect, { ideal, largestCell, longestSide }: TargetSize): Framing {
  const scale = bitLength((max(area.width, area.height) - 1n) / BigInt(longestSide));
  const [width, height] = [area.width, area.height].map((cells) =>
    Number((cells + powerOfTwo(scale) - 1n) >> BigInt(scale)),
  );
  const fitting = Math.floor(Math.min(ideal.width / width, ideal.height / height));
  const pixelsPerDot = scale > 0 ? 1 : clamp(fitting, 1, largestCell);
  return {
    grid: { x: area.x, y: area.y, scale, width, height },
    width: width * pixelsPerDot,
    height: height * pixelsPerDot,
    pixelsPerDot,
    hasCellBorders: pixelsPerDot >= MIN_CELL_SIZE_FOR_LINES,
  };
}

/** The displacement of a spaceship in one period. */
export interface Motion extends Point {
  readonly period: bigint;
}

/** Shifts a framing by the distance that a spaceship moves in `generations`, in whole pixels. */
export function followMotion(framing: Framing, motion: Motion, generations: bigint): Framing {
  const { grid } = framing;
  const side = BigInt(framing.pixelsPerDot);
  const [[x, left], [y, top]] = [motion.x, motion.y].map((cells) => {
    const pixels = (cells * side * generations) / motion.period;
    const hidden = ((pixels % side) + side) % side;
    return [(pixels - hidden) / side, hidden];
  });
  const moved = {
    ...grid,
    x: grid.x + x,
    y: grid.y + y,
    width: grid.width + 1,
    height: grid.height + 1,
  };
  return { ...framing, grid: moved, hidden: [Number(left), Number(top)] };
}
