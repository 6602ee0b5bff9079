// One generation of a figure that is alone in the world, in the form that steps quickest.
import { countBits } from '../../core/numbers';
import {
  boxOfWords,
  cellsIn,
  downColumns,
  stepWords,
  type Total,
  totalsOf,
  type Word,
  wordsOf,
} from './bit-words';
import { boxOf, type CellBounds, type CellList, inReadingOrder, matches } from './cell-list';
import { costOfStep, type Space, step } from './step';

export interface Phase {
  readonly population: number;
  /** What a step from it costs in effort. */
  readonly cost: number;
  cells(): CellList;
  /** The places that it fills. */
  words(): readonly Word[];
  box(): CellBounds;
  /** Null if chance decides it. */
  next(): Phase | null;
  /** Has it the same cells, in the same places, as another phase of its run? */
  equals(other: this): boolean;
}

export function phaseOf(figure: CellList, space: Space): Phase {
  const totals = !space.board && totalsOf(space.rule);
  if (!totals) return new ListedPhase(figure, space);
  return new PackedPhase(wordsOf(figure).sort(downColumns), totals, figure);
}

class ListedPhase implements Phase {
  constructor(
    private readonly figure: CellList,
    private readonly space: Space,
  ) {}

  get population(): number {
    return this.figure.length;
  }

  get cost(): number {
    return costOfStep(this.figure, this.space);
  }

  cells(): CellList {
    return this.figure;
  }

  words(): Word[] {
    return wordsOf(this.figure);
  }

  box(): CellBounds {
    return boxOf(this.figure);
  }

  next(): Phase | null {
    const figure = step(this.figure, this.space);
    return figure && new ListedPhase(figure, this.space);
  }

  equals(other: this): boolean {
    return matches(this.figure, other.figure);
  }
}

/** Most searches fail, and then these never have to list their cells. */
class PackedPhase implements Phase {
  readonly population: number;

  constructor(
    private readonly packed: readonly Word[],
    private readonly totals: readonly Total[],
    private figure?: CellList,
  ) {
    this.population = packed.reduce((sum, { bits }) => sum + countBits(bits), 0);
  }

  get cost(): number {
    return this.population;
  }

  cells(): CellList {
    return (this.figure ??= inReadingOrder(cellsIn(this.packed)));
  }

  words(): readonly Word[] {
    return this.packed;
  }

  box(): CellBounds {
    return boxOfWords(this.packed);
  }

  next(): Phase {
    return new PackedPhase(stepWords(this.packed, this.totals), this.totals);
  }

  equals({ packed }: this): boolean {
    const isAlike = (word: Word, i: number): boolean =>
      word.bits === packed[i].bits && downColumns(word, packed[i]) === 0;
    return this.packed.length === packed.length && this.packed.every(isAlike);
  }
}
