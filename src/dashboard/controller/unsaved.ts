// The kinds of unsaved work that autosave keeps: worlds, and hauls (the results of soup searches).
// A "copy" is the file that autosave writes. A world is "set aside" when it goes out of view with
// unsaved edits (see ../world/set-aside.ts).
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { formatCount } from '../../core/numbers';
import { saveHaul } from '../../operations/search/haul-file';
import type { Bookmark } from '../../platform/resume';
import { ensureFolder } from '../../platform/user-folders';
import type { Viewpoint } from '../world/requests/autosave';
import type { UnsavedItem } from './autosave';
import type { Controller } from './controller';
import type { LiveSearch } from './live-search';

/** Everything that a resume copy depends on, to tell whether it is out of date. */
interface WorldVersion extends Viewpoint {
  readonly revision: number;
  /** Saving to a file changes these two, but not the revision. */
  readonly file: string | null;
  readonly isUnsaved: boolean;
  readonly bookmarks: readonly Bookmark[];
}

/** The world in view with its bookmarks, and the worlds that have been set aside. */
export class UnsavedWorlds implements UnsavedItem {
  readonly remedy = 'W saves elsewhere';
  /** The version that was opened or last copied. Null while there is no world. */
  private baseline: WorldVersion | null = null;
  private hasCopy = false;
  private copiesSetAside = 0;

  constructor(private readonly controller: Controller) {}

  get hasChanged(): boolean {
    const { baseline, controller } = this;
    if (!baseline) return false;
    return (
      controller.frame.revision !== baseline.revision ||
      controller.bookmarks.all !== baseline.bookmarks
    );
  }

  get exitNote(): string | undefined {
    if (this.copiesSetAside === 0) return undefined;
    const worlds = formatCount(this.copiesSetAside, 'earlier world');
    return `kept ${worlds} with unsaved edits; in the dashboard, :resume lists the copies`;
  }

  /** Call when a world has opened. It can be opened again, and so needs no copy until it changes. */
  markOpened(): void {
    this.baseline = this.currentVersion();
    this.hasCopy = false;
  }

  /** Call when the world has crashed, so that its empty replacement does not overwrite the copy. */
  markLost(): void {
    this.baseline = null;
  }

  async saveCopy(): Promise<void> {
    const version = this.currentVersion();
    if (!this.needsCopy(version)) return;
    const { cursor, view, bookmarks } = version;
    const { world } = this.controller;
    const revision = await world.request('autosave', { cursor, view, bookmarks });
    this.baseline = { ...version, revision };
    this.hasCopy = true;
    this.copiesSetAside = world.frame.worldsSetAside;
  }

  /** Moving the cursor or the view updates a copy, but is no reason to make the first one. */
  private needsCopy(version: WorldVersion): boolean {
    const { baseline } = this;
    if (!baseline) return false;
    const { cursor, view } = this.hasCopy ? version : baseline;
    return !isDeepStrictEqual({ ...version, cursor, view }, baseline);
  }

  private currentVersion(): WorldVersion {
    const { frame, viewTracker, bookmarks } = this.controller;
    const { revision, file, isUnsaved } = frame;
    return { ...viewTracker.viewpoint, revision, file, isUnsaved, bookmarks: bookmarks.all };
  }
}

/** A search's haul. Its copy is never deleted later, as `search --out` may be carrying it on. */
export class UnsavedHaul implements UnsavedItem {
  readonly remedy = ':savehaul saves elsewhere';
  private readonly path: string;
  private soupsInCopy = 0;

  constructor(
    private readonly live: LiveSearch,
    private readonly folder: string,
  ) {
    this.path = join(folder, `haul-${Math.random().toString(36).slice(2, 10)}.json`);
  }

  get hasChanged(): boolean {
    return this.soupsToKeep !== this.soupsInCopy;
  }

  get exitNote(): string | undefined {
    if (this.soupsInCopy === 0) return undefined;
    const path = /^[\w/.:-]+$/.test(this.path) ? this.path : `"${this.path}"`;
    const soups = formatCount(this.soupsInCopy, 'soup');
    return `kept the haul of ${soups}; to carry on, run: lifeboard search --out ${path}`;
  }

  saveCopy(): void {
    if (!this.hasChanged) return;
    if (this.soupsToKeep === 0) rmSync(this.path, { force: true });
    else {
      ensureFolder(this.folder);
      saveHaul(this.path, this.live.search.haul);
    }
    this.soupsInCopy = this.soupsToKeep;
  }

  /** A haul that the user has saved in full needs no copy. */
  private get soupsToKeep(): number {
    return this.live.isSaved ? 0 : this.live.search.tally.soups;
  }
}
