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
    this.controller.request('start', this.start, {
      doing: 'Opening',
      done: (started) => this.show(started),
      failed: (message) => this.fail(new InputError(message)),
      cancelled: () => this.show({ note: 'Cancelled; this world is empty' }),
    });
  }

  /** Drops all work but the saves, waits for those, and then keeps a copy to resume. */
  finish(then: (failure?: string) => void): void {
    const { playback, world } = this.controller;
    playback.pause();
    world.cancel('change', 'study', 'export', 'unseen');
    world.whenIdle(() => {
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
    controller.replaceWorld('recover', this.start, {
      doing: 'Recovering',
      done: (started) => {
        const where = started.isAutosave ? 'the last autosave' : 'the start';
        const back = `back at ${where}, generation ${formatToWidth(controller.frame.generation, 15)}`;
        this.show({
          ...started,
          problem: `The world crashed (${sanitiseText(cause.message)}); ${back}`,
        });
      },
      failed: (message) => this.show({ problem: `The world crashed, and is lost: ${message}` }),
      cancelled: () => this.show({ note: 'Cancelled; this world is empty' }),
    });
  }
}
