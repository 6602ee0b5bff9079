import { isTube } from '../core/board';
import type { Cells } from '../core/cells/cells';
import { hasWalls, withoutMarks } from '../core/cells/marks';
import { InputError } from '../core/errors';
import type { Scene } from '../core/pattern';
import { hasMarks, isLocal } from '../core/rule';
import type { Work } from '../core/work';
import { countObjects } from './census';
import { findSettling, separateAsh, type Settling } from './identify/ash';
import { emissionOf } from './identify/emission';
import { confirmGrowth, gunName, lifetimeToTest, mechanismPeriod } from './identify/growth';
import { type Identity, speedOf } from './identify/identity';
import { Lookahead } from './identify/lookahead';
import { isCertain, mayUseChance, repeatStart } from './identify/repeat';
import { measure, MAX_CELLS_PER_PERIOD, MAX_CELLS_TO_MEASURE } from './identify/statistics';
import { keepsRising, type Trend, trendOf, trendStart } from './identify/trend';
import { apgcodeOf } from './objects/apgcode';
import { boxOf, type CellList, cellListOf, cellsOf, clearOfEdges } from './objects/cell-list';
import { LARGEST_SHAPE, objectName, shapeName } from './objects/names';
import { findOrbit, type Motion, sameVelocity, travels } from './objects/orbit';
import { cellsAt, type Instance } from './objects/recogniser';
import { MAX_CELLS, separate, type Separation } from './objects/separate';
import type { Space } from './objects/step';
import { WorkBudget } from './work-budget';

export { describeIdentity, summariseIdentity } from './identify/describe';
export { identityToJson } from './identify/facts';
export type { Identity } from './identify/identity';

/** An identity whose beginning is counted from the scene's own generation. */
type Finding = Omit<Identity, 'generation' | 'start'> & { readonly time: number };

const FIRST_LOOK = 64;
const MAX_CELLS_TO_ENCODE = 500_000;

/** Finds out what a pattern does in the long run. */
export function* identify(subject: Scene, memoryBytes?: number): Work<Identity> {
  if (hasMarks(subject.world.rule) && hasWalls(subject.cells)) {
    throw new InputError(
      'identify follows the live cells alone, so it cannot allow for walls; erase them first',
    );
  }
  const scene = withoutMarks(subject);
  const { world, cells, generation: start } = scene;
  const { time, ...finding } = yield* investigate(new Lookahead(scene, memoryBytes));
  const isPeriodic = time === 0 && finding.period !== undefined;
  return {
    ...finding,
    start,
    generation: start + BigInt(time),
    name: finding.name ?? (finding.apgcode ? undefined : startingName(cells, world)),
    seed: !isPeriodic && mayUseChance(cells, world.rule) ? world.seed : undefined,
  };
}

/** Runs the pattern in ever longer stretches, and after each looks for a reason to stop. */
function* investigate(history: Lookahead): Work<Finding> {
  const { world, populations } = history;
  let ash: Separation | null;
  for (let until = FIRST_LOOK; ; until = Math.ceil(until * 1.5)) {
    const repeat = yield* history.runTo(until);
    if (repeat && (yield* isCertain(history, repeat))) {
      return yield* settled(history, { time: yield* repeatStart(history, repeat), motion: repeat });
    }
    // It came back by luck, which is not worth watching for again in this stretch.
    if (repeat) yield* history.runTo(until, false);
    if (history.population === 0) return { kind: 'dies', time: history.now };
    const trend = trendOf(populations);
    const isSteady = trend?.gain === 0 && isLocal(world.rule);
    const mayBeAsh = isSteady && !mayUseChance(history.cells, world.rule);
    ash = mayBeAsh ? yield* separateAsh(history, trend) : null;
    const settling = ash && (yield* findSettling(history, ash));
    if (settling) return yield* settled(history, settling);
    const growth = trend && trend.gain > 0 && !world.board ? yield* growing(history, trend) : null;
    if (growth) return growth;
    if (history.isExhausted) break;
  }
  const lastSeen = seenAt(history, history.now, history.population);
  if ((!world.board || isTube(world.board)) && keepsRising(populations))
    return { kind: 'grows', time: 0, lastSeen };
  return { kind: 'unknown', time: history.now, lastSeen, incomplete: ash?.incomplete };
}

function* settled(history: Lookahead, { time, motion, ash }: Settling): Work<Finding> {
  const { world } = history;
  // The objects' own stepper knows only the 3x3 square, so other patterns are taken as a whole.
  if (motion && !isLocal(world.rule)) return { time, period: motion.period, ...kindOf(motion) };
  const { cells } = yield* history.cellsAt(time);
  const parts = ash ?? (cells.population <= MAX_CELLS ? yield* separate(cells, world) : null);
  // On the plane, parts with other velocities than the whole must be turning each other round.
  const keepsPace = ({ orbit }: Instance): boolean =>
    !!world.board || !motion || sameVelocity(orbit, motion);
  const areSeparate = parts?.unsettled.length === 0 && parts.objects.every(keepsPace);
  const rows = areSeparate ? yield* countObjects(parts, world) : [];
  const isOne = rows.length === 1 && rows[0].count === 1;
  const objects = rows.length > 0 && !isOne ? rows : undefined;
  const incomplete = parts?.incomplete ?? true;
  if (!motion || (objects && time > 0)) {
    return { kind: 'stabilises', time, period: motion?.period, objects, incomplete };
  }
  // A lone ship that goes round a board is a ship, though the board as a whole oscillates.
  const lone = isOne ? parts?.objects[0] : undefined;
  const own = lone?.orbit ?? motion;
  const { period } = own;
  const population = Number(cells.population);
  const isSmall = population <= MAX_CELLS_TO_MEASURE && population * period <= MAX_CELLS_PER_PERIOD;
  const figure = isSmall ? (lone ? cellsAt(lone, 0) : cellListOf(cells, world)) : null;
  const apgcode = lone
    ? rows[0].apgcode
    : figure
      ? yield* codeOfWhole(figure, own, world)
      : undefined;
  const name = (apgcode && objectName(apgcode, world.rule)) ?? undefined;
  const statistics = figure ? yield* measure(figure, own, world) : undefined;
  return { time, period, name, apgcode, statistics, objects, incomplete, ...kindOf(own) };
}

function kindOf(motion: Motion): Pick<Finding, 'kind' | 'dx' | 'dy' | 'speed'> {
  const { period, dx, dy } = motion;
  if (travels(motion)) return { kind: 'spaceship', dx, dy, speed: speedOf(motion) };
  return { kind: period > 1 ? 'oscillator' : 'still-life' };
}

function* codeOfWhole(
  figure: CellList,
  { period }: Motion,
  space: Space,
): Work<string | undefined> {
  const { rule, board } = space;
  if (figure.length * period > MAX_CELLS_TO_ENCODE || !clearOfEdges(boxOf(figure), board)) return;
  const effort = new WorkBudget();
  const orbit = yield* findOrbit(figure, { rule, board: null }, effort, (_, time) => time < period);
  return orbit?.period === period ? yield* apgcodeOf(orbit, rule, effort) : undefined;
}

function* growing(history: Lookahead, trend: Trend): Work<Finding | null> {
  const checked = yield* confirmGrowth(history, trend);
  if (checked === null) return null;
  const lastSeen = seenAt(history, checked, yield* history.populationAt(checked));
  const time = trendStart(history.populations, trend.period);
  if (!isLocal(history.world.rule))
    return { kind: 'grows', time, period: trend.period, trend, lastSeen };
  const period = yield* mechanismPeriod(history, trend);
  const name = (yield* gunName(history, period)) ?? undefined;
  const output = yield* emissionOf(history, period, lifetimeToTest(history, trend, checked));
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

function seenAt(history: Lookahead, time: number, population: number): Identity['lastSeen'] {
  return { generation: history.start.generation + BigInt(time), population };
}

function startingName(cells: Cells, { rule }: Space): string | undefined {
  const { bounds, population } = cells;
  if (!bounds || population > LARGEST_SHAPE || bounds.width + bounds.height > 2 * LARGEST_SHAPE)
    return undefined;
  return shapeName([...cellsOf(cells, bounds)], rule) ?? undefined;
}
