// Exports one period of an oscillator, a spaceship or a gun as a GIF, for `convert --loop`.
import { InputError } from '../../core/errors';
import type { Scene } from '../../core/pattern';
import type { Work } from '../../core/work';
import { DEFAULT_MEMORY_BYTES } from '../../engines/registry';
import { realClock } from '../../platform/clock';
import type { Reporter, WithWarnings } from '../operation';
import { startSlice } from '../recording';
import { findGunLoop } from './gun-loop';
import { exportAnimation, findLoop, type PictureTarget } from './pictures';

export function* exportLoop(
  scene: Scene,
  target: PictureTarget,
  reporter: Reporter,
): Work<WithWarnings> {
  const resources = { memoryBytes: DEFAULT_MEMORY_BYTES, clock: realClock, startSlice };
  const loop = (yield* findLoop(scene, resources)) ?? (yield* findGunLoop(scene, resources));
  if (!loop) {
    throw new InputError(
      `--loop found no oscillator, spaceship or gun; run -n 100 --out ${target.path} animates any pattern`,
    );
  }
  yield* exportAnimation(scene, { ...target, frames: loop.period, loop }, resources, reporter);
  return { warnings: [] };
}
