// The entry point of a ThreadPool's worker. It loads its own instance of the kernel on the shared
// memory, runs tasks from the queue, and exits when it has been idle for a while.
import { workerData } from 'node:worker_threads';
import { instantiate, loadKernel } from '../../../runtime/wasm';
import { loadLookup, NO_LOOKUP } from '../lookup/lookup';
import { Rounds } from './round';
import type { HelperData } from './team';

const LONGEST_IDLE_MS = 1000;

const { name, circuit, table, memory, words, threads, threadNumber } = workerData as HelperData;
const env = { memory };
const unused = (): void => {};
const kernel = loadKernel(name, {
  env,
  thread: { threadNumber },
  circuit: { runCircuit: circuit ? instantiate<{ run: unknown }>(circuit, { env }).run : unused },
  lookup: table ? loadLookup(table) : NO_LOOKUP,
  host: { neighbourOf: unused, reserveUpTo: unused },
});

const rounds = new Rounds(words, kernel, threads.count);
let seen: number;
do {
  seen = rounds.opened;
  if (threads.areForced) rounds.takeFrom(threadNumber);
  else rounds.takeFromAll(threadNumber);
} while (rounds.waitForNext(seen, LONGEST_IDLE_MS));
rounds.setRunning(threadNumber, false);
