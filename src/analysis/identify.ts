// Works out what a pattern does in the long run: whether it dies, repeats, settles or grows. In
// this folder a `time` counts generations from the one at which identification began.
import { isTube } from '../core/board';
import type { Cells } from '../core/cells/cells';
import { hasWalls, withoutMarks } from '../core/cells/marks';
import { InputError } from '../core/errors';
import type { Scene } from '../core/pattern';
import { hasMarks, isLocal } from '../core/rule';
import type { Work } from '../core/work';
import { checkShapesDecide } from './attributes';
import { countObjects } from './census';
import { findSettling, separateAsh, type Settling } from './identify/ash';
import { emissionOf } from './identify/emission';
import { confirmGrowth, lifetimeToTest, machineryPeriod, nameOfGun } from './identify/growth';
import { type Identity, speedOf } from './identify/identity';
import { Lookahead } from './identify/lookahead';
import { mayUseChance, repeatStart, willKeepRepeating } from './identify/repeat';
import { MAX_CELLS_PER_PERIOD, MAX_CELLS_TO_MEASURE, measure } from './identify/statistics';
import { growsQuadratically, keepsRising, type Trend, trendOf, trendStart } from './identify/trend';
import { apgcodeOf } from './objects/apgcode';
import { boxOf, type CellList, cellListOf, cellsOf, clearOfEdges } from './objects/cell-list';
import { LARGEST_SHAPE, objectName, shapeName } from './objects/names';
import { findOrbit, type Motion, sameVelocity, travels } from './objects/orbit';
import { cellsAt, type PlacedObject } from './objects/recogniser';
import { MAX_CELLS, separate, type Separation } from './objects/separate';
import type { Space } from './objects/step';
import { WorkBudget } from './work-budget';

export { describeIdentity, identityToJson, summariseIdentity } from './identify/describe';
export type { Identity } from './identify/identity';

/** An Identity in the making, with a relative `time` in place of absolute generations. */
type Finding = Omit<Identity, 'generation' | 'start'> & { readonly time: number };

/** The run first stops to be examined at this time, and each later stop is 1.5 times as far. */
const FIRST_CHECKPOINT = 64;
/** An apgcode needs every phase in memory, so population times period is limited. */
const MAX_CELLS_TO_ENCODE = 500_000;

/** Finds out what a pattern does in the long run and, with `locates`, where its objects then are. */
export function* identify(original: Scene, memoryBytes?: number, locates = false): Work<Identity> {
  if (hasMarks(original.world.rule) && hasWalls(original.cells)) {
    throw new InputError(
      'identify follows the live cells alone, so it cannot allow for walls; erase them first',
    );
  }
  checkShapesDecide(original.world.rule, 'identify');
  const scene = withoutMarks(original);
  const { world, cells, generation: start } = scene;
  const { time, ...finding } = yield* investigate(new Lookahead(scene, memoryBytes), locates);
  const isPeriodic = time === 0 && finding.period !== undefined;
  return {
    ...finding,
    start,
    bounds: cells.bounds ?? undefined,
    generation: start + BigInt(time),
    name: finding.name ?? (finding.apgcode ? undefined : startingName(cells, world)),
    seed: !isPeriodic && mayUseChance(cells, world.rule) ? world.seed : undefined,
  };
}

/** Runs the pattern in ever longer stretches, and after each tries to classify it. */
function* investigate(lookahead: Lookahead, locates: boolean): Work<Finding> {
  const { world, populations } = lookahead;
  let ash: Separation | null;
  for (let until = FIRST_CHECKPOINT; ; until = Math.ceil(until * 1.5)) {
    const repeat = yield* lookahead.runTo(until);
    if (repeat && (yield* willKeepRepeating(lookahead, repeat))) {
      const time = yield* repeatStart(lookahead, repeat);
      return yield* classifySettled(lookahead, { time, motion: repeat }, locates);
    }
    // The pattern repeated only by chance, so finish this stretch without looking for repeats.
    if (repeat) yield* lookahead.runTo(until, false);
    if (lookahead.population === 0) return { kind: 'dies', time: lookahead.now };
    const trend = trendOf(populations);
    const isSteady = trend?.gain === 0 && isLocal(world.rule);
    const mayBeAsh = isSteady && !mayUseChance(lookahead.cells, world.rule);
    ash = mayBeAsh ? yield* separateAsh(lookahead, trend) : null;
    const settling = ash && (yield* findSettling(lookahead, ash));
    if (settling) return yield* classifySettled(lookahead, settling, locates);
    const growth =
      trend && trend.gain > 0 && !world.board ? yield* classifyGrowth(lookahead, trend) : null;
    if (growth) return growth;
    if (lookahead.isExhausted) break;
  }
  const lastSeen = seenAt(lookahead, lookahead.now, lookahead.population);
  if (!world.board && growsQuadratically(populations))
    return { kind: 'grows', time: 0, lastSeen, quadratic: true };
  if ((!world.board || isTube(world.board)) && keepsRising(populations))
    return { kind: 'grows', time: 0, lastSeen };
  return { kind: 'unknown', time: lookahead.now, lastSeen, incomplete: ash?.incomplete };
}

/** Classifies a pattern that is known to be periodic, or to be separate periodic objects. */
function* classifySettled(
  lookahead: Lookahead,
  { time, motion, ash }: Settling,
  locates: boolean,
): Work<Finding> {
  const { world } = lookahead;
  // Separating objects works only on the 3x3 neighbourhood, so under other rules the pattern is
  // classified as a whole.
  if (motion && !isLocal(world.rule)) return { time, period: motion.period, ...kindOf(motion) };
  const { cells, generation } = yield* lookahead.cellsAt(time);
  const parts = ash ?? (cells.population <= MAX_CELLS ? yield* separate(cells, world) : null);
  // On the plane, parts whose velocity differs from the whole's must be reflecting each other, so
  // they are not independent objects.
  const movesWithWhole = ({ orbit }: PlacedObject): boolean =>
    !!world.board || !motion || sameVelocity(orbit, motion);
  const areSeparate = parts?.unsettled.length === 0 && parts.objects.every(movesWithWhole);
  const rows = areSeparate
    ? yield* countObjects(parts, world, locates ? generation : undefined)
    : [];
  const isSingleObject = rows.length === 1 && rows[0].count === 1;
  const objects = rows.length > 0 && !isSingleObject ? rows : undefined;
  const incomplete = parts?.incomplete ?? true;
  if (!motion || (objects && time > 0)) {
    return { kind: 'stabilises', time, period: motion?.period, objects, incomplete };
  }
  // A single ship that circles a torus is reported as a ship, although the board as a whole
  // oscillates.
  const onlyObject = isSingleObject ? parts?.objects[0] : undefined;
  const reportedMotion = onlyObject?.orbit ?? motion;
  const { period } = reportedMotion;
  const population = Number(cells.population);
  const isSmall = population <= MAX_CELLS_TO_MEASURE && population * period <= MAX_CELLS_PER_PERIOD;
  const cellList = isSmall
    ? onlyObject
      ? cellsAt(onlyObject, 0)
      : cellListOf(cells, world)
    : null;
  const apgcode = onlyObject
    ? rows[0].apgcode
    : cellList
      ? yield* apgcodeOfWhole(cellList, reportedMotion, world)
      : undefined;
  const name = (apgcode && objectName(apgcode, world.rule)) ?? undefined;
  const statistics = cellList ? yield* measure(cellList, reportedMotion, world) : undefined;
  return {
    time,
    period,
    name,
    apgcode,
    statistics,
    objects,
    places: isSingleObject ? rows[0].locations : undefined,
    incomplete,
    ...kindOf(reportedMotion),
  };
}

function kindOf(motion: Motion): Pick<Finding, 'kind' | 'dx' | 'dy' | 'speed'> {
  const { period, dx, dy } = motion;
  if (travels(motion)) return { kind: 'spaceship', dx, dy, speed: speedOf(motion) };
  return { kind: period > 1 ? 'oscillator' : 'still-life' };
}

/** Finds the apgcode of the whole pattern, if it has the same period on the open plane. */
function* apgcodeOfWhole(
  cellList: CellList,
  { period }: Motion,
  space: Space,
): Work<string | undefined> {
  const { rule, board } = space;
  if (cellList.length * period > MAX_CELLS_TO_ENCODE || !clearOfEdges(boxOf(cellList), board))
    return;
  const budget = new WorkBudget();
  const orbit = yield* findOrbit(
    cellList,
    { rule, board: null },
    budget,
    (_, time) => time < period,
  );
  return orbit?.period === period ? yield* apgcodeOf(orbit, rule, budget) : undefined;
}

/** Describes a growing pattern. Returns null if the growth does not continue. */
function* classifyGrowth(lookahead: Lookahead, trend: Trend): Work<Finding | null> {
  const confirmedUntil = yield* confirmGrowth(lookahead, trend);
  if (confirmedUntil === null) return null;
  const lastSeen = seenAt(lookahead, confirmedUntil, yield* lookahead.populationAt(confirmedUntil));
  const time = trendStart(lookahead.populations, trend.period);
  if (!isLocal(lookahead.world.rule))
    return { kind: 'grows', time, period: trend.period, trend, lastSeen };
  const period = yield* machineryPeriod(lookahead, trend);
  const name = yield* nameOfGun(lookahead, period);
  const output = yield* emissionOf(
    lookahead,
    period,
    lifetimeToTest(lookahead, trend, confirmedUntil),
  );
  return {
    kind: 'grows',
    time,
    period,
    speed: output?.motion ? speedOf(output.motion) : undefined,
    emits: output?.emits,
    trend,
    name,
    lastSeen,
  };
}

function seenAt(lookahead: Lookahead, time: number, population: number): Identity['lastSeen'] {
  return { generation: lookahead.start.generation + BigInt(time), population };
}

/** Recognises a well-known starting pattern, such as the R-pentomino. */
function startingName(cells: Cells, { rule }: Space): string | undefined {
  const { bounds, population } = cells;
  if (!bounds || population > LARGEST_SHAPE || bounds.width + bounds.height > 2 * LARGEST_SHAPE)
    return undefined;
  return shapeName([...cellsOf(cells, bounds)], rule) ?? undefined;
}
