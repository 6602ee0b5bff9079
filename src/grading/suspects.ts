// When no interpretation is right: which are worth a diagnosis, and whether any can be trusted.
import type { Suspect } from './mistakes/diagnosis';
import { compare, firstMisfit } from './mistakes/steps';
import { MOVE_ORDERS } from './mistakes/wanderers';
import type { Trial } from './transcripts/trials';

export interface Ranked extends Trial, Suspect {
  /** 1 if a right program gives the same cells, and about 0 if it does no better than chance. */
  readonly agreement: number;
}

const STEPS_COMPARED = 3;
/** How much agreement makes up for one unit of an interpretation's cost. */
const WORTH_OF_COST = 0.1;
/** With this much, a guessed interpretation is hardly a wrong one. */
const CONVINCING_AGREEMENT = 0.6;
const CLOSE_AGREEMENT = 0.4;
const BEST_WITH_EVERY_READING = 3;
const MAX_SUSPECTS = 30;

/** The likeliest first. */
export function ranked(trials: readonly Trial[]): Ranked[] {
  const score = (one: Ranked): number =>
    one.agreement - WORTH_OF_COST * (one.interpretation.cost + Number(!isUsualReading(one)) / 2);
  const rank = (some: readonly Trial[]): Ranked[] =>
    some.map(measured).sort((a, b) => score(b) - score(a) || b.step - a.step);
  // The readings of the moves differ little, so one of them is enough to compare interpretations by.
  const usual = rank(trials.filter(isUsualReading));
  const best = usual.slice(0, BEST_WITH_EVERY_READING).map(({ interpretation }) => interpretation);
  const others = trials.filter(
    (one) => !isUsualReading(one) && (usual.length === 0 || best.includes(one.interpretation)),
  );
  return [...usual, ...rank(others)].sort((a, b) => score(b) - score(a));
}

function measured(trial: Trial): Ranked {
  const step = firstMisfit(trial.right, trial.run);
  const [cell] = compare(trial.right, trial.run, step).wrong;
  return { ...trial, step, cell, agreement: agreementOf(trial) };
}

const isUsualReading = ({ right }: Trial): boolean => right.reading === MOVE_ORDERS[0];

export const isBeyondDoubt = (suspect: Ranked): boolean =>
  isConvincing(suspect) && suspect.interpretation.guesses.length === 0;

const isConvincing = ({ agreement }: Ranked): boolean => agreement >= CONVINCING_AGREEMENT;

/** A grave mistake leaves no likeness to the right grids; then any interpretation may be the one. */
export function worthDiagnosing(suspects: readonly Ranked[]): Ranked[] {
  const [best] = suspects;
  if (isConvincing(best)) {
    const isClose = ({ agreement }: Ranked): boolean =>
      agreement > best.agreement - CLOSE_AGREEMENT;
    const close = suspects.filter(
      (one) => isClose(one) || one.interpretation === best.interpretation,
    );
    return plainestFirst(close).slice(0, MAX_SUSPECTS);
  }
  return [
    ...new Set([
      ...plainestFirst(suspects).slice(0, MAX_SUSPECTS),
      ...suspects.slice(0, MAX_SUSPECTS),
    ]),
  ];
}

const plainestFirst = (suspects: readonly Ranked[]): Ranked[] =>
  suspects.toSorted(
    (a, b) => a.interpretation.cost - b.interpretation.cost || a.notes.length - b.notes.length,
  );

/** The plainest interpretation that is worth a diagnosis and the best, each within two kinds of edges. */
export function likeliestOf(suspects: readonly Ranked[]): Ranked[] {
  const [plainest] = worthDiagnosing(suspects);
  const isCustomary = plainest.interpretation.cost === 0;
  const chosen = new Set(
    [plainest, isCustomary ? plainest : suspects[0]].map((one) => one.interpretation),
  );
  return [...chosen].flatMap((one) =>
    suspects.filter(({ interpretation }) => interpretation === one).slice(0, 2),
  );
}

/** Cohen's kappa, between the grids that were found and those of a right program. */
function agreementOf({ run, right }: Trial): number {
  const [expected, seen] = [0, 1].map(() => run.rule.states.map(() => 0));
  let [cells, wrong] = [0, 0];
  for (let step = 1; step <= Math.min(STEPS_COMPARED, run.grids.length - 1); step++) {
    const comparison = compare(right, run, step);
    for (const state of comparison.right.states) expected[state]++;
    for (const state of comparison.found.states) seen[state]++;
    cells += comparison.found.states.length;
    wrong += comparison.wrong.length;
  }
  const byChance =
    expected.reduce((sum, count, state) => sum + count * seen[state], 0) / cells ** 2;
  return wrong === 0 ? 1 : 1 - wrong / cells / (1 - byChance);
}

/** The options that would settle how the grids are to be read, if that is in doubt. */
export function doubtsAbout(suspect: Ranked): string[] {
  const { guesses } = suspect.interpretation;
  return [
    ...(guesses.includes('symbols') && !isConvincing(suspect) ? ['--alive and --dead'] : []),
    ...(guesses.includes('size') && !(isConvincing(suspect) && isWrongInside(suspect))
      ? ['--size']
      : []),
  ];
}

/** A mistaken size would spoil only the cells along the edges. */
function isWrongInside({ right, run, step }: Ranked): boolean {
  const { wrong, found } = compare(right, run, step);
  const isInside = (n: number, length: number): boolean => n > 1 && n < length - 2;
  return wrong.some(
    (cell) =>
      isInside(cell % found.width, found.width) &&
      isInside(Math.floor(cell / found.width), found.height),
  );
}
