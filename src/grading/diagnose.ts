// The last stage of checking (see check.ts): finds the wrong step, and names the mistake behind it.
//
// A suspect is a trial (trials.ts) with a grid that does not follow. The text may have been misread,
// so a suspect is blamed only if a known mistake reproduces all of its grids, or if one of its steps
// is clearly wrong and the way in which it was read can be trusted.
//
// A "reading" is an interpretation: one way to read the text as grids (transcripts/interpretations.ts).
// Interpretations with the same `gridAt` function have the same grids. Farmers are the wanderers, or
// moving species, of Livestock, and `--reading` names the order of their moves (mistakes/wanderers.ts).
import { WRAP } from '../core/board';
import { CHECK } from '../core/check-constants';
import { formatCount } from '../core/numbers';
import { hasWanderers } from '../core/rule';
import { offsetOf, sameSize } from './grid';
import { diagnose, lookalikesOf, type Suspect } from './mistakes/diagnosis';
import { correctProgram, type Program } from './mistakes/program';
import { agreementOf, compare, firstWrongStep, generationAt } from './mistakes/steps';
import { mayFitUnknownOrder } from './mistakes/unknown-order';
import { MOVE_ORDERS } from './mistakes/wanderers';
import type { CheckOptions } from './options';
import { stepCountOf, type Trial } from './trials';
import type { Fault, Verdict } from './verdict';

interface SuspectTrial extends Trial, Suspect {
  /** How well its grids agree with a right program's; see `agreementOf`. */
  readonly agreement: number;
}

export const earlyStop = (shown: number, { steps = 0 }: CheckOptions): Fault['mistakes'][0] => ({
  kind: 'stops-early',
  description: `stopping after ${shown} of ${formatCount(steps, 'step')}`,
});

/** Whether every problem is of one of these kinds. With no kinds, whether there are no problems. */
const hasOnly = ({ problems }: Trial, ...relations: string[]): boolean =>
  problems.every(({ relation }) => relations.includes(relation));

export function wrongStepVerdict(
  trials: readonly Trial[],
  options: CheckOptions,
): Verdict | undefined {
  const suspects = suspectsAmong(trials, options);
  const [best] = suspects;
  if (!best) return undefined;
  const option = optionThatPasses(best, options);
  if (option) return blame(best, [], options, `Every step would be right with ${option}.`);
  // The order of the farmers' moves cannot matter while the other cells are unlike the right ones.
  const distinct = suspects
    .filter((one) => !isNoise(one))
    .filter(
      ({ correct, agreement }) =>
        correct.moveOrder === best.correct.moveOrder || agreement >= CHECK.relatedAgreement,
    );
  // Pairs of mistakes are flexible enough to fit a misreading, so only one reading is given them.
  const likeliest = suspects.filter(
    (one) =>
      one.interpretation.gridAt === best.interpretation.gridAt &&
      one.correct.moveOrder === best.correct.moveOrder &&
      !isNoise(one),
  );
  const diagnosis = diagnose(distinct.slice(0, CHECK.suspectsDiagnosed), likeliest);
  if (diagnosis) return blame(diagnosis.suspect, diagnosis.mistakes, options);

  const wrong = best.problems.find(({ relation }) => relation === 'wrong');
  const mayBeRight = trials.some(
    (one) =>
      stepCountOf(one) > 0 &&
      hasOnly(one, 'unclear', 'undecided') &&
      (!isConvincing(best) || one.interpretation.gridAt === best.interpretation.gridAt),
  );
  if (!wrong || mayBeRight) return undefined;
  if (!options.reading && mayFitUnknownOrder(best.correct, best.run)) return undefined;
  const usesOtherStart =
    !!options.start && best.problems.length === 1 && wrong.index === 1 && best.run.grids.length > 2;
  const remark = 'Your grids follow from one another, but not from the start that was given.';
  const suspect = { ...best, step: wrong.index };
  if (usesOtherStart) return blame(suspect, [], options, remark);
  return isTrusted(suspect) ? blame(suspect, [], options) : undefined;
}

const isConvincing = ({ agreement }: SuspectTrial): boolean =>
  agreement >= CHECK.convincingAgreement;

/**
 * Whether the grids are no closer to the right ones than random cells would be. Such suspects are
 * skipped under a rule with wanderers, where diagnosis is slow. Only on a large grid is agreement
 * exact enough to tell random cells from grave mistakes.
 */
const isNoise = ({ run, agreement }: SuspectTrial): boolean =>
  hasWanderers(run.rule) &&
  run.grids[0].states.length > CHECK.cellsForLeads &&
  Math.abs(agreement) < CHECK.noiseAgreement;

/**
 * Lists the suspects, likeliest first. Interpretations that agree convincingly with a right program
 * come before the rest, and otherwise keep their order, which is that of the fewest guesses.
 */
function suspectsAmong(trials: readonly Trial[], { size }: CheckOptions): SuspectTrial[] {
  const hasRightPart = trials.some((one) => hasOnly(one) && stepCountOf(one) > 0);
  const single = trials.find((one) => stepCountOf(one) === 0)?.interpretation;
  const groups = new Map<unknown, SuspectTrial[]>();
  for (const trial of trials) {
    const { interpretation, problems, run } = trial;
    if (problems.length === 0 || !hasOnly(trial, 'wrong', 'unclear', 'undecided')) continue;
    if (size && run.edges && !sameSize(run.grids[0], size)) continue;
    // If a part of the text is right, only a whole reading without guesses may overrule it.
    if (hasRightPart && (interpretation.isPartial || interpretation.guesses.length > 0)) continue;
    // If the output is only the given start, reading it with swapped symbols would fake a step.
    if (interpretation.blocks === single?.blocks) continue;
    // Cutting a single grid into a few pieces would fake steps too, and some mistake would fit them.
    if (single && interpretation.guesses.includes('size') && !showsTwoSteps(trial)) continue;
    // Rules that give the symbols the same states are rivals within one way of reading the text.
    const group = groups.get(interpretation.gridAt) ?? [];
    groups.set(interpretation.gridAt, [...group, toSuspect(trial, group)]);
  }
  return [...groups.values()]
    .map((group) => group.sort((a, b) => b.agreement - a.agreement || b.step - a.step))
    .sort(([a], [b]) => Number(isConvincing(b)) - Number(isConvincing(a)))
    .flat();
}

/** Tests whether there are three grids, and each of the first three shows some pattern. */
const showsTwoSteps = ({ run: { grids } }: Trial): boolean =>
  grids.length > 2 && grids.slice(0, 3).every(({ states }) => states.some((s) => s !== states[0]));

function toSuspect(trial: Trial, others: readonly SuspectTrial[]): SuspectTrial {
  const { run, correct, problems } = trial;
  const step = problems[0].index;
  // Agreement leaves out the farmers' moves, so it is the same under every order of them.
  const twin = others.find(
    (one) =>
      one.run.rule === run.rule &&
      one.run.edges === run.edges &&
      one.correct.moveOrder !== correct.moveOrder,
  );
  if (twin) return { ...trial, step, cell: twin.cell, agreement: twin.agreement };
  const unmoving: Program = { ...correct, moveFault: 'still' };
  const comparisons = [...run.grids.keys()]
    .filter((index) => index > 0 && run.spans?.[index] !== 0)
    .slice(0, CHECK.stepsCompared)
    .map((index) => compare(unmoving, run, index));
  const [cell = 0] = compare(unmoving, run, step).wrong;
  return { ...trial, step, cell, agreement: agreementOf(comparisons, run.rule) };
}

/** Finds a setting that the user ruled out, and under which every step is right. */
function optionThatPasses({ run, correct }: Trial, options: CheckOptions): string | undefined {
  const fits = (program: Program): boolean => !firstWrongStep(program, run);
  const moveOrder =
    options.reading && MOVE_ORDERS.find((one) => fits({ ...correct, moveOrder: one }));
  if (moveOrder) return `--reading ${moveOrder}`;
  if (options.edges?.kind === 'dead' && fits(correctProgram(run.rule, WRAP, correct.moveOrder)))
    return '--edges wrap';
}

/** A guess is trusted only where the grids agree convincingly with a right program's. */
function isTrusted(suspect: SuspectTrial): boolean {
  const { guesses } = suspect.interpretation;
  if (guesses.length === 0) return true;
  return isConvincing(suspect) && (!guesses.includes('size') || isWrongInside(suspect));
}

/** Tests for wrong cells well inside the grid. Misreading the size would spoil only the edges. */
function isWrongInside({ correct, run, step }: SuspectTrial): boolean {
  const { wrong, found } = compare(correct, run, step);
  const isInside = (n: number, length: number): boolean => n > 1 && n < length - 2;
  return wrong
    .map((cell) => offsetOf(found, cell))
    .some(({ x, y }) => isInside(x, found.width) && isInside(y, found.height));
}

function blame(
  suspect: SuspectTrial,
  found: Fault['mistakes'],
  options: CheckOptions,
  remark?: string,
): Verdict {
  const { run, correct, step } = suspect;
  const shown = stepCountOf(suspect);
  const isShort = shown < (options.steps ?? 0) - (options.start ? 0 : 1);
  const early = isShort ? [earlyStop(shown, options)] : [];
  const fault = {
    step: generationAt(run, step),
    comparison: compare(correct, run, step),
    mistakes: found.length > 0 ? [...found, ...early] : found,
    remark,
    lookalikes: found.length > 0 || remark ? lookalikesOf(suspect, found) : [],
  };
  const warnings =
    found.length > 0 ? [] : early.map(({ description }) => `Another mistake is ${description}.`);
  return { trial: suspect, edges: [run.edges], fault, warnings };
}
