import type { Hint } from '../../../render/text/borders';
import { LEAVE_LESSON_KEY, TOUR_KEY } from '../../commands/learn';
import type { Controller } from '../../controller/controller';
import type { Frame } from '../../world/frame';
import type { Card } from '../widgets/card';
import { type Lesson, LESSONS } from './lessons';
import type { Stage } from './stages';

/** The text shown instead of a lesson whose stage is no longer on the board. */
const missingStageText = ({ name }: Stage): Pick<Lesson, 'text' | 'keys'> => ({
  text: `Nothing wrong with trying things! This step needs ${name}.`,
  keys: [[TOUR_KEY, 'set it up']],
});

/**
 * The guided tour. It watches the user work on the real board, and advances when a lesson is
 * complete. A lesson's stage is the state of the board that it needs (see stages.ts).
 */
export class Tour {
  private index = -1;
  /** The frame in which the lesson began, or null until its stage is ready. */
  private start: Frame | null = null;
  /** Whether the tour has already performed this lesson's task for the user. */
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
    if (!lesson) this.controller.keptWorlds.beginDetour();
    if (!lesson?.show || this.hasShown) return this.goToLesson(lesson ? this.index + 1 : 0);
    this.hasShown = true;
    this.controller.attempt(() => lesson.show?.(this.controller));
  }

  /**
   * Handles Esc, which ends the tour unless there is something else to cancel. Returns whether it
   * ended.
   */
  leave(): boolean {
    const { controller } = this;
    const { progressText, frame, cursor } = controller;
    const isBusy =
      progressText || frame.isPasting || cursor.selection || controller.isOn('explanation');
    if (!this.lesson || isBusy) return false;
    this.goToLesson(-1);
    return true;
  }

  /** Checks the lesson's progress. Call it whenever anything may have changed. */
  checkProgress(): void {
    const { controller, lesson } = this;
    if (!lesson || controller.world.unansweredSince !== null) return;
    // The user has gone back to their own world or on to a puzzle, which the tour must leave alone.
    if (!controller.keptWorlds.isOwnWorldSetAside || controller.frame.attempt)
      return void (this.index = -1);
    this.missing = lesson.stage?.isOnBoard(controller) === false ? lesson.stage : undefined;
    if (this.missing) {
      this.start = null;
      this.hasShown = false;
      return;
    }
    // After a rewind or in a new world, progress is counted from the earlier generation.
    if (!this.start || controller.frame.generation < this.start.generation)
      this.start = controller.frame;
    if (lesson.isDone?.(controller, this.start)) this.goToLesson(this.index + 1);
  }

  get card(): Card | undefined {
    const { lesson, index } = this;
    if (!lesson) return undefined;
    const title = `Tour ${index + 1}/${LESSONS.length} · ${lesson.title}`;
    const { text, keys } = this.missing ? missingStageText(this.missing) : lesson;
    const next: Hint = [TOUR_KEY, lesson.show && !this.hasShown ? 'do it for me' : 'next'];
    const leave: Hint = ['Esc', lesson.isDone ? 'leave' : 'stay here'];
    const footnote = lesson.isDone && !this.missing ? [next, leave] : [leave];
    return { title, paragraphs: [{ text }], keys, footnote };
  }

  private goToLesson(index: number): void {
    this.index = index;
    this.start = null;
    this.hasShown = false;
    this.missing = undefined;
    const { controller, lesson } = this;
    if (lesson) return controller.attempt(() => lesson.prepare?.(controller));
    controller.keptWorlds.endDetour();
    controller.showMessage(`${LEAVE_LESSON_KEY} returns to your own world`);
  }
}
