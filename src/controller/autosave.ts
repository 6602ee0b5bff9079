import { finish, type Work } from '../core/work';
import type { Cancel, Clock } from '../platform/clock';
import type { ResumeStore } from '../platform/resume';
import type { Controller } from './controller';

const INTERVAL_MS = 30_000;

/** Keeps a copy for `--resume`. A dashboard whose world was never changed writes nothing. */
export class Autosave {
  private readonly untouchedRevision: number;
  private savedRevision: number;
  private savedView = '';
  private cancelTimer: Cancel | null = null;

  constructor(
    private readonly controller: Controller,
    private readonly store: ResumeStore,
    private readonly clock: Clock,
  ) {
    this.untouchedRevision = this.savedRevision = controller.simulation.revision;
  }

  /** Call after anything may have changed. */
  notice(): void {
    const { simulation, tasks } = this.controller;
    if (this.cancelTimer || simulation.revision === this.savedRevision) return;
    this.cancelTimer = this.clock.after(INTERVAL_MS, () => {
      this.cancelTimer = null;
      // Two saves at once could finish in the wrong order.
      if (tasks.has('save')) this.notice();
      else tasks.start({ kind: 'save', work: this.save() });
    });
  }

  /** For a dashboard that is closing. */
  saveNow(): void {
    this.cancelTimer?.();
    this.cancelTimer = null;
    finish(this.save());
  }

  private *save(): Work {
    const { simulation, cursor, viewport } = this.controller;
    const { revision } = simulation;
    const { centre, zoom } = viewport;
    const view = [cursor.at.x, cursor.at.y, centre.x, centre.y, zoom].join();
    if (revision === this.untouchedRevision) return;
    if (revision === this.savedRevision && view === this.savedView) return;
    yield* this.store.save({
      scene: simulation.scene(),
      cursor: cursor.at,
      view: { centre, zoom },
    });
    [this.savedRevision, this.savedView] = [revision, view];
  }
}
