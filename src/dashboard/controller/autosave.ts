import { Cancelled } from '../../core/cancel';
import { InputError } from '../../core/errors';
import type { Cancel } from '../../platform/clock';
import type { Bookmark } from '../../platform/resume';
import type { Frame } from '../world/frame';
import type { Controller } from './controller';

const INTERVAL_MS = 30_000;

/** A save changes these, and leaves the revision as it is. */
const fileState = ({ file, isUnsaved }: Frame): string => [file, isUnsaved].join();

/** Keeps a copy for `--resume`. With no change to the world or its bookmarks, it writes nothing. */
export class Autosave {
  /** Null until there is a world worth keeping. */
  private untouchedRevision: number | null = null;
  private untouchedFileState = '';
  private savedRevision = 0;
  private savedView = '';
  private savedBookmarks: readonly Bookmark[] = [];
  /** Cancels the timer. It stays set during a save, since two could finish in the wrong order. */
  private cancelTimer: Cancel | null = null;

  constructor(private readonly controller: Controller) {}

  /** The world as it is now can be had again without a copy. Null is no world at all. */
  startFrom(revision: number | null): void {
    this.untouchedRevision = revision;
    this.untouchedFileState = fileState(this.controller.frame);
    this.savedRevision = revision ?? 0;
    this.savedBookmarks = this.controller.bookmarks.all;
  }

  /** Call after anything may have changed. */
  notice(): void {
    const { controller } = this;
    const isSaved = controller.frame.revision === this.savedRevision && !this.hasNewBookmarks;
    if (this.untouchedRevision === null || isSaved || this.cancelTimer) return;
    this.cancelTimer = controller.clock.after(INTERVAL_MS, () =>
      this.save((failure) => {
        this.cancelTimer = null;
        if (failure) controller.say(failure, 'error');
      }),
    );
  }

  stop(): void {
    this.cancelTimer?.();
    this.cancelTimer = null;
  }

  /** `then` gets the reason if it could not be done. */
  save(then: (failure?: string) => void): void {
    const { frame, viewTracker, world } = this.controller;
    const { cursor, view } = viewTracker.viewpoint;
    const viewText = [
      cursor.x,
      cursor.y,
      view.centre.x,
      view.centre.y,
      view.zoom,
      fileState(frame),
    ].join();
    const isUntouched =
      this.untouchedRevision === null ||
      (this.untouchedRevision === frame.revision && this.untouchedFileState === fileState(frame));
    const isSaved = frame.revision === this.savedRevision && viewText === this.savedView;
    const bookmarks = this.controller.bookmarks.all;
    if ((isUntouched || isSaved) && !this.hasNewBookmarks) return then();
    const done = (revision: number): void => {
      [this.savedRevision, this.savedView, this.savedBookmarks] = [revision, viewText, bookmarks];
      then();
    };
    const failed = (error: unknown): void => {
      if (error instanceof InputError) then(error.message);
      else if (error instanceof Cancelled) then();
      else throw error;
    };
    this.controller.track(
      world.request('autosave', { cursor, view, bookmarks }).then(done, failed),
    );
  }

  private get hasNewBookmarks(): boolean {
    return this.untouchedRevision !== null && this.controller.bookmarks.all !== this.savedBookmarks;
  }
}
