import { finish } from '../core/work';
import type { Cancel, Clock } from '../platform/clock';
import type { ResumeStore, Sitting } from '../platform/resume';
import type { Controller } from './controller';

const INTERVAL_MS = 30_000;

/** Keeps a copy for `--resume`. A dashboard whose world was never changed writes nothing. */
export class Autosave {
  private readonly untouchedRevision: number;
  private savedRevision: number;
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
      if (tasks.has('save')) return this.notice();
      this.savedRevision = simulation.revision;
      tasks.start({ kind: 'save', work: this.store.save(this.sitting()) });
    });
  }

  /** Saves at once, for a dashboard that is closing. */
  close(): void {
    this.cancelTimer?.();
    if (this.controller.simulation.revision !== this.untouchedRevision)
      finish(this.store.save(this.sitting()));
  }

  private sitting(): Sitting {
    const { simulation, cursor, viewport } = this.controller;
    return {
      scene: simulation.scene(),
      cursor: cursor.at,
      view: { centre: viewport.centre, zoom: viewport.zoom },
    };
  }
}
