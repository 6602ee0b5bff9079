import type { TableRule } from '../../../rules/table/rule';
import { ADDRESS_LIMIT } from '../../../runtime/address-space';
import { MAX_THREADS, startThread, threadLimit } from '../../../runtime/threads';
import { type Kernel, newSharedMemory } from '../../../runtime/wasm';
import { newRoundMemory, Rounds } from './round';

export interface Threads {
  readonly count: number;
  /** For tests: every thread does its part of every world, however small. */
  readonly areForced?: boolean;
}

/** Under a limit on address space, the stacks and heaps of more threads would starve the cells. */
export const defaultThreads = (): Threads => ({
  count: ADDRESS_LIMIT < Infinity ? 1 : Math.min(threadLimit(), MAX_THREADS),
});

/** A memory for a team, or undefined where one thread has to do. */
export function teamMemory(threads: Threads, isLarge: boolean): Kernel['memory'] | undefined {
  return threads.count > 1 && (isLarge || threads.areForced) ? newSharedMemory() : undefined;
}

/** What a helper needs, besides the memory, to load the kernel again. */
export interface KernelSpec {
  readonly name: string;
  /** The module of the rule's circuit, if the kernel calls one. */
  readonly circuit?: object;
  /** Each thread looks a table up for itself, with a cache of its own. */
  readonly table?: TableRule;
}

export interface HelperData extends KernelSpec {
  readonly memory: Kernel['memory'];
  readonly words: Int32Array;
  readonly threads: Threads;
  readonly threadNumber: number;
}

/** Starting a helper holds this thread up for a few milliseconds, which a short job never repays. */
const WORK_BEFORE_HELP_MS = 2;
const PATIENCE_MS = 100;
/** Where a thread's part is cut. Few calls cost little, and small last ones even out the finish. */
const CUTS = [1 / 2, 3 / 4, 7 / 8, 15 / 16, 1];

/**
 * The thread that owns a kernel, and helpers that run the same kernel on the same memory. They work
 * only within `share`, and end by themselves when there has been none for a while.
 */
export class ThreadTeam {
  private readonly words = newRoundMemory();
  private readonly rounds: Rounds;
  /** Time spent in rounds since missing helpers were last looked for. */
  private sinceLookMs = 0;

  /** The variables that the kernel exports are copied to the helpers for each round. */
  constructor(
    private readonly kernel: Kernel,
    private readonly recipe: KernelSpec,
    readonly threads: Threads,
  ) {
    this.rounds = new Rounds(this.words, kernel, threads.count);
  }

  /**
   * Cuts the range from `first` to `end` into parts of whole `units`, and calls the kernel's function
   * for each with the arguments that `callFor` gives. Returns when all are done.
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

  /** One that the system refuses counts as running, so it is not tried again. Others do its part. */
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
      // A limit on processes, or Node's permissions, can forbid threads.
    }
  }
}
