/** Ordinary JavaScript processes about this many cells in a few milliseconds. */
const CELLS_PER_SLICE = 2000;

/**
 * Counts the cells that a long computation has processed. The count tells it when to yield, which
 * keeps the program responsive, and lets it enforce a limit that does not depend on the clock.
 */
export class WorkBudget {
  spent = 0;
  private nextPause = CELLS_PER_SLICE;

  /** Adds to the count, and returns true when it is time to yield. */
  spend(cells: number): boolean {
    this.spent += cells;
    if (this.spent < this.nextPause) return false;
    this.nextPause = this.spent + CELLS_PER_SLICE;
    return true;
  }
}
