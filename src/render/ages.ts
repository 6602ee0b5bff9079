import type { SampleGrid } from '../core/cells/cells';

/** The age of a dot that went out in the last step. In a longer trail, it counts down from there. */
export const JUST_DIED = 255;
const OLDEST = 200;
/** Given to cells whose past has not been seen. */
const MIDDLE_AGE = 4;
/** After a longer jump, where the cells used to be says nothing of what has just died. */
const LONGEST_STEP_WITH_DEATHS = 4;

/** With no branch, there is none to mispredict, and no rare case for V8 to compile in mid-run. */
function lookUpAges(ages: Uint8Array, dots: Uint8Array, next: Uint8Array): void {
  for (let dot = 0; dot < dots.length; dot++) {
    const isLit = (dots[dot] + 255) >> 8;
    ages[dot] = next[256 * isLit + ages[dot]];
  }
}

/** For how many drawn generations each dot has been lit: 1 is newborn, 0 is empty. */
export class AgeTracker {
  private ages = new Uint8Array(0);
  private lens: SampleGrid | null = null;
  private generation = 0n;
  private revision = -1;

  /** A dot that has gone out leaves a mark for `trail` steps. */
  constructor(private readonly trail = 1) {}

  /** `revision` tells an edit, after which nothing has just died, from a mere redraw. */
  update(lens: SampleGrid, dots: Uint8Array, generation: bigint, revision: number): Uint8Array {
    const hasAdvanced = generation > this.generation && this.lens !== null;
    const showsDeaths = hasAdvanced && generation - this.generation <= LONGEST_STEP_WITH_DEATHS;
    const isUnchanged = revision === this.revision;
    const known = generation < this.generation ? null : this.carriedOver(lens);
    const ages = known ?? new Uint8Array(dots.length);
    const born = known && hasAdvanced ? 1 : MIDDLE_AGE;
    const next = new Uint8Array(2 * 256);
    for (let age = 0; age < 256; age++) {
      const wasLit = age !== 0 && age <= OLDEST;
      const faded = wasLit ? JUST_DIED : age - 1 > JUST_DIED - this.trail ? age - 1 : 0;
      next[age] = showsDeaths ? faded : isUnchanged && !wasLit ? age : 0;
      next[256 + age] = wasLit ? Math.min(OLDEST, age + (hasAdvanced ? 1 : 0)) : born;
    }
    lookUpAges(ages, dots, next);
    Object.assign(this, { ages, lens, generation, revision });
    return ages;
  }

  /** The ages so far, moved to where their dots now are; null after a zoom or a resize. */
  private carriedOver(lens: SampleGrid): Uint8Array<ArrayBuffer> | null {
    const { lens: old, ages } = this;
    const { width, height, scale } = lens;
    if (old?.scale !== scale || old.width !== width || old.height !== height) return null;
    const [dx, dy] = [
      Number((lens.x - old.x) >> BigInt(scale)),
      Number((lens.y - old.y) >> BigInt(scale)),
    ];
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
