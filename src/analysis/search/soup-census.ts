// Runs a soup until it settles, and names the objects that it leaves.
import type { Rule } from '../../core/rule';
import { runToCompletion } from '../../core/work';
import { OUT_OF_BOUNDS, RUNNING, SoupEngine } from '../../engines/soups/soup-engine';
import { soupPainter, type SoupPainter, type SoupSymmetry } from '../../formats/catagolue-soup';
import { mayCollide } from '../identify/ash';
import { apgcodeOf } from '../objects/apgcode';
import {
  cellAt,
  type CellList,
  indexOf,
  inReadingOrder,
  moved,
  shapeKey,
} from '../objects/cell-list';
import { findOrbit, type Orbit, phaseAt } from '../objects/orbit';
import { type Instance, Recogniser } from '../objects/recogniser';
import type { Space } from '../objects/step';
import { WorkBudget } from '../work-budget';
import { groupsOf, keepsItsDistance } from './groups';
import { Memo } from './memo';

export const MAX_GENERATIONS = 100_000;
/** The kernel knows only small ships. In a soup this old, a periodic population may be due to others. */
const WATCHED_FROM = 2048;
/** In samples of the population, which are an interval apart. */
const [SAMPLES_PER_LOOK, MIN_REPEATS, LONGEST_PERIOD] = [16, 24, 128];
/** A shape may take several of the population's periods to come back. */
const PERIODS_TRIED = 12;
/** What the slow way may cost, in cells stepped. */
const MAX_EFFORT = 3_000_000;
const [TOUCHING, WITHIN_REACH] = [1, 2];
/** About how much each memo holds, in islands and in characters. */
const [MAX_ISLANDS, MAX_SHAPE_TEXT] = [2 ** 15, 2 ** 20];

/** The apgcode of each object, or null for what has not settled. */
export type Objects = readonly string[] | null;

export class SoupCensus {
  private readonly engine: SoupEngine;
  private readonly space: Space;
  private readonly paint: SoupPainter;
  private readonly islands = new Memo<number, readonly string[]>(MAX_ISLANDS);
  private readonly groups = new Memo<string, readonly string[]>(
    MAX_SHAPE_TEXT,
    (key) => key.length,
  );
  private readonly apgcodes = new Memo<string, string>(MAX_SHAPE_TEXT, (key) => key.length);

  constructor(rule: Rule, root: string, symmetry: SoupSymmetry) {
    this.engine = new SoupEngine(rule);
    this.space = { rule, board: null };
    this.paint = soupPainter(root, symmetry);
  }

  objectsOf(index: number): Objects {
    const { engine } = this;
    this.paint(index, engine.soup);
    engine.start();
    const populations: number[] = [];
    let nextTry = 0;
    for (let time = engine.interval; time < MAX_GENERATIONS; time += engine.interval) {
      const period = engine.advance();
      if (period === OUT_OF_BOUNDS) break;
      if (period !== RUNNING) return this.objectsOfAsh(period);
      if (time < WATCHED_FROM) continue;
      populations.push(engine.population());
      if (time < nextTry || populations.length % SAMPLES_PER_LOOK !== 0) continue;
      const samples = periodOfLast(populations);
      if (samples === 0) continue;
      const objects = this.objectsOfGroups(samples * engine.interval);
      if (objects) return objects;
      nextTry = 1.5 * time;
    }
    return null;
  }

  /**
   * Islands that do not touch are nearly always objects by themselves, and have few shapes. Where one
   * needs another's help, as half of an aircraft carrier does, those within reach are taken together.
   */
  private objectsOfAsh(period: number): Objects {
    if (this.engine.population() > this.engine.mostCells) return null;
    return this.objectsOfIslands(period, TOUCHING) ?? this.objectsOfIslands(period, WITHIN_REACH);
  }

  private objectsOfIslands(period: number, reach: number): Objects {
    const { engine, islands } = this;
    const all: string[] = [];
    for (let island = 0, count = engine.listIslands(period, reach); island < count; island++) {
      const key = engine.keyOf(island);
      const objects = islands.get(key) ?? islands.keep(key, this.objectsIn(island));
      if (objects.length === 0) return null;
      for (const apgcode of objects) all.push(apgcode);
    }
    return all;
  }

  /** None unless the island would do just the same alone, which it does if it keeps to its envelope. */
  private objectsIn(island: number): string[] {
    const [{ engine, space }, effort] = [this, new WorkBudget()];
    const envelope = figureFrom(engine.envelopeOf(island));
    const places = indexOf(envelope, null);
    const keepsTo = (phase: CellList): boolean =>
      envelope.length === 0 || phase.every(({ x, y }) => places.get(x, y) !== undefined);
    const start = figureFrom(engine.cellsOf(island));
    const whole = runToCompletion(
      findOrbit(start, space, effort, (phase) => keepsTo(phase.cells())),
    );
    if (!whole || !keepsTo(phaseAt(whole, whole.period))) return [];
    return this.objectsOfOrbit(whole);
  }

  /** The slow way, which knows ships of any size. */
  private objectsOfGroups(period: number): Objects {
    const { engine, space, groups } = this;
    if (engine.population() > engine.mostCells) return null;
    const effort = new WorkBudget();
    const goesOn = (_: unknown, time: number): boolean =>
      time < PERIODS_TRIED * period && effort.spent < MAX_EFFORT;
    const wholes: Instance[] = [];
    for (const group of groupsOf(figureFrom(engine.allCells()))) {
      const [{ x, y }] = group;
      const orbit = runToCompletion(findOrbit(moved(group, -x, -y), space, effort, goesOn));
      if (!orbit || !keepsItsDistance(orbit)) return null;
      wholes.push({ orbit, x, y });
    }
    if (runToCompletion(mayCollide(wholes))) return null;
    return wholes.flatMap(({ orbit }) => {
      const key = shapeKey(orbit.phases[0]);
      return groups.get(key) ?? groups.keep(key, this.objectsOfOrbit(orbit));
    });
  }

  private objectsOfOrbit(whole: Orbit): string[] {
    const objects = runToCompletion(new Recogniser(this.space, new WorkBudget()).objectsIn(whole));
    return objects.map(({ orbit }) => this.apgcodeOf(orbit));
  }

  private apgcodeOf(orbit: Orbit): string {
    const { apgcodes, space } = this;
    const key = shapeKey(orbit.phases[0]);
    return (
      apgcodes.get(key) ??
      apgcodes.keep(key, runToCompletion(apgcodeOf(orbit, space.rule, new WorkBudget())))
    );
  }
}

function figureFrom(places: ArrayLike<number>): CellList {
  const cells = [];
  for (let at = 0; at < places.length; at += 2) cells.push(cellAt(places[at], places[at + 1], 1));
  return inReadingOrder(cells);
}

/** The shortest period with which the last of the samples have come back twice or more, or 0. */
function periodOfLast(samples: readonly number[]): number {
  const last = samples.length - 1;
  for (let period = 1; period <= LONGEST_PERIOD; period++) {
    const needed = Math.max(2 * period, MIN_REPEATS);
    if (needed + period > samples.length) break;
    let repeats = 0;
    while (repeats < needed && samples[last - repeats] === samples[last - repeats - period])
      repeats++;
    if (repeats === needed) return period;
  }
  return 0;
}
