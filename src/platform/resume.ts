// A resume file is a line of JSON, with the format's version, the cursor, the view and the
// bookmarks, then the world as an RLE or macrocell file, and then END_MARK. Each dashboard writes a
// file of its own, and keeps the one before it.
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../core/errors';
import type { Point } from '../core/geometry';
import { MEGABYTE } from '../core/limits';
import type { Scene } from '../core/pattern';
import { Quadtree } from '../core/quadtree/quadtree';
import { hasTwoStates } from '../core/rule';
import { sanitiseText } from '../core/text';
import type { Work } from '../core/work';
import { withinFileLimit } from '../formats/encoding';
import { END_MARK } from '../formats/end-mark';
import { readPattern } from '../formats/read';
import { defaultFormatOf, writeScene } from '../formats/write';
import { sceneOf } from '../rules/setup';
import { writeAtomically } from './files';
import { ensureFolder } from './state-folder';

/** Where the cursor is, and what is in view. */
export interface SavedView {
  readonly cursor: Point;
  readonly view: { readonly centre: Point; readonly zoom: number };
}

export interface Bookmark extends SavedView {
  readonly name: string;
}

export interface ResumeState extends SavedView {
  readonly scene: Scene;
  readonly bookmarks?: readonly Bookmark[];
  /** Where the world was opened from or last saved. */
  readonly file?: string;
  /** It had no edits since then. */
  readonly isSaved?: boolean;
  /** Another world had replaced it, and the cursor and view are that one's. */
  readonly wasSetAside?: boolean;
}

type Resumed = ResumeState & { readonly passedOver?: string };

const VERSION = 1;
/** A file has this last line if its header says `hasEndMark`. Pattern readers pass over it. */
const LAST_LINE = `${END_MARK}\n`;
const COPY = /^resume-(\d+)-\w+\.txt$/;
/** What `writeAtomically` leaves if its process is killed. */
const UNFINISHED = /^\.lifeboard-(\d+)-\w+\.tmp$/;
const COPIES_KEPT = 10;
/** Beyond the newest two. */
const BYTES_KEPT = 100 * MEGABYTE;

/** A name for one dashboard's file, which no other dashboard will choose. */
export const newResumeName = (): string =>
  `resume-${process.pid}-${Math.random().toString(36).slice(2, 10)}.txt`;

export class ResumeStore {
  private readonly ownPath: string;
  private readonly previousPath: string;

  constructor(
    private readonly folder: string,
    ownName = newResumeName(),
  ) {
    this.ownPath = join(folder, ownName);
    this.previousPath = this.ownPath.replace(/(\.txt)?$/, '_previous.txt');
  }

  get hasCopy(): boolean {
    return this.files(COPY).length > 0;
  }

  /** The newest copy that opens, by any dashboard. `passedOver` says why a newer one did not. */
  latest(): Resumed {
    return firstThatOpens(this.files(COPY).map(({ path }) => path));
  }

  /** The same, among this dashboard's own copies. */
  latestOwn(): Resumed {
    return firstThatOpens([this.ownPath, this.previousPath].filter((path) => existsSync(path)));
  }

  *save(state: ResumeState): Work {
    ensureFolder(this.folder);
    yield* writeAtomically(this.ownPath, this.replacement(state));
    let bytes = 0;
    const surplus = this.files(COPY).filter(({ size }, newer) => {
      bytes += size;
      return newer >= COPIES_KEPT || (newer > 1 && bytes > BYTES_KEPT);
    });
    for (const { path, owner } of [...surplus, ...this.files(UNFINISHED)]) {
      if (!isRunning(owner)) attempt(() => rmSync(path));
    }
  }

  /** The old copy is set aside only once all of the new one is written. */
  private *replacement(state: ResumeState): Iterable<string> {
    yield* withinFileLimit(stateText(state));
    attempt(() => renameSync(this.ownPath, this.previousPath));
  }

  /** Newest first. */
  private files(kind: RegExp): { path: string; owner: number; written: number; size: number }[] {
    const names = attempt(() => readdirSync(this.folder)) ?? [];
    const copies = names.flatMap((name) => {
      const [path, owner] = [join(this.folder, name), kind.exec(name)?.[1]];
      const stats = owner && attempt(() => statSync(path));
      return stats
        ? [{ path, owner: Number(owner), written: stats.mtimeMs, size: stats.size }]
        : [];
    });
    return copies.sort((a, b) => b.written - a.written || a.path.length - b.path.length);
  }
}

function firstThatOpens(paths: readonly string[]): Resumed {
  let failure: InputError | undefined;
  for (const path of paths) {
    try {
      return { ...readState(path), passedOver: failure?.message };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // The cause comes first, since a long path would push it off the screen.
      failure ??= new InputError(`${error.message} (${path})`);
    }
  }
  throw failure ?? new InputError('there is nothing to resume yet');
}

/** Another dashboard may remove a file at any moment, and the folder may not exist yet. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const isRunning = (pid: number): boolean => attempt(() => process.kill(pid, 0)) ?? false;

/** As JSON has it. */
interface OutlookFields {
  cursor: string[];
  centre: string[];
  zoom: number;
}

function outlookFields({ cursor, view }: SavedView): OutlookFields {
  const pair = ({ x, y }: Point): string[] => [String(x), String(y)];
  return { cursor: pair(cursor), centre: pair(view.centre), zoom: view.zoom };
}

function outlookIn(fields: unknown): SavedView | undefined {
  const pointOf = ([x, y]: string[]): Point => ({ x: BigInt(x), y: BigInt(y) });
  return attempt(() => {
    const { cursor, centre, zoom } = fields as OutlookFields;
    if (!Number.isInteger(zoom)) return undefined;
    return { cursor: pointOf(cursor), view: { centre: pointOf(centre), zoom } };
  });
}

/** A damaged bookmark is no reason to lose the world. */
function bookmarksIn(list: unknown): Bookmark[] {
  return (Array.isArray(list) ? list : []).flatMap((fields) => {
    const outlook = outlookIn(fields);
    return outlook && typeof fields.name === 'string'
      ? [{ name: sanitiseText(fields.name), ...outlook }]
      : [];
  });
}

function* stateText(state: ResumeState): Iterable<string> {
  const { scene, bookmarks = [] } = state;
  // A macrocell file has no place for an afterword.
  const { afterword, ...notes } = scene.notes;
  // Unlike a pattern file, it keeps even a seed that nobody chose: the next soup depends on it.
  const { isSeedMadeUp, ...world } = scene.world;
  const marks = bookmarks.map((bookmark) => ({ name: bookmark.name, ...outlookFields(bookmark) }));
  const header = {
    version: VERSION,
    hasEndMark: true,
    ...outlookFields(state),
    bookmarks: marks.length > 0 ? marks : undefined,
    afterword,
    file: state.file,
    isSaved: state.isSaved || undefined,
    wasSetAside: state.wasSetAside,
    isSeedMadeUp,
  };
  // A quadtree may have far more cells than RLE can list.
  const isTree = scene.cells instanceof Quadtree;
  const format =
    isTree || (!world.board && hasTwoStates(world.rule)) ? 'mc' : defaultFormatOf(scene);
  yield `${JSON.stringify(header)}\n`;
  let lastChunk = '';
  for (lastChunk of writeScene({ ...scene, world, notes }, format)) yield lastChunk;
  // A macrocell file, or an RLE with a rule table, already ends with the mark.
  if (!lastChunk.endsWith(LAST_LINE)) yield LAST_LINE;
}

function readState(path: string): ResumeState {
  const bytes = attempt(() => readFileSync(path));
  if (!bytes) throw new InputError('the resume file cannot be read');
  const headerEnd = bytes.indexOf('\n') + 1;
  const header = attempt(() => JSON.parse(bytes.toString('utf8', 0, headerEnd)));
  if (header?.version > VERSION)
    throw new InputError('the resume file was written by a later version of Lifeboard');
  const outlook = outlookIn(header);
  if (!outlook) throw new InputError('this is not a resume file, or it is cut short');
  const body = bytes.subarray(headerEnd);
  const isWhole = header.hasEndMark ? endsWith(body, LAST_LINE) : looksWhole(body);
  if (!isWhole) throw new InputError('the resume file is cut short');
  const scene = sceneOf(readPattern(body), { isSeedMadeUp: header.isSeedMadeUp === true });
  const afterword = attempt<string[]>(() => header.afterword.map(sanitiseText));
  const notes = afterword ? { ...scene.notes, afterword } : scene.notes;
  const file = typeof header.file === 'string' ? sanitiseText(header.file) : undefined;
  return {
    scene: { ...scene, notes },
    ...outlook,
    bookmarks: bookmarksIn(header.bookmarks),
    file,
    isSaved: header.isSaved === true || undefined,
    wasSetAside: header.wasSetAside === true || undefined,
  };
}

const endsWith = (bytes: Buffer, text: string): boolean =>
  bytes.subarray(-text.length).toString() === text;

/** For a file from before the end mark. */
function looksWhole(body: Buffer): boolean {
  if (!endsWith(body, '\n') || !body.includes('#CLifeboard Seed=')) return false;
  // The macrocell reader makes its own check.
  if (body.indexOf('[M2]') === 0) return true;
  return endsWith(body, '!\n') && body.includes('\nx = ');
}
