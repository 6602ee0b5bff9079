// What a puzzle is: a world, a limit on how it may be changed, and a goal that the changed world must
// reach when it runs. The cells that the player starts the run with are called the drawing.
import type { Point, Rect } from '../../core/geometry';
import type { Scene } from '../../core/pattern';
import type { Goal } from './goal';

/** What the player is told. It is plain data, so that it can be sent to another thread. */
export interface PuzzleBrief {
  /** What opens the puzzle: a built-in one's name, or the full path of a file. */
  readonly source: string;
  readonly title: string;
  readonly about: string;
  readonly hint?: string;
  readonly maxChanges: number;
  /** Where the changes may go. Without it, they may go anywhere. */
  readonly area?: Rect;
  readonly goal: Goal;
}

export interface CellChange {
  readonly at: Point;
  readonly state: number;
}

export interface Puzzle extends PuzzleBrief {
  readonly scene: Scene;
  readonly solution?: readonly CellChange[];
}
