// Decides whether a reaction has settled. It has if all but its spaceships repeats in place, and the
// ships that leave never meet anything. This allows for guns, whose streams either leave for ever or
// are absorbed on the way.
import { gcd } from '../../core/numbers';
import { ORIGIN } from '../../core/geometry';
import type { Work } from '../../core/work';
import {
  type Partitioner,
  partitionQuickly,
  partitionThoroughly,
  type Partition,
} from '../identify/emission';
import {
  boxOf,
  type CellList,
  cellsFromList,
  indexByPosition,
  inReadingOrder,
  isMovedCopy,
  listFromCoordinates,
  longerSide,
  positionKey,
} from '../objects/cell-list';
import { travels } from '../objects/orbit';
import { cellsAt, type PlacedObject } from '../objects/recogniser';
import type { Space } from '../objects/step';
import type { Reactor } from './reactor';

/** Ships are followed until one that takes this many generations a cell has crossed the pattern. */
const GENERATIONS_PER_CELL = 4;

export const lcm = (a: number, b: number): number => (a / gcd(a, b)) * b;

/** A settled pattern, with its division into periodic objects and machinery, such as a gun's. */
export interface Settled {
  readonly cells: CellList;
  readonly partition: Partition;
  /** The method that was needed to divide it. */
  readonly partitioner: Partitioner;
  /** The ships that are leaving, apart from those of a stream. */
  readonly looseShips: readonly PlacedObject[];
  /** The ships that the streams add in `period` generations. */
  readonly streamShips: readonly PlacedObject[];
  readonly period: number;
}

const shipsOf = ({ objects }: Partition): PlacedObject[] =>
  objects.filter(({ orbit }) => travels(orbit));

export const stationaryOf = ({ objects }: Partition): PlacedObject[] =>
  objects.filter(({ orbit }) => !travels(orbit));

const keyAt = (object: PlacedObject, time = 0): string => positionKey(cellsAt(object, time));

function stationaryCells(partition: Partition): CellList {
  const cells = [
    ...partition.machinery,
    ...stationaryOf(partition).map((object) => cellsAt(object, 0)),
  ];
  return inReadingOrder(cells.flat());
}

/**
 * Examines the pattern that is in the reactor, and runs it further to do so. Unless the reactor has
 * found a period itself, the pattern must repeat within `likelyPeriod`, which is even.
 */
export function* settledState(
  reactor: Reactor,
  likelyPeriod: number,
  space: Space,
): Work<Settled | null> {
  const divide = (cells: CellList, partitioner: Partitioner): Work<Partition> =>
    partitioner(cellsFromList(cells), space, ORIGIN);
  const { proof } = reactor;
  const period = lcm(likelyPeriod, proof?.period ?? 1);
  const now = reactor.coordinates();
  if (proof) {
    const cells = listFromCoordinates(now);
    const partition = yield* divide(cells, partitionQuickly);
    if (partition.machinery.length === 0)
      return {
        cells,
        partition,
        partitioner: partitionQuickly,
        looseShips: shipsOf(partition),
        streamShips: [],
        period,
      };
  }
  if (!reactor.run(period)) return null;
  const later = reactor.coordinates();
  const gain = (later.length - now.length) / 2;
  const keepsGaining = (periods: number): boolean => {
    const expected = reactor.population() + periods * gain;
    return reactor.run(periods * period) && reactor.population() === expected;
  };
  // Nearly every reaction that is still going fails this first test, which costs little.
  if (!proof && (gain < 0 || !keepsGaining(1))) return null;
  const [cells, laterCells] = [now, later].map(listFromCoordinates);
  const periodsToCross =
    cells.length > 0 ? Math.ceil((GENERATIONS_PER_CELL * longerSide(boxOf(cells))) / period) : 0;
  if (!proof && !keepsGaining(periodsToCross)) return null;

  const isUnchanged = isMovedCopy(cells, laterCells);
  for (const partitioner of [partitionQuickly, partitionThoroughly]) {
    const partition = yield* divide(cells, partitioner);
    const laterPartition = isUnchanged ? partition : yield* divide(laterCells, partitioner);
    if (!isMovedCopy(stationaryCells(partition), stationaryCells(laterPartition))) continue;
    const { looseShips, streamShips, leaders } = compareShips(
      shipsOf(partition),
      shipsOf(laterPartition),
      period,
    );
    if (!proof && !areAllPresent(leaders, (1 + periodsToCross) * period, reactor)) return null;
    return { cells, partition, partitioner, looseShips, streamShips, period };
  }
  return null;
}

/**
 * Compares the ships at two times a period apart. Within a stream, each ship takes the place of
 * another. A leader has reached a new place, and is at the head of a stream or of loose ships.
 */
function compareShips(
  before: readonly PlacedObject[],
  after: readonly PlacedObject[],
  period: number,
): Record<'looseShips' | 'streamShips' | 'leaders', PlacedObject[]> {
  const [oldShips, newShips] = [before, after].map(
    (ships) => new Map(ships.map((ship) => [keyAt(ship), ship])),
  );
  // A ship whose place is not refilled is loose, and so are the ships whose places it goes on to take.
  const looseShips = before.filter((ship) => !newShips.has(keyAt(ship)));
  for (const ship of looseShips) {
    const ahead = oldShips.get(keyAt(ship, period));
    if (ahead) looseShips.push(ahead);
  }
  const looseLater = new Set(looseShips.map((ship) => keyAt(ship, period)));
  const leaders = after.filter((ship) => !oldShips.has(keyAt(ship)));
  return {
    looseShips,
    leaders,
    streamShips: leaders.filter((ship) => !looseLater.has(keyAt(ship))),
  };
}

/** Tests whether the reactor holds each of these ships where it would be `time` generations on. */
function areAllPresent(ships: readonly PlacedObject[], time: number, reactor: Reactor): boolean {
  const alive = indexByPosition(listFromCoordinates(reactor.coordinates()), null);
  return ships.every((ship) =>
    cellsAt(ship, time).every(({ x, y }) => alive.get(x, y) !== undefined),
  );
}
