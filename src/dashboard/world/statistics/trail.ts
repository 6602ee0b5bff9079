import type { TrailData } from '../../../render/phase';

interface Sample {
  readonly generation: bigint;
  readonly counts: readonly number[];
}

/** Enough for several cycles, and few enough that they can be told apart. */
const SHOWN = 400;
/** More are kept, so that stepping back does not eat the trail at once. */
const KEPT = 2 * SHOWN;

/** The species' counts in recent generations, one by one. */
export class Trail {
  constructor(private samples: Sample[] = []) {}

  get bytes(): number {
    return this.samples.length * 100;
  }

  record(generation: bigint, counts: readonly number[]): void {
    if (counts.length < 2) return;
    if (generation < this.samples[0]?.generation) this.samples = [];
    if (generation <= (this.samples.at(-1)?.generation ?? -1n)) return;
    if (this.samples.length === 2 * KEPT) this.samples = this.samples.slice(KEPT);
    this.samples.push({ generation, counts });
  }

  dropFrom(generation: bigint): void {
    this.samples = this.samples.filter((sample) => sample.generation < generation);
  }

  copy(): Trail {
    return new Trail(this.samples.slice());
  }

  /** The way to the present, which it ends with. */
  leadingTo(generation: bigint, counts: readonly bigint[]): TrailData {
    const earlier = this.samples.filter((sample) => sample.generation < generation);
    const shown = [...earlier.slice(1 - SHOWN), { generation, counts: counts.map(Number) }];
    return {
      series: counts.map((_, species) => Float64Array.from(shown, (one) => one.counts[species])),
      follows: Uint8Array.from(shown, (one, n) =>
        Number(one.generation - 1n === shown[n - 1]?.generation),
      ),
    };
  }
}
