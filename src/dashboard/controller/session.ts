import { Cancelled } from '../../core/cancel';
import { InputError } from '../../core/errors';
import { formatToWidth } from '../../core/numbers';
import { sanitiseText } from '../../core/text';
import type { Start, Started } from '../world/requests/start';
import { Autosave } from './autosave';
import type { Controller } from './controller';

/** The life of the dashboard's world: its opening, its return after a crash, and its last save. */
export class Session {
  readonly autosave: Autosave;
  /** Null once there is a world. */
  openingSince: number | null;

  /** `fail` is for when there is no world to show. */
  constructor(
    readonly controller: Controller,
    private readonly start: Start,
    private readonly fail: (error: Error) => void,
  ) {
    this.openingSince = controller.clock.now();
    this.autosave = new Autosave(controller);
    controller.onWorldDied = (cause): void => this.recover(cause);
  }

  open(): void {
    const { controller } = this;
    controller.track(
      controller.world.request('start', this.start, { label: 'Opening' }).then(
        (started) => this.show(started),
        (error: Error) => {
          if (error instanceof Cancelled) this.show({ note: 'Cancelled; this world is empty' });
          else this.fail(error);
        },
      ),
    );
  }

  /** Drops all work but the saves, waits for those, and then keeps a copy to resume. */
  finish(then: (failure?: string) => void): void {
    const { playback, world } = this.controller;
    playback.pause();
    world.cancel('change', 'study', 'export', 'unseen');
    this.controller.attempt(async () => {
      await world.whenIdle();
      this.autosave.stop();
      this.autosave.save(then);
    });
  }

  private show({ outlook, bookmarks = [], note, problem }: Started): void {
    const { controller } = this;
    this.openingSince = null;
    controller.bookmarks.adopt(bookmarks);
    this.autosave.startFrom(controller.frame.revision);
    controller.viewTracker.showNewWorld();
    if (outlook) controller.viewTracker.returnTo(outlook);
    if (problem) controller.say(problem, 'error');
    else if (note) controller.say(note);
  }

  private recover(cause: Error): void {
    const { controller } = this;
    // A world that cannot even be opened would crash again and again.
    if (this.openingSince !== null) return this.fail(cause);
    this.openingSince = controller.clock.now();
    this.autosave.startFrom(null);
    controller.playback.halt();
    controller.track(this.reopen(cause));
  }

  private async reopen(cause: Error): Promise<void> {
    const { controller } = this;
    try {
      const started = await controller.world.request('recover', this.start, {
        label: 'Recovering',
      });
      const where = started.isAutosave ? 'the last autosave' : 'the start';
      const back = `back at ${where}, generation ${formatToWidth(controller.frame.generation, 15)}`;
      this.show({
        ...started,
        problem: `The world crashed (${sanitiseText(cause.message)}); ${back}`,
      });
    } catch (error) {
      if (error instanceof Cancelled) this.show({ note: 'Cancelled; this world is empty' });
      else if (error instanceof InputError)
        this.show({ problem: `The world crashed, and is lost: ${error.message}` });
      else throw error;
    }
  }
}
