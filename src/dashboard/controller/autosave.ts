// The one list of the dashboard's unsaved work. Each item gets a copy in the state folder every
// half minute while it changes, and once more when the dashboard ends. A feature that holds work
// of a new kind only has to add an item.
import { Cancelled } from '../../core/cancel';
import { InputError } from '../../core/errors';
import type { Cancel } from '../../platform/clock';
import type { Controller } from './controller';

const INTERVAL_MS = 30_000;

export interface UnsavedItem {
  /** The work has changed since its last copy, by enough to start the autosave timer. */
  readonly hasChanged: boolean;
  /** How the user can save the work if no copy can be written, such as "W saves elsewhere". */
  readonly remedy: string;
  /** A line to print on exit, which says what was kept and how to get it back. */
  readonly exitNote: string | undefined;
  /** Brings the copy up to date, if it is not. Throws an `InputError` if it cannot be written. */
  saveCopy(): Promise<void> | void;
}

export interface SaveFailure {
  readonly reason: string;
  readonly remedy: string;
}

export class Autosave {
  private readonly items: UnsavedItem[] = [];
  /** Stays set during a timed save, so that no second save overtakes it. */
  private cancelTimer: Cancel | null = null;

  /** `folder` is the state folder, where the copies go. */
  constructor(
    private readonly controller: Controller,
    readonly folder: string,
  ) {}

  get exitNotes(): string[] {
    return this.items.flatMap(({ exitNote }) => exitNote ?? []);
  }

  add(item: UnsavedItem): void {
    this.items.push(item);
  }

  /** Call after anything may have changed. */
  schedule(): void {
    if (this.cancelTimer || !this.items.some(({ hasChanged }) => hasChanged)) return;
    const { controller } = this;
    this.cancelTimer = controller.clock.after(INTERVAL_MS, () =>
      controller.track(this.saveOnTimer()),
    );
  }

  stop(): void {
    this.cancelTimer?.();
    this.cancelTimer = null;
  }

  /** Saves a copy of every item, even if an earlier one fails, and returns the first failure. */
  async saveAll(): Promise<SaveFailure | undefined> {
    let failure: SaveFailure | undefined;
    for (const item of this.items) {
      try {
        await item.saveCopy();
      } catch (error) {
        // Quitting cancels a timed save, and then makes its own.
        if (error instanceof Cancelled) continue;
        if (!(error instanceof InputError)) throw error;
        failure ??= { reason: error.message, remedy: item.remedy };
      }
    }
    return failure;
  }

  private async saveOnTimer(): Promise<void> {
    const failure = await this.saveAll();
    this.cancelTimer = null;
    if (failure) this.controller.showMessage(failure.reason, 'error');
  }
}
