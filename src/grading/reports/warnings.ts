// Warnings about what a passing transcript (the grids that a student's program printed) does not
// prove. Wanderers are species that move; ../mistakes/wanderers.ts lists their move orders.
import { DEAD, WRAP } from '../../core/board';
import { formatCount } from '../../core/numbers';
import { formatList } from '../../core/text';
import { isEmpty, sameGrid } from '../grid';
import { withMistakes } from '../mistakes/diagnosis';
import { type Mistake, mistakesFor } from '../mistakes/mistakes';
import { correctProgram } from '../mistakes/program';
import { firstWrongStep, fitsStep } from '../mistakes/steps';
import type { CheckOptions } from '../options';
import type { Trial } from '../trials';

/** Lists the ways in which a correct run was too weak a test to rule out known mistakes. */
export function weaknessesOf({ run, correct }: Trial): string[] {
  const { rule, edges, grids } = run;
  if (grids.every(isEmpty)) return ['No cell is ever alive, so nothing was put to the test.'];
  const warnings: string[] = [];
  if (grids.every((grid) => sameGrid(grid, grids[0])))
    warnings.push('Nothing ever changes, so a program that does nothing would pass too.');

  const other = edges?.kind === 'dead' ? WRAP : DEAD;
  const mistakes = mistakesFor(rule, edges, grids[0]);
  const wouldPassWith = (mistake: Mistake): boolean =>
    !firstWrongStep(withMistakes(correct, [mistake]), run);
  const skipping = mistakes.find((one) => one.kind === 'skips-border' && wouldPassWith(one));
  if (edges && !firstWrongStep(correctProgram(rule, other, correct.moveOrder), run))
    warnings.push('The edges were never put to the test: it would pass whether they wrap or not.');
  else if (skipping)
    warnings.push(`Not every edge was put to the test: ${skipping.description} would pass too.`);

  const unused = mistakes.flatMap((one) => (one.omits && wouldPassWith(one) ? [one.omits] : []));
  if (unused.length > 0)
    warnings.push(`Part of the rule never came into play: ${formatList(unused, 'and')}.`);
  return warnings;
}

/** Warns of steps that passed only because the search for legal wanderer moves gave up. */
export function undecidedSteps({ run, correct }: Trial): string[] {
  // The other move orders need no search, so their steps are always decided.
  if (correct.moveOrder !== 'into-emptied') return [];
  const steps: number[] = [];
  for (let step = 1; step < run.grids.length; step++) {
    let isUndecided = false;
    if (!fitsStep({ ...correct, onUndecided: () => (isUndecided = true) }, run, step)) break;
    if (isUndecided) steps.push(step);
  }
  if (steps.length === 0) return [];
  const others = steps.length > 1 ? ` and ${formatCount(steps.length - 1, 'later step')}` : '';
  return [
    `The moves in step ${steps[0]}${others} were left undecided: the board is too crowded to try every way of making them, so they got the benefit of the doubt.`,
  ];
}

/** Compares the number of steps in the transcript with the number that was asked for. */
export function compareStepCount(
  printed: number,
  { steps: asked, start }: CheckOptions,
): { stopsEarly: boolean; warnings: string[] } {
  if (asked === undefined || printed === asked) return { stopsEarly: false, warnings: [] };
  const wanted = formatCount(asked, 'step');
  if (printed > asked)
    return {
      stopsEarly: false,
      warnings: [`There are ${formatCount(printed, 'step')}, for ${wanted} asked for.`],
    };
  if (start || printed < asked - 1) return { stopsEarly: true, warnings: [] };
  const warning = `There are ${formatCount(asked, 'grid')} for ${wanted}: either the start was not printed, or the last step is missing. Give --start to settle it.`;
  return { stopsEarly: false, warnings: [warning] };
}
