import { capabilitiesOf } from '../../render/text/display-style';
import { type Controller, PROGRESS_DELAY_MS } from '../controller/controller';
import type { Session } from '../controller/session';
import { dashboardShell } from './dashboard-shell';
import { Graphics } from './graphics/graphics';
import { KeyEffects } from './key-effects';
import {
  asksForWorld,
  initialGraphics,
  initialLayout,
  initialTheme,
  type Launch,
  launchWorld,
} from './launch';
import { Panes } from './panes';
import { Router } from './router';
import { FramePacer } from './terminal/frame-pacer';
import type { Host } from './terminal/host';
import { InputDecoder, type InputEvent } from './terminal/input';
import { InputQueue } from './terminal/input-queue';
import { OutputThrottle } from './terminal/output-throttle';
import { Welcome } from './welcome';

/**
 * The final save is abandoned after this long, so that an unread pipe cannot block exit for ever.
 */
const FINAL_SAVE_TIMEOUT_MS = 60_000;
/**
 * An Esc pressed this long after a world began to open cancels the opening. An earlier one may have
 * been typed ahead, for example to close a prompt that the queued keys will open.
 */
const TYPE_AHEAD_MS = 1000;

/**
 * The dashboard's main loop. It decodes input, routes it to the controller, and schedules redraws.
 */
export class Dashboard {
  readonly controller: Controller;
  readonly throttle: OutputThrottle;
  readonly graphics: Graphics;
  private readonly session: Session;
  private readonly panes: Panes;
  private readonly router: Router;
  private readonly decoder: InputDecoder;
  private readonly input: InputQueue<InputEvent>;
  private readonly pacer: FramePacer;
  private readonly keyEffects: KeyEffects;
  private isClosed = false;
  private hasRefusedToQuit = false;

  constructor(
    private readonly host: Host,
    launch: Launch,
  ) {
    const { clock } = host;
    const theme = initialTheme(launch, host);
    this.session = launchWorld(launch, host);
    const controller = (this.controller = this.session.controller);
    this.throttle = new OutputThrottle(host, clock);
    this.graphics = new Graphics(host, this.throttle, controller, initialGraphics(launch, host), {
      drawIn: (milliseconds): void => this.pacer.requestIn(milliseconds),
      refresh: (): void => this.refresh(),
    });
    const capabilities = capabilitiesOf(host.system.describeTerminal(host.env), launch.ascii);
    this.panes = new Panes(controller, host.size, capabilities, theme, this.graphics);
    this.panes.layoutName = initialLayout(host);
    if (!asksForWorld(launch)) this.panes.welcome = new Welcome(controller);
    const shell = dashboardShell(controller, this.panes, host, () => this.quit());
    this.router = new Router({ controller, shell }, this.panes);
    this.keyEffects = new KeyEffects(controller, this.panes);
    this.pacer = new FramePacer(clock, this.throttle, (isForKey) => this.draw(isForKey));
    this.input = new InputQueue(
      clock,
      () => controller.world.unansweredSince,
      () => controller.isUpdatePending,
      (event) => this.handle(event),
    );
    this.decoder = new InputDecoder(clock, (event) => {
      if (event.kind === 'ack') this.throttle.acknowledge();
      else if (event.kind === 'reply') this.graphics.handleReply(event.text);
      else if (!this.isClosed) this.enqueue(event);
    });
    this.input.hold(true);
    controller.onChange = (): void => this.handleChange();
  }

  /** Whether any input is still queued or waiting for the world's reply. */
  get isBusy(): boolean {
    const { world, isUpdatePending } = this.controller;
    return !this.input.isEmpty || isUpdatePending || world.unansweredSince !== null;
  }

  /** Lines to print on exit, which tell the user what unsaved work was kept. */
  get exitNotes(): string[] {
    return this.controller.autosave.exitNotes;
  }

  receive(text: string): void {
    this.decoder.feed(text);
  }

  /** Redraws everything at the terminal's current size. */
  refresh(): void {
    this.controller.attempt(() => this.panes.resize(this.host.size));
  }

  drawFrame(): void {
    this.pacer.drawNow();
  }

  /**
   * Stops the dashboard, finishes any save, and writes a resume file. `then` receives any failure.
   */
  close(then: (failure?: string) => void): void {
    if (this.isClosed) return then();
    const { world, clock } = this.controller;
    this.isClosed = true;
    this.graphics.close();
    this.pacer.stop();
    this.input.clear();
    this.decoder.close();
    this.panes.dismissWelcome();
    this.panes.popups.closeAll();
    this.panes.screen.close();
    const cancelDeadline = clock.after(FINAL_SAVE_TIMEOUT_MS, () => world.cancel('save'));
    this.controller.attempt(async () => {
      const failure = await this.session.finish();
      cancelDeadline();
      world.close();
      then(failure?.reason);
    });
  }

  /**
   * Quits. If the world cannot be saved for resuming, the first attempt reports that and stays
   * open.
   */
  private quit(): void {
    const { controller, host } = this;
    if (this.hasRefusedToQuit) return host.quit();
    controller.showMessage('Saving before quitting');
    const saves = controller.world.userRequests.filter(({ lane }) => lane === 'save');
    controller.attempt(async () => {
      const failure = await this.session.finish();
      // A save that failed has already shown its message, so the dashboard stays open for it to be
      // read.
      if (saves.some(({ outcome }) => outcome !== 'done')) return;
      if (!failure) return host.quit();
      this.hasRefusedToQuit = true;
      controller.showMessage(
        `not saved: ${failure.reason}; ${failure.remedy}, q quits anyway`,
        'error',
      );
    });
  }

  /** Queues input until the world has opened, except for the keys that stop a slow opening. */
  private enqueue(event: InputEvent): void {
    const { openingSince } = this.session;
    if (openingSince === null || event.kind !== 'key') return this.input.add(event);
    const { key } = event;
    const isLate = this.host.clock.now() - openingSince > TYPE_AHEAD_MS;
    const isCancel = (key === 'escape' || key === 'q') && this.input.isEmpty;
    if (isCancel || key === 'ctrl-c' || (key === 'escape' && isLate)) {
      this.input.clear();
      this.handle(event);
    } else if (key === 'ctrl-z') this.handle(event);
    else this.input.add(event);
  }

  private handle(event: InputEvent): void {
    if (event.kind === 'key') {
      this.pacer.noteKey();
      this.keyEffects.beforeKey();
    }
    this.controller.attempt(() => {
      if (event.kind === 'key') this.router.press(event.key);
      else if (event.kind === 'paste') this.router.paste(event.text);
      else if (event.kind === 'mouse') this.router.handleMouse(this.graphics.toCharacters(event));
    });
  }

  private handleChange(): void {
    if (this.isClosed) return;
    this.router.updateFocus();
    this.panes.tour.checkProgress();
    if (this.panes.refitBoard()) this.controller.scheduleUpdate();
    this.controller.autosave.schedule();
    this.keyEffects.afterUpdate();
    // A view that follows a running pattern is always ahead of the world's frames. Only a key that
    // changed the board waits for them to catch up.
    const awaitsCells = this.keyEffects.needBoard && !this.controller.world.isFrameForCurrentView;
    this.pacer.request(!this.isBusy && !awaitsCells);
    this.input.hold(this.session.openingSince !== null);
    this.input.release();
  }

  /** Draws a frame, and returns whether it was whole. */
  private draw(isForKey: boolean): boolean {
    const { screen, display } = this.panes;
    const skipsBoard = isForKey && !this.keyEffects.needBoard && screen.skipBottomWidget();
    this.keyEffects.reset();
    this.throttle.send(this.graphics.frame(screen, display.theme));
    // A slow request shows its elapsed time, so the screen needs redrawing even if nothing else
    // changes.
    if (this.controller.world.userRequests.length > 0) this.pacer.requestIn(PROGRESS_DELAY_MS);
    return !skipsBoard;
  }
}
