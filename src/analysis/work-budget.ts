/** About as many cells as plain code deals with in a few milliseconds. */
const CELLS_PER_SLICE = 2000;

/** Counts the cells that some long work has dealt with, so that it can pause and give up. */
export class WorkBudget {
  spent = 0;
  private nextPause = CELLS_PER_SLICE;

  /** True when it is time to yield. */
  spend(cells: number): boolean {
    this.spent += cells;
    if (this.spent < this.nextPause) return false;
    this.nextPause = this.spent + CELLS_PER_SLICE;
    return true;
  }
}
