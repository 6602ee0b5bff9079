// Expands a table's transitions into rows, one for each symmetric arrangement and each value of the
// bound variables, and packs the rows into the bit masks that rule.ts describes.
import { throwIfCancelled } from '../../core/cancel';
import { LimitError } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { formatThousands } from '../../core/numbers';
import { ROWS_PER_BLOCK, type Table, WORDS_PER_MASK } from './rule';
import { type Arranger, arrangerFor } from './symmetries';

/**
 * A set of states. A variable that appears more than once in a transition is "bound": it must match
 * the same state everywhere.
 */
export interface Variable {
  readonly name: string;
  readonly states: readonly number[];
}

export type Entry = number | Variable;

export class TableRowBuilder {
  /** The distinct sets of states, indexed by id. The id of a one-state set is that state. */
  private readonly sets: (readonly number[])[];
  private readonly idsByStates = new Map<string, number>();
  private readonly idsByVariable = new Map<Variable, number>();
  private readonly arrange: Arranger;
  private readonly maxRows: number;
  /** For each row and each input, the id of the set of states that the row allows there. */
  private readonly allowed: number[] = [];
  private readonly outputs: number[] = [];
  private readonly lines: number[] = [];

  constructor(
    private readonly stateCount: number,
    private readonly inputCount: number,
    private readonly symmetry: string,
  ) {
    this.sets = Array.from({ length: stateCount }, (_, state) => [state]);
    this.arrange = arrangerFor(symmetry, inputCount - 1);
    this.maxRows = Math.min(LIMITS.tableRows, Math.floor(LIMITS.tableRowsTimesStates / stateCount));
  }

  /** Adds the rows for one transition. The last of its entries is the output. */
  add(entries: readonly Entry[], line: number): void {
    const bound = boundVariables(entries);
    const bindings = bound.reduce((product, { states }) => product * states.length, 1);
    this.checkRowLimit(bindings, line);
    for (let binding = 0; binding < bindings; binding++) {
      throwIfCancelled();
      const sets = entries.map((entry) => this.setFor(entry, bound, binding));
      this.arrange(sets.slice(1, -1), (around) => {
        this.checkRowLimit(1, line);
        this.allowed.push(sets[0]);
        for (const set of around) this.allowed.push(set);
        this.outputs.push(sets[this.inputCount]);
        this.lines.push(line);
      });
    }
  }

  table(): Table {
    const { stateCount, inputCount, sets, allowed, outputs, lines, symmetry } = this;
    const inputWords = stateCount * WORDS_PER_MASK;
    const blocks = Math.ceil(outputs.length / ROWS_PER_BLOCK);
    const masks = new Int32Array(blocks * inputCount * inputWords);
    /**
     * For each set, a mask of the current 32 rows that use it. Gathering these first means that a
     * large set's states are visited once for each 32 rows, and not once for each row.
     */
    const rowsWith = new Int32Array(sets.length);
    for (let first = 0; first < outputs.length; first += 32) {
      throwIfCancelled();
      const end = Math.min(first + 32, outputs.length);
      const block = Math.floor(first / ROWS_PER_BLOCK);
      const word = (first / 32) % WORDS_PER_MASK;
      for (let input = 0; input < inputCount; input++) {
        const at = (block * inputCount + input) * inputWords + word;
        for (let row = first; row < end; row++)
          rowsWith[allowed[row * inputCount + input]] |= 1 << (row - first);
        for (let row = first; row < end; row++) {
          const set = allowed[row * inputCount + input];
          if (rowsWith[set] === 0) continue;
          for (const state of sets[set]) masks[at + state * WORDS_PER_MASK] |= rowsWith[set];
          rowsWith[set] = 0;
        }
      }
    }
    return {
      kind: 'table',
      masks,
      outputs: Uint8Array.from(outputs),
      lines: Int32Array.from(lines),
      symmetry,
    };
  }

  private checkRowLimit(rows: number, line: number): void {
    if (this.outputs.length + rows <= this.maxRows) return;
    throw new LimitError(
      `line ${line}: with its bound variables and symmetries, the table expands past ` +
        `the limit of ${formatThousands(this.maxRows)} transitions for ${this.stateCount} states`,
    );
  }

  /**
   * The id of an entry's set. `binding` selects a state for each bound variable: it is a
   * mixed-radix number whose lowest digit belongs to the first variable.
   */
  private setFor(entry: Entry, bound: readonly Variable[], binding: number): number {
    if (typeof entry === 'number') return entry;
    let rest = binding;
    for (const variable of bound) {
      if (variable === entry) return entry.states[rest % entry.states.length];
      rest = Math.floor(rest / variable.states.length);
    }
    return this.idsByVariable.get(entry) ?? this.assignId(entry);
  }

  private assignId(variable: Variable): number {
    const { states } = variable;
    const key = states.toSorted().join();
    const id =
      states.length === 1 ? states[0] : (this.idsByStates.get(key) ?? this.sets.push(states) - 1);
    this.idsByStates.set(key, id);
    this.idsByVariable.set(variable, id);
    return id;
  }
}

/**
 * The variables that appear more than once, sorted by name as in Golly. The order decides the
 * output when a transition matches in more than one way.
 */
function boundVariables(entries: readonly Entry[]): Variable[] {
  const repeated = entries.filter(
    (entry, place): entry is Variable =>
      typeof entry !== 'number' && entries.indexOf(entry) < place,
  );
  return repeated.length < 2
    ? repeated
    : [...new Set(repeated)].sort((a, b) => (a.name < b.name ? -1 : 1));
}
