// The entry point of a ThreadPool's worker. It loads its own instance of the kernel on the shared
// memory, runs tasks from the queue, and exits when it has been idle for a while.
import { workerData } from 'node:worker_threads';
import { instantiate, loadKernel } from '../../../runtime/wasm';
import { loadLookup, NO_LOOKUP } from '../lookup/lookup';
import { TaskQueue } from './task-queue';
import type { WorkerData } from './thread-pool';

const IDLE_TIMEOUT_MS = 1000;

const { name, circuit, table, memory, words, threads, threadNumber } = workerData as WorkerData;
const env = { memory };
// The imports below cover every kernel. This stands in for those that a worker never calls.
const unused = (): void => {};
const kernel = loadKernel(name, {
  env,
  thread: { threadNumber },
  circuit: { runCircuit: circuit ? instantiate<{ run: unknown }>(circuit, { env }).run : unused },
  lookup: table ? loadLookup(table) : NO_LOOKUP,
  host: { neighbourOf: unused, reserveUpTo: unused },
});

const queue = new TaskQueue(words, kernel, threads.count);
let seen: number;
do {
  seen = queue.publishedBatch;
  // Tests force each thread to run its own share. Normally a thread also takes the others' tasks.
  if (threads.areForced) queue.runShare(threadNumber);
  else queue.runAllShares(threadNumber);
} while (queue.waitForNextBatch(seen, IDLE_TIMEOUT_MS));
queue.setRunning(threadNumber, false);
