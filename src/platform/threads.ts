// A pool of worker threads that performs independent jobs, and returns their results in job order.
import { parentPort, type ResourceLimits, type Worker, workerData } from 'node:worker_threads';
import { InputError } from '../core/errors';
import { shareAddressSpace } from '../runtime/address-space';
import { limitThreads, startThread, threadsThatFit } from '../runtime/threads';

/** With a second job queued, a thread does not sit idle while its result travels back. */
const JOBS_PER_THREAD = 2;
/** Results wait in memory until all earlier jobs are done, so threads may run only so far ahead. */
const MAX_JOBS_AHEAD = 32;
/** The caller gets control at least this often, so that it can show progress or cancel. */
const TICK_MILLISECONDS = 100;

/**
 * Takes the settings that all jobs share, and returns the function that performs one job. That
 * function may yield its result in several parts, so that a long job can report as it goes.
 */
type Task<Settings, Job, Part> = (settings: Settings) => (job: Job) => Iterable<Part>;

/** A message from a worker. `inputError` is the message of an `InputError` that ended the job. */
type Reply<Part> = { part: Part } | { isDone: true; inputError?: string };

interface PoolData<Settings> {
  readonly settings: Settings;
  readonly threads: number;
}

/** Makes this thread a worker of the pool. A file named NAME.worker.ts needs to call only this. */
export function serveJobs<Settings, Job, Part>(task: Task<Settings, Job, Part>): void {
  // The pool already keeps every core busy, so an engine must not start further threads.
  limitThreads(1);
  const { settings, threads } = workerData as PoolData<Settings>;
  shareAddressSpace(threads);
  let doJob: ReturnType<typeof task> | undefined;
  const reply = (message: Reply<Part>): void => parentPort?.postMessage(message);
  parentPort?.on('message', (job: Job) => {
    try {
      // Setup waits for the first job, so that an input error in it can be sent as the reply.
      doJob ??= task(settings);
      for (const part of doJob(job)) reply({ part });
      reply({ isDone: true });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reply({ isDone: true, inputError: error.message });
    }
  });
}

export interface Batch<Settings, Job> {
  /** The NAME of the NAME.worker.ts that does the jobs. */
  readonly worker: string;
  readonly settings: Settings;
  /** Jobs are taken only as they are needed, so the sequence may be endless. */
  readonly jobs: Iterable<Job>;
  readonly threads: number;
  readonly resourceLimits?: ResourceLimits;
}

/**
 * Yields the parts that have become ready, in job order. If none are ready within a tick, it yields
 * an empty array. Leaving the loop stops the threads.
 */
export async function* resultsInOrder<Settings, Job, Part>(
  batch: Batch<Settings, Job>,
): AsyncGenerator<Part[]> {
  const pool = new Pool<Settings, Job, Part>({ ...batch, threads: threadsThatFit(batch.threads) });
  try {
    while (pool.dispatchJobs()) {
      await pool.waitForReply();
      yield pool.takeReady();
    }
  } finally {
    await pool.stop();
  }
}

interface Thread<Part> {
  readonly worker: Worker;
  /** A list of replies for each job that the thread has not finished, oldest first. */
  readonly unfinished: Reply<Part>[][];
}

class Pool<Settings, Job, Part> {
  private readonly jobs: Iterator<Job>;
  private readonly threads: Thread<Part>[] = [];
  /** A list of replies for each job that has been sent out and not yet passed to the caller. */
  private readonly waiting: Reply<Part>[][] = [];
  private failure?: Error;
  private wake = (): void => {};
  private readonly ticker = setInterval(() => this.wake(), TICK_MILLISECONDS);

  constructor(private readonly batch: Batch<Settings, Job>) {
    this.jobs = batch.jobs[Symbol.iterator]();
  }

  /** Sends jobs to the least busy threads first. Returns false once every result has been taken. */
  dispatchJobs(): boolean {
    if (this.failure) throw this.failure;
    const { threads, waiting, batch } = this;
    for (let load = 0; load < JOBS_PER_THREAD; load++) {
      for (let n = 0; n < batch.threads; n++) {
        if (waiting.length >= MAX_JOBS_AHEAD * batch.threads) return true;
        if (threads[n] && threads[n].unfinished.length > load) continue;
        const job = this.jobs.next();
        if (job.done) return waiting.length > 0;
        const thread = (threads[n] ??= this.startThread());
        const replies: Reply<Part>[] = [];
        thread.unfinished.push(replies);
        waiting.push(replies);
        thread.worker.postMessage(job.value);
      }
    }
    return true;
  }

  async waitForReply(): Promise<void> {
    if (this.waiting[0].length === 0) await new Promise<void>((resolve) => (this.wake = resolve));
  }

  takeReady(): Part[] {
    const parts: Part[] = [];
    while (!this.failure && this.waiting[0]?.length > 0) {
      for (const reply of this.waiting[0].splice(0)) {
        if ('part' in reply) parts.push(reply.part);
        else if (reply.inputError) this.failure = new InputError(reply.inputError);
        else this.waiting.shift();
      }
    }
    return parts;
  }

  async stop(): Promise<void> {
    clearInterval(this.ticker);
    await Promise.all(this.threads.map(({ worker }) => worker.terminate()));
  }

  private startThread(): Thread<Part> {
    const { worker: name, settings, threads, resourceLimits } = this.batch;
    const workerData: PoolData<Settings> = { settings, threads };
    const worker = startThread(name, { workerData, resourceLimits });
    const unfinished: Reply<Part>[][] = [];
    worker.on('message', (reply: Reply<Part>) => {
      unfinished[0].push(reply);
      if ('isDone' in reply) unfinished.shift();
      this.wake();
    });
    worker.on('error', (error) => (this.failure ??= error));
    return { worker, unfinished };
  }
}
