// A work-stealing task queue in shared memory. A task is one call to a kernel function, and a batch
// is a list of such calls that may run in any order and in parallel.
//
// Each thread is assigned a contiguous share of the batch, so that it gets the same cells every
// time and finds them in its cache. A thread that has finished its share takes tasks from the other
// shares, so a batch never waits for a thread that has not started.
import { MAX_THREADS } from '../../../runtime/threads';
import type { Kernel } from '../../../runtime/wasm';

const MAX_CALLS_PER_THREAD = 8;
/**
 * Waking a thread takes about as long as a short batch, so a thread spins this long before it
 * sleeps.
 */
const SPIN_MS = 0.2;

// The layout of the shared memory, in 32-bit words. Words that different threads write at the same
// time are on separate cache lines, to avoid false sharing.
const LINE = 16;
const [NUMBER, OPENED, FUNCTION, CALL_COUNT, ARGUMENT_COUNT, HAS_FAILED] = [0, 1, 2, 3, 4, 5];
const UNFINISHED = LINE;
/**
 * The values of the kernel's exported variables, which each worker copies into its own instance.
 */
const SETTINGS = 2 * LINE;
/**
 * A cache line for each thread: how many tasks of its share are unclaimed, and whether it is
 * running.
 */
const THREADS = 4 * LINE;
const [UNTAKEN, IS_RUNNING] = [0, 1];
const CALLS = THREADS + MAX_THREADS * LINE;
const CALL_WORDS = 8;

export const newRoundMemory = (): Int32Array =>
  new Int32Array(
    new SharedArrayBuffer(4 * (CALLS + MAX_THREADS * MAX_CALLS_PER_THREAD * CALL_WORDS)),
  );

const wordOf = (thread: number, field: number): number => THREADS + thread * LINE + field;

/**
 * One thread's handle on the shared queue. It runs tasks on that thread's instance of the kernel.
 */
export class Rounds {
  private readonly names: string[];
  private readonly exported: unknown[];
  private readonly settings: { value: number }[];
  /** The number of the batch whose variables were last copied into this thread's kernel. */
  private settled = 0;

  constructor(
    private readonly words: Int32Array,
    kernel: Kernel,
    private readonly threads: number,
  ) {
    [this.names, this.exported] = [Object.keys(kernel), Object.values(kernel)];
    this.settings = Object.values(kernel).filter((item) => 'value' in item);
  }

  get opened(): number {
    return Atomics.load(this.words, OPENED);
  }

  isRunning(thread: number): boolean {
    return Atomics.load(this.words, wordOf(thread, IS_RUNNING)) !== 0;
  }

  setRunning(thread: number, isRunning: boolean): void {
    Atomics.store(this.words, wordOf(thread, IS_RUNNING), Number(isRunning));
  }

  begin(name: string, calls: readonly (readonly number[])[]): void {
    const { words } = this;
    words[FUNCTION] = this.names.indexOf(name);
    words[CALL_COUNT] = words[UNFINISHED] = calls.length;
    words[ARGUMENT_COUNT] = calls[0].length;
    this.settings.forEach(({ value }, n) => (words[SETTINGS + n] = value));
    for (let n = 0; n < calls.length; n++)
      for (let m = 0; m < calls[n].length; m++) words[CALLS + n * CALL_WORDS + m] = calls[n][m];
    words[NUMBER]++;
    this.settled = words[NUMBER];
    for (let thread = 0; thread < this.threads; thread++)
      Atomics.store(words, wordOf(thread, UNTAKEN), this.start(thread + 1) - this.start(thread));
    Atomics.store(words, OPENED, words[NUMBER]);
    Atomics.notify(words, OPENED);
  }

  /** Runs the tasks that remain in one thread's share. */
  takeFrom(thread: number): void {
    const { words } = this;
    // Nothing about the batch is read until a task is claimed, because the next batch could begin.
    for (let left; (left = Atomics.sub(words, wordOf(thread, UNTAKEN), 1)) > 0;) {
      try {
        this.call(this.start(thread + 1) - left);
      } catch (error) {
        Atomics.store(words, HAS_FAILED, 1);
        throw error;
      } finally {
        if (Atomics.sub(words, UNFINISHED, 1) === 1) Atomics.notify(words, UNFINISHED);
      }
    }
  }

  takeFromAll(first: number): void {
    for (let n = 0; n < this.threads; n++) this.takeFrom((first + n) % this.threads);
  }

  /** Waits for a batch later than number `seen`. Returns false on a timeout. */
  waitForNext(seen: number, milliseconds: number): boolean {
    return this.waitForChange(OPENED, seen, milliseconds);
  }

  /** Waits until every task of the batch has finished. Returns false on a timeout. */
  waitForEnd(milliseconds: number): boolean {
    for (let left; (left = Atomics.load(this.words, UNFINISHED)) > 0;)
      if (!this.waitForChange(UNFINISHED, left, milliseconds)) return false;
    if (Atomics.load(this.words, HAS_FAILED)) throw new Error('a kernel failed on another thread');
    return true;
  }

  private start(thread: number): number {
    return Math.ceil((this.words[CALL_COUNT] * thread) / this.threads);
  }

  private call(index: number): void {
    const { words } = this;
    if (this.settled !== words[NUMBER]) {
      this.settled = words[NUMBER];
      this.settings.forEach((setting, n) => (setting.value = words[SETTINGS + n]));
    }
    const given = [];
    for (let n = 0; n < words[ARGUMENT_COUNT]; n++)
      given.push(words[CALLS + index * CALL_WORDS + n]);
    (this.exported[words[FUNCTION]] as (...given: number[]) => void)(...given);
  }

  private waitForChange(word: number, from: number, milliseconds: number): boolean {
    const { words } = this;
    const end = performance.now() + SPIN_MS;
    while (performance.now() < end) if (Atomics.load(words, word) !== from) return true;
    return Atomics.wait(words, word, from, milliseconds) !== 'timed-out';
  }
}
