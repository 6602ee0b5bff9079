import type { Board } from './board';
import type { Cells } from './cells/cells';
import type { Rect } from './geometry';
import type { Rule } from './rule';
import type { Snapshot, World } from './universe';

/** The descriptive text of a pattern file. */
export interface Notes {
  readonly name?: string;
  readonly author?: string;
  readonly comments: readonly string[];
  /** The lines after the `!` of an RLE, such as a script for LifeViewer. */
  readonly afterword?: readonly string[];
}

export const NO_NOTES: Notes = { comments: [] };

/** The contents of a pattern file. Whatever the file does not state is undefined. */
export interface Pattern {
  /** If there is a board, the cells lie on it, and its top-left cell is (0, 0). */
  readonly cells: Cells;
  /** The area as written, dead rows and columns included. */
  readonly frame: Rect | null;
  readonly rule?: Rule;
  /** Null where the file asks for the infinite plane. */
  readonly board?: Board | null;
  readonly generation?: bigint;
  readonly seed?: number;
  readonly notes: Notes;
  /** True for a text grid, whose frame is taken for the size of the board. */
  readonly isGrid?: boolean;
  /**
   * Set for a rule that was named in place of a pattern. As a world it fills its board at random, to
   * this density or, if true, to the rule's own. `cells` is then only a patch to paste.
   */
  readonly randomStart?: true | number;
  /** Anything doubtful or unsupported that was met while reading the file. */
  readonly warnings: readonly string[];
}

/** A whole world at one generation: what SaveScreen writes, and what an engine starts from. */
export interface Scene extends Snapshot {
  readonly world: World;
  readonly notes: Notes;
}
