// Tries a part in every orientation, phase and position near a world, on several threads, and groups
// the placements by what comes of them. analysis/place/placer.ts describes the method.
import {
  type CellList,
  cellListOf,
  cellsFromList,
  inReadingOrder,
  moved,
} from '../analysis/objects/cell-list';
import { areaAround, checkAreas, parseArea, relativeBox } from '../analysis/place/area';
import { describeResult, type Result } from '../analysis/place/outcome';
import type { PlacerJob, PlacerSettings } from '../analysis/place/placer';
import { lcm } from '../analysis/place/settling';
import { checkSize, obstacleIn, rhythmOf } from '../analysis/place/subjects';
import {
  addPlacementTally,
  bestFirst,
  emptyPlacementTally,
  type Placement,
  type PlacementTally,
} from '../analysis/place/tally';
import { type OrientationName, variantsOf } from '../analysis/place/variants';
import type { Cells } from '../core/cells/cells';
import { liveCells, withoutMarks } from '../core/cells/marks';
import { highestState } from '../core/cells/operations';
import { InputError, LimitError } from '../core/errors';
import { boundingUnion, centreOf, type Point, type Rect } from '../core/geometry';
import { formatCount, formatThousands, max } from '../core/numbers';
import { NO_NOTES, type Scene } from '../core/pattern';
import { hasMarks } from '../core/rule';
import type { Work } from '../core/work';
import { resultsInOrder } from '../platform/threads';
import { formatTable } from '../render/text/table';
import { threadLimit } from '../runtime/threads';
import { openPattern } from './open';
import type { OperationContext, Reporter } from './operation';
import { parsePositiveCount, valueOption } from './options';
import { toRle } from './save';
import { THREAD_OPTIONS } from './thread-options';
import { WORLD_OPTIONS } from './world-options';

const DEFAULT_GENERATIONS = 1000;
const MAX_GENERATIONS = 100_000;
/** A first contact is looked for until a ship this slow could have crossed the whole area. */
const GENERATIONS_PER_CELL = 8;
/** The work is cut into at least this many jobs, so that results come steadily from all threads. */
const MIN_JOBS = 32;
const MAX_OUTCOMES_SHOWN = 20;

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

export function parseGenerations(text: string): number {
  const generations = parsePositiveCount(text);
  if (generations > MAX_GENERATIONS)
    throw new LimitError(`the limit is ${formatThousands(MAX_GENERATIONS)} generations`);
  return Number(generations);
}

export interface PlanOptions {
  readonly area?: Rect;
  /** Without an area, the part is tried around this rectangle, or else around the whole world. */
  readonly around?: Rect;
  readonly generations?: number;
}

/** A search that is ready to run. It is plain data, so it can be made on one thread and run from another. */
export interface PlacementPlan {
  /** The top-left of the world's bounding box, to which the other coordinates are relative. */
  readonly origin: Point;
  readonly generation: bigint;
  readonly settings: PlacerSettings;
  readonly jobs: readonly PlacerJob[];
}

/** Reads the live cells of a part. They run under the world's rule, whichever their file names. */
export function openPart(source: string, { world }: Scene, reporter: Reporter): Cells {
  const { cells, rule } = openPattern(source, undefined, reporter);
  if (rule && hasMarks(rule)) return liveCells(cells);
  if (highestState(cells) > 1)
    throw new InputError(`the part has more states than ${world.rule.name}`);
  return cells;
}

/** Checks a search and divides it into jobs. `part` holds only live cells. */
export function* planPlacements(
  scene: Scene,
  part: Cells,
  options: PlanOptions,
): Work<PlacementPlan> {
  const obstacle = obstacleIn(scene);
  if (obstacle) throw new InputError(obstacle);
  const { world, cells, generation } = withoutMarks(scene);
  checkSize(cells, 'world');
  checkSize(part, 'part');
  const bounds = cells.bounds as Rect;
  const partRhythm = yield* rhythmOf(part, world);
  const variants = yield* variantsOf(part, world, partRhythm.isGun ? partRhythm.period : undefined);
  const areas = variants.map(
    (variant) => options.area ?? areaAround(options.around ?? bounds, variant),
  );
  checkAreas(areas, bounds);

  const { generations = DEFAULT_GENERATIONS } = options;
  const extent = areas.reduce(boundingUnion, bounds);
  const crossingTime = GENERATIONS_PER_CELL * Number(max(extent.width, extent.height));
  const middle = centreOf(options.area ?? options.around ?? bounds);
  const settings = {
    world,
    cells: cellListOf(cells, world),
    variants,
    period: lcm(partRhythm.period, (yield* rhythmOf(cells, world)).period),
    partIsGun: partRhythm.isGun,
    middle: { x: Number(middle.x - bounds.x), y: Number(middle.y - bounds.y) },
    generations,
    horizon: Math.max(DEFAULT_GENERATIONS, crossingTime),
  };
  return { origin: bounds, generation, settings, jobs: jobsFor(areas, bounds) };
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
  for await (const parts of resultsInOrder<PlacerSettings, PlacerJob, PlacementTally>(batch)) {
    signal?.throwIfAborted();
    for (const part of parts) addPlacementTally(tally, part);
    jobsDone += parts.length;
    progress?.({
      text: `Tried ${formatCount(tally.tried, 'placement')}`,
      fraction: jobsDone / jobs.length,
    });
  }
  return tally;
}

/** The cells of the part in a placement, relative to the plan's origin. */
export const placedCells = ({ settings }: PlacementPlan, { variant, x, y }: Placement): CellList =>
  moved(settings.variants[variant].cells, x, y);

interface PlacementJson {
  readonly x: number;
  readonly y: number;
  readonly transform: OrientationName;
  readonly phase: number;
}

function locatePlacement(
  { origin, settings }: PlacementPlan,
  { variant, x, y }: Placement,
): PlacementJson {
  const { transform, phase } = settings.variants[variant];
  return { x: Number(origin.x) + x, y: Number(origin.y) + y, transform, phase };
}

export interface PlacementsJson {
  readonly tried: number;
  readonly missed: number;
  readonly outcomes: (Result & {
    count: number;
    placements: (PlacementJson & { rle: string })[];
  })[];
}

export function placementsToJson(plan: PlacementPlan, tally: PlacementTally): PlacementsJson {
  const { origin, generation, settings } = plan;
  const rleOf = (placement: Placement): string => {
    const cells = cellsFromList(
      inReadingOrder([...settings.cells, ...placedCells(plan, placement)]),
      origin,
    );
    return toRle({ world: settings.world, cells, generation, notes: NO_NOTES });
  };
  const outcomes = bestFirst(tally).map(({ examples, ...outcome }) => ({
    ...outcome,
    placements: examples.map((one) => ({ ...locatePlacement(plan, one), rle: rleOf(one) })),
  }));
  return { tried: tally.tried, missed: tally.missed, outcomes };
}

export function describePlacements(plan: PlacementPlan, tally: PlacementTally): string[] {
  const outcomes = bestFirst(tally);
  const rows = outcomes.slice(0, MAX_OUTCOMES_SHOWN).map((outcome) => {
    const { x, y, transform, phase } = locatePlacement(plan, outcome.examples[0]);
    const example = `${x},${y} ${transform}${phase > 0 ? ` phase ${phase}` : ''}`;
    return [formatThousands(outcome.count), example, describeResult(outcome)];
  });
  const hidden = outcomes.length - rows.length;
  return [
    `Tried ${formatCount(tally.tried, 'placement')}, of which ${formatThousands(tally.missed)} missed`,
    ...(rows.length > 0
      ? formatTable([['Count', 'For example', 'The part'], ...rows], ['right'])
      : []),
    ...(hidden > 0
      ? [`--json lists ${formatCount(hidden, 'more outcome')}, and gives each example as RLE`]
      : []),
  ];
}
