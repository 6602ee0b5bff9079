// Under a limit on address space (`ulimit -v`), WebAssembly works only with a flag that Node reads at
// start-up. So the program starts itself again as a child with that flag, and waits for the child.
import { closeSync } from 'node:fs';
import { ADDRESS_LIMIT, SMALL_MEMORIES_FLAG } from '../../runtime/address-space';

const FORWARDED_SIGNALS = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM'] as const;
const STANDARD_DESCRIPTORS = [0, 1, 2];

export const needsRestart = (): boolean =>
  ADDRESS_LIMIT < Infinity &&
  !process.execArgv.includes(SMALL_MEMORIES_FLAG) &&
  process.allowedNodeEnvironmentFlags.has(SMALL_MEMORIES_FLAG);

/** The child inherits the standard streams, and any descriptor named by the shell's `<(command)`. */
function sharedDescriptors(args: readonly string[]): (number | 'ignore')[] {
  const named = args.flatMap((arg) => /\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(arg)?.[1] ?? []);
  const shared = [...STANDARD_DESCRIPTORS, ...named.map(Number)];
  return Array.from({ length: Math.max(...shared) + 1 }, (_, descriptor) =>
    shared.includes(descriptor) ? descriptor : 'ignore',
  );
}

/** Runs the program as a child, forwards signals to it, and exits with its status or signal. */
export async function restart(args: readonly string[]): Promise<void> {
  const { fork } = await import('node:child_process');
  const child = fork(process.argv[1], args, {
    execArgv: [...process.execArgv, SMALL_MEMORIES_FLAG, '--expose-gc'],
    // The C library would otherwise reserve 64 MB for each of Node's threads.
    env: { MALLOC_ARENA_MAX: '2', ...process.env },
    stdio: [...sharedDescriptors(args), 'ipc'],
  });
  for (const signal of FORWARDED_SIGNALS) process.on(signal, () => child.kill(signal));
  child.on('exit', (status, signal) => {
    if (signal) process.removeAllListeners(signal).kill(process.pid, signal);
    // Node aborts at its exit if it still holds a terminal that has been closed.
    for (const descriptor of STANDARD_DESCRIPTORS) closeSync(descriptor);
    process.exit(status ?? 1);
  });
}

/** SIGKILL cannot be forwarded, so the child sends itself SIGHUP when its parent disappears. */
export function endWithParent(): void {
  if (!process.execArgv.includes(SMALL_MEMORIES_FLAG)) return;
  process.once('disconnect', () => process.kill(process.pid, 'SIGHUP')).channel?.unref();
}
