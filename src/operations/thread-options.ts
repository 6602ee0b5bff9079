// The options of operations that share their work among threads and machines.
import { availableParallelism } from 'node:os';
import { InputError } from '../core/errors';
import { parseShard } from '../core/shard';
import { valueOption } from './options';

/** Each thread takes tens of megabytes, so a typing mistake must not start thousands of them. */
const MAX_THREADS = Math.max(256, availableParallelism());

export const THREAD_OPTIONS = {
  threads: valueOption('The most threads to use; one for each core unless set', parseThreads),
  shard: valueOption('Do only the Ith of N parts, like 3/8', parseShard),
};

function parseThreads(text: string): number {
  if (/^\d+$/.test(text) && Number(text) > 0 && Number(text) <= MAX_THREADS) return Number(text);
  throw new InputError(
    `"${text}" is not a number of threads; give a whole number, from 1 to ${MAX_THREADS}`,
  );
}
