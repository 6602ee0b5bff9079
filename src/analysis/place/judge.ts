// Runs a world with a part in it, and says whether the part survives and what else is left.
// - The part is the pattern being placed, such as an eater or a reflector.
// - Machinery is any cluster of cells that is not periodic by itself, such as the middle of a gun.
// - The part's pieces are the objects and the machinery that it consists of when it is alone.
// - A partition is the division of any pattern into periodic objects and machinery.
// - A reactor is the engine that runs a trial (see reactor.ts).
import QuickLRU from 'quick-lru';
import { covers } from '../../core/box';
import { ORIGIN } from '../../core/geometry';
import type { World } from '../../core/universe';
import type { Work } from '../../core/work';
import { countObjects, type ObjectCount, takeCensus } from '../census';
import { partitionQuickly, type Partition } from '../identify/emission';
import {
  boxOf,
  type Cell,
  type CellList,
  cellsFromList,
  indexByPosition,
  inReadingOrder,
  listFromCoordinates,
  moved,
  positionKey,
  shapeKey,
} from '../objects/cell-list';
import { directionEntries } from '../objects/heading';
import { cellsAt, type PlacedObject } from '../objects/recogniser';
import { mergeRemnants, type Remnant, type Result, UNSETTLED } from './outcome';
import { type Reactor, reactorFor } from './reactor';
import { lcm, type Settled, settledState, stationaryOf } from './settling';

/** A multiple of the commonest periods of oscillators and spaceships: 1, 2, 3, 4 and 6. */
const SHORT_CYCLE = 12;
/** A multiple of those and of the next commonest, such as 5, 8, 15 and 30. */
const LONG_CYCLE = 120;
/** Stands for machinery that repeats, but that a census cannot name. The code is Catagolue's. */
const UNNAMED_MACHINERY: ObjectCount = { name: null, apgcode: 'PATHOLOGICAL', count: 1 };

/** What is known of the world and the part before they are put together. */
export interface JudgeSettings {
  /**
   * A B0 rule that alternates between two tables must have been through `withParity`, because lists
   * of cells are stepped here without knowing their generation.
   */
  readonly world: World;
  /** A common period of the guns and oscillators in both. */
  readonly period: number;
  /** If the part is a gun, the ships that it has made do not count among its pieces. */
  readonly partIsGun: boolean;
}

export interface Trial {
  readonly cells: CellList;
  /** How long to run the cells. It must be even, because the reactor takes two generations at a time. */
  readonly generations: number;
  /** These give the world alone and the part alone, `delay` generations after the end of the run. */
  worldAlone(delay: number): Work<CellList>;
  partAlone(delay: number): Work<CellList>;
}

export interface Verdict {
  readonly result: Result;
  /** If the result is settled, a number of generations that is enough to reach it. */
  readonly settledBy: number;
}

/** One generation of a settled pattern, beside the world and the part alone. */
interface Sample {
  readonly partition: Partition;
  readonly pieces: readonly CellList[];
  readonly isInWorld: (cell: Cell) => boolean;
  /** Tests whether the world alone or the part alone has this cell. */
  readonly isOriginal: (cell: Cell) => boolean;
  /**
   * The machinery that neither has alone, such as an eater in the middle of eating, or one that is
   * so near to a glider that the two form one cluster.
   */
  readonly reactions: readonly CellList[];
}

const piecesOf = (machinery: readonly CellList[], objects: readonly PlacedObject[]): CellList[] => [
  ...machinery,
  ...objects.map((object) => cellsAt(object, 0)),
];

function memberTest(cells: CellList): (cell: Cell) => boolean {
  const index = indexByPosition(cells, null);
  return ({ x, y }) => index.get(x, y) !== undefined;
}

export class Judge {
  private readonly reactor: Reactor;
  /** A settled pattern is expected to repeat after this many generations. */
  private readonly likelyPeriod: number;
  /** Most placements leave a gun as it was, and a census of one is slow. */
  private readonly censuses = new QuickLRU<string, ObjectCount[]>({ maxSize: 1024 });
  /** The part alone is the same in every placement of one orientation and phase, so it is divided only once. */
  private readonly piecesByShape = new QuickLRU<string, CellList[]>({ maxSize: 256 });

  constructor(private readonly settings: JudgeSettings) {
    this.reactor = reactorFor(settings.world.rule);
    // The period also allows for the oscillators that a crash may leave. A period of 60 or more
    // allows only for the commonest, because the common multiple would make each trial too long.
    const period = lcm(settings.period, SHORT_CYCLE);
    this.likelyPeriod = period < LONG_CYCLE / 2 ? lcm(period, LONG_CYCLE) : period;
  }

  *judge(trial: Trial): Work<Verdict> {
    const { reactor } = this;
    reactor.load(trial.cells);
    const fitsInReactor = reactor.run(trial.generations);
    // The reactor has a `proof` if it saw the pattern repeat before the end of the run.
    const settledBy = reactor.proof?.generation ?? trial.generations;
    const settled =
      fitsInReactor && (yield* settledState(reactor, this.likelyPeriod, this.settings.world));
    if (!settled) return { result: UNSETTLED, settledBy };
    const { survives, sample } = yield* this.checkSurvival(settled, trial);
    const objects = mergeRemnants([
      ...(yield* this.countStationary(sample, survives)),
      ...(yield* this.countShips(settled, survives ? yield* this.piecesAt(settled, trial, 0) : [])),
    ]);
    return { result: { survives, settled: true, objects }, settledBy };
  }

  /**
   * A part that works on a gun's stream of ships may never be whole all at once, so it survives if each piece is
   * whole at some time. This watches for up to a period, and also returns the generation with the
   * fewest reacting cells, in which what is left is easiest to count.
   */
  private *checkSurvival(
    settled: Settled,
    trial: Trial,
  ): Work<{ survives: boolean; sample: Sample }> {
    const { reactor, settings } = this;
    const seenPieces = new Set<string>();
    let survives = false;
    let quietest: Sample | undefined;
    let { partition } = settled;
    for (let delay = 0; ; delay += 2) {
      const sample = yield* this.sample(partition, settled, trial, delay);
      for (const piece of piecesOf(partition.machinery, partition.objects))
        seenPieces.add(positionKey(piece));
      // The partition merges a piece with any cells that are close to it, such as a passing glider.
      // The piece still counts as intact if all its cells are there and the cluster has no new ones.
      const undisturbed = sample.reactions.filter((cluster) => cluster.every(sample.isOriginal));
      const isUndisturbed = memberTest(undisturbed.flat());
      for (const piece of sample.pieces)
        if (piece.every(isUndisturbed)) seenPieces.add(positionKey(piece));
      survives ||=
        sample.pieces.length > 0 &&
        sample.pieces.every((piece) => seenPieces.has(positionKey(piece)));
      if (!quietest || sample.reactions.flat().length < quietest.reactions.flat().length)
        quietest = sample;
      if (sample.reactions.length === 0 || delay + 2 >= this.likelyPeriod)
        return { survives, sample: quietest };
      // `settledState` has used the reactor for its own tests, so it is put back first.
      if (delay === 0) reactor.load(settled.cells);
      reactor.run(2);
      const cells = cellsFromList(listFromCoordinates(reactor.coordinates()));
      partition = yield* settled.partitioner(cells, settings.world, ORIGIN);
    }
  }

  private *sample(
    partition: Partition,
    settled: Settled,
    trial: Trial,
    delay: number,
  ): Work<Sample> {
    const pieces = yield* this.piecesAt(settled, trial, delay);
    // The world alone may be slow to follow, and matters only for telling machinery apart.
    const world = partition.machinery.length > 0 ? yield* trial.worldAlone(delay) : [];
    const [isInWorld, isInPart] = [world, pieces.flat()].map(memberTest);
    const isOriginal = (cell: Cell): boolean => isInWorld(cell) || isInPart(cell);
    const reactions = partition.machinery.filter(
      (cluster) => !cluster.every(isInWorld) && !cluster.every(isInPart),
    );
    return { partition, pieces, isInWorld, isOriginal, reactions };
  }

  private *piecesAt({ partitioner }: Settled, trial: Trial, delay: number): Work<CellList[]> {
    const { world, partIsGun } = this.settings;
    const cells = yield* trial.partAlone(delay);
    if (cells.length === 0) return [];
    const [{ x, y }] = cells;
    // The quick and the thorough partition can divide one shape differently, so the key says which.
    const key = `${partitioner === partitionQuickly} ${shapeKey(cells)}`;
    let pieces = this.piecesByShape.get(key);
    if (!pieces) {
      const partition = yield* partitioner(cellsFromList(moved(cells, -x, -y)), world, ORIGIN);
      pieces = piecesOf(
        partition.machinery,
        partIsGun ? stationaryOf(partition) : partition.objects,
      );
      this.piecesByShape.set(key, pieces);
    }
    return pieces.map((piece) => moved(piece, x, y));
  }

  /** Counts the objects and the machinery that stay in place, apart from a part that survives. */
  private *countStationary(
    { partition, pieces, isInWorld, isOriginal, reactions }: Sample,
    survives: boolean,
  ): Work<ObjectCount[]> {
    const partCells = survives ? pieces.flat() : [];
    const [isInPart, partBox] = [memberTest(partCells), boxOf(partCells)];
    const isInBox = ({ x, y }: Cell): boolean => covers(partBox, x, y);
    const isAtWork = reactions.some((cluster) => cluster.some(isInBox));
    // While the part is at work, whatever is new inside its box belongs to it.
    const belongsToPart = (cell: Cell): boolean =>
      isInPart(cell) || (isAtWork && isInBox(cell) && !isOriginal(cell));
    const machinery = partition.machinery.filter((cluster) => !cluster.some(belongsToPart));
    const objects = stationaryOf(partition).filter(
      (object) => !cellsAt(object, 0).some(belongsToPart),
    );
    // The world's machinery and the part's are counted apart if possible. Each then has the same
    // shape in most placements, so its census comes from the cache. Machinery that is reacting
    // belongs to neither, and in that case all of it is counted together.
    const isOnlyInPart = (cell: Cell): boolean => !isInWorld(cell) && isOriginal(cell);
    const groups = machinery.some((cluster) => reactions.includes(cluster))
      ? [{ clusters: machinery, includes: isOriginal }]
      : [isInWorld, isOnlyInPart].map((includes) => {
          return { clusters: machinery.filter(([cell]) => includes(cell)), includes };
        });
    const rows: ObjectCount[] = [];
    let others = objects;
    for (const { clusters, includes } of groups.filter((group) => group.clusters.length > 0)) {
      // A census recognises a gun only if it also sees the still lifes that the gun came with.
      const attached = others.filter((object) => cellsAt(object, 0).every(includes));
      others = others.filter((object) => !attached.includes(object));
      const cells = inReadingOrder(piecesOf(clusters, attached).flat());
      rows.push(...(yield* this.countMachinery(cells)));
    }
    return [...rows, ...(yield* this.count(others))];
  }

  private *countMachinery(cells: CellList): Work<ObjectCount[]> {
    const key = shapeKey(cells);
    let rows = this.censuses.get(key);
    if (!rows) {
      const { world } = this.settings;
      const census = yield* takeCensus({ world, cells: cellsFromList(cells), generation: 0n });
      rows = census.objects.filter(({ directions }) => !directions);
      if (census.unsettled > 0) rows.push(UNNAMED_MACHINERY);
      this.censuses.set(key, rows);
    }
    return rows;
  }

  /** Counts the ships that leave, apart from `pieces`. Each stream counts as one. */
  private *countShips(
    { looseShips, streamShips, period }: Settled,
    pieces: readonly CellList[],
  ): Work<Remnant[]> {
    const pieceKeys = new Set(pieces.map(positionKey));
    const others = looseShips.filter((ship) => !pieceKeys.has(positionKey(cellsAt(ship, 0))));
    const streams = (yield* this.count(streamShips)).flatMap((row) =>
      directionEntries(row.directions).map(([direction, ships]) => ({
        ...row,
        count: 1,
        directions: { [direction]: 1 },
        streams: { [direction]: period / ships },
      })),
    );
    return [...(yield* this.count(others)), ...streams];
  }

  private count(objects: readonly PlacedObject[]): Work<ObjectCount[]> {
    return countObjects({ origin: ORIGIN, objects }, this.settings.world);
  }
}
