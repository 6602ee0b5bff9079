import { visibleArea } from '../../../core/board';
import type { SampleGrid } from '../../../core/cells/cells';
import { InputError } from '../../../core/errors';
import { containsRect, type Rect, type Size } from '../../../core/geometry';
import type { Cancel } from '../../../platform/clock';
import { AgeTracker } from '../../../render/ages';
import { type CellPicture, drawCells } from '../../../render/text/cell-picture';
import type { DisplayStyle } from '../../../render/text/display-style';
import {
  BOLD,
  PLAIN,
  type Span,
  style,
  type Surface,
  type TextStyle,
  wrapText,
} from '../../../render/text/surface';
import { paneCells, SQUARES } from '../../../render/text/zoom';
import type { Controller } from '../../controller/controller';
import { Viewport } from '../../controller/viewport';
import type { PreviewDetails } from '../../world/requests/preview';
import type { PatternSource } from '../../world/sources';

/** A pattern loads only once it has been selected this long, so that scrolling reads no files. */
const LOAD_DELAY_MS = 60;
const STEP_MS = 100;
/** The rows that a random start leaves free, for a caption whose length is not yet known. */
const USUAL_CAPTION_ROWS = 4;

interface PreviewOptions {
  readonly stepMs?: number;
  /** Gives the overlay flags of each dot (see `CellPicture`), from the states of the dots. */
  readonly overlaysFor?: (grid: SampleGrid, states: Uint8Array) => Uint8Array;
}

/** An animated preview of a pattern, captioned with the notes from its file. */
export class PatternPreview {
  private details?: PreviewDetails;
  private picture?: CellPicture;
  private errorMessage = '';
  private readonly ages = new AgeTracker();
  private viewport?: Viewport;
  /** The size of a board that would fill the preview, which is known once it has been drawn. */
  private boardSize?: Size;
  private isDisposed = false;
  private cancel: Cancel;

  /** `fixedArea` is given the starting bounds. Without it, the view follows the pattern. */
  constructor(
    source: PatternSource,
    private readonly controller: Controller,
    private readonly fixedArea?: (bounds: Rect) => Rect,
    private readonly options: PreviewOptions = {},
  ) {
    this.cancel = controller.clock.after(LOAD_DELAY_MS, () =>
      this.runCancellable(async (signal) => {
        const wanted = { source, pane: this.boardSize };
        this.details = await controller.world.request('openPreview', wanted, { signal });
      }),
    );
  }

  dispose(): void {
    this.cancel();
    if (this.details && !this.isDisposed)
      this.controller.track(this.controller.world.request('closePreview', undefined));
    this.isDisposed = true;
  }

  draw(surface: Surface, display: DisplayStyle): void {
    const height = Math.max(1, surface.height - USUAL_CAPTION_ROWS);
    this.boardSize = paneCells({ width: Math.max(1, surface.width), height });
    const lines = this.caption(surface.width, display).slice(0, Math.max(2, surface.height >> 1));
    const pane = { width: surface.width, height: surface.height - lines.length - 1 };
    lines.forEach((line, y) => surface.write(0, pane.height + 1 + y, line));
    this.drawPicture(surface.part({ left: 0, top: 0, ...pane }), display);
  }

  /** Draws the cells alone, without the caption. */
  drawPicture(surface: Surface, display: DisplayStyle): void {
    const pane = { width: surface.width, height: surface.height };
    if (!this.details || pane.height < 1 || pane.width < 1) return;
    if (this.viewport) this.viewport.pane = pane;
    else this.start(this.details, pane);
    if (this.picture) drawCells(surface, this.picture, display);
  }

  /** Runs a task that `dispose` can cancel. A failure is shown in the caption. */
  private runCancellable(task: (signal: AbortSignal) => Promise<void>): void {
    const abortController = new AbortController();
    this.cancel = (): void => abortController.abort();
    this.controller.track(
      task(abortController.signal).catch((error) => {
        if (!(error instanceof InputError)) throw error;
        this.errorMessage = error.message;
      }),
    );
  }

  private start(details: PreviewDetails, pane: Size): void {
    this.viewport = new Viewport(pane, () => details.world.board);
    keepInView(this.viewport, details, details.bounds, true);
    this.play(details, this.viewport);
  }

  private play(details: PreviewDetails, viewport: Viewport): void {
    const { world, clock } = this.controller;
    const { overlaysFor, stepMs = STEP_MS } = this.options;
    if (this.fixedArea && details.bounds) viewport.fit(this.fixedArea(details.bounds), SQUARES);
    const { zoom } = viewport;
    const grid = viewport.sampleGrid;
    this.runCancellable(async (signal) => {
      const frame = await world.request('playPreview', grid, { signal });
      if (!frame || this.isDisposed) return;
      const { dots: states, generation } = frame;
      const ages = this.ages.update(grid, states, generation, 0);
      const overlays = overlaysFor?.(grid, states) ?? new Uint8Array(states.length);
      this.picture = { rule: details.world.rule, zoom, grid, states, ages, overlays };
      keepInView(viewport, details, frame.nextBounds, frame.startsAgain);
      this.cancel = clock.after(stepMs, () => this.play(details, viewport));
    });
  }

  private caption(width: number, { theme }: DisplayStyle): Span[] {
    const lines = (text: string | undefined, textStyle: TextStyle): Span[] =>
      text ? wrapText(text.slice(0, 600), width).map((line) => [line, textStyle]) : [];
    if (this.errorMessage || !this.details) return lines(this.errorMessage, style(theme.error));
    const { notes, summary } = this.details;
    return [
      ...lines(notes.name, PLAIN | BOLD),
      ...lines(summary, style(theme.muted)),
      ...notes.comments.slice(0, 4).flatMap((comment) => lines(comment, PLAIN)),
    ];
  }
}

function keepInView(
  viewport: Viewport,
  { world }: PreviewDetails,
  bounds: Rect | null,
  isAtStart: boolean,
): void {
  const target = visibleArea(world.board, bounds);
  if (target && (isAtStart || !containsRect(viewport.area, target)))
    viewport.fit(target, isAtStart ? SQUARES : viewport.zoom);
}
