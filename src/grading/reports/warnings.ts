// Warnings on a pass. Each says that the run was too weak a test, and so asks the teacher to run
// the program again in another way. For trials, see ../trials.ts.
import { DEAD, WRAP } from '../../core/board';
import { formatCount } from '../../core/numbers';
import { isEmpty, sameGrid } from '../grid';
import { withMistakes } from '../mistakes/diagnosis';
import { mistakesFor } from '../mistakes/mistakes';
import { correctProgram } from '../mistakes/program';
import { firstWrongStep } from '../mistakes/steps';
import type { CheckOptions } from '../options';
import { stepCountOf, type Trial } from '../trials';

export function warningsOn(trial: Trial, options: CheckOptions): string[] {
  const { run, interpretation } = trial;
  const { steps = 0, start, size } = options;
  const warnings = [
    weakStart(trial) ?? (options.edges ? untestedEdges(trial) : undefined),
    run.spans?.some((span) => span > 1) &&
      'Not every generation was printed, so those in between were not checked.',
    stepCountOf(trial) < steps &&
      `There are ${formatCount(steps, 'grid')} for ${formatCount(steps, 'step')}: either the start was not printed, or the last step is missing. Give --start to settle it.`,
    interpretation.hasEmptyFrame &&
      !(start ?? size) &&
      'The outer ring is always empty, and was taken for a frame. If it is part of the board, it was never computed; give --size to have that checked.',
  ];
  return warnings.filter((warning) => typeof warning === 'string');
}

function weakStart({ run: { grids, spans } }: Trial): string | undefined {
  if (grids.every(isEmpty)) return 'No cell is ever alive, so nothing was put to the test.';
  if (grids.slice(1).every(isEmpty))
    return 'Every cell dies at once, so no birth or survival was put to the test.';
  if (grids.every((grid, at) => at === 0 || spans?.[at] === 0 || sameGrid(grid, grids[at - 1])))
    return 'Nothing ever changes, so a program that does nothing would pass too.';
}

function untestedEdges({ run, correct }: Trial): string | undefined {
  const { rule, edges, grids } = run;
  const other = correctProgram(rule, edges?.kind === 'dead' ? WRAP : DEAD, correct.moveOrder);
  if (!firstWrongStep(other, run))
    return 'The edges were never put to the test: it would pass whether they wrap or not.';
  const skipping = mistakesFor(rule, edges, grids[0]).find(
    (one) => one.kind === 'skips-border' && !firstWrongStep(withMistakes(correct, [one]), run),
  );
  return skipping && `Not every edge was put to the test: ${skipping.description} would pass too.`;
}
