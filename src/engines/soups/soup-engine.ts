// Runs one small random pattern, a soup, after another on the plane, for a search. This file wraps
// the kernel, and kernel/index.ts describes how that works.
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
  maxCells(): number;
  interval(): number;
  start(): void;
  advance(): number;
  /** ReactionEngine uses these two to load a pattern, cell by cell, around the grid's middle. */
  middle(): number;
  flipCell(x: number, y: number): void;
  step(generations: number): void;
  inspect(): number;
  currentGeneration(): number;
  isAsleep(): number;
  fingerprint(ahead: number): number;
  shipsFingerprint(generation: number): number;
  population(): number;
  listIslands(period: number, reach: number): number;
  listCells(): number;
}

// `advance` returns RUNNING until the soup settles, or OUT_OF_BOUNDS if it exceeds the kernel's
// limits.
export const RUNNING = 0;
export const OUT_OF_BOUNDS = -1;

const SOUP_ROWS = 32;

/**
 * Under a B0 rule, a cell with no live neighbours is born. Some rule families emulate that by
 * showing cells against a background, so that space seems to stay empty. Those count as B0 too.
 */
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
  if (rule.hasAttributes) refuse('gives its cells ages or numbers');
  if ((rule.range ?? 1) > 1) refuse(`has range ${rule.range}`);
  if (hasB0(rule)) refuse('fills empty space from nothing');
}

/** Converts a two-state rule of range 1 to a table of the 512 neighbourhoods. */
export function asTable(rule: Rule): LifeLikeRule {
  if (isLifeLike(rule)) return rule;
  const cellsOf = (bits: number): Neighbourhood =>
    Array.from({ length: 9 }, (_, place) => (bits >> place) & 1);
  const table = new Uint8Array(512).map((_, bits) => outcomesOf(rule, cellsOf(bits))[0]);
  // Compiled circuits are cached by the rule's name, and two rule files may have the same name.
  return { ...rule, family: 'life-like', name: table.join(''), table };
}

export class SoupEngine {
  /**
   * The caller writes the soup here before `start`: 32 rows of 32 bits, with the first cell lowest.
   */
  readonly soup: Uint32Array;
  /** The number of generations that one call to `advance` runs. */
  readonly interval: number;
  /** The largest population whose cells or islands can be listed. */
  readonly maxCells: number;
  protected readonly kernel: SoupKernel;
  /**
   * Two views of the kernel's list of islands. Each island is its key, as a double, and then two 32-bit
   * integers: where its cells end and where its envelope ends. Each starts where the last island's ends.
   */
  private readonly keys: Float64Array;
  private readonly ends: Int32Array;
  private readonly cells: Int32Array;
  private readonly envelope: Uint16Array;

  /** The rule must have two states and range 1, and must leave empty space empty. */
  constructor(rule: Rule) {
    const kernel = (this.kernel = loadKernelFor<SoupKernel>('soups', asTable(rule)));
    reserve(kernel, kernel.memoryBytes());
    const { buffer } = kernel.memory;
    this.interval = kernel.interval();
    this.maxCells = kernel.maxCells();
    this.soup = new Uint32Array(buffer, kernel.soupAddress(), SOUP_ROWS);
    this.keys = new Float64Array(buffer, kernel.islandsAddress(), 2 * this.maxCells);
    this.ends = new Int32Array(buffer, kernel.islandsAddress(), 4 * this.maxCells);
    this.cells = new Int32Array(buffer, kernel.cellsAddress(), 2 * this.maxCells);
    this.envelope = new Uint16Array(buffer, kernel.envelopeAddress());
  }

  start(): void {
    this.kernel.start();
  }

  /**
   * Runs one interval. Once the soup has settled, returns a number of generations after which
   * it repeats, if its spaceships are ignored.
   */
  advance(): number {
    return this.kernel.advance();
  }

  get generation(): number {
    return this.kernel.currentGeneration();
  }

  /** Runs an even number of generations. `inspect` must be called at the end of each interval. */
  step(generations: number): void {
    this.kernel.step(generations);
  }

  /** Ends an interval, and returns what `advance` does. */
  inspect(): number {
    return this.kernel.inspect();
  }

  /** True if nothing but spaceships will differ two generations from now. */
  isAsleep(): boolean {
    return this.kernel.isAsleep() !== 0;
  }

  /** A hash of the cells, 0 or 1 generations ahead (see kernel/fingerprint.ts). */
  fingerprint(ahead: number): number {
    return this.kernel.fingerprint(ahead);
  }

  /** The term that the escaping spaceships contribute to a generation's fingerprint, which is a hash. */
  shipsFingerprint(generation: number): number {
    return this.kernel.shipsFingerprint(generation);
  }

  population(): number {
    return this.kernel.population();
  }

  /**
   * Splits a settled soup into islands, groups of cells that stay further apart than `reach`, and
   * returns their number. An island's envelope is the set of cells that are alive in any of its
   * phases.
   */
  listIslands(period: number, reach: number): number {
    return this.kernel.listIslands(period, reach);
  }

  /** Islands with the same key have the same cells and envelope. */
  keyOf(island: number): number {
    return this.keys[2 * island];
  }

  /** Returns the island's live cells, as alternating x and y coordinates. */
  cellsOf(island: number): Int32Array {
    const first = island > 0 ? this.ends[4 * island - 2] : 0;
    return this.cells.subarray(2 * first, 2 * this.ends[4 * island + 2]);
  }

  /** Returns the island's envelope, as alternating x and y coordinates. A spaceship has none. */
  envelopeOf(island: number): Uint16Array {
    const first = island > 0 ? this.ends[4 * island - 1] : 0;
    return this.envelope.subarray(2 * first, 2 * this.ends[4 * island + 3]);
  }

  allCells(): Int32Array {
    return this.cells.subarray(0, 2 * this.kernel.listCells());
  }
}
