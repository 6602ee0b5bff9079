// Runs one process, collects what it prints, and kills it with all its children when it passes its
// limit on time, memory or output.
import { spawn, type SpawnOptions } from 'node:child_process';
import { constants } from 'node:os';
import { memoryOfTree } from './process-table';

export interface Limits {
  readonly seconds: number;
  /** For all of the program's processes together. */
  readonly memoryBytes: number;
  readonly outputBytes: number;
}

export interface RunResult {
  readonly stdout: Buffer;
  /** Only the start and the end are kept, which is where compilers and crashes give the cause. */
  readonly stderr: string;
  /** The exit status as a shell gives it, which is 128 plus the number of a fatal signal. */
  readonly status: number;
  /** Why the program was killed, if it was. `enough` means that the caller had what it needed. */
  readonly stoppedBy?: 'time' | 'memory' | 'output' | 'enough';
}

export interface Supervision extends Limits {
  readonly signal?: AbortSignal;
  /** Is asked about once a second whether the output so far makes further waiting pointless. */
  hasEnough?(stdout: Buffer): boolean;
}

const TICK_MILLISECONDS = 50;
const TICKS_PER_SECOND = 1000 / TICK_MILLISECONDS;
const KEPT_ERROR_CHARACTERS = 16_384;

export function supervise(
  [program, ...args]: readonly string[],
  options: SpawnOptions,
  { seconds, memoryBytes, outputBytes, signal, hasEnough }: Supervision,
): Promise<RunResult> {
  signal?.throwIfAborted();
  const child = spawn(program, args, {
    ...options,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const chunks: Buffer[] = [];
  let [stdoutBytes, stderr, ticks, ticksSinceExit] = [0, '', 0, 0];
  let stoppedBy: RunResult['stoppedBy'];
  const stdout = (): Buffer => Buffer.concat(chunks, Math.min(stdoutBytes, outputBytes));
  const hasExited = (): boolean => child.exitCode !== null || child.signalCode !== null;
  const stop = (reason: RunResult['stoppedBy']): void => {
    stoppedBy ??= reason;
    if (!hasExited()) killGroup(child.pid);
  };

  child.stdout?.on('data', (chunk: Buffer) => {
    if (stdoutBytes > outputBytes) return;
    chunks.push(chunk);
    stdoutBytes += chunk.length;
    if (stdoutBytes > outputBytes) stop('output');
  });
  child.stderr?.setEncoding('utf8').on('data', (text: string) => {
    stderr += text;
    if (stderr.length > 2 * KEPT_ERROR_CHARACTERS)
      stderr = `${stderr.slice(0, KEPT_ERROR_CHARACTERS)}\n...\n${stderr.slice(-KEPT_ERROR_CHARACTERS)}`;
  });
  // Time is counted in ticks, so that a program is not charged while this thread is too busy to
  // read its output.
  const timer = setInterval(() => {
    if (hasExited()) {
      // Without a sandbox, a process that has left the group can hold the pipes open for ever.
      if (++ticksSinceExit > TICKS_PER_SECOND) child.stdio.forEach((pipe) => pipe?.destroy());
    } else if (signal?.aborted || ++ticks > seconds * TICKS_PER_SECOND) stop('time');
    else if (child.pid && memoryOfTree(child.pid) > memoryBytes) stop('memory');
    else if (ticks % TICKS_PER_SECOND === 0 && hasEnough?.(stdout())) stop('enough');
  }, TICK_MILLISECONDS);

  return new Promise<RunResult>((resolve, reject) => {
    child.on('error', reject);
    child.on('exit', () => killGroup(child.pid));
    child.on('close', (code, fatalSignal) => {
      if (signal?.aborted) return reject(signal.reason);
      const status = fatalSignal ? 128 + constants.signals[fatalSignal] : (code ?? 0);
      resolve({ stdout: stdout(), stderr, status, stoppedBy });
    });
  }).finally(() => clearInterval(timer));
}

function killGroup(leader: number | undefined): void {
  try {
    if (leader) process.kill(-leader, 'SIGKILL');
  } catch {
    // Every process of the group has ended already.
  }
}
