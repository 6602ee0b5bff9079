// The options of commands that share their work among threads and machines.
import { availableParallelism } from 'node:os';
import type { Options } from 'yargs';
import { InputError } from '../core/errors';
import { parseShard, type Shard, SINGLE_SHARD } from '../core/shard';
import { limitThreads } from '../runtime/threads';
import { parsed } from './world-options';

export interface ThreadArguments {
  readonly threads?: string;
  readonly shard?: string;
}

/** Each thread takes tens of megabytes, so a slip of the finger must not start thousands. */
const MAX_THREADS_ASKED = Math.max(256, availableParallelism());

const VALUE = { type: 'string', requiresArg: true } as const;

export const THREAD_OPTIONS = {
  threads: { ...VALUE, describe: 'The most threads to use; one for each core unless set' },
  shard: { ...VALUE, describe: 'Do only the Ith of N parts, like 3/8' },
} as const satisfies Record<keyof ThreadArguments, Options>;

/** For the whole process. */
export function applyThreadLimit(args: ThreadArguments): void {
  limitThreads(parsed('--threads', args.threads, parseThreads) ?? availableParallelism());
}

export function shardOf(args: ThreadArguments): Shard {
  return parsed('--shard', args.shard, parseShard) ?? SINGLE_SHARD;
}

/** A shard's stretch of `total` jobs. Taken in order, the shards make up the whole. */
export function stretchOf({ index, count }: Shard, total: number): [first: number, end: number] {
  const start = (shard: number): number => Number((BigInt(total) * BigInt(shard)) / BigInt(count));
  return [start(index), start(index + 1)];
}

function parseThreads(text: string): number {
  if (/^\d+$/.test(text) && Number(text) > 0 && Number(text) <= MAX_THREADS_ASKED)
    return Number(text);
  throw new InputError(
    `"${text}" is not a number of threads; give a whole number, from 1 to ${MAX_THREADS_ASKED}`,
  );
}
