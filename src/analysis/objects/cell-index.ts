import type { Board } from '../../core/board';
import { resolvePosition } from '../../core/neighbourhood';
import type { Work } from '../../core/work';
import type { WorkBudget } from '../work-budget';
import { type Cell, cellAt, type CellList, inReadingOrder, PositionMap } from './cell-list';
import { cellsAt, type Instance } from './recogniser';

/** Cells further apart than this have no neighbour in common, and cannot affect each other yet. */
const REACH = 2;
export const LARGEST_OBJECT = 10_000;

/** A live cell or, in state 0, an empty one that some object fills in another phase. */
export interface IndexedCell extends Cell {
  owner: Instance | null;
  /** The last search that came here. */
  search: number;
  /** Its cluster is too large to be an object, so a search that comes here can stop. */
  isTooLarge: boolean;
}

/** The cells of a world, for finding those that lie near each other, across joined edges too. */
export class CellIndex {
  readonly live: IndexedCell[] = [];
  private readonly spots = new PositionMap<IndexedCell>();
  private search = 0;
  /** The present search has come to a cluster that is too large. */
  hasMetTooLarge = false;

  constructor(
    private readonly board: Board | null,
    private readonly effort: WorkBudget,
  ) {}

  *load(cells: Iterable<Cell>): Work {
    for (const cell of cells) {
      this.add(cell);
      if (this.effort.spend(1)) yield;
    }
  }

  private add({ x, y, state }: Cell): void {
    const spot = { x, y, state, owner: null, search: 0, isTooLarge: false };
    this.spots.set(x, y, spot);
    if (state) this.live.push(spot);
  }

  at(x: number, y: number): IndexedCell | undefined {
    const { board } = this;
    if (!board || (x >= 0 && y >= 0 && x < board.width && y < board.height)) {
      return this.spots.get(x, y);
    }
    const place = resolvePosition(board, x, y);
    return place ? this.spots.get(...place) : undefined;
  }

  /** Adds the spots within reach of a place that are new to this search, as seen from there. */
  gatherNear({ x, y }: Cell, into: Cell[], reach = REACH): void {
    for (let row = y - reach; row <= y + reach; row++) {
      // On the plane no edge leads to another row, so one look-up serves all the columns.
      const spots = this.board ? null : this.spots.row(row);
      if (spots === undefined) continue;
      for (let column = x - reach; column <= x + reach; column++) {
        const spot = spots ? spots.get(column) : this.at(column, row);
        if (spot?.isTooLarge) this.hasMetTooLarge = true;
        if (!spot || spot.isTooLarge || spot.search === this.search) continue;
        spot.search = this.search;
        into.push(cellAt(column, row, spot.state));
      }
    }
  }

  /**
   * The live cells among `seeds`, and all that a chain of spots within reach leads to. It gives
   * null as soon as they are too many, so that nobody walks a large cluster twice.
   */
  *spread(seeds: Cell[]): Work<Cell[] | null> {
    const live: Cell[] = [];
    for (const seed of seeds) {
      if (seed.state) live.push(seed);
      this.gatherNear(seed, seeds);
      if (this.effort.spend(1)) yield;
      if (this.hasMetTooLarge || live.length > LARGEST_OBJECT) return null;
    }
    return live;
  }

  /** Starts a search, and gives the clusters that these spots are in, but for the very large. */
  *clustersOf(spots: readonly IndexedCell[]): Work<CellList[]> {
    this.search++;
    const clusters: CellList[] = [];
    for (const spot of spots) {
      if (spot.search === this.search || spot.isTooLarge) continue;
      spot.search = this.search;
      this.hasMetTooLarge = false;
      const reached = [cellAt(spot.x, spot.y, spot.state)];
      const cells = yield* this.spread(reached);
      if (cells) clusters.push(inReadingOrder(cells));
      else for (const { x, y } of reached) (this.at(x, y) as IndexedCell).isTooLarge = true;
    }
    return clusters;
  }

  assign(cells: readonly Cell[], owner: Instance | null): void {
    for (const { x, y } of cells) {
      const spot = this.at(x, y);
      if (spot) spot.owner = owner;
    }
  }

  /** Adds the cells of an object's other phases, so that whatever they come near is linked to it. */
  addOtherPhases(object: Instance): void {
    for (let time = 1; time < object.orbit.period; time++) {
      for (const { x, y } of cellsAt(object, time)) {
        const place = resolvePosition(this.board, x, y);
        if (place && !this.spots.get(...place)) this.add(cellAt(...place, 0));
      }
    }
  }
}
