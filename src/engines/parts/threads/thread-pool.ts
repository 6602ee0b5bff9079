import type { TableRule } from '../../../rules/table/rule';
import { ADDRESS_LIMIT } from '../../../runtime/address-space';
import { MAX_THREADS, startThread, threadLimit } from '../../../runtime/threads';
import { type Kernel, newSharedMemory } from '../../../runtime/wasm';
import { newQueueMemory, TaskQueue } from './task-queue';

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
export function sharedMemoryFor(threads: Threads, isLarge: boolean): Kernel['memory'] | undefined {
  return threads.count > 1 && (isLarge || threads.areForced) ? newSharedMemory() : undefined;
}

/** What a worker needs, besides the memory, to load its own instance of the kernel. */
export interface KernelSpec {
  readonly name: string;
  /** The WebAssembly module that computes the rule as a logic circuit, if the kernel calls one. */
  readonly circuit?: object;
  /** The rule table, if any. Each thread loads its own lookup kernel for it, with its own cache. */
  readonly table?: TableRule;
}

export interface WorkerData extends KernelSpec {
  readonly memory: Kernel['memory'];
  /** The task queue's shared memory, which is separate from the kernel's. */
  readonly words: Int32Array;
  readonly threads: Threads;
  readonly threadNumber: number;
}

/**
 * Starting a worker blocks this thread for a few milliseconds, which a short job never repays. So
 * workers start only after this much work.
 */
const WORK_BEFORE_WORKERS_MS = 2;
/** While waiting for a batch, the owner checks this often whether a worker needs restarting. */
const WORKER_CHECK_MS = 100;
/**
 * The fractions at which a thread's share is cut into tasks. Large first tasks keep the overhead
 * low, and small last ones let the threads finish together.
 */
const TASK_BOUNDARIES = [1 / 2, 3 / 4, 7 / 8, 15 / 16, 1];

/**
 * Runs a kernel on several threads: its owner, which created the pool, and workers that use the
 * same shared memory. Workers touch the memory only during a batch. They start on demand
 * and exit when idle. A kernel is a WebAssembly instance, and a batch is the tasks of one call of
 * `runTasks`. Each thread has a share of the batch, and can take over the others' tasks.
 */
export class ThreadPool {
  private readonly words = newQueueMemory();
  private readonly queue: TaskQueue;
  /** The time spent in batches since the last check for workers that are not running. */
  private sinceCheckMs = 0;

  /** The kernel's exported variables are copied to the workers for each batch. */
  constructor(
    private readonly kernel: Kernel,
    private readonly spec: KernelSpec,
    readonly threads: Threads,
  ) {
    this.queue = new TaskQueue(this.words, kernel, threads.count);
  }

  /**
   * Splits the range from `first` to `end` into parts that are multiples of `unit`, and calls the
   * named kernel function for each, with the arguments from `argumentsFor`. Returns when all have
   * finished.
   */
  runInParallel(
    name: string,
    [first, end]: readonly [number, number],
    unit: number,
    argumentsFor: (from: number, count: number) => number[],
  ): void {
    const { threads } = this;
    const unitsPerThread = (end - first) / unit / threads.count;
    const tasks = [];
    for (let thread = 0, from = first; thread < threads.count; thread++) {
      for (const boundary of TASK_BOUNDARIES) {
        const to = Math.min(end, first + unit * Math.ceil(unitsPerThread * (thread + boundary)));
        if (to > from) tasks.push(argumentsFor(from, to - from));
        from = to;
      }
    }
    this.runTasks(name, tasks);
  }

  /**
   * Calls the named kernel function once for each list of arguments, and returns when all the calls
   * have finished. There may be up to eight tasks for each thread.
   */
  runTasks(name: string, tasks: readonly (readonly number[])[]): void {
    const started = performance.now();
    this.queue.publish(name, tasks);
    this.finishBatch(started);
  }

  /**
   * Has each worker call the named kernel function while this thread runs `lead`, for kernels that
   * divide the work themselves. `lead` must not depend on any worker arriving, and the function must
   * return at once after `lead` has ended.
   */
  runAlongside(name: string, args: readonly number[], lead: () => void): void {
    const { queue, threads } = this;
    const started = performance.now();
    queue.publish(name, Array(threads.count).fill(args));
    this.checkWorkers();
    lead();
    this.finishBatch(started);
  }

  /** A `lead` that has waited long calls this. It throws if a worker's task has failed. */
  checkWorkers(): void {
    this.queue.throwIfFailed();
    this.startMissingWorkers(0);
  }

  private finishBatch(started: number): void {
    const { queue, threads } = this;
    if (threads.areForced) queue.runShare(0);
    else queue.runAllShares(0);
    do this.startMissingWorkers(performance.now() - started);
    while (!queue.waitForCompletion(WORKER_CHECK_MS));
  }

  private startMissingWorkers(spentMs: number): void {
    const { queue, threads } = this;
    this.sinceCheckMs += spentMs;
    if (this.sinceCheckMs < WORK_BEFORE_WORKERS_MS && !threads.areForced) return;
    this.sinceCheckMs = 0;
    for (let thread = 1; thread < threads.count; thread++)
      if (!queue.isRunning(thread)) this.startWorker(thread);
  }

  /**
   * A worker that fails to start still counts as running, so it is not tried again. The other
   * threads take over its share.
   */
  private startWorker(threadNumber: number): void {
    const { kernel, spec, words, threads } = this;
    const workerData: WorkerData = {
      ...spec,
      memory: kernel.memory,
      words,
      threads,
      threadNumber,
    };
    this.queue.setRunning(threadNumber, true);
    try {
      startThread('kernel', { workerData })
        .on('error', () => {})
        .unref();
    } catch {
      // A limit on processes, or Node's permission model, can forbid threads.
    }
  }
}
