// A census lists the still lifes, oscillators, spaceships and guns in a pattern, with a count of each.
import type { Position } from '../core/board';
import { withoutMarks } from '../core/cells/marks';
import { InputError } from '../core/errors';
import { point, type Point, shifted } from '../core/geometry';
import { resolvePosition } from '../core/neighbourhood';
import { formatCount, formatThousands, formatToWidth } from '../core/numbers';
import type { Scene } from '../core/pattern';
import type { Rule } from '../core/rule';
import type { Work } from '../core/work';
import { formatTable } from '../render/text/table';
import { withParity } from '../rules/b0/parity';
import { checkShapesDecide } from './attributes';
import { apgcodeOf } from './objects/apgcode';
import { boxOf, shapeKey } from './objects/cell-list';
import {
  describeDirections,
  describeLocation,
  directionOf,
  type Directions,
  locate,
  type Location,
} from './objects/heading';
import { closedGunName } from './objects/closed-guns';
import { type Gun, separateGuns } from './objects/guns';
import { objectName } from './objects/names';
import { type Orbit, travels } from './objects/orbit';
import { separate, type Separation } from './objects/separate';
import type { Space } from './objects/step';
import { WorkBudget } from './work-budget';

/** How many there are of one kind of object. */
export interface ObjectCount {
  readonly name: string | null;
  readonly apgcode: string;
  readonly count: number;
  /** Only a spaceship has directions. */
  readonly directions?: Directions;
}

/** The JSON form of a row. It has `places` only on request. */
export interface ObjectJson extends ObjectCount {
  readonly places?: Location[];
}

export interface CensusRow extends ObjectCount {
  /** The position of one live cell in each object of this kind. */
  readonly places: Point[];
  /** Each object's box and course, if they were asked for. */
  readonly locations?: Location[];
}

export interface Census {
  readonly generation: bigint;
  /** One row for each kind of object, with the commonest first. */
  readonly objects: CensusRow[];
  /** How many live cells are in no periodic object. */
  readonly unsettled: number;
  /** True if the search stopped at its limit, so the unsettled cells may hold more objects. */
  readonly incomplete: boolean;
}

export const INCOMPLETE_CENSUS_NOTE =
  'The census stopped at its effort limit, so it may have missed objects';

/** Caches apgcodes by orbit. Objects of the same shape share an orbit, even between censuses. */
const knownCodes = new WeakMap<Orbit, string>();

export function* takeCensus(scene: Omit<Scene, 'notes'>, locates = false): Work<Census> {
  const { cells, world: realWorld, generation } = withoutMarks(scene);
  checkCensus(realWorld.rule);
  const world = { ...realWorld, rule: withParity(realWorld.rule, generation) };
  const separation = yield* separateGuns(yield* separate(cells, world), world);
  const rows = yield* countObjects(separation, world, locates ? generation : undefined);
  const orbits = new Map(separation.objects.map(({ orbit }) => [knownCodes.get(orbit), orbit]));
  const objects: CensusRow[] = [];
  for (const row of rows) {
    // Oversized objects share a code, so one of them cannot name the row unless it is alone.
    const orbit =
      row.count === 1 || !row.apgcode.startsWith('ov_') ? orbits.get(row.apgcode) : null;
    const name = row.name ?? (orbit ? yield* closedGunName(orbit, world.rule) : null);
    objects.push({ ...row, name });
  }
  const { unsettled, incomplete } = separation;
  return { generation, objects, unsettled: unsettled.length, incomplete };
}

/** Refuses a rule under which objects cannot be told apart. */
export function checkCensus(rule: Rule): void {
  checkShapesDecide(rule, 'a census');
  if (!rule.range) return;
  throw new InputError(
    `a census cannot tell objects apart under ${rule.name}, where cells act from afar; identify works on one alone`,
  );
}

/**
 * Names the objects of a separation and counts each kind, the commonest first. Given the generation
 * at which they were separated, it also locates each one.
 */
export function* countObjects(
  {
    origin,
    objects,
    guns = [],
  }: Pick<Separation, 'origin' | 'objects'> & { guns?: readonly Gun[] },
  { rule, board }: Space,
  generation?: bigint,
): Work<CensusRow[]> {
  const budget = new WorkBudget();
  const codes = new Map<string, string>();
  const kinds = new Map<string, Pick<CensusRow, 'places' | 'directions' | 'locations'>>();
  // A gun is counted like an oscillator whose code is already known.
  const standingGuns = guns.map(({ cells, period, code }) => {
    const orbit = { phases: [cells], period, dx: 0, dy: 0, box: boxOf(cells) };
    knownCodes.set(orbit, code);
    return { orbit, x: 0, y: 0 };
  });
  for (const object of [...objects, ...standingGuns]) {
    const { orbit, x: dx, y: dy } = object;
    const [cells] = orbit.phases;
    let apgcode = knownCodes.get(orbit);
    if (!apgcode) {
      // The key includes the period, because next to an edge the same cells may have another one.
      const key = `${orbit.period} ${shapeKey(cells)}`;
      apgcode = codes.get(key) ?? (yield* apgcodeOf(orbit, rule, budget));
      codes.set(key, apgcode);
      knownCodes.set(orbit, apgcode);
    }
    const [x, y] = resolvePosition(board, cells[0].x + dx, cells[0].y + dy) as Position;
    const kind = kinds.get(apgcode) ?? {
      places: [],
      ...(travels(orbit) && { directions: {} as Directions }),
      ...(generation !== undefined && { locations: [] as Location[] }),
    };
    kinds.set(apgcode, kind);
    kind.places.push(shifted(point(x, y), origin));
    if (generation !== undefined) kind.locations?.push(locate(object, origin, generation));
    if (kind.directions) {
      const direction = directionOf(orbit);
      kind.directions[direction] = (kind.directions[direction] ?? 0) + 1;
    }
    if (budget.spend(cells.length)) yield;
  }
  const rows = [...kinds].map(([apgcode, kind]) => {
    return { name: objectName(apgcode, rule), apgcode, count: kind.places.length, ...kind };
  });
  // `~` sorts after every letter, so among equal counts the objects without a name come last.
  const label = ({ name, apgcode }: CensusRow): string => name ?? `~${apgcode}`;
  return rows.sort((a, b) => b.count - a.count || (label(a) < label(b) ? -1 : 1));
}

export function describeCensus({ generation, objects, unsettled, incomplete }: Census): string[] {
  const total = objects.reduce((sum, { count }) => sum + count, 0);
  const rows = formatTable(
    objects.map(({ name, apgcode, count, directions }) => [
      formatThousands(count),
      name ?? '-',
      directions ? `${apgcode}  going ${describeDirections(directions)}` : apgcode,
    ]),
    ['right'],
  );
  const rest = `${formatCount(unsettled, 'cell is', 'cells are')} in no periodic object`;
  const headline = `Generation ${formatToWidth(generation, 40)}: ${formatCount(total, 'object')}`;
  return [
    headline,
    ...rows,
    ...describePlaces(objects),
    ...(unsettled ? [rest] : []),
    ...(incomplete ? [INCOMPLETE_CENSUS_NOTE] : []),
  ];
}

/** A line for each object that has been located. */
export function describePlaces(rows: readonly CensusRow[]): string[] {
  return rows.flatMap(({ name, apgcode, locations = [] }) =>
    locations.map((location) => `${name ?? apgcode} ${describeLocation(location)}`),
  );
}

export function objectsToJson(rows: readonly CensusRow[]): ObjectJson[] {
  return rows.map(({ name, apgcode, count, directions, locations }) => ({
    name,
    apgcode,
    count,
    ...(directions && { directions }),
    ...(locations && { places: locations }),
  }));
}

/** The JSON form of a census. */
export interface CensusJson {
  generation: string;
  objects: ObjectJson[];
  unsettled: number;
  incomplete?: true;
}

export function censusToJson({ generation, objects, unsettled, incomplete }: Census): CensusJson {
  const json = { generation: `${generation}`, objects: objectsToJson(objects), unsettled };
  return incomplete ? { ...json, incomplete } : json;
}
