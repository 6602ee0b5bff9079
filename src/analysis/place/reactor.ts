// A reactor runs the world with a part in it. It is the soup kernel, except under a B0 rule that
// alternates between two tables: the kernel holds only one, so a list of cells is stepped instead.
import type { Rule } from '../../core/rule';
import { ReactionEngine } from '../../engines/soups/reaction-engine';
import { isParityRule } from '../../rules/b0/parity';
import { type Cell, type CellList, inReadingOrder, isMovedCopy } from '../objects/cell-list';
import { step } from '../objects/step';

export type Reactor = Pick<ReactionEngine, 'proof' | 'run' | 'population' | 'coordinates'> & {
  load(cells: Iterable<Cell>): void;
};

export const reactorFor = (rule: Rule): Reactor =>
  isParityRule(rule) ? new ListReactor(rule.halves) : new ReactionEngine(rule);

/** Lists are slow to step, so a reaction that gains this many cells is given up as an explosion. */
const MAX_GROWTH = 2000;

class ListReactor implements Reactor {
  proof: Reactor['proof'] = null;
  private cells: CellList = [];
  private generation = 0;
  private maxCells = 0;

  constructor(private readonly halves: readonly Rule[]) {}

  load(cells: Iterable<Cell>): void {
    this.cells = inReadingOrder([...cells]);
    this.maxCells = this.cells.length + MAX_GROWTH;
    this.generation = 0;
    this.proof = null;
  }

  run(generations: number): boolean {
    // The only proof that is looked for is a period of two, after which a run changes nothing.
    for (const end = this.generation + generations; this.generation < end && !this.proof;) {
      const before = this.cells;
      for (const rule of this.halves) this.cells = step(this.cells, { rule, board: null }) ?? [];
      if (this.cells.length > this.maxCells) return false;
      if (isMovedCopy(before, this.cells)) this.proof = { generation: this.generation, period: 2 };
      this.generation += 2;
    }
    return true;
  }

  population(): number {
    return this.cells.length;
  }

  coordinates(): Int32Array {
    return Int32Array.from(this.cells.flatMap(({ x, y }) => [x, y]));
  }
}
