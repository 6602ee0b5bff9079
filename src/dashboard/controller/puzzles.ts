// Opens puzzles, and keeps track of the hint and of which ones are solved. The world's thread
// enforces a puzzle's limits and judges it (see ../world/attempt.ts).
import { centreOf } from '../../core/geometry';
import { type BuiltInPuzzle, builtInPuzzles } from '../../operations/puzzles';
import type { Frame } from '../world/frame';
import type { Controller } from './controller';
import { speedToCover } from './speed';

/** A run goes fast enough to reach a puzzle's last generation in about this long. */
const RUN_SECONDS = 8;

export class Puzzles {
  /** The sources of the puzzles that the user has solved. */
  solved = new Set<string>();
  showsHint = false;
  /** Called the first time that a puzzle is solved. */
  onSolved: (source: string) => void = () => {};

  constructor(private readonly controller: Controller) {}

  /** The first unsolved built-in puzzle after the present one, going round to the start. */
  get next(): BuiltInPuzzle | undefined {
    const unsolved = builtInPuzzles().filter(({ name }) => !this.solved.has(name));
    return unsolved.find(({ number }) => number > (this.number ?? 0)) ?? unsolved[0];
  }

  /** The present puzzle's number, if it is a built-in one. */
  get number(): number | undefined {
    const source = this.controller.frame.attempt?.puzzle.source;
    return source ? builtInPuzzles().find(({ name }) => name === source)?.number : undefined;
  }

  /** `source` is a built-in puzzle's name or number, or a file. */
  async open(source: string): Promise<void> {
    const { controller } = this;
    const { world, keptWorlds, playback, viewTracker, cursor, editor } = controller;
    const options = { label: 'Opening the puzzle' };
    // A puzzle that cannot be opened must leave everything as it is, so it is tried first.
    await world.request('checkPuzzle', source, options);
    playback.halt();
    keptWorlds.beginDetour();
    await world.request('openPuzzle', source, options).finally(() => keptWorlds.endDetour());
    const puzzle = controller.frame.attempt?.puzzle;
    if (!puzzle) return;
    if (controller.frame.isPasting) editor.cancelPaste();
    editor.chooseBrush(1);
    playback.setStride(1n);
    playback.setSpeed(speedToCover(puzzle.goal.generations, RUN_SECONDS));
    viewTracker.showNewWorld();
    if (puzzle.area) viewTracker.showWith(puzzle.area);
    if (puzzle.area) cursor.moveTo(centreOf(puzzle.area));
    this.showsHint = false;
  }

  onFrame({ attempt }: Frame): void {
    if (!attempt?.verdict?.isSolved || this.solved.has(attempt.puzzle.source)) return;
    const { source } = attempt.puzzle;
    this.solved.add(source);
    this.controller.attempt(() => this.onSolved(source));
  }
}
