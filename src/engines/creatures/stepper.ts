// Loads the creatures kernel, lays out its memory, and calls its parts in the order of a step. The
// memory holds the compiled model, two generations, the lists for `anywhere`, and the turns.
// layout.ts defines the terms, and docs/creatures.md gives the order of a step.
import { type Board, cellOnBoard } from '../../core/board';
import { MemoryLimitError } from '../../core/errors';
import type { Point } from '../../core/geometry';
import { bareGround, hasWanderers } from '../../core/rule';
import type { Work } from '../../core/work';
import { hasTurns } from '../../rules/model/features';
import type { Model } from '../../rules/model/model';
import { loadKernel, newMemory, reserve } from '../../runtime/wasm';
import type { ArrayKernel } from '../parts/arrays/array-universe';
import { reserveWithin } from '../parts/bytes/bytes-kernel';
import { compileCreatures, destinationsOf } from './compile';
import { Plane, Topology } from './layout';

/**
 * Creatures take their turns in bands of this many cells, which fit in the processor's cache. The
 * order of turns depends on it, so saved worlds rely on this value.
 */
const BAND_CELLS = 2 ** 16;

interface CreaturesKernel extends Omit<ArrayKernel, 'stepRows' | 'copyCells'> {
  useProgram(address: number): void;
  useBoard(
    width: number,
    height: number,
    left: number,
    top: number,
    topology: Topology,
    capacity: number,
  ): void;
  setStepKey(key: number): void;
  writeTo(generation: number): void;
  lookAt(generation: number): void;
  applyRules(previous: number, first: number, end: number): void;
  listDestinations(address: number): void;
  beginTurns(address: number): void;
  listWanderers(first: number, end: number): void;
  listCreatures(first: number, end: number): void;
  endTurns(): number;
  moveWanderers(part: number, parts: number): void;
  playCreatures(): void;
  clearArrivals(): void;
}

/** Views of one generation, with the cells in reading order. The next step invalidates them. */
export interface Arrays {
  readonly states: Uint8Array;
  readonly ages: Int16Array;
  /** The arrays that the model does not use are empty. */
  readonly ground: Uint8Array;
  readonly groundAges: Int16Array;
  readonly numbers: Int16Array;
}

export class Stepper {
  private readonly kernel: CreaturesKernel;
  private model!: Model;
  private board!: Board;
  private area = 0;
  private capacity = 0;
  /** How many bytes for each cell a generation takes. */
  private cellBytes = 0;
  // The addresses of this generation and the next, which each step swaps, and of what follows them.
  private main = 0;
  private temporary = 0;
  private destinations = 0;
  private turns = 0;

  constructor(private readonly memoryBytes: number) {
    this.kernel = loadKernel<CreaturesKernel>('creatures', {
      env: { memory: newMemory() },
      host: {
        reserveUpTo: (end: number) => reserveWithin(memoryBytes, this.kernel, end >>> 0),
        cellBeyondEdge: (x: number, y: number) => {
          const place = cellOnBoard(this.board, x, y);
          return place ? place[1] * this.board.width + place[0] : -1;
        },
      },
    });
  }

  /** Starts afresh with an empty board, whose top-left cell lies at `corner` in the world. */
  load(model: Model, board: Board, corner: Point): void {
    const { kernel, memoryBytes } = this;
    const base = kernel.heapStart();
    const program = compileCreatures(model, base);
    const area = board.width * board.height;
    // The extra cell is `outside` (see kernel/board.ts), and the kernel reads 16 cells at a time.
    const capacity = 16 * Math.ceil((area + 1) / 16);
    const bare = bareGround(model);
    const hasNumbers = model.traits.some(({ numbers }) => numbers.length > 0);
    // A generation ends where the first array that the model does not need would begin.
    const cellBytes = hasNumbers ? Plane.End : bare ? Plane.Numbers : Plane.Ground;
    const lists = destinationsOf(model).length;
    const main = base + 64 * Math.ceil(program.length / 16);
    const temporary = main + cellBytes * capacity;
    const destinations = temporary + cellBytes * capacity;
    const turns = destinations + (lists && 4 * (lists + 1) * capacity);
    if (turns - base > memoryBytes) throw new MemoryLimitError(memoryBytes);
    reserve(kernel, turns);
    Object.assign(this, { model, board, area, capacity, cellBytes });
    Object.assign(this, { main, temporary, destinations, turns });

    const bytes = new Uint8Array(kernel.memory.buffer).fill(0, main, destinations);
    new Int32Array(bytes.buffer, base).set(program);
    for (const generation of bare ? [main, temporary] : []) {
      const ground = generation + Plane.Ground * capacity;
      bytes.fill(bare as number, ground, ground + capacity);
    }
    const [left, top] = [corner.x, corner.y].map((n) => Number(BigInt.asIntN(32, n)));
    kernel.useProgram(base);
    kernel.useBoard(board.width, board.height, left, top, topologyOf(board), capacity);
  }

  arrays(): Arrays {
    const { buffer } = this.kernel.memory;
    const { area } = this;
    const groundLength = bareGround(this.model) ? area : 0;
    const at = (plane: Plane): number => (plane < this.cellBytes ? this.addressOf(plane) : 0);
    return {
      states: new Uint8Array(buffer, at(Plane.States), area),
      ages: new Int16Array(buffer, at(Plane.Ages), area),
      ground: new Uint8Array(buffer, at(Plane.Ground), groundLength),
      groundAges: new Int16Array(buffer, at(Plane.GroundAges), groundLength),
      numbers: new Int16Array(buffer, at(Plane.Numbers), at(Plane.Numbers) && 4 * area),
    };
  }

  count(state: number): number {
    const plane = this.model.states[state].isGround ? Plane.Ground : Plane.States;
    return this.kernel.countState(this.addressOf(plane), 0, this.area, 1, state);
  }

  /** A hash of both layers' states and, if asked for, of the ages and numbers too. */
  hash(withValues: boolean): string {
    const { states, ground, ages, groundAges, numbers } = this.arrays();
    return [states, ground, ...(withValues ? [ages, groundAges, numbers] : [])]
      .map(({ byteOffset, byteLength }) => this.kernel.hashRows(byteOffset, 0, 8 * byteLength, 1))
      .join();
  }

  /** Computes the next generation. The present one stays whole until the very end. */
  *step(key: number): Work {
    const { kernel, model, main, temporary, area } = this;
    kernel.setStepKey(key);
    kernel.writeTo(temporary);
    kernel.lookAt(main);
    for (let first = 0; first < area; first += BAND_CELLS) {
      if (first > 0) yield;
      kernel.applyRules(main, first, Math.min(first + BAND_CELLS, area));
    }
    if (hasWanderers(model)) yield* this.moveWanderers();
    if (hasTurns(model)) yield* this.playTurns(key);
    [this.main, this.temporary] = [temporary, main];
  }

  private *moveWanderers(): Work {
    const { kernel } = this;
    kernel.beginTurns(this.turns);
    kernel.listWanderers(0, this.area);
    const parts = Math.ceil(kernel.endTurns() / BAND_CELLS);
    for (let part = 0; part < parts; part++) {
      if (part > 0) yield;
      kernel.moveWanderers(part, parts);
    }
  }

  private *playTurns(key: number): Work {
    const { kernel, area } = this;
    const bands = Math.ceil(area / BAND_CELLS);
    // The bands go downwards or upwards at random, so that neither direction is favoured.
    const isUpwards = key % 2 === 1;
    kernel.lookAt(this.temporary);
    kernel.listDestinations(this.destinations);
    for (let band = 0; band < bands; band++) {
      if (band > 0) yield;
      const first = (isUpwards ? bands - 1 - band : band) * BAND_CELLS;
      kernel.beginTurns(this.turns);
      kernel.listCreatures(first, Math.min(first + BAND_CELLS, area));
      kernel.endTurns();
      kernel.playCreatures();
    }
    kernel.clearArrivals();
  }

  private addressOf(plane: Plane): number {
    return this.main + plane * this.capacity;
  }
}

function topologyOf({ edges }: Board): Topology {
  if (edges.kind === 'dead') return Topology.Dead;
  return edges.kind === 'wrap' && !edges.shift ? Topology.Wrap : Topology.Other;
}
