// What the card says during a puzzle: the goal and the changes left, or else the verdict.
import { formatArea } from '../../../analysis/puzzle/changes';
import { describeGoal } from '../../../analysis/puzzle/wording';
import { formatCount } from '../../../core/numbers';
import { builtInPuzzles } from '../../../operations/puzzles';
import type { Hint } from '../../../render/text/borders';
import { LEAVE_LESSON_KEY } from '../../commands/learn';
import { HINT_KEY, PUZZLE_KEY } from '../../commands/puzzles';
import type { Controller } from '../../controller/controller';
import type { Attempt } from '../../world/attempt';
import type { Card, Paragraph } from './card';

function paragraphsOf({ puzzle, changesLeft, verdict }: Attempt, showsHint: boolean): Paragraph[] {
  const { about, hint, goal, area, maxChanges } = puzzle;
  if (verdict?.isSolved) return [{ text: 'Solved!', colour: 'good' }, { text: verdict.reason }];
  const help: Paragraph | undefined =
    showsHint && hint ? { text: `Hint: ${hint}`, colour: 'key' } : undefined;
  const goalLine: Paragraph = { text: `Goal: ${describeGoal(goal)}`, colour: 'muted' };
  if (verdict) return [{ text: `Not yet. ${verdict.reason}`, colour: 'error' }, help ?? goalLine];
  const where = area ? `in the shade (${formatArea(area)})` : 'anywhere';
  return [
    help ?? { text: about },
    goalLine,
    { text: `${changesLeft} of ${formatCount(maxChanges, 'change')} left, ${where}` },
  ];
}

function keysOf({ verdict }: Attempt, { frame, playback, puzzles }: Controller): Hint[] {
  if (playback.isRunning)
    return [
      ['Space', 'pause'],
      ['+', 'faster'],
      ['R', 'back to the drawing'],
    ];
  if (verdict?.isSolved)
    return [
      ['Enter', puzzles.number && puzzles.next ? 'next puzzle' : 'all puzzles'],
      ['g', 'watch on'],
    ];
  if (verdict) return [['Enter', 'back to the drawing']];
  if (frame.generation > 0n)
    return [
      ['g', 'run on'],
      ['R', 'back to the drawing'],
    ];
  return [
    ['Space', 'change a cell'],
    ['g', 'run it'],
    ['X', 'start again'],
  ];
}

export function puzzleCard(controller: Controller): Card | undefined {
  const { frame, puzzles } = controller;
  const { attempt } = frame;
  if (!attempt) return undefined;
  const { title, hint } = attempt.puzzle;
  const place = puzzles.number ? ` ${puzzles.number}/${builtInPuzzles().length}` : '';
  const offersHint = hint && !attempt.verdict?.isSolved;
  const hintKey: Hint[] = offersHint ? [[HINT_KEY, puzzles.showsHint ? 'hide hint' : 'hint']] : [];
  return {
    title: `Puzzle${place} · ${title}`,
    paragraphs: paragraphsOf(attempt, puzzles.showsHint),
    keys: keysOf(attempt, controller),
    footnote: [...hintKey, [PUZZLE_KEY, 'puzzles'], [LEAVE_LESSON_KEY, 'leave']],
  };
}
