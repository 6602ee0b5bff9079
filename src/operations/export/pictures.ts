// Exports a world as a still picture, or its next generations as an animated GIF.
import { mayUseChance } from '../../analysis/identify/repeat';
import { sameShape } from '../../core/cells/operations';
import { withErrorContext } from '../../core/errors';
import { difference, ORIGIN, type Rect, rectAt } from '../../core/geometry';
import type { Scene } from '../../core/pattern';
import type { Work } from '../../core/work';
import { createUniverse } from '../../engines/registry';
import type { Clock } from '../../platform/clock';
import { OutputFile, writeAtomically } from '../../platform/files-writing';
import { Animation } from '../../render/pixels/animation';
import { largestScale, type Motion, STILL_SIZE } from '../../render/pixels/framing';
import {
  framingOf,
  type PictureFormat,
  PictureRenderer,
  type PictureStyle,
} from '../../render/pixels/picture-renderer';
import type { Reporter } from '../operation';
import { advance, advanceAndRecord, type Recorder, type StartSlice } from '../recording';

// Most patterns never repeat, and the user is waiting to be asked for a number of frames. These
// limits keep the search for a period short.
const MAX_PERIOD = 10_000n;
const MAX_CELLS_TO_COMPARE = 2n ** 21n;
const MAX_SEARCH_MILLISECONDS = 1000;

/** On the plane, finding the frames' bounding box takes about this share of a GIF's time. */
const MEASURING_SHARE = 0.1;

export interface PictureTarget {
  readonly path: string;
  readonly style: PictureStyle;
}

export interface StillTarget extends PictureTarget {
  readonly format: PictureFormat;
  /** The part of the plane to show. Unless it is set, this is the cells' bounding box. */
  readonly area?: Rect;
}

/** How a pattern repeats: its period, and how far it moves in that time. */
export interface Loop extends Motion {
  /** For a gun: the area that repeats, and the generations that pass before it starts to. */
  readonly crop?: { readonly area: Rect; readonly wait: bigint };
}

export interface AnimationTarget extends PictureTarget {
  readonly frames: bigint;
  /** What `findLoop` or `findGunLoop` found. */
  readonly loop: Loop | null;
}

/** What an export needs in order to run its own copy of the world. */
export interface Resources {
  readonly memoryBytes: number;
  readonly clock: Clock;
  readonly startSlice: StartSlice;
}

export function exportStill(scene: Scene, { path, style, format, area }: StillTarget): Work {
  const { world, cells, notes } = scene;
  const framing = framingOf(world, area ?? cells.bounds, style, STILL_SIZE);
  const renderer = new PictureRenderer(world, style.theme, style.showsGridLines);
  return writeAtomically(path, renderer.still(cells, framing, format, notes));
}

/** Refuses a scale at which the picture would be too large, however the pattern develops. */
export function checkPictureSize({ world, cells }: Scene, { path, style }: PictureTarget): void {
  // On the plane the pattern may shrink until it fits, unless even one cell is too large.
  if (world.board || (style.scale ?? 1) > largestScale(rectAt(ORIGIN, 1, 1)))
    withErrorContext(path, () => framingOf(world, cells.bounds, style, STILL_SIZE));
}

/** A gun is cropped only for whole periods. Any other length shows its stream growing. */
export function cropOf(loop: Loop | null, frames: bigint): Loop['crop'] {
  return loop && frames % loop.period === 0n ? loop.crop : undefined;
}

/** Exports a frame for each generation. If this fails or is cancelled, the old file stays. */
export function* exportAnimation(
  scene: Scene,
  { path, style, frames, loop }: AnimationTarget,
  { memoryBytes, startSlice }: Resources,
  reporter: Reporter,
): Work {
  const isSpaceship = loop !== null && (loop.x !== 0n || loop.y !== 0n);
  // To follow a spaceship the board is left out, so that is done only if it makes a perfect loop.
  const follows = isSpaceship && (!scene.world.board || frames === loop.period);
  const crop = cropOf(loop, frames);
  const world = follows || crop ? { ...scene.world, board: null } : scene.world;
  const first = scene.generation + (crop?.wait ?? 0n);
  const animation = new Animation(world, style, {
    first,
    frames,
    motion: follows ? loop : undefined,
    area: crop?.area,
  });
  const universe = createUniverse({ ...scene, world }, memoryBytes);

  function* recordFrames(recorder: Recorder, from: number, to: number): Work {
    for (const pause of advanceAndRecord(universe, first + frames - 1n, [recorder], startSlice)) {
      const share = Number(universe.generation - first) / Number(frames);
      reporter.progress?.({ text: `Saving ${path}`, fraction: from + (to - from) * share });
      yield pause;
    }
  }

  yield* advance(universe, first, startSlice);
  const file = new OutputFile(path);
  try {
    if (animation.needsMeasuring) {
      yield* recordFrames(frameMeasurer(animation, 1n), 0, MEASURING_SHARE);
      universe.restore(scene);
    }
    const recorder = gifRecorder(animation, file, 1n);
    yield* recordFrames(recorder, animation.needsMeasuring ? MEASURING_SHARE : 0, 1);
    recorder.finish();
  } finally {
    file.discard();
  }
}

/** Draws nothing, but lets the animation find the bounding box of all its frames. */
export function frameMeasurer(animation: Animation, every: bigint): Recorder {
  return { every, record: (universe) => animation.measure(universe) };
}

/** The GIF replaces the old file on `finish`, unless it has no frame or its last one failed. */
export function gifRecorder(
  animation: Animation,
  file: OutputFile,
  every: bigint,
): Recorder & { finish(): void } {
  let endsWithWholeFrame = false;
  return {
    every,
    record(universe): void {
      endsWithWholeFrame = false;
      file.write(animation.frame(universe));
      endsWithWholeFrame = true;
    },
    finish(): void {
      if (!endsWithWholeFrame) return;
      file.write(animation.end());
      file.commit();
    },
  };
}

/**
 * Finds the period and displacement after which the pattern first looks as it does now. Returns
 * null if that does not happen soon, or could happen only by chance.
 */
export function* findLoop(
  scene: Scene,
  { memoryBytes, clock, startSlice }: Resources,
): Work<Loop | null> {
  const { cells, world } = scene;
  const start = cells.bounds;
  if (!start || cells.population > MAX_CELLS_TO_COMPARE || mayUseChance(cells, world.rule))
    return null;
  const universe = createUniverse(scene, memoryBytes);
  const population = universe.population();
  const deadline = clock.now() + MAX_SEARCH_MILLISECONDS;
  for (let period = 1n; period <= MAX_PERIOD && clock.now() < deadline; period++) {
    yield* advance(universe, scene.generation + period, startSlice);
    const box = universe.population() === population ? universe.bounds() : null;
    const isSameSize = box?.width === start.width && box.height === start.height;
    if (isSameSize && sameShape(cells, universe.snapshot().cells))
      return { period, ...difference(box, start) };
  }
  return null;
}
