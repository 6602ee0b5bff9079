import { InputError } from '../../core/errors';
import { capitalised } from '../../core/text';
import type { Controller } from './controller';

/**
 * The panel of the WhatIf command. While a paste is still being positioned, it describes how the
 * pattern would evolve if it were placed there. The description is computed again whenever the
 * paste or the world changes.
 */
export class PastePreview {
  /** The panel's text, starting with a headline, or null while the panel is closed. */
  lines: readonly string[] | null = null;
  /** Everything that the description depends on, joined into one string to detect changes. */
  private inputsKey = '';
  private showsPlaces = false;
  private currentRequest?: AbortController;

  constructor(private readonly controller: Controller) {}

  /** Asking for places while the panel is open adds them to it. */
  toggle(places = false): void {
    if (this.lines && !places) return this.close();
    this.showsPlaces = places;
    this.controller.playback.pause();
    this.lines ??= [];
  }

  /** Starts to compute a new description if the one on show is out of date. */
  update(): void {
    const { frame, editor, playback } = this.controller;
    if (!this.lines) return;
    if (!frame.paste) return this.close();
    const { at, brush, mode } = editor.placement;
    const inputsKey = playback.isRunning
      ? 'running'
      : [at.x, at.y, brush, mode, this.showsPlaces, frame.revision, frame.paste.revision].join();
    if (inputsKey === this.inputsKey) return;
    this.currentRequest?.abort();
    this.inputsKey = inputsKey;
    this.lines = [playback.isRunning ? 'Pause to see the result' : 'Working it out…'];
    if (!playback.isRunning) this.controller.track(this.compute());
  }

  private async compute(): Promise<void> {
    const { world, editor } = this.controller;
    this.currentRequest = new AbortController();
    const { signal } = this.currentRequest;
    const lines = await world
      .request('previewPaste', { ...editor.placement, places: this.showsPlaces }, { signal })
      .catch((error) => {
        if (error instanceof InputError) return [capitalised(error.message)];
        throw error;
      });
    if (!signal.aborted) this.lines = lines;
  }

  private close(): void {
    this.currentRequest?.abort();
    this.lines = null;
    this.inputsKey = '';
  }
}
