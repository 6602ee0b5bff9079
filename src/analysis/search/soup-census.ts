// Runs a soup until it settles, and names the objects that it leaves, which are called its ash.
//
// Usually the soup kernel detects that the soup has become periodic, and splits the ash into islands,
// which are clusters of nearby cells. The kernel recognises only small spaceships, so it never sees a
// soup with a larger one settle. Such a soup is caught by its periodic population, and is then split
// into distant groups by slower code.
import QuickLRU from 'quick-lru';
import { NO_NOTES } from '../../core/pattern';
import type { Rule } from '../../core/rule';
import { runToCompletion } from '../../core/work';
import { OUT_OF_BOUNDS, RUNNING, SoupEngine } from '../../engines/soups/soup-engine';
import {
  soupCells,
  soupPainter,
  type SoupPainter,
  type SoupSymmetry,
} from '../../formats/catagolue-soup';
import { identify, type Identity } from '../identify';
import { mayCollide } from '../identify/ash';
import { apgcodeOf } from '../objects/apgcode';
import {
  type CellList,
  indexByPosition,
  listFromCoordinates,
  moved,
  shapeKey,
} from '../objects/cell-list';
import { findOrbit, type Orbit, phaseAt } from '../objects/orbit';
import { type PlacedObject, Recogniser } from '../objects/recogniser';
import type { Space } from '../objects/step';
import { WorkBudget } from '../work-budget';
import { splitIntoGroups, staysCompact } from './groups';
import { type Growth, switchEngineOf } from './growth';
import { type Samples, settlingGeneration } from './settling';

/** A soup that is still changing after this many generations counts as unsettled. */
const MAX_GENERATIONS = 100_000;
/** Most soups settle before this generation, so the population is sampled only from here on. */
const FIRST_SAMPLED_GENERATION = 2048;
/** Looking for a period costs more than taking a sample, so it is done once in this many samples. */
const SAMPLES_PER_CHECK = 16;
/** A soup that needs more fingerprints than this is unlikely to settle, so they would be wasted. */
const MAX_FINGERPRINTS = 512;
/** A period is believed only if at least this many samples in a row fit it. */
const MIN_REPEATS = 24;
/** The longest period of the population that is looked for, in samples. */
const MAX_SAMPLE_PERIOD = 128;
/** A shape may repeat more slowly than its population, so this many periods are tried. */
const PERIODS_TRIED = 12;
/** The most cells that may be stepped in one attempt to find the periods of a soup's groups. */
const MAX_CELLS_STEPPED = 3_000_000;
/** After a failed attempt, the soup must grow older by this factor, so that attempts stay few. */
const RETRY_FACTOR = 1.5;
/** The greatest distances at which two cells are put in the same island. */
const TOUCHING = 1;
const SHARING_A_NEIGHBOUR = 2;
/** The sizes of the caches, which keep each to a few megabytes. Groups have the longest keys. */
const CACHED_ISLANDS = 2 ** 14;
const CACHED_APGCODES = 2 ** 13;
const CACHED_GROUPS = 2 ** 8;

/** The apgcode of each object, or null if the cells have not settled. */
export type Apgcodes = readonly string[] | null;

/** What is remembered of the soup that was run last. */
interface Run {
  readonly index: number;
  readonly populations: number[];
  readonly samples: Samples;
  /** The generation at which the run ended, which is some time after the soup settled. */
  end: number;
  /** The period of everything but spaceships, if the kernel saw the soup settle. */
  period?: number;
}

export class SoupCensus {
  private run: Run = { index: 0, populations: [], samples: [], end: 0 };
  private readonly engine: SoupEngine;
  private readonly space: Space;
  private readonly paint: SoupPainter;
  private readonly islands = new QuickLRU<number, string[]>({ maxSize: CACHED_ISLANDS });
  private readonly groups = new QuickLRU<string, string[]>({ maxSize: CACHED_GROUPS });
  private readonly apgcodes = new QuickLRU<string, string>({ maxSize: CACHED_APGCODES });

  constructor(
    rule: Rule,
    private readonly root: string,
    private readonly symmetry: SoupSymmetry,
  ) {
    this.engine = new SoupEngine(rule);
    this.space = { rule, board: null };
    this.paint = soupPainter(root, symmetry);
  }

  /** Runs a soup. Past the generation `sampleFrom`, it takes samples that speed up `lifespan`. */
  objectsOf(index: number, sampleFrom = Infinity): Apgcodes {
    const { engine } = this;
    this.paint(index, engine.soup);
    engine.start();
    const run: Run = (this.run = { index, populations: [], samples: [], end: 0 });
    const { populations, samples } = run;
    let nextAttempt = 0;
    for (let time = engine.interval; time < MAX_GENERATIONS; time += engine.interval) {
      const period = engine.advance();
      if (period === OUT_OF_BOUNDS) break;
      run.end = time;
      if (period !== RUNNING) return this.objectsOfAsh((run.period = period));
      if (time > sampleFrom && samples.length < MAX_FINGERPRINTS)
        samples.push([time, engine.fingerprint(0)]);
      if (time < FIRST_SAMPLED_GENERATION) continue;
      populations.push(engine.population());
      if (time < nextAttempt || populations.length % SAMPLES_PER_CHECK !== 0) continue;
      const intervals = recentPeriod(populations);
      if (intervals === 0) continue;
      const objects = this.objectsOfGroups(intervals * engine.interval);
      if (objects) return objects;
      nextAttempt = RETRY_FACTOR * time;
    }
    return null;
  }

  /** The generation at which the last soup settled, or null if that is no later than `threshold`. */
  lifespan(threshold: number): number | null {
    const { end, period, samples } = this.run;
    if (end <= threshold) return null;
    if (period) return settlingGeneration(this.engine, period, samples, threshold);
    const { kind, generation } = this.identify();
    return kind !== 'unknown' && generation > threshold ? Number(generation) : null;
  }

  /** How the last soup grows, if it does so steadily. */
  growth(): Growth | undefined {
    const { populations } = this.run;
    const intervals = recentPeriod(populations.slice(1).map((count, n) => count - populations[n]));
    const last = populations.length - 1;
    const gain = intervals && populations[last] - populations[last - intervals];
    if (gain <= 0) return undefined;
    const switchEngine = switchEngineOf(this.space.rule, intervals * this.engine.interval, gain);
    if (switchEngine) return switchEngine;
    const { kind, period, name = null } = this.identify();
    return kind === 'grows' && period ? { period, name } : undefined;
  }

  /** Examines the last soup without the kernel, which takes about a thousand times as long. */
  private identify(): Identity {
    const cells = soupCells(this.root + this.run.index, this.symmetry);
    const world = { ...this.space, seed: 0 };
    return runToCompletion(identify({ world, cells, generation: 0n, notes: NO_NOTES }));
  }

  /**
   * A cluster of touching cells is nearly always an object by itself, and such clusters have few
   * shapes, so they cache well. If one depends on another, as the halves of an aircraft carrier do,
   * the ash is split again into larger islands.
   */
  private objectsOfAsh(period: number): Apgcodes {
    if (this.engine.population() > this.engine.maxCells) return null;
    return (
      this.objectsOfIslands(period, TOUCHING) ?? this.objectsOfIslands(period, SHARING_A_NEIGHBOUR)
    );
  }

  private objectsOfIslands(period: number, reach: number): Apgcodes {
    const { engine, islands } = this;
    const all: string[] = [];
    for (let island = 0, count = engine.listIslands(period, reach); island < count; island++) {
      const key = engine.keyOf(island);
      const objects = islands.get(key) ?? remember(islands, key, this.objectsOfIsland(island));
      if (objects.length === 0) return null;
      for (const apgcode of objects) all.push(apgcode);
    }
    return all;
  }

  /**
   * The objects in an island, or none if it depends on another island. An island is independent if,
   * run alone, it stays within its envelope: the cells that it covers during a period in the soup.
   */
  private objectsOfIsland(island: number): string[] {
    const { engine, space } = this;
    const budget = new WorkBudget();
    const envelope = listFromCoordinates(engine.envelopeOf(island));
    const places = indexByPosition(envelope, null);
    const isInEnvelope = (phase: CellList): boolean =>
      envelope.length === 0 || phase.every(({ x, y }) => places.get(x, y) !== undefined);
    const start = listFromCoordinates(engine.cellsOf(island));
    const combined = runToCompletion(
      findOrbit(start, space, budget, (phase) => isInEnvelope(phase.cells())),
    );
    if (!combined || !isInEnvelope(phaseAt(combined, combined.period))) return [];
    return this.objectsOfOrbit(combined);
  }

  /** Slower than splitting into islands, but works with spaceships of any size. */
  private objectsOfGroups(period: number): Apgcodes {
    const { engine, space, groups } = this;
    if (engine.population() > engine.maxCells) return null;
    const budget = new WorkBudget();
    const shouldContinue = (_: unknown, time: number): boolean =>
      time < PERIODS_TRIED * period && budget.spent < MAX_CELLS_STEPPED;
    const instances: PlacedObject[] = [];
    for (const group of splitIntoGroups(listFromCoordinates(engine.allCells()))) {
      const [{ x, y }] = group;
      const orbit = runToCompletion(findOrbit(moved(group, -x, -y), space, budget, shouldContinue));
      if (!orbit || !staysCompact(orbit)) return null;
      instances.push({ orbit, x, y });
    }
    if (runToCompletion(mayCollide(instances))) return null;
    return instances.flatMap(({ orbit }) => {
      const key = shapeKey(orbit.phases[0]);
      return groups.get(key) ?? remember(groups, key, this.objectsOfOrbit(orbit));
    });
  }

  private objectsOfOrbit(combined: Orbit): string[] {
    const objects = runToCompletion(
      new Recogniser(this.space, new WorkBudget()).objectsIn(combined),
    );
    return objects.map(({ orbit }) => this.apgcodeOf(orbit));
  }

  private apgcodeOf(orbit: Orbit): string {
    const { apgcodes, space } = this;
    const key = shapeKey(orbit.phases[0]);
    return (
      apgcodes.get(key) ??
      remember(apgcodes, key, runToCompletion(apgcodeOf(orbit, space.rule, new WorkBudget())))
    );
  }
}

function remember<Key, Value>(cache: QuickLRU<Key, Value>, key: Key, value: Value): Value {
  cache.set(key, value);
  return value;
}

/** The shortest period that the latest samples have repeated at least twice, or 0 if there is none. */
function recentPeriod(samples: readonly number[]): number {
  const last = samples.length - 1;
  for (let period = 1; period <= MAX_SAMPLE_PERIOD; period++) {
    const needed = Math.max(2 * period, MIN_REPEATS);
    if (needed + period > samples.length) break;
    let repeats = 0;
    while (repeats < needed && samples[last - repeats] === samples[last - repeats - period])
      repeats++;
    if (repeats === needed) return period;
  }
  return 0;
}
