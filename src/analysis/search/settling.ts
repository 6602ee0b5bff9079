// Finds the exact generation at which a soup settles, which is the one that `identify` gives: from
// then on, its cells are those of its final objects (its ash), each run backwards on its own.
// Generations are compared by their fingerprints (see engines/soups/kernel/fingerprint.ts).
import { modulo } from '../../core/numbers';
import { RUNNING, type SoupEngine } from '../../engines/soups/soup-engine';

/** The fingerprints of some generations of one run, in ascending order. */
export type Samples = [generation: number, fingerprint: number][];

/** Returns a function that gives the fingerprint of the ash at any generation. */
function ashFingerprints(engine: SoupEngine, period: number): (generation: number) => number {
  const start = engine.generation;
  const withoutShips: number[] = [];
  for (let phase = 0; phase < period; phase++) {
    withoutShips.push(engine.fingerprint(phase % 2) - engine.shipsFingerprint(start + phase));
    if (phase % 2 === 1) engine.step(2);
  }
  return (generation) =>
    (withoutShips[modulo(generation - start, period)] + engine.shipsFingerprint(generation)) | 0;
}

/**
 * The last sampled generation that differs from the ash, if there is one. The engine must hold the
 * settled soup, which has this period apart from its spaceships.
 */
function lastDifference(engine: SoupEngine, period: number, samples: Samples): number | undefined {
  const ashAt = ashFingerprints(engine, period);
  return samples.findLast(([generation, fingerprint]) => fingerprint !== ashAt(generation))?.[0];
}

/** Runs the engine's soup again until it settles, and samples every generation from `first` on. */
function sampleRun(engine: SoupEngine, first: number): Samples {
  const samples: Samples = [];
  engine.start();
  do {
    const end = engine.generation + engine.interval;
    // While the grid is asleep nothing reacts, so the soup cannot be settling at that time.
    while (engine.generation < end && end > first && !engine.isAsleep()) {
      for (const ahead of [0, 1])
        samples.push([engine.generation + ahead, engine.fingerprint(ahead)]);
      engine.step(2);
    }
    engine.step(end - engine.generation);
  } while (engine.inspect() === RUNNING);
  return samples;
}

/**
 * The generation at which the engine's soup settled, or null if that is no later than `threshold`.
 * The engine must have run the soup to its end. Any samples from that run shorten the search.
 */
export function settlingGeneration(
  engine: SoupEngine,
  period: number,
  samples: Samples,
  threshold: number,
): number | null {
  const first = Math.max(threshold, lastDifference(engine, period, samples) ?? 0);
  const generation = 1 + (lastDifference(engine, period, sampleRun(engine, first)) ?? -1);
  return generation > threshold ? generation : null;
}
