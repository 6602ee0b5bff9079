import { isTube } from '../../core/board';
import { LimitError } from '../../core/errors';
import { boundingUnion, type Rect, shifted } from '../../core/geometry';
import { clamp, formatThousands, formatToWidth } from '../../core/numbers';
import { extentOf, type Universe, type World } from '../../core/universe';
import type { Framing } from './enlarge';
import { ANIMATION_SIZE, followMotion, largestScale, type Motion } from './framing';
import { GifEncoder } from './gif';
import { framingOf, PictureRenderer, type PictureStyle } from './picture-renderer';

export const MAX_FRAMES = 2n ** 20n;
/** Frames are slowed so that a loop lasts this long, within bounds that the eye can follow. */
const LOOP_MILLISECONDS = 2000;
const [SHORTEST_FRAME, LONGEST_FRAME] = [50, 250];

export interface AnimationPlan {
  readonly first: bigint;
  readonly frames: bigint;
  /** The view follows a ship that moves so. */
  readonly motion?: Motion;
}

/** The first generation has a frame, and so has every `every`th after it. */
export function frameCount(generations: bigint, every: bigint): bigint {
  const [frames, most] = [generations / every + 1n, MAX_FRAMES];
  if (frames <= most) return frames;
  throw new LimitError(
    `${formatToWidth(frames, 19)} frames are past the limit of ${formatThousands(most)}; --every ${generations / most + 1n} would fit`,
  );
}

/** Makes a GIF of a run. On the plane, every frame must be measured before any is drawn. */
export class Animation {
  private readonly camera: PictureRenderer;
  private readonly encoder: GifEncoder;
  private box: Rect | null = null;

  constructor(
    private readonly world: World,
    private readonly style: PictureStyle,
    private readonly script: AnimationPlan,
  ) {
    this.camera = new PictureRenderer(world, style.theme, style.isRuled);
    const even = LOOP_MILLISECONDS / Number(script.frames);
    this.encoder = new GifEncoder(clamp(even, SHORTEST_FRAME, LONGEST_FRAME));
  }

  get needsMeasuring(): boolean {
    return !this.world.board || isTube(this.world.board);
  }

  /** Of the frames measured so far. Throws if they are too large. */
  framing(): Framing {
    return framingOf(this.world, this.box, this.style, ANIMATION_SIZE);
  }

  measure(universe: Universe): void {
    const { motion, first } = this.script;
    let bounds = extentOf(universe);
    if (bounds && motion) {
      const gone = (cells: bigint): bigint =>
        (cells * (universe.generation - first)) / motion.period;
      bounds = shifted(bounds, { x: -gone(motion.x), y: -gone(motion.y) });
    }
    if (bounds) this.box = boundingUnion(bounds, this.box);
    // Once no scale would fit, there is no point in measuring on to find the largest that does.
    if (this.style.scale && this.box && largestScale(this.box) === 0) this.framing();
  }

  /** The next bytes of the file. */
  frame(universe: Universe): Uint8Array {
    const { motion, first } = this.script;
    const framing = motion
      ? followMotion(this.framing(), motion, universe.generation - first)
      : this.framing();
    return this.encoder.frame(this.camera.pixels(universe, framing));
  }

  end(): Uint8Array {
    return this.encoder.end();
  }
}
