import { Autosave } from '../controller/autosave';
import type { Controller } from '../controller/controller';
import { InputError } from '../core/errors';
import type { Cancel } from '../platform/clock';
import { ResumeStore } from '../platform/resume';
import { stateFolder } from '../platform/state-folder';
import { abilitiesOf } from '../render/look';
import { dashboardShell } from './dashboard-shell';
import type { Host } from './host';
import { InputDecoder, type InputEvent } from './input';
import { firstController, firstTheme, type Launch } from './launch';
import { Link } from './link';
import { Panes } from './panes';
import { Router } from './router';

/** A little under a sixtieth of a second, since timers run late and never early. */
const SHORTEST_FRAME_MS = 14;

const SLOW_TO_SAVE = 1_000_000;

/** The loop: text in, through the router to the controller, and one redraw for all that changed. */
export class Dashboard {
  readonly controller: Controller;
  readonly link: Link;
  private readonly panes: Panes;
  private readonly router: Router;
  private readonly decoder: InputDecoder;
  private readonly autosave: Autosave;
  private cancelFrame: Cancel | null = null;
  private nextFrameAt = 0;
  private owesAnswer = false;
  private isClosed = false;
  private hasRefusedToQuit = false;

  constructor(
    private readonly host: Host,
    launch: Launch,
  ) {
    const store = new ResumeStore(stateFolder(host.env));
    const theme = firstTheme(launch, host);
    const controller = (this.controller = firstController(launch, host, store));
    this.panes = new Panes(controller, host.size, abilitiesOf(host.env, launch.ascii), theme);
    this.router = new Router(
      { controller, shell: dashboardShell(controller, this.panes, host, () => this.quit()) },
      this.panes,
    );
    this.decoder = new InputDecoder(host.clock, (event) => this.handle(event));
    this.link = new Link(host, host.clock);
    this.autosave = new Autosave(controller, store, host.clock);
    controller.onChange = (): void => this.requestFrame();
  }

  /** The answer to a key is drawn at once, ahead of the engine's next slice. */
  receive(text: string): void {
    this.decoder.feed(text);
    if (this.owesAnswer && !this.isClosed && this.link.hasRoomForAnswer) this.drawFrame();
  }

  /** Draws everything anew, at whatever size the terminal now has. */
  refresh(): void {
    this.panes.resize(this.host.size);
    this.requestFrame();
  }

  drawFrame(): void {
    const { clock } = this.host;
    const started = clock.now();
    this.cancelFrame?.();
    this.cancelFrame = null;
    this.owesAnswer = false;
    this.controller.keepUp();
    this.link.send(this.panes.screen.frame());
    // Frames that are dear come less often, so that a busy engine keeps half of the time.
    const cost = clock.now() - started;
    const engineTime = this.controller.isShortOfTime ? cost : 0;
    this.nextFrameAt = started + Math.max(SHORTEST_FRAME_MS, cost + engineTime);
  }

  /** Stops, finishes any save under way, and keeps a copy to resume. */
  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.cancelFrame?.();
    this.decoder.close();
    this.panes.popups.closeAll();
    this.controller.pause();
    this.panes.screen.close();
    try {
      this.controller.tasks.close();
    } finally {
      this.autosave.saveNow();
    }
  }

  /** If the world cannot be kept, the first attempt says so and stays. */
  private quit(): void {
    const { simulation, tasks } = this.controller;
    if (tasks.has('save') || simulation.universe.population() > SLOW_TO_SAVE) {
      this.controller.say('Saving before quitting');
      this.drawFrame();
    }
    tasks.finishSaves();
    try {
      if (!this.hasRefusedToQuit) this.autosave.saveNow();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.hasRefusedToQuit = true;
      throw new InputError(`not saved: ${error.message}; W saves elsewhere, q quits anyway`);
    }
    this.host.quit();
  }

  private handle(event: InputEvent): void {
    if (event.kind === 'receipt') return this.link.takeReceipt();
    if (this.isClosed) return;
    this.owesAnswer ||= event.kind === 'key';
    this.controller.attempt(() => {
      if (event.kind === 'key') this.router.press(event.key);
      else if (event.kind === 'paste') this.router.paste(event.text);
      else this.router.point(event);
    });
  }

  private requestFrame(delay = this.nextFrameAt - this.host.clock.now()): void {
    if (this.isClosed) return;
    this.autosave.notice();
    this.cancelFrame ??= this.host.clock.after(delay, () => {
      this.cancelFrame = null;
      if (this.link.isBusy) this.requestFrame(4);
      else this.drawFrame();
    });
  }
}
