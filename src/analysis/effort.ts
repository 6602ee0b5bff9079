/** About as many cells as plain code deals with in a few milliseconds. */
const CELLS_A_SLICE = 2000;

/** Counts the cells that some long work has dealt with, so that it can pause and give up. */
export class Effort {
  spent = 0;
  private nextPause = CELLS_A_SLICE;

  /** True when it is time to yield. */
  spend(cells: number): boolean {
    this.spent += cells;
    if (this.spent < this.nextPause) return false;
    this.nextPause = this.spent + CELLS_A_SLICE;
    return true;
  }
}
