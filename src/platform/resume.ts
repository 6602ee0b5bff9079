// The folder of resume copies, which are the autosaves that `--resume` opens. Each dashboard saves
// the world in view to a file of its own, and keeps the version before as a backup. Each world that
// it sets aside gets a further file.
import { existsSync, readdirSync, renameSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../core/errors';
import { MEGABYTE } from '../core/limits';
import type { Work } from '../core/work';
import { withinFileLimit } from '../formats/encoding';
import { writeAtomically } from './pattern-files';
import {
  formatResumeFile,
  ignoreErrors,
  readResumeFile,
  readResumeHeader,
  type ResumeState,
} from './resume-file';
import { ensureFolder } from './user-folders';

export type { Bookmark, ResumeState, SavedView } from './resume-file';

export interface OpenedCopy extends ResumeState {
  readonly path: string;
  /** Why a newer copy could not be opened. */
  readonly passedOver?: string;
}

interface StoredFile {
  readonly path: string;
  /** The id of the process that wrote the file. */
  readonly owner: number;
  /** In milliseconds since 1970. */
  readonly writtenAt: number;
  readonly size: number;
}

/** What is known of a copy without opening its world. */
export interface CopySummary extends StoredFile {
  readonly hasEdits: boolean;
  /** The same dashboard has since written a later version. */
  readonly isBackup: boolean;
  readonly name?: string;
  readonly file?: string;
  readonly generation?: bigint;
}

const COPY = /^resume-(\d+)-\w+\.txt$/;
const BACKUP_ENDING = '_previous.txt';
/** The temporary file that `writeAtomically` leaves if its process is killed. */
const UNFINISHED = /^\.lifeboard-(\d+)-\w+\.tmp$/;
/** `--resume` needs the newest copy, and the one before it in case that is damaged. */
const NEWEST_ALWAYS_KEPT = 2;
const MAX_COPIES = { withEdits: 100, withoutEdits: 10 };
/** The space for all copies but those that are always kept. */
const MAX_BYTES = 100 * MEGABYTE;

/** A name for a copy that no other dashboard will choose. */
export const newResumeName = (): string =>
  `resume-${process.pid}-${Math.random().toString(36).slice(2, 10)}.txt`;

export class ResumeStore {
  private readonly ownPath: string;
  private readonly backupPath: string;
  private lastTimestamp = 0;

  constructor(
    private readonly folder: string,
    ownName = newResumeName(),
  ) {
    this.ownPath = join(folder, ownName);
    this.backupPath = this.ownPath.replace(/(\.txt)?$/, BACKUP_ENDING);
  }

  get hasCopy(): boolean {
    return this.files(COPY).length > 0;
  }

  /** Every dashboard's copies, newest first. One with a damaged header is taken to have edits. */
  list(): CopySummary[] {
    return this.files(COPY).map((stored) => {
      const { isSaved, name, file, generation } = readResumeHeader(stored.path) ?? {};
      const isBackup = stored.path.endsWith(BACKUP_ENDING);
      return { ...stored, hasEdits: !isSaved, isBackup, name, file, generation };
    });
  }

  /** Opens the newest undamaged copy, whichever dashboard wrote it. */
  latest(): OpenedCopy {
    return openFirstUndamaged(this.files(COPY).map(({ path }) => path));
  }

  /** Opens this dashboard's last autosave, or its backup if that is damaged. */
  latestOwn(): OpenedCopy {
    return openFirstUndamaged([this.ownPath, this.backupPath].filter((path) => existsSync(path)));
  }

  /** Saves the world in view as this dashboard's own copy, and deletes copies that have expired. */
  *save(state: ResumeState): Work {
    ensureFolder(this.folder);
    yield* writeAtomically(this.ownPath, this.formatThenBackUp(state));
    this.stamp(this.ownPath);
    for (const { path, owner } of [...expiredCopies(this.list()), ...this.files(UNFINISHED)]) {
      if (!isRunning(owner)) ignoreErrors(() => rmSync(path));
    }
  }

  /** Saves a world that is not in view, under a name from `newResumeName`. */
  *saveAs(name: string, state: ResumeState): Work {
    ensureFolder(this.folder);
    yield* writeAtomically(join(this.folder, name), withinFileLimit(formatResumeFile(state)));
    this.makeNewest(name);
  }

  /** Makes this copy the one that a bare `--resume` opens. */
  makeNewest(name: string): void {
    this.stamp(join(this.folder, name));
  }

  remove(name: string): void {
    ignoreErrors(() => rmSync(join(this.folder, name)));
  }

  /** The old copy becomes the backup only once all of the new one has been written. */
  private *formatThenBackUp(state: ResumeState): Iterable<string> {
    yield* withinFileLimit(formatResumeFile(state));
    ignoreErrors(() => renameSync(this.ownPath, this.backupPath));
  }

  /** Sets a file's time by hand, as the system may give the same time to files written in a row. */
  private stamp(path: string): void {
    this.lastTimestamp = Math.max(Date.now(), this.lastTimestamp + 1);
    const time = new Date(this.lastTimestamp);
    ignoreErrors(() => utimesSync(path, time, time));
  }

  /** The files whose names match, newest first. In a tie, a copy comes before its backup. */
  private files(namePattern: RegExp): StoredFile[] {
    const names = ignoreErrors(() => readdirSync(this.folder)) ?? [];
    const files = names.flatMap((name) => {
      const path = join(this.folder, name);
      const owner = namePattern.exec(name)?.[1];
      const stats = owner && ignoreErrors(() => statSync(path));
      return stats
        ? [{ path, owner: Number(owner), writtenAt: stats.mtimeMs, size: stats.size }]
        : [];
    });
    return files.sort((a, b) => b.writtenAt - a.writtenAt || a.path.length - b.path.length);
  }
}

/**
 * Chooses the copies to delete, from a list with the newest first. Copies with edits have their own
 * quota and the first claim on the space, so copies without edits never push them out.
 */
function expiredCopies(copies: readonly CopySummary[]): CopySummary[] {
  const withEdits = copies.filter(({ hasEdits }) => hasEdits);
  const withoutEdits = copies.filter(({ hasEdits }) => !hasEdits);
  const kept = new Set([
    ...copies.slice(0, NEWEST_ALWAYS_KEPT),
    ...withEdits.slice(0, NEWEST_ALWAYS_KEPT),
  ]);
  let freeBytes = MAX_BYTES;
  for (const copy of [
    ...withEdits.slice(0, MAX_COPIES.withEdits),
    ...withoutEdits.slice(0, MAX_COPIES.withoutEdits),
  ]) {
    if (kept.has(copy) || copy.size > freeBytes) continue;
    kept.add(copy);
    freeBytes -= copy.size;
  }
  return copies.filter((copy) => !kept.has(copy));
}

function openFirstUndamaged(paths: readonly string[]): OpenedCopy {
  let failure: InputError | undefined;
  for (const path of paths) {
    try {
      return { ...readResumeFile(path), path, passedOver: failure?.message };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // The cause comes first, since a long path would push it off the screen.
      failure ??= new InputError(`${error.message} (${path})`);
    }
  }
  throw failure ?? new InputError('there is nothing to resume yet');
}

const isRunning = (pid: number): boolean => ignoreErrors(() => process.kill(pid, 0)) ?? false;
