import { drawFootnote, drawFrame, type Hint, hintSpans } from '../../../render/text/borders';
import type { DisplayStyle } from '../../../render/text/display-style';
import { PLAIN, type Surface, wrapped } from '../../../render/text/surface';
import { TOUR_KEY } from '../../commands/learn';
import type { Controller } from '../../controller/controller';
import type { Frame } from '../../world/frame';
import { type Lesson, LESSONS } from './lessons';
import type { Stage } from './stages';

const WIDEST_TEXT = 72;
export const TOUR_HEIGHT = 8;

/** The text shown instead of a lesson whose stage is no longer on the board. */
const detour = ({ name }: Stage): Pick<Lesson, 'text' | 'keys'> => ({
  text: `Nothing wrong with trying things! This step needs ${name}.`,
  keys: [[TOUR_KEY, 'set it up']],
});

/**
 * The guided tour. It watches the user work on the real board, and advances when a lesson is
 * complete.
 */
export class Tour {
  private index = -1;
  /** The frame in which the lesson began, or null until its stage is ready. */
  private start: Frame | null = null;
  private hasShown = false;
  /** The stage that the lesson needs, if the board holds something else. */
  private missing?: Stage;

  constructor(private readonly controller: Controller) {}

  get isOn(): boolean {
    return !!this.lesson;
  }

  private get lesson(): Lesson | undefined {
    return LESSONS[this.index];
  }

  /**
   * Handles the tour key, which starts the tour, restores the stage, performs the lesson or skips
   * it.
   */
  proceed(): void {
    const { lesson, missing } = this;
    if (missing) return this.controller.track(missing.setUp(this.controller));
    if (!lesson?.show || this.hasShown) return this.turnTo(lesson ? this.index + 1 : 0);
    this.hasShown = true;
    this.controller.attempt(() => lesson.show?.(this.controller));
  }

  /**
   * Handles Esc, which ends the tour unless there is something else to cancel. Returns whether it
   * ended.
   */
  leave(): boolean {
    const { controller } = this;
    const { progress, frame, cursor } = controller;
    const isBusy =
      progress || frame.isCarrying || cursor.selection || controller.isOn('explanation');
    if (!this.lesson || isBusy) return false;
    this.turnTo(-1);
    return true;
  }

  /** Checks the lesson's progress. Call it whenever anything may have changed. */
  notice(): void {
    const { controller, lesson } = this;
    if (!lesson || controller.world.answeringSince !== null) return;
    this.missing = lesson.stage?.holds(controller) === false ? lesson.stage : undefined;
    if (this.missing) {
      [this.start, this.hasShown] = [null, false];
      return;
    }
    // After a rewind or in a new world, progress is counted from the earlier generation.
    if (!this.start || controller.frame.generation < this.start.generation)
      this.start = controller.frame;
    if (lesson.isDone?.(controller, this.start)) this.turnTo(this.index + 1);
  }

  draw(surface: Surface, look: DisplayStyle): void {
    const { lesson, index } = this;
    if (!lesson) return;
    const title = `Tour ${index + 1}/${LESSONS.length} · ${lesson.title}`;
    const room = drawFrame(surface, look, title, true).inset(1, 0);
    const { text, keys } = this.missing ? detour(this.missing) : lesson;
    const lines = wrapped(text, Math.min(WIDEST_TEXT, room.width));
    const top = Math.max(0, (room.height - lines.length - 2) >> 1);
    const keysRow = Math.min(top + lines.length + 1, room.height - 1);
    lines.slice(0, keysRow).forEach((line, y) => room.write(0, top + y, [line, PLAIN]));
    room.write(0, keysRow, ...hintSpans(keys, look));
    const next: Hint = [TOUR_KEY, lesson.show && !this.hasShown ? 'do it for me' : 'next'];
    const leave: Hint = ['Esc', lesson.isDone ? 'leave' : 'close'];
    const hints = lesson.isDone && !this.missing ? [next, leave] : [leave];
    drawFootnote(surface, ...hintSpans(hints, look));
  }

  private turnTo(index: number): void {
    [this.index, this.start, this.hasShown, this.missing] = [index, null, false, undefined];
    this.controller.attempt(() => this.lesson?.prepare?.(this.controller));
  }
}
