// Finds when and where an object forms in a soup: the first generation from which it is there, by
// itself, on the course that it has once the soup has settled.
import { type Point, point, shifted } from '../../core/geometry';
import type { Scene } from '../../core/pattern';
import type { Snapshot } from '../../core/universe';
import type { Work } from '../../core/work';
import { identify } from '../identify';
import { Lookahead } from '../identify/lookahead';
import { apgcodeOf } from '../objects/apgcode';
import { boxOf, type CellList, cellsOf, indexByPosition } from '../objects/cell-list';
import { cellsAt, type PlacedObject } from '../objects/recogniser';
import { separate } from '../objects/separate';
import { WorkBudget } from '../work-budget';

/** Objects are separated this long after the soup settles, when new ships have left the rest. */
const GENERATIONS_TO_PART = 256;

export interface Formation {
  readonly generation: bigint;
  /** The middle of the object at that generation. */
  readonly place: Point;
}

/** Whether all the object's cells are alive, and no other live cell touches them. */
function standsAlone(object: CellList, world: CellList): boolean {
  const own = indexByPosition(object, null);
  const near = world.filter(({ x, y }) =>
    object.some((cell) => Math.abs(cell.x - x) <= 1 && Math.abs(cell.y - y) <= 1),
  );
  return near.length === object.length && near.every(({ x, y }) => own.get(x, y) !== undefined);
}

/** Follows the earliest object with this apgcode. Returns null if the soup leaves none. */
export function* findFormation(soup: Scene, apgcode: string): Work<Formation | null> {
  const { world } = soup;
  const { generation: settled } = yield* identify(soup);
  const lookahead = new Lookahead(soup);
  yield* lookahead.runTo(Number(settled - soup.generation) + GENERATIONS_TO_PART, false);
  const { origin, objects } = yield* separate(lookahead.cells, world);
  const matches: PlacedObject[] = [];
  for (const object of objects) {
    if ((yield* apgcodeOf(object.orbit, world.rule, new WorkBudget())) === apgcode)
      matches.push(object);
  }
  if (matches.length === 0) return null;

  const phasesAt = (time: number): CellList[] =>
    matches.map((object) => cellsAt(object, time - lookahead.now));
  const formedAt = ({ cells }: Snapshot, time: number): CellList | undefined => {
    const all = [...cellsOf(cells, origin)];
    return phasesAt(time).find((phase) => standsAlone(phase, all));
  };
  // Going backwards, the search is not misled by a brief early likeness in the same place.
  let time = lookahead.now;
  for (let stride = GENERATIONS_TO_PART; stride >= 1; stride /= 2) {
    while (time >= stride && formedAt(yield* lookahead.cellsAt(time - stride), time - stride))
      time -= stride;
  }
  const box = boxOf(formedAt(yield* lookahead.cellsAt(time), time) ?? phasesAt(time)[0]);
  const middle = point(box.left + (box.width >> 1), box.top + (box.height >> 1));
  return { generation: soup.generation + BigInt(time), place: shifted(middle, origin) };
}
