// Runs a copy of a scene, to find its period or to make a GIF of it.
import { mayUseChance } from '../../analysis/identify/repeat';
import { sameShape } from '../../core/cells/operations';
import { difference } from '../../core/geometry';
import type { Scene } from '../../core/pattern';
import type { Universe } from '../../core/universe';
import type { Work } from '../../core/work';
import { createUniverse } from '../../engines/registry';
import type { Clock } from '../../platform/clock';
import { Animation, type AnimationPlan } from '../../render/pixels/animation';
import type { Motion } from '../../render/pixels/framing';
import type { PictureStyle } from '../../render/pixels/picture-renderer';
import { startSlice } from './slice';
import type { Workspace } from './workspace';

const LONGEST_PERIOD = 10_000n;
const MAX_CELLS_TO_COMPARE = 2n ** 21n;
/** Most patterns never come back, and the user is waiting to be asked for a number of frames. */
const LONGEST_SEARCH_MS = 1000;
/** Of the time that a GIF on the plane takes, about this much goes on finding its box. */
const MEASURING_SHARE = 0.1;
const NO_BYTES = new Uint8Array(0);

function* stepping(universe: Universe, clock: Clock): Work {
  for (const next = universe.generation + 1n; universe.generation < next; yield)
    universe.advanceTo(next, startSlice(clock));
}

/** When and where the cells are first as they are now. Null if that is not soon, or is by luck. */
export function* findLoop(scene: Scene, { clock, simulation }: Workspace): Work<Motion | null> {
  const { cells, world } = scene;
  const start = cells.bounds;
  if (!start || cells.population > MAX_CELLS_TO_COMPARE || mayUseChance(cells, world.rule))
    return null;
  const universe = createUniverse(scene, simulation.memoryBytes);
  const [population, deadline] = [universe.population(), clock.now() + LONGEST_SEARCH_MS];
  for (let period = 1n; period <= LONGEST_PERIOD && clock.now() < deadline; period++) {
    yield* stepping(universe, clock);
    const box = universe.population() === population ? universe.bounds() : null;
    const mayBeSame = box?.width === start.width && box.height === start.height;
    if (mayBeSame && sameShape(cells, universe.snapshot().cells))
      return { period, ...difference(box, start) };
  }
  return null;
}

/** The bytes of a GIF. An empty piece is just a place to pause. */
export function* filmOf(
  scene: Scene,
  style: PictureStyle,
  script: AnimationPlan,
  { clock, simulation }: Workspace,
  report: (share: number) => void,
): Iterable<Uint8Array> {
  const film = new Animation(scene.world, style, script);
  const universe = createUniverse(scene, simulation.memoryBytes);
  const frames = Number(script.frames);

  function* pass(from: number, to: number, take: () => Uint8Array | void): Iterable<Uint8Array> {
    for (let frame = 0; frame < frames; frame++) {
      if (frame > 0) for (const pause of stepping(universe, clock)) yield pause ?? NO_BYTES;
      report(from + ((to - from) * frame) / frames);
      yield take() ?? NO_BYTES;
    }
  }

  if (film.needsMeasuring) {
    yield* pass(0, MEASURING_SHARE, () => film.measure(universe));
    universe.restore(scene);
  }
  yield* pass(film.needsMeasuring ? MEASURING_SHARE : 0, 1, () => film.frame(universe));
  yield film.end();
}
