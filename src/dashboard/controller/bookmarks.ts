import { InputError } from '../../core/errors';
import { didYouMean, sanitiseText } from '../../core/text';
import type { Bookmark, SavedView } from '../../platform/resume';

const hasName = (bookmark: Bookmark, name: string): boolean =>
  bookmark.name.toLowerCase() === sanitiseText(name).toLowerCase();

/** The user's bookmarks. Each is a named cursor position and view; names ignore letter case. */
export class Bookmarks {
  /**
   * Every change replaces this array, so the autosave can detect a change by comparing references.
   */
  all: readonly Bookmark[] = [];

  get names(): string[] {
    return this.all.map(({ name }) => name);
  }

  /** The default name for a new bookmark: the lowest number that is not yet a name. */
  get nextName(): string {
    let number = 1;
    while (this.names.includes(`${number}`)) number++;
    return `${number}`;
  }

  /**
   * Loads saved bookmarks, unless there are some already. That is so after the world's thread has
   * crashed, and the ones in memory are then newer than the saved ones.
   */
  adopt(saved: readonly Bookmark[]): void {
    if (this.all.length === 0) this.all = saved;
  }

  set(name: string, { cursor, view }: SavedView): void {
    this.remove(name);
    this.all = [...this.all, { name: sanitiseText(name), cursor, view }];
  }

  remove(name: string): void {
    this.all = this.all.filter((bookmark) => !hasName(bookmark, name));
  }

  find(name: string): Bookmark {
    const found = this.all.find((bookmark) => hasName(bookmark, name));
    if (found) return found;
    throw new InputError(`no bookmark is named "${name}"${didYouMean(name, this.names)}`);
  }
}
