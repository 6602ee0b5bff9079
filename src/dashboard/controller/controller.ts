import type { Board } from '../../core/board';
import { InputError } from '../../core/errors';
import type { Size } from '../../core/geometry';
import { formatToWidth } from '../../core/numbers';
import type { Clock } from '../../platform/clock';
import { paneCells } from '../../render/text/zoom';
import type { Frame } from '../world/frame';
import type { StartWorld, WorldSettings } from '../world/protocol';
import type { ArgumentOf, RequestName, ResultOf } from '../world/requests/table';
import { Bookmarks } from './bookmarks';
import { Cursor } from './cursor';
import { Editor } from './editor';
import type { LiveSearch } from './live-search';
import { ModelControls } from './model-controls';
import { PastePreview } from './paste-preview';
import { Playback } from './playback';
import { SelectionTools } from './selection-tools';
import { ViewTracker } from './view-tracker';
import { Viewport } from './viewport';
import { type Callbacks, WorldClient } from './world-client';

export interface Message {
  readonly text: string;
  readonly tone: 'note' | 'error';
}

/** Things that are shown, or not, as the user likes. */
export type Switch = 'explanation' | 'grid' | 'logScale';

/** Shorter work is not worth a word. */
export const PROGRESS_DELAY_MS = 100;

/** The dashboard without its terminal. It knows the world only by its frames. */
export class Controller {
  readonly world: WorldClient;
  readonly viewport: Viewport;
  readonly cursor: Cursor;
  readonly viewTracker: ViewTracker;
  readonly editor = new Editor(this);
  readonly selectionTools = new SelectionTools(this);
  readonly pastePreview = new PastePreview(this);
  readonly bookmarks = new Bookmarks();
  readonly modelControls = new ModelControls(this);
  readonly playback: Playback;
  message: Message | null = null;
  /** The latest soup search, which can be taken up again. */
  search: LiveSearch | null = null;
  /** Offered again by the next command that needs a file. */
  readonly lastFiles = new Map<'pattern' | 'screen', string>();
  /** Called whenever there may be something new to show. */
  onChange = (): void => {};
  onWorldDied: (cause: Error) => void = () => {};
  private readonly switchedOn = new Set<Switch>();

  constructor(
    startWorld: StartWorld,
    settings: WorldSettings,
    pane: Size,
    readonly clock: Clock,
  ) {
    this.world = new WorldClient(startWorld, settings, clock, {
      guard: (action): void => this.attempt(action),
      frameChanged: (before): void => {
        this.viewTracker.notice(before);
        this.playback.notice(this.frame, before);
      },
      died: (cause): void => this.onWorldDied(cause),
    });
    const board = (): Board | null => this.frame.world.board;
    this.viewport = new Viewport(pane, board);
    this.cursor = new Cursor(this.viewport, board);
    this.viewTracker = new ViewTracker(this.viewport, this.cursor, () => this.frame);
    this.playback = new Playback(this);
  }

  get frame(): Frame {
    return this.world.frame;
  }

  /** The board that would exactly fill the pane. */
  get paneCells(): Size {
    return paneCells(this.viewport.pane);
  }

  /** What long work is under way, and for how long it has been. */
  get progress(): string | undefined {
    const { shown } = this.world;
    const request = shown.find(({ lane }) => lane === 'change') ?? shown[0];
    const waited = request ? this.clock.now() - request.since : 0;
    if (!request?.outcome && waited < PROGRESS_DELAY_MS) return undefined;
    const { jump, generation, speedHint } = this.frame;
    const doing =
      request.lane === 'jump' && jump && jump.to > jump.from
        ? `To ${formatToWidth(jump.to, 9)}: ${((generation - jump.from) * 100n) / (jump.to - jump.from)}%`
        : (request.doing ?? 'Working');
    const percent = request.percent ? `: ${request.percent()}%` : '';
    const hint = request.lane === 'jump' && speedHint ? `; ${speedHint}` : '';
    return `${doing}${percent}, ${Math.floor(waited / 1000)} s; Esc stops${hint}`;
  }

  isOn(which: Switch): boolean {
    return this.switchedOn.has(which);
  }

  turn(which: Switch, isOn = !this.isOn(which)): void {
    if (isOn) this.switchedOn.add(which);
    else this.switchedOn.delete(which);
  }

  keepSearch(search: LiveSearch): void {
    this.search = search;
  }

  say(text: string, tone: Message['tone'] = 'note'): void {
    this.message = { text, tone };
  }

  /** Runs something for the user: bad input becomes a message, and the screen is told to redraw. */
  attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.say(error.message, 'error');
    }
    this.selectionTools.keepPasteInView();
    this.world.look({
      lens: this.viewport.lens,
      isShaded: this.viewport.character !== null,
      pasteAt: this.frame.isCarrying ? this.cursor.at : null,
      selection: this.cursor.selection?.rect,
      explainAt: this.isOn('explanation') ? this.cursor.at : null,
    });
    this.pastePreview.keepUp();
    this.onChange();
  }

  /** Asks the world for something. Unless told otherwise, it tells the user if that ends badly. */
  request<Name extends RequestName>(
    name: Name,
    argument: ArgumentOf<Name>,
    callbacks: Callbacks<ResultOf<Name>> = {},
  ): void {
    this.world.request(name, argument, {
      ...callbacks,
      failed: callbacks.failed ?? ((message): void => this.say(message, 'error')),
      cancelled: callbacks.cancelled ?? ((): void => this.say('Cancelled; nothing has changed')),
    });
  }

  /** For a request that replaces the world. */
  replaceWorld<Name extends RequestName>(
    name: Name,
    argument: ArgumentOf<Name>,
    callbacks: Callbacks<ResultOf<Name>>,
  ): void {
    this.playback.halt();
    this.request(name, argument, callbacks);
  }

  retrace(direction: 'undo' | 'redo'): void {
    const before = this.frame.world;
    this.playback.pause();
    this.request('retrace', direction, {
      doing: direction === 'undo' ? 'Undoing' : 'Redoing',
      done: ({ label, selection }) => {
        if (selection && this.cursor.selection) this.cursor.selectArea(selection);
        if (this.frame.world !== before) this.viewTracker.showNewWorldIfOutOfView();
        if (label) this.say(`${direction === 'undo' ? 'Undid' : 'Redid'} ${label}`);
        else this.say(`There is nothing to ${direction}`);
      },
    });
  }

  /** Ends one thing, the most pressing first. */
  cancel(): void {
    const { world, frame, cursor } = this;
    const lanes = ['change', 'study', 'jump', 'export', 'save'] as const;
    if (lanes.some((lane) => world.cancel(lane))) return;
    if (frame.isCarrying) this.editor.dropPaste();
    else if (cursor.selection) cursor.dropSelection();
    else if (this.isOn('explanation')) this.turn('explanation');
    else if (this.modelControls.phase) this.modelControls.showPhase(null);
    else this.playback.pause();
  }
}
