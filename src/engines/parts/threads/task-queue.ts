// A work-stealing task queue in shared memory. A task is one call to a kernel function, and a batch
// is a list of such calls that may run in any order and in parallel.
//
// Each thread is assigned a contiguous share of the batch, so that it gets the same cells every
// time and finds them in its cache. A thread that has finished its share takes tasks from the other
// shares, so a batch never waits for a thread that has not started.
import { MAX_THREADS } from '../../../runtime/threads';
import type { Kernel } from '../../../runtime/wasm';

const MAX_TASKS_PER_THREAD = 8;
/**
 * Waking a thread takes about as long as a short batch, so a thread spins this long before it
 * sleeps.
 */
const SPIN_MS = 0.2;

// The layout of the shared memory, in 32-bit words. Words that different threads write at the same
// time are on separate cache lines, to avoid false sharing.
const CACHE_LINE_WORDS = 16;
const BATCH_NUMBER = 0;
/** Set to BATCH_NUMBER once the batch is ready. Idle workers wait on this word. */
const PUBLISHED_BATCH = 1;
const FUNCTION = 2;
const TASK_COUNT = 3;
const ARGUMENT_COUNT = 4;
const HAS_FAILED = 5;
const UNFINISHED = CACHE_LINE_WORDS;
/**
 * The values of the kernel's exported variables, which each worker copies into its own instance.
 */
const VARIABLES = 2 * CACHE_LINE_WORDS;
/**
 * A cache line for each thread: how many tasks of its share are unclaimed, and whether it is
 * running.
 */
const THREADS = 4 * CACHE_LINE_WORDS;
const UNCLAIMED = 0;
const IS_RUNNING = 1;
const TASKS = THREADS + MAX_THREADS * CACHE_LINE_WORDS;
const TASK_WORDS = 8;

export const newQueueMemory = (): Int32Array =>
  new Int32Array(
    new SharedArrayBuffer(4 * (TASKS + MAX_THREADS * MAX_TASKS_PER_THREAD * TASK_WORDS)),
  );

const wordOf = (thread: number, field: number): number =>
  THREADS + thread * CACHE_LINE_WORDS + field;

/**
 * One thread's handle on the shared queue. It runs tasks on that thread's instance of the kernel.
 */
export class TaskQueue {
  private readonly names: string[];
  private readonly exported: unknown[];
  private readonly variables: { value: number }[];
  /** The number of the batch whose variables were last copied into this thread's kernel. */
  private syncedBatch = 0;

  constructor(
    private readonly words: Int32Array,
    kernel: Kernel,
    private readonly threads: number,
  ) {
    this.names = Object.keys(kernel);
    this.exported = Object.values(kernel);
    this.variables = Object.values(kernel).filter((item) => 'value' in item);
  }

  get publishedBatch(): number {
    return Atomics.load(this.words, PUBLISHED_BATCH);
  }

  isRunning(thread: number): boolean {
    return Atomics.load(this.words, wordOf(thread, IS_RUNNING)) !== 0;
  }

  setRunning(thread: number, isRunning: boolean): void {
    Atomics.store(this.words, wordOf(thread, IS_RUNNING), Number(isRunning));
  }

  publish(name: string, tasks: readonly (readonly number[])[]): void {
    const { words } = this;
    words[FUNCTION] = this.names.indexOf(name);
    words[TASK_COUNT] = words[UNFINISHED] = tasks.length;
    words[ARGUMENT_COUNT] = tasks[0].length;
    this.variables.forEach(({ value }, n) => (words[VARIABLES + n] = value));
    for (let n = 0; n < tasks.length; n++)
      for (let m = 0; m < tasks[n].length; m++) words[TASKS + n * TASK_WORDS + m] = tasks[n][m];
    words[BATCH_NUMBER]++;
    this.syncedBatch = words[BATCH_NUMBER];
    for (let thread = 0; thread < this.threads; thread++)
      Atomics.store(
        words,
        wordOf(thread, UNCLAIMED),
        this.shareStart(thread + 1) - this.shareStart(thread),
      );
    Atomics.store(words, PUBLISHED_BATCH, words[BATCH_NUMBER]);
    Atomics.notify(words, PUBLISHED_BATCH);
  }

  /** Runs the tasks that remain in one thread's share. */
  runShare(thread: number): void {
    const { words } = this;
    // Nothing about the batch is read until a task is claimed, because the next batch could begin.
    for (let left; (left = Atomics.sub(words, wordOf(thread, UNCLAIMED), 1)) > 0;) {
      try {
        this.runTask(this.shareStart(thread + 1) - left);
      } catch (error) {
        Atomics.store(words, HAS_FAILED, 1);
        throw error;
      } finally {
        if (Atomics.sub(words, UNFINISHED, 1) === 1) Atomics.notify(words, UNFINISHED);
      }
    }
  }

  runAllShares(first: number): void {
    for (let n = 0; n < this.threads; n++) this.runShare((first + n) % this.threads);
  }

  /** Waits for a batch later than number `seen`. Returns false on a timeout. */
  waitForNextBatch(seen: number, milliseconds: number): boolean {
    return this.waitForChange(PUBLISHED_BATCH, seen, milliseconds);
  }

  /** Waits until every task of the batch has finished. Returns false on a timeout. */
  waitForCompletion(milliseconds: number): boolean {
    for (let left; (left = Atomics.load(this.words, UNFINISHED)) > 0;)
      if (!this.waitForChange(UNFINISHED, left, milliseconds)) return false;
    this.throwIfFailed();
    return true;
  }

  throwIfFailed(): void {
    if (Atomics.load(this.words, HAS_FAILED)) throw new Error('a kernel failed on another thread');
  }

  private shareStart(thread: number): number {
    return Math.ceil((this.words[TASK_COUNT] * thread) / this.threads);
  }

  private runTask(index: number): void {
    const { words } = this;
    if (this.syncedBatch !== words[BATCH_NUMBER]) {
      this.syncedBatch = words[BATCH_NUMBER];
      this.variables.forEach((variable, n) => (variable.value = words[VARIABLES + n]));
    }
    const args = [];
    for (let n = 0; n < words[ARGUMENT_COUNT]; n++)
      args.push(words[TASKS + index * TASK_WORDS + n]);
    (this.exported[words[FUNCTION]] as (...args: number[]) => void)(...args);
  }

  private waitForChange(word: number, from: number, milliseconds: number): boolean {
    const { words } = this;
    const end = performance.now() + SPIN_MS;
    while (performance.now() < end) if (Atomics.load(words, word) !== from) return true;
    return Atomics.wait(words, word, from, milliseconds) !== 'timed-out';
  }
}
