import { InputError } from '../../core/errors';
import { didYouMean, sanitiseText } from '../../core/text';
import type { Bookmark, SavedView } from '../../platform/resume';

const isNamed = (bookmark: Bookmark, name: string): boolean =>
  bookmark.name.toLowerCase() === sanitiseText(name).toLowerCase();

/** Named places, each with its zoom. Letter case does not matter in a name. */
export class Bookmarks {
  /** Replaced at each change, so comparing it tells whether there has been one. */
  all: readonly Bookmark[] = [];

  get names(): string[] {
    return this.all.map(({ name }) => name);
  }

  /** The first of 1, 2, 3 ... that is free. */
  get nextName(): string {
    let number = 1;
    while (this.names.includes(`${number}`)) number++;
    return `${number}`;
  }

  /** After a crash of the world, those in hand are newer than those that were saved. */
  adopt(saved: readonly Bookmark[]): void {
    if (this.all.length === 0) this.all = saved;
  }

  set(name: string, { cursor, view }: SavedView): void {
    this.remove(name);
    this.all = [...this.all, { name: sanitiseText(name), cursor, view }];
  }

  remove(name: string): void {
    this.all = this.all.filter((bookmark) => !isNamed(bookmark, name));
  }

  named(name: string): Bookmark {
    const found = this.all.find((bookmark) => isNamed(bookmark, name));
    if (found) return found;
    throw new InputError(`no bookmark is named "${name}"${didYouMean(name, this.names)}`);
  }
}
