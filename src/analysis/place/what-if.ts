// Says what comes of one placement that the user has chosen: whether the part survives, and what else
// is left. Unlike a search, this also works on boards and under rules with more than two states.
import type { Cells } from '../../core/cells/cells';
import { withoutMarks } from '../../core/cells/marks';
import { boundingUnion, type Rect } from '../../core/geometry';
import type { Scene } from '../../core/pattern';
import type { Work } from '../../core/work';
import { takeCensus } from '../census';
import type { Identity } from '../identify/identity';
import { Lookahead } from '../identify/lookahead';
import { type CellList, cellsFromList, cellsOf, statesOf } from '../objects/cell-list';
import { MAX_CELLS } from '../objects/separate';
import { Judge } from './judge';
import { mergeRemnants, type Result, UNSETTLED } from './outcome';
import { lcm } from './settling';
import { isSmallEnough, obstacleIn, periodicityOf, worldToJudge } from './subjects';

/** A stream is given this long to reach the part and to steady, after the population has. */
const EXTRA_GENERATIONS = 500;

export interface WhatIf {
  /** The world with the part in it, and what `identify` has found that to become. */
  readonly scene: Scene;
  readonly identity: Identity;
  /** The cells of the world and of the part, each without the other. */
  readonly world: Cells;
  readonly part: Cells;
}

/** The result is unsettled if it cannot be told, as when the pattern grows irregularly. */
export function* resultOfPlacing(
  { scene, identity, world, part }: WhatIf,
  memoryBytes: number,
): Work<Result> {
  if (identity.kind === 'unknown' || !part.bounds || identity.seed !== undefined) return UNSETTLED;
  if (identity.kind === 'dies') return { survives: false, settled: true, objects: [] };
  const [together, worldAlone, partAlone] = [scene.cells, world, part].map((cells) =>
    withoutMarks({ ...scene, cells }),
  );
  const origin = boundingUnion(part.bounds, scene.cells.bounds);
  const follow = (start: Scene): ((time: number) => Work<CellList>) => {
    const lookahead = new Lookahead(start, memoryBytes);
    return function* (time) {
      return [...cellsOf((yield* lookahead.cellsAt(time)).cells, origin)];
    };
  };
  const settlingTime = Number(identity.generation - identity.start);
  if (
    obstacleIn(scene) ||
    !isSmallEnough({ population: together.cells.population, bounds: origin })
  ) {
    const isComparable =
      identity.kind !== 'grows' &&
      !together.world.rule.range &&
      together.cells.population <= MAX_CELLS;
    if (!isComparable) return UNSETTLED;
    const [cells, partCells] = [
      yield* follow(together)(settlingTime),
      yield* follow(partAlone)(settlingTime),
    ];
    const generation = together.generation + BigInt(settlingTime);
    return yield* compareWithPart({ ...together, generation }, origin, cells, partCells);
  }
  const periodicity = yield* periodicityOf(partAlone);
  const period = lcm(periodicity.period, identity.period ?? 1);
  const generations = 2 * Math.ceil((settlingTime + EXTRA_GENERATIONS) / 2);
  const [worldAt, partAt] = [follow(worldAlone), follow(partAlone)];
  const { result } = yield* new Judge({
    world: worldToJudge(together),
    period,
    partIsGun: periodicity.isGun,
  }).judge({
    cells: [...cellsOf(together.cells, origin)],
    generations,
    worldAlone: (delay) => worldAt(generations + delay),
    partAlone: (delay) => partAt(generations + delay),
  });
  return result;
}

/** The plain method, without the judge: the part survives if all the rest is periodic without it. */
function* compareWithPart(
  scene: Scene,
  origin: Rect,
  cells: CellList,
  part: CellList,
): Work<Result> {
  const [states, partStates] = [yield* statesOf(cells), yield* statesOf(part)];
  const isPresent = part.length > 0 && part.every(({ x, y, state }) => states.get(x, y) === state);
  for (const survives of isPresent ? [true, false] : [false]) {
    const rest = survives ? cells.filter(({ x, y }) => !partStates.get(x, y)) : cells;
    const { objects, unsettled } = yield* takeCensus({
      ...scene,
      cells: cellsFromList(rest, origin),
    });
    if (unsettled === 0) return { survives, settled: true, objects: mergeRemnants(objects) };
  }
  return UNSETTLED;
}
