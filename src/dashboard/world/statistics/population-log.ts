import { max, min } from '../../../core/numbers';
import { peakOf, type PlotBucket, type PlotData } from '../../../render/plot';
import { Trail } from './trail';

const MAX_STRETCHES = 512;

function merged(a: PlotBucket | undefined, b: PlotBucket | undefined): PlotBucket | undefined {
  if (!a || !b) return a ?? b;
  return {
    lows: a.lows.map((low, series) => Math.min(low, b.lows[series])),
    highs: a.highs.map((high, series) => Math.max(high, b.highs[series])),
  };
}

/**
 * The whole run in bounded memory. Time is cut into equal stretches that each keep their lowest
 * and highest counts; when there are too many, pairs merge, and so no peak is ever lost.
 */
export class PopulationLog implements PlotData {
  end: bigint;
  stretchBits = 0n;
  stretches: (PlotBucket | undefined)[] = [];
  trail = new Trail();
  /** The first generation whose counts the peaks do not allow for. */
  private firstMissing: bigint;

  constructor(readonly start: bigint) {
    this.end = start;
    this.firstMissing = start;
  }

  get hasGaps(): boolean {
    return this.firstMissing <= this.end;
  }

  get bytes(): number {
    return this.stretches.length * 160 + this.trail.bytes;
  }

  /** A copy of all that the plot of the whole run needs. */
  get plot(): PlotData {
    const { start, end, stretchBits, stretches, hasGaps } = this;
    return { start, end, stretchBits, stretches: stretches.slice(), hasGaps };
  }

  record(generation: bigint, counts: readonly bigint[]): void {
    while ((generation - this.start) >> this.stretchBits >= MAX_STRETCHES) this.halve();
    const index = Number((generation - this.start) >> this.stretchBits);
    const values = counts.map((count) => Math.min(Number(count), Number.MAX_VALUE));
    this.stretches[index] = merged(this.stretches[index], { lows: values, highs: values });
    this.trail.record(generation, values);
    this.end = max(this.end, generation);
    if (generation === this.firstMissing) this.firstMissing++;
  }

  /** Forgets `generation`, all after it, and the earlier ones that share its stretch. */
  dropFrom(generation: bigint): void {
    const elapsed = generation - this.start;
    const coarse = this.stretchBits;
    const cut = Number(elapsed >> coarse);
    const [kept, shared] = [this.stretches.slice(0, cut), this.stretches[cut]];
    // The shorter run can be told in finer stretches again.
    while (this.stretchBits > 0n && elapsed >> (this.stretchBits - 1n) < MAX_STRETCHES)
      this.stretchBits--;
    this.stretches = [];
    kept.forEach((stretch, index) => {
      const middle = ((2n * BigInt(index) + 1n) << coarse) >> 1n;
      this.stretches[Number(middle >> this.stretchBits)] = stretch;
    });
    const mayLosePeak = shared?.highs.some((high, series) => high > peakOf(this, series));
    const firstLost = mayLosePeak ? this.start + (BigInt(cut) << coarse) : generation;
    this.firstMissing = min(this.firstMissing, firstLost);
    this.trail.dropFrom(generation);
    this.end = generation;
  }

  copy(): PopulationLog {
    return Object.assign(new PopulationLog(this.start), this, {
      stretches: this.stretches.slice(),
      trail: this.trail.copy(),
    });
  }

  private halve(): void {
    const { stretches } = this;
    this.stretches = Array.from({ length: Math.ceil(stretches.length / 2) }, (_, index) =>
      merged(stretches[2 * index], stretches[2 * index + 1]),
    );
    this.stretchBits++;
  }
}
