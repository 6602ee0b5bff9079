// Tries a part in every orientation, phase and position near a world's pattern, on several threads,
// and groups the placements by what comes of them. analysis/place/placer.ts describes the method.
import { cellListOf } from '../../analysis/objects/cell-list';
import { areaAround, checkAreas, parseArea, relativeBox } from '../../analysis/place/area';
import type { PlacerJob, PlacerSettings } from '../../analysis/place/placer';
import { lcm } from '../../analysis/place/settling';
import { checkSize, obstacleIn, periodicityOf, worldToJudge } from '../../analysis/place/subjects';
import {
  addPlacementTally,
  emptyPlacementTally,
  type PlacementTally,
} from '../../analysis/place/tally';
import { variantsOf } from '../../analysis/place/variants';
import type { Cells } from '../../core/cells/cells';
import { liveCells, withoutMarks } from '../../core/cells/marks';
import { highestState } from '../../core/cells/operations';
import { InputError, LimitError } from '../../core/errors';
import { boundingUnion, centreOf, type Point, type Rect } from '../../core/geometry';
import { formatCount, formatThousands, max } from '../../core/numbers';
import type { Pattern, Scene } from '../../core/pattern';
import { hasMarks } from '../../core/rule';
import type { Work } from '../../core/work';
import { resultsInOrder } from '../../platform/threads';
import { threadLimit } from '../../runtime/threads';
import type { OperationContext } from '../operation';
import { parsePositiveCount, valueOption } from '../options';
import { THREAD_OPTIONS } from '../thread-options';
import { WORLD_OPTIONS } from '../world-options';

const DEFAULT_GENERATIONS = 1000;
const MAX_GENERATIONS = 100_000;
/**
 * The search waits for a first contact as long as a ship that takes this many generations to move
 * one cell needs to cross the whole area.
 */
const GENERATIONS_PER_CELL = 8;
/** The work is cut into at least this many jobs, so that results come steadily from all threads. */
const MIN_JOBS = 32;

export const PLACE_OPTIONS = {
  area: valueOption("X1,Y1,X2,Y2: where to try the top-left of the part's box", parseArea),
  generations: {
    ...valueOption('The longest that a placement runs; 1,000 unless set', parseGenerations),
    alias: 'n',
  },
  threads: THREAD_OPTIONS.threads,
  rule: WORLD_OPTIONS.rule,
  rules: WORLD_OPTIONS.rules,
  edges: WORLD_OPTIONS.edges,
};

function parseGenerations(text: string): number {
  const generations = parsePositiveCount(text);
  if (generations > MAX_GENERATIONS)
    throw new LimitError(`the limit is ${formatThousands(MAX_GENERATIONS)} generations`);
  return Number(generations);
}

export interface PlanOptions {
  readonly area?: Rect;
  /** Without an area, the part is tried around this rectangle, or else around the whole world. */
  readonly around?: Rect;
  /** The greatest distance from that rectangle to the part's bounding box. */
  readonly distance?: bigint;
  readonly generations?: number;
}

/** A search that is ready to run. It is plain data, so it can be made on one thread and run from another. */
export interface PlacementPlan {
  /** The top-left of the world's bounding box, to which the other coordinates are relative. */
  readonly origin: Point;
  /**
   * The world as the user has it. Under a B0 rule, the one in `settings` may have an equivalent
   * rule that does not depend on the generation.
   */
  readonly world: Scene['world'];
  readonly generation: bigint;
  readonly settings: PlacerSettings;
  readonly jobs: readonly PlacerJob[];
}

/** The live cells of a part. They run under the world's rule, even if their file names another. */
function partOf({ cells, rule }: Pick<Pattern, 'cells' | 'rule'>): Cells {
  if (rule && hasMarks(rule)) return liveCells(cells);
  if (highestState(cells) > 1) throw new InputError('the part has more than two states');
  return cells;
}

/** Checks a search and divides it into jobs. */
export function* planPlacements(
  scene: Scene,
  pattern: Pick<Pattern, 'cells' | 'rule'>,
  options: PlanOptions,
): Work<PlacementPlan> {
  const obstacle = obstacleIn(scene);
  if (obstacle) throw new InputError(obstacle);
  const start = withoutMarks(scene);
  const { cells, generation } = start;
  const world = worldToJudge(start);
  const part = partOf(pattern);
  checkSize(cells, 'world');
  checkSize(part, 'part');
  const bounds = cells.bounds as Rect;
  const { period, isGun } = yield* periodicityOf({ ...start, cells: part });
  const variants = yield* variantsOf(part, world, isGun ? period : undefined);
  const areas = variants.map(
    (variant) => options.area ?? areaAround(options.around ?? bounds, variant, options.distance),
  );
  checkAreas(areas, bounds, options.around !== undefined);

  const { generations = DEFAULT_GENERATIONS } = options;
  const extent = areas.reduce(boundingUnion, bounds);
  const crossingTime = GENERATIONS_PER_CELL * Number(max(extent.width, extent.height));
  const middle = centreOf(options.area ?? options.around ?? bounds);
  const settings = {
    world,
    cells: cellListOf(cells, world),
    variants,
    period: lcm(period, (yield* periodicityOf(start)).period),
    partIsGun: isGun,
    middle: { x: Number(middle.x - bounds.x), y: Number(middle.y - bounds.y) },
    // Under an alternating rule, a run must end with the parity that it began with.
    generations: start.world.rule.alternates ? generations + (generations % 2) : generations,
    horizon: Math.max(DEFAULT_GENERATIONS, crossingTime),
  };
  return { origin: bounds, world: start.world, generation, settings, jobs: jobsFor(areas, bounds) };
}

/** Cuts the area of each variant into horizontal strips. */
function jobsFor(areas: readonly Rect[], origin: Point): PlacerJob[] {
  const stripsPerVariant = Math.ceil(MIN_JOBS / areas.length);
  return areas.flatMap((rect, variant) => {
    const area = relativeBox(rect, origin);
    const height = Math.ceil(area.height / stripsPerVariant);
    return Array.from({ length: Math.ceil(area.height / height) }, (_, strip) => {
      const skipped = strip * height;
      return {
        variant,
        area: { ...area, top: area.top + skipped, height: Math.min(height, area.height - skipped) },
      };
    });
  });
}

/** Runs a search. `tally` is updated in place, so a caller can show it as it fills. */
export async function runPlacements(
  { settings, jobs }: PlacementPlan,
  {
    threads = threadLimit(),
    tally = emptyPlacementTally(),
  }: { threads?: number; tally?: PlacementTally },
  { signal, progress }: OperationContext,
): Promise<PlacementTally> {
  let jobsDone = 0;
  const batch = { worker: 'place', settings, jobs, threads };
  for await (const jobTallies of resultsInOrder<PlacerSettings, PlacerJob, PlacementTally>(batch)) {
    signal?.throwIfAborted();
    for (const jobTally of jobTallies) addPlacementTally(tally, jobTally);
    jobsDone += jobTallies.length;
    progress?.({
      text: `Tried ${formatCount(tally.tried, 'placement')}`,
      fraction: jobsDone / jobs.length,
    });
  }
  return tally;
}
