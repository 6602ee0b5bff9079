import type { TableRule } from '../../../rules/table/rule';
import { ADDRESS_LIMIT } from '../../../runtime/address-space';
import { MAX_THREADS, startThread, threadLimit } from '../../../runtime/threads';
import { type Kernel, newSharedMemory } from '../../../runtime/wasm';
import { newRoundMemory, Rounds } from './round';

export interface Threads {
  readonly count: number;
  /** For tests: makes every thread run its own share of the work, however small the world is. */
  readonly areForced?: boolean;
}

/**
 * Under a limit on address space there is one thread, because the stacks and heaps of more threads
 * would leave too little for the cells.
 */
export const defaultThreads = (): Threads => ({
  count: ADDRESS_LIMIT < Infinity ? 1 : Math.min(threadLimit(), MAX_THREADS),
});

/** Returns a shared memory for a thread pool, or undefined if the work must run on one thread. */
export function teamMemory(threads: Threads, isLarge: boolean): Kernel['memory'] | undefined {
  return threads.count > 1 && (isLarge || threads.areForced) ? newSharedMemory() : undefined;
}

/** What a worker needs, besides the memory, to load its own instance of the kernel. */
export interface KernelSpec {
  readonly name: string;
  /** The compiled module of the rule's circuit, if the kernel calls one. */
  readonly circuit?: object;
  /** The rule table, if any. Each thread loads its own lookup kernel for it, with its own cache. */
  readonly table?: TableRule;
}

export interface HelperData extends KernelSpec {
  readonly memory: Kernel['memory'];
  readonly words: Int32Array;
  readonly threads: Threads;
  readonly threadNumber: number;
}

/**
 * Starting a worker blocks this thread for a few milliseconds, which a short job never repays. So
 * workers start only after this much work.
 */
const WORK_BEFORE_HELP_MS = 2;
/** While waiting for a batch, the owner checks this often whether a worker needs restarting. */
const PATIENCE_MS = 100;
/**
 * The fractions at which a thread's share is cut into tasks. Large first tasks keep the overhead
 * low, and small last ones let the threads finish together.
 */
const CUTS = [1 / 2, 3 / 4, 7 / 8, 15 / 16, 1];

/**
 * Runs a kernel on several threads: its owner, which created the pool, and workers that use the
 * same shared memory. Workers touch the memory only during `runInParallel`. They start on demand
 * and exit when idle.
 */
export class ThreadTeam {
  private readonly words = newRoundMemory();
  private readonly rounds: Rounds;
  /** The time spent in batches since the last check for workers that are not running. */
  private sinceLookMs = 0;

  /** The kernel's exported variables are copied to the workers for each batch. */
  constructor(
    private readonly kernel: Kernel,
    private readonly recipe: KernelSpec,
    readonly threads: Threads,
  ) {
    this.rounds = new Rounds(this.words, kernel, threads.count);
  }

  /**
   * Splits the range from `first` to `end` into parts that are multiples of `unit`, and calls the
   * named kernel function for each, with the arguments from `argumentsFor`. Returns when all have
   * finished.
   */
  share(
    name: string,
    [first, end]: readonly [number, number],
    unit: number,
    callFor: (from: number, count: number) => number[],
  ): void {
    const { rounds, threads } = this;
    const unitsAThread = (end - first) / unit / threads.count;
    const calls = [];
    for (let thread = 0, from = first; thread < threads.count; thread++) {
      for (const cut of CUTS) {
        const to = Math.min(end, first + unit * Math.ceil(unitsAThread * (thread + cut)));
        if (to > from) calls.push(callFor(from, to - from));
        from = to;
      }
    }

    const started = performance.now();
    rounds.begin(name, calls);
    if (threads.areForced) rounds.takeFrom(0);
    else rounds.takeFromAll(0);
    do this.findHelp(performance.now() - started);
    while (!rounds.waitForEnd(PATIENCE_MS));
  }

  private findHelp(spentMs: number): void {
    const { rounds, threads } = this;
    this.sinceLookMs += spentMs;
    if (this.sinceLookMs < WORK_BEFORE_HELP_MS && !threads.areForced) return;
    this.sinceLookMs = 0;
    for (let thread = 1; thread < threads.count; thread++)
      if (!rounds.isRunning(thread)) this.startHelper(thread);
  }

  /**
   * A worker that fails to start still counts as running, so it is not tried again. The other
   * threads take over its share.
   */
  private startHelper(threadNumber: number): void {
    const { kernel, recipe, words, threads } = this;
    const workerData: HelperData = {
      ...recipe,
      memory: kernel.memory,
      words,
      threads,
      threadNumber,
    };
    this.rounds.setRunning(threadNumber, true);
    try {
      startThread('helper', { workerData })
        .on('error', () => {})
        .unref();
    } catch {
      // A limit on processes, or Node's permission model, can forbid threads.
    }
  }
}
