// Finds clusters: sets of live cells that are linked by chains of nearby cells.
import type { Board } from '../../core/board';
import { resolvePosition } from '../../core/neighbourhood';
import type { Work } from '../../core/work';
import type { WorkBudget } from '../work-budget';
import { type Cell, cellAt, type CellList, inReadingOrder, PositionMap } from './cell-list';
import { cellsAt, type PlacedObject } from './recogniser';

/** Cells further apart than this share no neighbour, so they cannot interact in the next step. */
const REACH = 2;
/** A cluster with more live cells than this is not examined, as that would take too long. */
export const LARGEST_OBJECT = 10_000;

/** A live cell, or an empty cell (state 0) that an object fills in another of its phases. */
export interface IndexedCell extends Cell {
  /** The object that the cell has been assigned to, if any. */
  owner: PlacedObject | null;
  /** The number of the last search that visited the cell. */
  searchId: number;
  /**
   * True if the cell's cluster is too large to be an object, so a search that reaches it can stop.
   */
  isTooLarge: boolean;
}

/** Indexes cells by position, to find those that lie near each other, even across joined edges. */
export class CellIndex {
  readonly live: IndexedCell[] = [];
  private readonly entries = new PositionMap<IndexedCell>();
  private searchId = 0;
  /** True if the current search has reached a cluster that is too large. */
  hasMetTooLarge = false;

  constructor(
    private readonly board: Board | null,
    private readonly budget: WorkBudget,
  ) {}

  *load(cells: Iterable<Cell>): Work {
    for (const cell of cells) {
      this.add(cell);
      if (this.budget.spend(1)) yield;
    }
  }

  private add({ x, y, state }: Cell): void {
    const entry = { x, y, state, owner: null, searchId: 0, isTooLarge: false };
    this.entries.set(x, y, entry);
    if (state) this.live.push(entry);
  }

  at(x: number, y: number): IndexedCell | undefined {
    const { board } = this;
    if (!board || (x >= 0 && y >= 0 && x < board.width && y < board.height)) {
      return this.entries.get(x, y);
    }
    const place = resolvePosition(board, x, y);
    return place ? this.entries.get(...place) : undefined;
  }

  /**
   * Appends to `into` the cells within `reach` of a position that the current search has not yet
   * visited. Their coordinates are not wrapped, so they stay next to that position.
   */
  gatherNear({ x, y }: Cell, into: Cell[], reach = REACH): void {
    for (let row = y - reach; row <= y + reach; row++) {
      // On the plane a row never wraps into another, so one row lookup serves all the columns.
      const entries = this.board ? null : this.entries.row(row);
      if (entries === undefined) continue;
      for (let column = x - reach; column <= x + reach; column++) {
        const entry = entries ? entries.get(column) : this.at(column, row);
        if (entry?.isTooLarge) this.hasMetTooLarge = true;
        if (!entry || entry.isTooLarge || entry.searchId === this.searchId) continue;
        entry.searchId = this.searchId;
        into.push(cellAt(column, row, entry.state));
      }
    }
  }

  /**
   * Flood-fills from `seeds`, appending each visited cell to that array, and returns the live ones.
   * Returns null as soon as the cluster proves too large.
   */
  *spread(seeds: Cell[]): Work<Cell[] | null> {
    const live: Cell[] = [];
    for (const seed of seeds) {
      if (seed.state) live.push(seed);
      this.gatherNear(seed, seeds);
      if (this.budget.spend(1)) yield;
      if (this.hasMetTooLarge || live.length > LARGEST_OBJECT) return null;
    }
    return live;
  }

  /**
   * Starts a new search, and returns the clusters that contain these cells. Clusters that are too
   * large are left out, and flagged so that no later search walks them again.
   */
  *clustersOf(entries: readonly IndexedCell[]): Work<CellList[]> {
    this.searchId++;
    const clusters: CellList[] = [];
    for (const entry of entries) {
      if (entry.searchId === this.searchId || entry.isTooLarge) continue;
      entry.searchId = this.searchId;
      this.hasMetTooLarge = false;
      const reached = [cellAt(entry.x, entry.y, entry.state)];
      const cells = yield* this.spread(reached);
      if (cells) clusters.push(inReadingOrder(cells));
      else for (const { x, y } of reached) (this.at(x, y) as IndexedCell).isTooLarge = true;
    }
    return clusters;
  }

  assign(cells: readonly Cell[], owner: PlacedObject | null): void {
    for (const { x, y } of cells) {
      const entry = this.at(x, y);
      if (entry) entry.owner = owner;
    }
  }

  /**
   * Indexes the cells of an object's other phases, so that anything near them joins its cluster.
   */
  addOtherPhases(object: PlacedObject): void {
    for (let time = 1; time < object.orbit.period; time++) {
      for (const { x, y } of cellsAt(object, time)) {
        const place = resolvePosition(this.board, x, y);
        if (place && !this.entries.get(...place)) this.add(cellAt(...place, 0));
      }
    }
  }
}
