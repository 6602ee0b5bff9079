import { Cancelled } from '../../core/cancel';
import { InputError } from '../../core/errors';
import { formatToWidth } from '../../core/numbers';
import { sanitiseText } from '../../core/text';
import type { Start, Started } from '../world/requests/start';
import type { SaveFailure } from './autosave';
import type { Controller } from './controller';
import { UnsavedWorlds } from './unsaved';

const CANCELLED: Started = { note: 'Cancelled; this world is empty' };

/** Opens the dashboard's first world, reopens it after a crash, and saves before quitting. */
export class Session {
  /** When the world began to open, or null once it is open. */
  openingSince: number | null;
  private readonly worlds: UnsavedWorlds;

  /** `fail` is called if there is no world to show, and should end the dashboard. */
  constructor(
    readonly controller: Controller,
    private readonly start: Start,
    private readonly fail: (error: Error) => void,
  ) {
    this.openingSince = controller.clock.now();
    this.worlds = new UnsavedWorlds(controller);
    controller.autosave.add(this.worlds);
    controller.onWorldDied = (cause): void => controller.track(this.recover(cause));
  }

  open(): void {
    const { controller } = this;
    controller.track(
      controller.world.request('start', this.start, { label: 'Opening' }).then(
        (started) => this.show(started),
        (error: Error) => (error instanceof Cancelled ? this.show(CANCELLED) : this.fail(error)),
      ),
    );
  }

  /** Cancels all requests but the user's saves, waits for those, and then copies what is unsaved. */
  async finish(): Promise<SaveFailure | undefined> {
    const { autosave, playback, search, world } = this.controller;
    playback.pause();
    search?.pause();
    // These are kinds of request; see LANES in ../world/requests/handler.ts.
    world.cancel('change', 'study', 'export', 'background');
    await world.whenIdle();
    autosave.stop();
    return autosave.saveAll();
  }

  private show({ savedView, bookmarks = [], note, problem }: Started): void {
    const { controller } = this;
    this.openingSince = null;
    controller.bookmarks.adopt(bookmarks);
    controller.viewTracker.showNewWorld();
    if (savedView) controller.viewTracker.returnTo(savedView);
    this.worlds.markOpened();
    if (problem) controller.showMessage(problem, 'error');
    else if (note) controller.showMessage(note);
  }

  private async recover(cause: Error): Promise<void> {
    const { controller } = this;
    // A world that crashed while it was opening would crash again on every attempt.
    if (this.openingSince !== null) return this.fail(cause);
    this.openingSince = controller.clock.now();
    this.worlds.markLost();
    controller.playback.halt();
    try {
      const started = await controller.world.request('recover', this.start, {
        label: 'Recovering',
      });
      const where = started.isAutosave ? 'the last autosave' : 'the start';
      const generation = formatToWidth(controller.frame.generation, 15);
      const problem = `The world crashed (${sanitiseText(cause.message)}); back at ${where}, generation ${generation}`;
      this.show({ ...started, problem });
    } catch (error) {
      if (error instanceof Cancelled) this.show(CANCELLED);
      else if (error instanceof InputError)
        this.show({ problem: `The world crashed, and is lost: ${error.message}` });
      else throw error;
    }
  }
}
