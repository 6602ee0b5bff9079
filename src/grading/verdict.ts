// The result of checking a transcript, which is the series of grids that a student's program printed.
import type { Edges } from '../core/board';
import type { Mistake } from './mistakes/mistakes';
import type { Comparison } from './mistakes/steps';
import type { Trial } from './trials';

/** What is wrong with a transcript. */
export interface Fault {
  /** The number of the first grid that is wrong or missing. The first grid is 0. */
  readonly step: number;
  /**
   * The wrong step in detail. It is null if the fault is not in any cell, as with a missing step.
   */
  readonly comparison: Comparison | null;
  /** The mistakes that together reproduce the output. It is empty if none were found. */
  readonly mistakes: readonly Pick<Mistake, 'kind' | 'description'>[];
  /** Mistakes of other kinds that would each give the same output. */
  readonly lookalikes?: readonly Mistake[];
  /** An explanation to show when there is no known mistake to name. */
  readonly remark?: string;
  /** The traceback or crash that is in the output, if there is one. */
  readonly failure?: string;
}

/** The result of checking a transcript. It passes if `fault` is null. */
export interface Verdict {
  /** How the transcript was read, and the correct program that it was compared with. */
  readonly trial: Trial;
  /** Every kind of edges that fits or, with a wrong step, the closest kind. Null is the plane. */
  readonly edges: readonly (Edges | null)[];
  readonly fault: Fault | null;
  readonly warnings: readonly string[];
}
