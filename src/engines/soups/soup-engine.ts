// Runs one small soup after another on the plane. kernel/index.ts says how.
import { InputError } from '../../core/errors';
import type { Neighbourhood } from '../../core/neighbourhood';
import { hasTwoStates, hasWanderers, type Rule } from '../../core/rule';
import { isLifeLike, type LifeLikeRule } from '../../rules/life-like/rule';
import { fillsEmptySpace, outcomesOf, usesChance } from '../../rules/registry';
import { reserve } from '../../runtime/wasm';
import { type CircuitKernel, loadKernelFor } from '../parts/circuit/compile';

interface SoupKernel extends CircuitKernel {
  memoryBytes(): number;
  soupAddress(): number;
  islandsAddress(): number;
  cellsAddress(): number;
  envelopeAddress(): number;
  mostCells(): number;
  interval(): number;
  start(): void;
  advance(): number;
  population(): number;
  listIslands(period: number, reach: number): number;
  listCells(): number;
}

/** What `advance` gives until the soup has settled. */
export const [RUNNING, OUT_OF_BOUNDS] = [0, -1];

const SOUP_ROWS = 32;

/** Some families show such a rule's cells against a background, so that space seems to stay empty. */
const hasB0 = (rule: Rule): boolean =>
  fillsEmptySpace(rule) || ('background' in rule && rule.background !== 'empty');

export function checkSoupRule(rule: Rule): void {
  const refuse = (reason: string): never => {
    throw new InputError(
      `${rule.name} ${reason}; a search needs a two-state rule of range 1 without B0`,
    );
  };
  if (!hasTwoStates(rule)) refuse(`has ${rule.states.length} states`);
  if (usesChance(rule) || hasWanderers(rule)) refuse('leaves things to chance');
  if ((rule.range ?? 1) > 1) refuse(`has range ${rule.range}`);
  if (hasB0(rule)) refuse('fills empty space from nothing');
}

/** Any rule that passes `checkSoupRule` is no more than a table of the 512 neighbourhoods. */
function asTable(rule: Rule): LifeLikeRule {
  if (isLifeLike(rule)) return rule;
  const cellsOf = (bits: number): Neighbourhood =>
    Array.from({ length: 9 }, (_, place) => (bits >> place) & 1);
  const table = new Uint8Array(512).map((_, bits) => outcomesOf(rule, cellsOf(bits))[0]);
  // Circuits are kept under the rule's name, which two files may share.
  return { ...rule, family: 'life-like', name: table.join(''), table };
}

export class SoupEngine {
  /** The soup that `start` takes: a bit for each of 32 cells in each row, the first the lowest. */
  readonly soup: Uint32Array;
  /** The generations in one `advance`. */
  readonly interval: number;
  /** No more than this many can be listed. */
  readonly mostCells: number;
  private readonly kernel: SoupKernel;
  /** Two views of the kernel's islands, each of which is a key and two whole numbers. */
  private readonly keys: Float64Array;
  private readonly ends: Int32Array;
  private readonly cells: Int32Array;
  private readonly envelope: Uint16Array;

  constructor(rule: Rule) {
    checkSoupRule(rule);
    const kernel = (this.kernel = loadKernelFor<SoupKernel>('soups', asTable(rule)));
    reserve(kernel, kernel.memoryBytes());
    const { buffer } = kernel.memory;
    this.interval = kernel.interval();
    this.mostCells = kernel.mostCells();
    this.soup = new Uint32Array(buffer, kernel.soupAddress(), SOUP_ROWS);
    this.keys = new Float64Array(buffer, kernel.islandsAddress(), 2 * this.mostCells);
    this.ends = new Int32Array(buffer, kernel.islandsAddress(), 4 * this.mostCells);
    this.cells = new Int32Array(buffer, kernel.cellsAddress(), 2 * this.mostCells);
    this.envelope = new Uint16Array(buffer, kernel.envelopeAddress());
  }

  start(): void {
    this.kernel.start();
  }

  /** Once the soup has settled, gives a period of all that is not a ship. */
  advance(): number {
    return this.kernel.advance();
  }

  population(): number {
    return this.kernel.population();
  }

  /** Cuts a settled soup into islands that stay further apart than `reach`, and gives their number. */
  listIslands(period: number, reach: number): number {
    return this.kernel.listIslands(period, reach);
  }

  /** Islands with the same key have the same cells and envelope. */
  keyOf(island: number): number {
    return this.keys[2 * island];
  }

  /** An x and a y for each cell. */
  cellsOf(island: number): Int32Array {
    const first = island > 0 ? this.ends[4 * island - 2] : 0;
    return this.cells.subarray(2 * first, 2 * this.ends[4 * island + 2]);
  }

  /** Likewise, the cells that are alive in any of the island's phases. A ship has none. */
  envelopeOf(island: number): Uint16Array {
    const first = island > 0 ? this.ends[4 * island - 1] : 0;
    return this.envelope.subarray(2 * first, 2 * this.ends[4 * island + 3]);
  }

  allCells(): Int32Array {
    return this.cells.subarray(0, 2 * this.kernel.listCells());
  }
}
