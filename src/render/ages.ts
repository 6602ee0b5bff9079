// Tracks how long each dot of the view has been alive, so that cells can be coloured by age. A dot
// is one sample of a `SampleGrid`: a cell or, when zoomed out, a square of cells.

import type { SampleGrid } from '../core/cells/cells';

/**
 * The age code of a dot that died in the last step. In a longer trail, the code counts down from
 * here.
 */
export const JUST_DIED = 255;
/** Ages stop at this value, which leaves the codes above it for dots that have died. */
const OLDEST = 200;
/** The age assumed for cells whose birth was not seen, such as those just scrolled into view. */
const MIDDLE_AGE = 4;
/** Deaths are not shown after a longer jump, because the old cells may have died long ago. */
const LONGEST_STEP_WITH_DEATHS = 4;

/**
 * Advances every age by table lookup. `next` holds 256 entries for dead dots, then 256 for live
 * ones. The loop runs over every dot of each frame, so it avoids branches.
 */
function lookUpAges(ages: Uint8Array, dots: Uint8Array, next: Uint8Array): void {
  for (let dot = 0; dot < dots.length; dot++) {
    const isAlive = (dots[dot] + 255) >> 8; // 0 for state 0, and 1 for any other
    ages[dot] = next[256 * isAlive + ages[dot]];
  }
}

/** Counts the drawn generations for which each dot has been alive: 1 is newborn, and 0 is empty. */
export class AgeTracker {
  private ages = new Uint8Array(0);
  private grid: SampleGrid | null = null;
  private generation = 0n;
  private revision = -1;

  /** `trail` is the number of steps for which a dead dot stays visible. */
  constructor(private readonly trail = 1) {}

  /**
   * Returns the age of each dot in a new frame. `revision` distinguishes an edit, which clears the
   * trails, from a redraw, which keeps them.
   */
  update(grid: SampleGrid, dots: Uint8Array, generation: bigint, revision: number): Uint8Array {
    const hasAdvanced = generation > this.generation && this.grid !== null;
    const showsDeaths = hasAdvanced && generation - this.generation <= LONGEST_STEP_WITH_DEATHS;
    const isUnchanged = revision === this.revision;
    const previous = generation < this.generation ? null : this.shiftedAges(grid);
    const ages = previous ?? new Uint8Array(dots.length);
    const born = previous && hasAdvanced ? 1 : MIDDLE_AGE;
    // The table gives each old age's successor, first for a dot that is now dead, then for a live one.
    const next = new Uint8Array(2 * 256);
    for (let age = 0; age < 256; age++) {
      const wasAlive = age !== 0 && age <= OLDEST;
      const faded = wasAlive ? JUST_DIED : age - 1 > JUST_DIED - this.trail ? age - 1 : 0;
      next[age] = showsDeaths ? faded : isUnchanged && !wasAlive ? age : 0;
      next[256 + age] = wasAlive ? Math.min(OLDEST, age + (hasAdvanced ? 1 : 0)) : born;
    }
    lookUpAges(ages, dots, next);
    this.ages = ages;
    this.grid = grid;
    this.generation = generation;
    this.revision = revision;
    return ages;
  }

  /**
   * Returns the previous ages, shifted to follow a pan, or null if a zoom, resize or long pan lost
   * them.
   */
  private shiftedAges(grid: SampleGrid): Uint8Array<ArrayBuffer> | null {
    const { grid: old, ages } = this;
    const { width, height, scale } = grid;
    if (old?.scale !== scale || old.width !== width || old.height !== height) return null;
    const dx = Number((grid.x - old.x) >> BigInt(scale));
    const dy = Number((grid.y - old.y) >> BigInt(scale));
    if (dx === 0 && dy === 0) return ages;
    if (Math.abs(dx) >= width || Math.abs(dy) >= height) return null;
    const moved = new Uint8Array(ages.length);
    for (let y = Math.max(0, -dy); y < Math.min(height, height - dy); y++) {
      const row = (y + dy) * width;
      moved.set(
        ages.subarray(row + Math.max(0, dx), row + Math.min(width, width + dx)),
        y * width + Math.max(0, -dx),
      );
    }
    return moved;
  }
}
