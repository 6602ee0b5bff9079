// Counts the still lifes, oscillators and spaceships in a world.
import { type Census, checkCensus, takeCensus } from '../analysis/census';
import { parseCount } from '../core/numbers';
import type { Scene } from '../core/pattern';
import type { Universe } from '../core/universe';
import type { Work } from '../core/work';
import { liveScene } from './cells';
import type { Reporter } from './operation';
import { flagOption, type OptionValues, valueOption, withDefault } from './options';
import { run } from './run';
import { WORLD_OPTIONS } from './world-options';

export const PLACES_OPTION = flagOption(
  "Give each object's place, and each ship's lane and timing",
);

export const CENSUS_OPTIONS = {
  generations: withDefault(
    { ...valueOption('How far to advance first: 1000, 1,000 or 1e9', parseCount), alias: 'n' },
    0n,
  ),
  places: PLACES_OPTION,
  ...WORLD_OPTIONS,
};

/** The cells are copied at once, so the universe may move on while the work is being done. */
export const census = (universe: Universe, places = false): Work<Census> =>
  takeCensus(liveScene(universe), places);

/** A rule under which no census can be taken is refused before the run, not after it. */
export function* runAndTakeCensus(
  scene: Scene,
  { generations, memory, places }: OptionValues<typeof CENSUS_OPTIONS>,
  reporter: Reporter,
): Work<Census> {
  checkCensus(scene.world.rule);
  return yield* census(yield* run(scene, { generations, memoryBytes: memory }, reporter), places);
}
