// Expands a table's transitions into rows, and packs those as the masks that rule.ts describes.
import { throwIfCancelled } from '../../core/cancel';
import { LimitError } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { formatThousands } from '../../core/numbers';
import { ROWS_PER_BLOCK, type Table, WORDS_PER_MASK } from './rule';
import { type Arranger, arrangerFor } from './symmetries';

/** An entry of a transition. One that stands there more than once is the same state each time. */
export interface Variable {
  readonly name: string;
  readonly states: readonly number[];
}

export type Entry = number | Variable;

export class TableRowBuilder {
  /** Each distinct set of states has a number. A single state's is the state itself. */
  private readonly sets: (readonly number[])[];
  private readonly numbersByStates = new Map<string, number>();
  private readonly numbers = new Map<Variable, number>();
  private readonly arrange: Arranger;
  private readonly mostRows: number;
  /** For each row, the number of the set that it allows at each input. */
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
    this.mostRows = Math.min(
      LIMITS.tableRows,
      Math.floor(LIMITS.tableRowsTimesStates / stateCount),
    );
  }

  /** The last entry is the output. */
  add(entries: readonly Entry[], line: number): void {
    const bound = boundVariables(entries);
    const bindings = bound.reduce((product, { states }) => product * states.length, 1);
    this.checkRoom(bindings, line);
    for (let binding = 0; binding < bindings; binding++) {
      throwIfCancelled();
      const sets = entries.map((entry) => this.setFor(entry, bound, binding));
      this.arrange(sets.slice(1, -1), (around) => {
        this.checkRoom(1, line);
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
    /** Of the 32 rows in hand, those that have each set. A large set is then spelt out only once. */
    const rowsWith = new Int32Array(sets.length);
    for (let first = 0; first < outputs.length; first += 32) {
      throwIfCancelled();
      const end = Math.min(first + 32, outputs.length);
      const [block, word] = [Math.floor(first / ROWS_PER_BLOCK), (first / 32) % WORDS_PER_MASK];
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

  private checkRoom(rows: number, line: number): void {
    if (this.outputs.length + rows <= this.mostRows) return;
    throw new LimitError(
      `line ${line}: with its bound variables and symmetries, the table expands past ` +
        `the limit of ${formatThousands(this.mostRows)} transitions for ${this.stateCount} states`,
    );
  }

  /** `binding` has a digit for each bound variable, the first one's lowest. */
  private setFor(entry: Entry, bound: readonly Variable[], binding: number): number {
    if (typeof entry === 'number') return entry;
    let rest = binding;
    for (const variable of bound) {
      if (variable === entry) return entry.states[rest % entry.states.length];
      rest = Math.floor(rest / variable.states.length);
    }
    return this.numbers.get(entry) ?? this.number(entry);
  }

  private number(variable: Variable): number {
    const { states } = variable;
    const key = states.toSorted().join();
    const number =
      states.length === 1
        ? states[0]
        : (this.numbersByStates.get(key) ?? this.sets.push(states) - 1);
    this.numbersByStates.set(key, number);
    this.numbers.set(variable, number);
    return number;
  }
}

/** In Golly's order, which decides the output where a transition fits in more ways than one. */
function boundVariables(entries: readonly Entry[]): Variable[] {
  const repeated = entries.filter(
    (entry, place): entry is Variable =>
      typeof entry !== 'number' && entries.indexOf(entry) < place,
  );
  return repeated.length < 2
    ? repeated
    : [...new Set(repeated)].sort((a, b) => (a.name < b.name ? -1 : 1));
}
