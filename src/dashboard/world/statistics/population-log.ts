import { max, min } from '../../../core/numbers';
import { peakOf, type PlotBucket, type PlotData } from '../../../render/plot';
import { Trail } from './trail';

const MAX_BUCKETS = 512;
/** The estimated size of a bucket, for the undo stack's memory budget. */
const BUCKET_BYTES = 160;

function merged(a: PlotBucket | undefined, b: PlotBucket | undefined): PlotBucket | undefined {
  if (!a || !b) return a ?? b;
  return {
    lows: a.lows.map((low, series) => Math.min(low, b.lows[series])),
    highs: a.highs.map((high, series) => Math.max(high, b.highs[series])),
  };
}

/**
 * The populations of a whole run, in bounded memory. Generations are grouped into equal buckets,
 * which keep their lowest and highest counts. When there are too many buckets, neighbours merge,
 * so no peak is lost.
 */
export class PopulationLog implements PlotData {
  end: bigint;
  /** Each bucket covers 2^bucketBits generations. */
  bucketBits = 0n;
  buckets: (PlotBucket | undefined)[] = [];
  /** The path that the phase plot draws, of one species against another (see trail.ts). */
  trail = new Trail();
  /** The first generation that was skipped or forgotten, and so may have had a higher peak. */
  private firstMissing: bigint;

  constructor(readonly start: bigint) {
    this.end = start;
    this.firstMissing = start;
  }

  get hasGaps(): boolean {
    return this.firstMissing <= this.end;
  }

  get bytes(): number {
    return this.buckets.length * BUCKET_BYTES + this.trail.bytes;
  }

  /** A plain copy of the data, to send to the plot. */
  get plot(): PlotData {
    const { start, end, bucketBits, buckets, hasGaps } = this;
    return { start, end, bucketBits, buckets: buckets.slice(), hasGaps };
  }

  record(generation: bigint, counts: readonly bigint[]): void {
    while ((generation - this.start) >> this.bucketBits >= MAX_BUCKETS) this.halve();
    const index = Number((generation - this.start) >> this.bucketBits);
    const values = counts.map((count) => Math.min(Number(count), Number.MAX_VALUE));
    this.buckets[index] = merged(this.buckets[index], { lows: values, highs: values });
    this.trail.record(generation, values);
    this.end = max(this.end, generation);
    if (generation === this.firstMissing) this.firstMissing++;
  }

  /** Forgets `generation`, all later ones, and the earlier ones that share its bucket. */
  dropFrom(generation: bigint): void {
    const elapsed = generation - this.start;
    const coarse = this.bucketBits;
    const cut = Number(elapsed >> coarse);
    const kept = this.buckets.slice(0, cut);
    const shared = this.buckets[cut];
    // The run is shorter now, so it may fit in smaller buckets again.
    while (this.bucketBits > 0n && elapsed >> (this.bucketBits - 1n) < MAX_BUCKETS)
      this.bucketBits--;
    this.buckets = [];
    kept.forEach((bucket, index) => {
      const middle = ((2n * BigInt(index) + 1n) << coarse) >> 1n;
      this.buckets[Number(middle >> this.bucketBits)] = bucket;
    });
    const mayLosePeak = shared?.highs.some((high, series) => high > peakOf(this, series));
    const firstLost = mayLosePeak ? this.start + (BigInt(cut) << coarse) : generation;
    this.firstMissing = min(this.firstMissing, firstLost);
    this.trail.dropFrom(generation);
    this.end = generation;
  }

  copy(): PopulationLog {
    return Object.assign(new PopulationLog(this.start), this, {
      buckets: this.buckets.slice(),
      trail: this.trail.copy(),
    });
  }

  private halve(): void {
    const { buckets } = this;
    this.buckets = Array.from({ length: Math.ceil(buckets.length / 2) }, (_, index) =>
      merged(buckets[2 * index], buckets[2 * index + 1]),
    );
    this.bucketBits++;
  }
}
