// Shared servers often limit a process's address space (`ulimit -v`). Only Linux enforces that.
import { existsSync, readFileSync } from 'node:fs';

/** Without this flag, Node reserves 10 GB of address space for each WebAssembly memory. */
export const SMALL_MEMORIES_FLAG = '--disable-wasm-trap-handler';

const LIMITS_FILE = '/proc/self/limits';

/** The limit in bytes, or Infinity if there is none. */
export const ADDRESS_LIMIT = existsSync(LIMITS_FILE)
  ? numberIn(LIMITS_FILE, /^Max address space +(\d+)/m)
  : Infinity;

function numberIn(path: string, pattern: RegExp): number {
  return Number(pattern.exec(readFileSync(path, 'latin1'))?.[1] ?? Infinity);
}

let sharingThreads = 1;

/** Tells this thread to use only an equal share of the free address space among so many threads. */
export function shareAddressSpace(threads: number): void {
  sharingThreads = threads;
}

/** Bytes that this thread can still reserve, and Infinity where there is no limit. */
export function freeAddressSpace(): number {
  if (ADDRESS_LIMIT === Infinity) return Infinity;
  const free = (): number =>
    ADDRESS_LIMIT - 1024 * numberIn('/proc/self/status', /VmSize:\s+(\d+)/);
  // V8 does not track address space, so it is slow to free the memories of unused WebAssembly
  // instances. Two collections are needed, as what one finds is only released when the next starts.
  for (let tries = 0; tries < 2 && free() < ADDRESS_LIMIT / 2; tries++) globalThis.gc?.();
  return free() / sharingThreads;
}
