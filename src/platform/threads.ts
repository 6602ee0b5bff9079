// Does jobs on several threads, and hands over their results in the order of the jobs.
import { parentPort, type ResourceLimits, type Worker, workerData } from 'node:worker_threads';
import { InputError } from '../core/errors';
import { shareAddressSpace } from '../runtime/address-space';
import { limitThreads, startThread, threadsThatFit } from '../runtime/threads';

/** A thread always has its next job at hand. */
const JOBS_PER_THREAD = 2;
/** Results wait in memory for their turn, so a thread may get only so far ahead of a slow job. */
const MAX_JOBS_AHEAD = 32;
const TICK_MILLISECONDS = 100;

/** Given the settings that all jobs share, does one job. A long job gives its result in parts. */
export type Task<Settings, Job, Part> = (settings: Settings) => (job: Job) => Iterable<Part>;

type Reply<Part> = { part: Part } | { isDone: true; refusal?: string };

interface PoolData<Settings> {
  readonly settings: Settings;
  readonly threads: number;
}

/** All that a file NAME.worker.ts has to call. */
export function serveJobs<Settings, Job, Part>(task: Task<Settings, Job, Part>): void {
  // The other cores have jobs of their own.
  limitThreads(1);
  const { settings, threads } = workerData as PoolData<Settings>;
  shareAddressSpace(threads);
  let doJob: ReturnType<typeof task> | undefined;
  const reply = (message: Reply<Part>): void => parentPort?.postMessage(message);
  parentPort?.on('message', (job: Job) => {
    try {
      // Setting up may be refused too, and a refusal needs a job to answer.
      doJob ??= task(settings);
      for (const part of doJob(job)) reply({ part });
      reply({ isDone: true });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reply({ isDone: true, refusal: error.message });
    }
  });
}

export interface Batch<Settings, Job> {
  /** The NAME of the NAME.worker.ts that does the jobs. */
  readonly worker: string;
  readonly settings: Settings;
  /** They are taken only as they are needed, so they may go on for ever. */
  readonly jobs: Iterable<Job>;
  readonly threads: number;
  readonly resourceLimits?: ResourceLimits;
}

/**
 * Gives the parts that have become ready since the last time, at least every tenth of a second
 * even if there are none. Leaving the loop stops the threads.
 */
export async function* resultsInOrder<Settings, Job, Part>(
  batch: Batch<Settings, Job>,
): AsyncGenerator<Part[]> {
  const pool = new Pool<Settings, Job, Part>({ ...batch, threads: threadsThatFit(batch.threads) });
  try {
    while (pool.handOutJobs()) {
      await pool.nextReply();
      yield pool.takeReady();
    }
  } finally {
    await pool.stop();
  }
}

interface Thread<Part> {
  readonly worker: Worker;
  /** The replies to each job that it has not finished, oldest first. */
  readonly unfinished: Reply<Part>[][];
}

class Pool<Settings, Job, Part> {
  private readonly jobs: Iterator<Job>;
  private readonly threads: Thread<Part>[] = [];
  /** The replies to each job that has been handed out, until they have had their turn. */
  private readonly waiting: Reply<Part>[][] = [];
  private failure?: Error;
  private wake = (): void => {};
  private readonly ticker = setInterval(() => this.wake(), TICK_MILLISECONDS);

  constructor(private readonly batch: Batch<Settings, Job>) {
    this.jobs = batch.jobs[Symbol.iterator]();
  }

  /** Is there anything left to wait for? */
  handOutJobs(): boolean {
    if (this.failure) throw this.failure;
    const { threads, waiting, batch } = this;
    for (let load = 0; load < JOBS_PER_THREAD; load++) {
      for (let n = 0; n < batch.threads; n++) {
        if (waiting.length >= MAX_JOBS_AHEAD * batch.threads) return true;
        if (threads[n] && threads[n].unfinished.length > load) continue;
        const job = this.jobs.next();
        if (job.done) return waiting.length > 0;
        const [thread, replies] = [(threads[n] ??= this.startThread()), []];
        thread.unfinished.push(replies);
        waiting.push(replies);
        thread.worker.postMessage(job.value);
      }
    }
    return true;
  }

  async nextReply(): Promise<void> {
    if (this.waiting[0].length === 0) await new Promise<void>((resolve) => (this.wake = resolve));
  }

  takeReady(): Part[] {
    const parts: Part[] = [];
    while (!this.failure && this.waiting[0]?.length > 0) {
      for (const reply of this.waiting[0].splice(0)) {
        if ('part' in reply) parts.push(reply.part);
        else if (reply.refusal) this.failure = new InputError(reply.refusal);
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
