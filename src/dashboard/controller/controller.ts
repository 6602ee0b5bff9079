// The dashboard's state and behaviour, without any terminal code. Commands and widgets call methods
// on the controller's parts. Those methods send requests to the world's thread and return promises.
import type { Board } from '../../core/board';
import { Cancelled } from '../../core/cancel';
import { InputError } from '../../core/errors';
import type { Size } from '../../core/geometry';
import { formatToWidth } from '../../core/numbers';
import type { Clock } from '../../platform/clock';
import { paneCells } from '../../render/text/zoom';
import type { Frame } from '../world/frame';
import type { StartWorld, WorldSettings } from '../world/protocol';
import { Analyser } from './analyser';
import { Autosave } from './autosave';
import { Bookmarks } from './bookmarks';
import { Cursor } from './cursor';
import { Editor } from './editor';
import { FileWriter } from './file-writer';
import { KeptWorlds } from './kept-worlds';
import { Labels } from './labels';
import type { LiveSearch } from './live-search';
import { ModelControls } from './model-controls';
import { Notices } from './notices';
import { PastePreview } from './paste-preview';
import { Playback } from './playback';
import { Puzzles } from './puzzles';
import { SelectionTools } from './selection-tools';
import { ViewTracker } from './view-tracker';
import { Viewport } from './viewport';
import { Abandoned, WorldClient } from './world-client';
import { WorldSetup } from './world-setup';

/** A message for the status line. */
export interface Message {
  readonly text: string;
  readonly tone: 'note' | 'error';
}

/** The display options that the user can switch on and off. */
export type DisplayOption = 'explanation' | 'grid' | 'logScale';

/**
 * Progress appears only after this delay, so that quick requests do not make the status line
 * flicker.
 */
export const PROGRESS_DELAY_MS = 100;

export class Controller {
  readonly world: WorldClient;
  readonly viewport: Viewport;
  readonly cursor: Cursor;
  readonly viewTracker: ViewTracker;
  readonly playback: Playback;
  readonly autosave: Autosave;
  readonly editor = new Editor(this);
  readonly selectionTools = new SelectionTools(this);
  readonly pastePreview = new PastePreview(this);
  readonly labels = new Labels(this);
  readonly bookmarks = new Bookmarks();
  readonly modelControls = new ModelControls(this);
  readonly worldSetup = new WorldSetup(this);
  readonly keptWorlds = new KeptWorlds(this);
  readonly puzzles = new Puzzles(this);
  readonly notices = new Notices(this);
  readonly fileWriter = new FileWriter(this);
  readonly analyser = new Analyser(this);
  message: Message | null = null;
  /** The latest soup search, which the user can resume. */
  search: LiveSearch | null = null;
  /** The pattern file and the screen file last used. The prompts for loading offer them again. */
  readonly lastFiles = new Map<'pattern' | 'screen', string>();
  /** Called whenever the screen may need to be redrawn. */
  onChange = (): void => {};
  onWorldDied: (cause: Error) => void = () => {};
  private readonly switchedOn = new Set<DisplayOption>();
  private hasScheduledUpdate = false;

  /** `pane` is the size of the board's pane, in characters. */
  constructor(
    startWorld: StartWorld,
    settings: WorldSettings,
    pane: Size,
    readonly clock: Clock,
  ) {
    this.world = new WorldClient(startWorld, settings, clock, {
      frameChanged: (previous): void => {
        this.viewTracker.onFrame(previous);
        this.playback.onFrame(this.frame, previous);
        this.notices.onFrame(previous);
        this.puzzles.onFrame(this.frame);
        this.scheduleUpdate();
      },
      died: (cause): void => this.attempt(() => this.onWorldDied(cause)),
    });
    const board = (): Board | null => this.frame.world.board;
    this.viewport = new Viewport(pane, board);
    this.cursor = new Cursor(this.viewport, board);
    this.viewTracker = new ViewTracker(this.viewport, this.cursor, () => this.frame);
    this.playback = new Playback(this);
    this.autosave = new Autosave(this, settings.resumeFolder);
  }

  /** The latest state that the world's thread has sent for display. */
  get frame(): Frame {
    return this.world.frame;
  }

  /** The size, in cells, of a board that would exactly fill the pane. */
  get paneCells(): Size {
    return paneCells(this.viewport.pane);
  }

  /** The status line's text for a slow request: what it is doing, how far it is, and its time. */
  get progressText(): string | undefined {
    const requests = this.world.userRequests;
    // A request's lane is its category. See `LANES` in ../world/requests/handler.ts.
    const request = requests.find(({ lane }) => lane === 'change') ?? requests[0];
    const elapsedMs = request ? this.clock.now() - request.sentAt : 0;
    if (!request?.outcome && elapsedMs < PROGRESS_DELAY_MS) return undefined;
    const { jump, generation, speedHint } = this.frame;
    const label =
      request.lane === 'jump' && jump && jump.to > jump.from
        ? `To ${formatToWidth(jump.to, 9)}: ${((generation - jump.from) * 100n) / (jump.to - jump.from)}%`
        : (request.label ?? 'Working');
    const percent = request.percent ? `: ${request.percent()}%` : '';
    const hint = request.lane === 'jump' && speedHint ? `; ${speedHint}` : '';
    return `${label}${percent}, ${Math.floor(elapsedMs / 1000)} s; Esc stops${hint}`;
  }

  /**
   * True while promise continuations may still be waiting to run. The next key of a burst must wait
   * until this is false, or it would overtake the command that the previous key started.
   */
  get isUpdatePending(): boolean {
    return this.hasScheduledUpdate;
  }

  isOn(option: DisplayOption): boolean {
    return this.switchedOn.has(option);
  }

  /** Switches a display option on or off. Without `isOn`, the option is reversed. */
  setOption(option: DisplayOption, isOn = !this.isOn(option)): void {
    if (isOn) this.switchedOn.add(option);
    else this.switchedOn.delete(option);
  }

  showMessage(text: string, tone: Message['tone'] = 'note'): void {
    this.message = { text, tone };
  }

  /** Shows a result, followed by the warnings that came with it. */
  showResult(result: string, warnings: readonly string[]): void {
    this.showMessage([result, ...warnings].join('; '));
  }

  /** Runs an action, which may be asynchronous, reports its failure, and updates the screen. */
  attempt(action: () => void | Promise<unknown>): void {
    try {
      const task = action();
      if (task instanceof Promise) {
        this.track(task);
        this.scheduleUpdate();
      }
    } catch (error) {
      this.report(error);
    }
    if (!this.hasScheduledUpdate) this.update();
  }

  /** Takes charge of a promise that nobody awaits: reports its failure, and updates the screen. */
  track(task: Promise<unknown>): void {
    void task.catch((error) => this.report(error)).finally(() => this.scheduleUpdate());
  }

  /** Updates the screen on the next turn of the event loop, after any promise continuations. */
  scheduleUpdate(): void {
    if (this.hasScheduledUpdate) return;
    this.hasScheduledUpdate = true;
    this.clock.after(0, () => {
      this.hasScheduledUpdate = false;
      this.update();
    });
  }

  /**
   * Handles Esc. Each press ends one thing: a request, else a paste, else a selection, and so on.
   */
  cancel(): void {
    const { world, frame, cursor } = this;
    const lanes = ['change', 'study', 'jump', 'export', 'save'] as const;
    if (lanes.some((lane) => world.cancel(lane))) return;
    if (frame.isPasting) this.editor.cancelPaste();
    else if (cursor.selection) cursor.dropSelection();
    else if (this.isOn('explanation')) this.setOption('explanation');
    else if (this.labels.isOn) this.labels.close();
    else if (this.modelControls.phaseSpecies) this.modelControls.showPhase(null);
    else this.playback.pause();
  }

  /** Shows bad input or a cancellation in the status line. Any other error is a bug. */
  private report(error: unknown): void {
    if (error instanceof InputError) this.showMessage(error.message, 'error');
    else if (error instanceof Cancelled) {
      if (error.message) this.showMessage(error.message);
    } else if (!(error instanceof Abandoned)) {
      // Thrown from a timer, the bug is an uncaught exception, so the crash handler saves and
      // exits.
      this.clock.after(0, () => {
        throw error;
      });
    }
  }

  /** Brings all that is derived from the controller's state up to date, and asks for a redraw. */
  private update(): void {
    this.labels.limitZoom();
    this.selectionTools.keepPasteInView();
    this.world.setView({
      grid: this.viewport.sampleGrid,
      isShaded: this.viewport.characterSize !== null,
      pasteAt: this.frame.isPasting ? this.cursor.at : null,
      selection: this.cursor.selection?.rect,
      counted: this.labels.counted,
      mistake: this.labels.mistake,
      explainAt: this.isOn('explanation') ? this.cursor.at : null,
    });
    this.pastePreview.update();
    this.onChange();
  }
}
