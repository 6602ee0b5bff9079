// A phase is one generation of a pattern that runs in isolation. It is stored as packed bits where
// the rule allows, because they step fastest, and otherwise as a list of cells.
import type { Box } from '../../core/box';
import { countBits } from '../../core/numbers';
import {
  boxOfWords,
  byColumn,
  cellsIn,
  stepWords,
  type Total,
  totalsOf,
  type Word,
  wordsOf,
} from './bit-words';
import { boxOf, type CellList, inReadingOrder, isMovedCopy } from './cell-list';
import { costOfStep, type Space, step } from './step';

export interface Phase {
  readonly population: number;
  /** The cost of computing the next phase, in the units of a WorkBudget. */
  readonly cost: number;
  cells(): CellList;
  /** The occupied positions, as packed bits. */
  words(): readonly Word[];
  box(): Box;
  /** Computes the next phase, or returns null if that depends on chance. */
  next(): Phase | null;
  /** Tests whether another phase of the same run has the same cells in the same positions. */
  equals(other: this): boolean;
}

export function phaseOf(list: CellList, space: Space): Phase {
  const totals = !space.board && totalsOf(space.rule);
  if (!totals) return new ListedPhase(list, space);
  return new PackedPhase(wordsOf(list).sort(byColumn), totals, list);
}

class ListedPhase implements Phase {
  constructor(
    private readonly list: CellList,
    private readonly space: Space,
  ) {}

  get population(): number {
    return this.list.length;
  }

  get cost(): number {
    return costOfStep(this.list, this.space);
  }

  cells(): CellList {
    return this.list;
  }

  words(): Word[] {
    return wordsOf(this.list);
  }

  box(): Box {
    return boxOf(this.list);
  }

  next(): Phase | null {
    const list = step(this.list, this.space);
    return list && new ListedPhase(list, this.space);
  }

  equals(other: this): boolean {
    return isMovedCopy(this.list, other.list);
  }
}

/** Builds its list of cells only on demand, because most searches for an orbit never need it. */
class PackedPhase implements Phase {
  readonly population: number;

  constructor(
    private readonly packed: readonly Word[],
    private readonly totals: readonly Total[],
    private list?: CellList,
  ) {
    this.population = packed.reduce((sum, { bits }) => sum + countBits(bits), 0);
  }

  get cost(): number {
    return this.population;
  }

  cells(): CellList {
    return (this.list ??= inReadingOrder(cellsIn(this.packed)));
  }

  words(): readonly Word[] {
    return this.packed;
  }

  box(): Box {
    return boxOfWords(this.packed);
  }

  next(): Phase {
    return new PackedPhase(stepWords(this.packed, this.totals), this.totals);
  }

  equals({ packed }: this): boolean {
    const isSameWord = (word: Word, i: number): boolean =>
      word.bits === packed[i].bits && byColumn(word, packed[i]) === 0;
    return this.packed.length === packed.length && this.packed.every(isSameWord);
  }
}
