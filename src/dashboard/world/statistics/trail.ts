import type { TrailData } from '../../../render/phase';

interface Sample {
  readonly generation: bigint;
  readonly counts: readonly number[];
}

/** This many generations show several cycles, and are few enough to tell the cycles apart. */
const SHOWN = 400;
/** More are kept than shown, so that stepping back does not shorten the trail at once. */
const KEPT = 2 * SHOWN;
/** The estimated size of a sample, for the undo stack's memory budget. */
const SAMPLE_BYTES = 100;

/** Each species' population in recent generations, which the phase plot draws as a trail. */
export class Trail {
  constructor(private samples: Sample[] = []) {}

  get bytes(): number {
    return this.samples.length * SAMPLE_BYTES;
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

  /** The trail up to the given generation, ending with that generation's counts. */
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
