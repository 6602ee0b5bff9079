// Starts worker threads, and says how many this process may keep busy.
import { availableParallelism } from 'node:os';
import {
  getEnvironmentData,
  setEnvironmentData,
  Worker,
  type WorkerOptions,
} from 'node:worker_threads';
import { LimitError } from '../core/errors';
import { MEGABYTE } from '../core/limits';
import { clamp } from '../core/numbers';
import { freeAddressSpace } from './address-space';
import { shippedPath } from './package-root';

/** The most threads that can work on one world, since a kernel has scratch areas for this many. */
export const MAX_THREADS = 32;

/** The key under which the limit is kept in the environment data that threads inherit. */
const LIMIT = 'lifeboard threads';

/** By default V8 reserves about 500 MB for each thread's code, which counts under `ulimit -v`. */
const CODE_MEGABYTES = 32;
/** The addresses that a new thread reserves: 45 MB up to Node 24 and 330 MB in Node 26, rounded up. */
const THREAD_BYTES = (parseInt(process.versions.node) <= 24 ? 64 : 352) * MEGABYTE;
/** Addresses that must be left after that, for the thread's heap and the smallest of worlds. */
const MIN_WORKING_BYTES = 64 * MEGABYTE;
/** A further thread is started only if every thread can still have this much to work with. */
const AMPLE_WORKING_BYTES = 512 * MEGABYTE;

/** Threads that have been asked for, and may not have reserved their addresses yet. */
const starting = new Set<Worker>();

/** The user's choice may exceed the count of cores, which can be wrong in a container. */
export const threadLimit = (): number =>
  Number(getEnvironmentData(LIMIT) ?? availableParallelism());

/** A new thread inherits the limit. */
export const limitThreads = (most: number): void => setEnvironmentData(LIMIT, most);

/** As many of the wanted threads as the address space has ample room for, and at least one. */
export function threadsThatFit(wanted: number): number {
  return clamp(Math.floor(freeAddressSpace() / (THREAD_BYTES + AMPLE_WORKING_BYTES)), 1, wanted);
}

/** Starts NAME.worker.ts. V8 aborts the process if a thread does not fit, so that is refused first. */
export function startThread(name: string, options: WorkerOptions = {}): Worker {
  if (freeAddressSpace() < (starting.size + 1) * THREAD_BYTES + MIN_WORKING_BYTES)
    throw new LimitError('there is too little address space for another thread; raise ulimit -v');
  const worker = new Worker(shippedPath('dist', `${name}.worker.js`), {
    ...options,
    resourceLimits: { codeRangeSizeMb: CODE_MEGABYTES, ...options.resourceLimits },
  });
  const settle = (): boolean => starting.delete(worker);
  starting.add(worker);
  return worker.once('online', settle).once('exit', settle);
}
