// When no trial passes, the failed ones become suspects. This file ranks them by how likely each is
// to be the true interpretation of the transcript, and decides whether it can be trusted.
//
// A trial (trials.ts) pairs one interpretation of the text with a kind of edge and a move order
// (mistakes/wanderers.ts). An interpretation's `cost` (transcripts/interpretations.ts) is 0 for the
// conventional way to read the text, and higher for less likely ways.
import type { Suspect } from './mistakes/diagnosis';
import { compare, firstWrongStep } from './mistakes/steps';
import { MOVE_ORDERS } from './mistakes/wanderers';
import type { Trial } from './trials';

export interface RankedSuspect extends Trial, Suspect {
  /** 1 if a correct program gives the same cells, and about 0 if they agree only by chance. */
  readonly agreement: number;
}

/** Agreement is measured on only the first few steps, to save time. */
const STEPS_COMPARED = 3;
/** The agreement that it takes to make up for one unit of an interpretation's cost. */
const AGREEMENT_PER_COST = 0.1;
/**
 * A misreading of the text rarely reaches this agreement, so an interpretation that does is
 * trusted.
 */
const CONVINCING_AGREEMENT = 0.6;
/** Beside a convincing suspect, only those within this much agreement of it are diagnosed. */
const CLOSE_AGREEMENT = 0.4;
/** Other move orders than the standard one are ranked for only this many of the best trials. */
const TRIALS_WITH_EVERY_MOVE_ORDER = 3;
/** Diagnosis simulates every known mistake on each suspect, so their number is limited. */
const MAX_SUSPECTS = 30;

/** Sorts failed trials by plausibility, with the most plausible first. */
export function rankSuspects(trials: readonly Trial[]): RankedSuspect[] {
  const score = (one: RankedSuspect): number =>
    one.agreement -
    AGREEMENT_PER_COST * (one.interpretation.cost + Number(!hasStandardOrder(one)) / 2);
  const rank = (subset: readonly Trial[]): RankedSuspect[] =>
    subset.map(toSuspect).sort((a, b) => score(b) - score(a) || b.step - a.step);
  // Move orders differ little, so the standard one is enough to compare interpretations.
  const standard = rank(trials.filter(hasStandardOrder));
  const best = standard
    .slice(0, TRIALS_WITH_EVERY_MOVE_ORDER)
    .map(({ interpretation }) => interpretation);
  const others = trials.filter(
    (one) => !hasStandardOrder(one) && (standard.length === 0 || best.includes(one.interpretation)),
  );
  return [...standard, ...rank(others)].sort((a, b) => score(b) - score(a));
}

function toSuspect(trial: Trial): RankedSuspect {
  const step = firstWrongStep(trial.correct, trial.run);
  const [cell] = compare(trial.correct, trial.run, step).wrong;
  return { ...trial, step, cell, agreement: agreementOf(trial) };
}

const hasStandardOrder = ({ correct }: Trial): boolean => correct.moveOrder === MOVE_ORDERS[0];

export const isBeyondDoubt = (suspect: RankedSuspect): boolean =>
  isConvincing(suspect) && suspect.interpretation.guesses.length === 0;

const isConvincing = ({ agreement }: RankedSuspect): boolean => agreement >= CONVINCING_AGREEMENT;

/**
 * Selects the suspects to diagnose. A severe mistake leaves no resemblance to the correct grids, so
 * unless the best suspect is convincing, the simplest ones are included whatever their
 * agreement.
 */
export function suspectsToDiagnose(suspects: readonly RankedSuspect[]): RankedSuspect[] {
  const [best] = suspects;
  if (isConvincing(best)) {
    const isClose = ({ agreement }: RankedSuspect): boolean =>
      agreement > best.agreement - CLOSE_AGREEMENT;
    const close = suspects.filter(
      (one) => isClose(one) || one.interpretation === best.interpretation,
    );
    return simplestFirst(close).slice(0, MAX_SUSPECTS);
  }
  return [
    ...new Set([
      ...simplestFirst(suspects).slice(0, MAX_SUSPECTS),
      ...suspects.slice(0, MAX_SUSPECTS),
    ]),
  ];
}

const simplestFirst = (suspects: readonly RankedSuspect[]): RankedSuspect[] =>
  suspects.toSorted(
    (a, b) => a.interpretation.cost - b.interpretation.cost || a.notes.length - b.notes.length,
  );

/**
 * Selects the few suspects for the more flexible diagnoses: up to two trials of the simplest
 * interpretation and, if that involves any guess, up to two of the best-ranked one.
 */
export function likeliestSuspects(suspects: readonly RankedSuspect[]): RankedSuspect[] {
  const [simplest] = suspectsToDiagnose(suspects);
  const isConventional = simplest.interpretation.cost === 0;
  const chosen = new Set(
    [simplest, isConventional ? simplest : suspects[0]].map((one) => one.interpretation),
  );
  return [...chosen].flatMap((one) =>
    suspects.filter(({ interpretation }) => interpretation === one).slice(0, 2),
  );
}

/**
 * Measures Cohen's kappa (agreement beyond chance) between the printed grids and the correct ones.
 */
function agreementOf({ run, correct }: Trial): number {
  const [expected, seen] = [0, 1].map(() => run.rule.states.map(() => 0));
  let cells = 0;
  let wrong = 0;
  for (let step = 1; step <= Math.min(STEPS_COMPARED, run.grids.length - 1); step++) {
    const comparison = compare(correct, run, step);
    for (const state of comparison.correct.states) expected[state]++;
    for (const state of comparison.found.states) seen[state]++;
    cells += comparison.found.states.length;
    wrong += comparison.wrong.length;
  }
  const byChance =
    expected.reduce((sum, count, state) => sum + count * seen[state], 0) / cells ** 2;
  return wrong === 0 ? 1 : 1 - wrong / cells / (1 - byChance);
}

/** Lists the options that would confirm how to read the grids. It is empty if there is no doubt. */
export function optionsToResolveDoubt(suspect: RankedSuspect): string[] {
  const { guesses } = suspect.interpretation;
  return [
    ...(guesses.includes('symbols') && !isConvincing(suspect) ? ['--alive and --dead'] : []),
    ...(guesses.includes('size') && !(isConvincing(suspect) && isWrongInside(suspect))
      ? ['--size']
      : []),
  ];
}

/** Tests for wrong cells well inside the grid. Misreading the size would spoil only the edges. */
function isWrongInside({ correct, run, step }: RankedSuspect): boolean {
  const { wrong, found } = compare(correct, run, step);
  const isInside = (n: number, length: number): boolean => n > 1 && n < length - 2;
  return wrong.some(
    (cell) =>
      isInside(cell % found.width, found.width) &&
      isInside(Math.floor(cell / found.width), found.height),
  );
}
