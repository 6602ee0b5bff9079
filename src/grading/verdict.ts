import type { Edges } from '../core/board';
import type { Mistake } from './mistakes/mistakes';
import type { Comparison } from './mistakes/steps';
import type { Trial } from './transcripts/trials';

export interface Fault {
  /** The number of the first grid that is wrong or missing. The first grid is 0. */
  readonly step: number;
  /** Null where no one cell is at fault. */
  readonly comparison: Comparison | null;
  /** Together they reproduce the output. */
  readonly mistakes: readonly Pick<Mistake, 'kind' | 'description'>[];
  /** Mistakes of other kinds that would each give the same output. */
  readonly lookalikes?: readonly Mistake[];
  /** What else there is to say. */
  readonly remark?: string;
}

export interface Verdict {
  /** How the transcript was read, and what it was held against. */
  readonly trial: Trial;
  /** The edges that fit, or with a fault the one kind that came closest. Null is the plane. */
  readonly edges: readonly (Edges | null)[];
  readonly fault: Fault | null;
  readonly warnings: readonly string[];
}
