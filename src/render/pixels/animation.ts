import { isTube } from '../../core/board';
import { LimitError } from '../../core/errors';
import { boundingUnion, type Rect, shifted } from '../../core/geometry';
import { clamp, formatThousands, formatToWidth } from '../../core/numbers';
import { extentOf, type Universe, type World } from '../../core/universe';
import { GifEncoder } from '../encoders';
import type { Framing } from './enlarge';
import {
  ANIMATION_SIZE,
  exactFraming,
  fitFraming,
  followMotion,
  largestScale,
  type Motion,
} from './framing';
import { framingOf, PictureRenderer, type PictureStyle } from './picture-renderer';

export const MAX_FRAMES = 2n ** 20n;
/**
 * The frame delay is chosen so that a loop lasts this long, within limits that the eye can follow.
 */
const LOOP_MILLISECONDS = 2000;
const MIN_FRAME_MILLISECONDS = 50;
const MAX_FRAME_MILLISECONDS = 250;

export interface AnimationPlan {
  readonly first: bigint;
  readonly frames: bigint;
  /** The motion of a spaceship that the view follows. */
  readonly motion?: Motion;
  /** The part of the plane to show. Unless it is set, the picture holds every cell. */
  readonly area?: Rect;
}

/**
 * Counts the frames: one for the first generation, then one per `every` generations. Throws past
 * the limit.
 */
export function frameCount(generations: bigint, every: bigint): bigint {
  const frames = generations / every + 1n;
  const limit = MAX_FRAMES;
  if (frames <= limit) return frames;
  throw new LimitError(
    `${formatToWidth(frames, 19)} frames are past the limit of ${formatThousands(limit)}; --every ${generations / limit + 1n} would fit`,
  );
}

/**
 * Makes a GIF of a run. On an unbounded world, every frame must be measured before any is drawn,
 * because all frames share one size.
 */
export class Animation {
  private readonly renderer: PictureRenderer;
  private readonly encoder: GifEncoder;
  private box: Rect | null = null;

  constructor(
    private readonly world: World,
    private readonly style: PictureStyle,
    private readonly plan: AnimationPlan,
  ) {
    this.renderer = new PictureRenderer(world, style.theme, style.showsGridLines);
    const frameDelay = LOOP_MILLISECONDS / Number(plan.frames);
    this.encoder = new GifEncoder(
      style.delay ?? clamp(frameDelay, MIN_FRAME_MILLISECONDS, MAX_FRAME_MILLISECONDS),
    );
  }

  /** Only the plane and a tube (a board that is infinite in one direction) have no fixed size. */
  get needsMeasuring(): boolean {
    return !this.plan.area && (!this.world.board || isTube(this.world.board));
  }

  /**
   * Returns a framing that holds all the frames measured so far. Throws if it would be too large.
   */
  framing(): Framing {
    const { area } = this.plan;
    const { scale } = this.style;
    if (area) return scale ? exactFraming(area, scale) : fitFraming(area, ANIMATION_SIZE);
    return framingOf(this.world, this.box, this.style, ANIMATION_SIZE);
  }

  measure(universe: Universe): void {
    const { motion, first } = this.plan;
    let bounds = extentOf(universe);
    if (bounds && motion) {
      const distanceMoved = (cells: bigint): bigint =>
        (cells * (universe.generation - first)) / motion.period;
      bounds = shifted(bounds, { x: -distanceMoved(motion.x), y: -distanceMoved(motion.y) });
    }
    if (bounds) this.box = boundingUnion(bounds, this.box);
    // Measuring normally continues so that the error can suggest a scale that fits. Once none could
    // fit, `framing` is called to throw at once.
    if (this.style.scale && this.box && largestScale(this.box) === 0) this.framing();
  }

  /** Encodes one frame, and returns the next bytes of the file. */
  frame(universe: Universe): Uint8Array {
    const { motion, first } = this.plan;
    const framing = motion
      ? followMotion(this.framing(), motion, universe.generation - first)
      : this.framing();
    return this.encoder.frame(this.renderer.pixels(universe, framing));
  }

  end(): Uint8Array {
    return this.encoder.end();
  }
}
