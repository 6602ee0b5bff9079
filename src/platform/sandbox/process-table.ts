// Reads what Linux's /proc says about running processes. On other systems every figure is 0.
import { readdirSync, readFileSync } from 'node:fs';

/** A process may end at any moment, and then its entries are gone. */
function unlessGone<Result>(read: () => Result, fallback: Result): Result {
  try {
    return read();
  } catch {
    return fallback;
  }
}

const readEntry = (path: string): string =>
  unlessGone(() => readFileSync(`/proc/${path}`, 'utf8'), '');
const listEntries = (path: string): string[] => unlessGone(() => readdirSync(`/proc/${path}`), []);
const field = (status: string, name: string): number =>
  Number(new RegExp(`^${name}:\\s*(\\d+)`, 'm').exec(status)?.[1] ?? 0);

/** The bytes of memory that a process and its descendants hold, apart from their programs' files. */
export function memoryOfTree(pid: number): number {
  const status = readEntry(`${pid}/status`);
  const ownBytes = 1024 * (field(status, 'RssAnon') + field(status, 'RssShmem'));
  return listEntries(`${pid}/task`)
    .flatMap((thread) => readEntry(`${pid}/task/${thread}/children`).match(/\d+/g) ?? [])
    .reduce((sum, child) => sum + memoryOfTree(Number(child)), ownBytes);
}

/** Counts a user's threads, which are what the system's limit on processes applies to. */
export function threadsOfUser(user: number): number {
  return listEntries('')
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => readEntry(`${pid}/status`))
    .filter((status) => field(status, 'Uid') === user)
    .reduce((sum, status) => sum + field(status, 'Threads'), 0);
}
