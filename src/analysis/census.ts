import { type Point, point, shifted } from '../core/geometry';
import { counted, fitted, grouped } from '../core/numbers';
import type { Scene } from '../core/pattern';
import type { Work } from '../core/work';
import { Effort } from './effort';
import { apgcodeOf } from './objects/apgcode';
import { folded, shapeKey } from './objects/figure';
import { objectName } from './objects/names';
import { cellsAt } from './objects/recogniser';
import { separate, type Separation } from './objects/separate';
import type { Space } from './objects/step';

export interface CensusRow {
  readonly name: string | null;
  readonly apgcode: string;
  readonly count: number;
  /** A live cell of each one. */
  readonly places: Point[];
}

export interface Census {
  readonly generation: bigint;
  /** The commonest come first. */
  readonly objects: CensusRow[];
  /** How many live cells are in no periodic object. */
  readonly unsettled: number;
}

export function* takeCensus({ cells, world, generation }: Omit<Scene, 'notes'>): Work<Census> {
  const separation = yield* separate(cells, world);
  const objects = yield* tally(separation, world);
  return { generation, objects, unsettled: separation.unsettled.length };
}

export function* tally({ origin, objects }: Separation, { rule, board }: Space): Work<CensusRow[]> {
  const effort = new Effort();
  const codes = new Map<string, string>();
  const placesByCode = new Map<string, Point[]>();
  for (const object of objects) {
    const cells = cellsAt(object, 0);
    // Beside an edge, the same cells may have another period.
    const key = `${object.orbit.period} ${shapeKey(cells)}`;
    const apgcode = codes.get(key) ?? (yield* apgcodeOf(object.orbit, rule, effort));
    codes.set(key, apgcode);
    const [{ x, y }] = folded(cells.slice(0, 1), board);
    const places = placesByCode.get(apgcode) ?? [];
    places.push(shifted(point(x, y), origin));
    placesByCode.set(apgcode, places);
    if (effort.spend(cells.length)) yield;
  }
  const rows = [...placesByCode].map(([apgcode, places]) => {
    return { name: objectName(apgcode, rule), apgcode, count: places.length, places };
  });
  // `~` sorts after every letter, so the nameless go last among equals.
  const label = ({ name, apgcode }: CensusRow): string => name ?? `~${apgcode}`;
  return rows.sort((a, b) => b.count - a.count || (label(a) < label(b) ? -1 : 1));
}

export function describeCensus({ generation, objects, unsettled }: Census): string[] {
  const total = objects.reduce((sum, { count }) => sum + count, 0);
  const countWidth = grouped(objects[0]?.count ?? 0).length;
  const nameWidth = objects.reduce((most, { name }) => Math.max(most, name?.length ?? 1), 1);
  const rows = objects.map(
    ({ name, apgcode, count }) =>
      `${grouped(count).padStart(countWidth)}  ${(name ?? '-').padEnd(nameWidth)}  ${apgcode}`,
  );
  const rest = `${counted(unsettled, 'cell is', 'cells are')} in no periodic object`;
  const headline = `Generation ${fitted(generation, 40)}: ${counted(total, 'object')}`;
  return [headline, ...rows, ...(unsettled ? [rest] : [])];
}
