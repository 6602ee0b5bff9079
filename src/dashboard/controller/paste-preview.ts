import { capitalised } from '../../core/text';
import type { Controller } from './controller';

/** What would come of landing the paste where it is. The answer keeps up as the paste moves. */
export class PastePreview {
  /** Null while it is switched off. The first line is a headline. */
  lines: readonly string[] | null = null;
  /** All that the answer depends on. */
  private question = '';
  private cancel = (): void => {};

  constructor(private readonly controller: Controller) {}

  toggle(): void {
    if (this.lines) return this.stop();
    this.controller.playback.pause();
    this.lines = [];
  }

  /** Call after anything may have changed. */
  keepUp(): void {
    const { frame, editor, playback, world } = this.controller;
    if (!this.lines) return;
    if (!frame.paste) return this.stop();
    const { placing } = editor;
    const { at, brush, mode } = placing;
    const question = playback.isRunning
      ? 'running'
      : [at.x, at.y, brush, mode, frame.revision, frame.paste.revision].join();
    if (question === this.question) return;
    this.cancel();
    this.question = question;
    this.lines = [playback.isRunning ? 'Pause to see' : 'Working it out…'];
    if (playback.isRunning) return;
    const answer = (lines: string[]): void => {
      if (question === this.question) this.lines = lines;
    };
    const failed = (message: string): void => answer([capitalised(message)]);
    this.cancel = world.request('foresee', placing, { done: answer, failed });
  }

  private stop(): void {
    this.cancel();
    [this.lines, this.question] = [null, ''];
  }
}
