// Checks a transcript: the text printed by someone's own Life program, in any layout.
//
// The text can usually be read as grids in several ways, called interpretations (transcripts/).
// Each is compared with a correct program (passes.ts). If none passes, the most plausible ones
// (suspects.ts) are compared with programs that make known mistakes (mistakes/). If the text is too
// ambiguous to judge, it is refused, with the options that would resolve the ambiguity.
//
// A trial (trials.ts) pairs an interpretation with a kind of edge and a move order, and a suspect is
// a trial that failed. A partial interpretation leaves out some lines that look like rows.
import { WRAP } from '../core/board';
import { InputError } from '../core/errors';
import { MEGABYTE } from '../core/limits';
import { formatThousands } from '../core/numbers';
import { formatList } from '../core/text';
import { decodeFile } from '../formats/encoding';
import { transposed } from './grid';
import { diagnose, lookalikesOf } from './mistakes/diagnosis';
import { type Program, correctProgram } from './mistakes/program';
import { compare, firstWrongStep } from './mistakes/steps';
import { MOVE_ORDERS } from './mistakes/wanderers';
import type { CheckOptions } from './options';
import { verdictOnCorrectSteps, stepCountOf, earlyStopMistake, tryInterpretations } from './passes';
import { describeInterpretation } from './reports/report';
import { compareStepCount, undecidedSteps } from './reports/warnings';
import {
  optionsToResolveDoubt,
  isBeyondDoubt,
  likeliestSuspects,
  rankSuspects,
  type RankedSuspect,
  suspectsToDiagnose,
} from './suspects';
import { isPartial } from './transcripts/coverage';
import { type Interpretation, interpretationsOf } from './transcripts/interpretations';
import type { Fault, Verdict } from './verdict';

/** Only this much is checked, because a program in an endless loop may print without limit. */
export const MAX_TRANSCRIPT_BYTES = 16 * MEGABYTE;
const MAX_LINES = 250_000;

export function checkTranscript(bytes: Uint8Array, options: CheckOptions = {}): Verdict {
  const { text, warnings } = decodeAndTruncate(bytes);
  const verdict = judge(interpretationsOf(text, options), options);
  const { interpretation, warnings: trialWarnings } = verdict.trial;
  // If the text was truncated here, its incomplete last grid is not the program's fault.
  const readingWarnings = warnings.length > 0 ? warnings : interpretation.warnings;
  return {
    ...verdict,
    warnings: [
      ...readingWarnings,
      ...trialWarnings,
      ...undecidedSteps(verdict.trial),
      ...verdict.warnings,
    ],
  };
}

/** Decodes the transcript, and truncates it at the end of a line if it is too long. */
function decodeAndTruncate(bytes: Uint8Array): { text: string; warnings: string[] } {
  const whole = decodeFile(bytes);
  let end = 0;
  let lines = 0;
  for (; lines < MAX_LINES; lines++) {
    const next = whole.indexOf('\n', end) + 1;
    if (next === 0 || next > MAX_TRANSCRIPT_BYTES) break;
    end = next;
  }
  const isCut =
    Math.max(bytes.length, whole.length) > MAX_TRANSCRIPT_BYTES ||
    (lines === MAX_LINES && end < whole.length);
  if (!isCut) return { text: whole.toString(), warnings: [] };
  const warning = `The output is very long, as from an endless loop; only its first ${formatThousands(lines)} lines were checked.`;
  return { text: whole.toString('utf8', 0, end), warnings: [warning] };
}

/** Tries the possible outcomes in order: a pass, a known mistake, an unexplained wrong step. */
function judge(interpretations: readonly Interpretation[], options: CheckOptions): Verdict {
  const { pass, tooFewSteps, partial, singleGrid, failed, errors } = tryInterpretations(
    interpretations,
    options,
  );
  if (pass) return pass;
  if (tooFewSteps) return rejectIfRowsSkipped(tooFewSteps);
  const transposition = findTransposition(interpretations, options);
  if (transposition) return transposition;
  const suspects = rankSuspects(
    failed.filter(({ interpretation: other }) => {
      // If a partial interpretation is correct, only a complete one without guesses may overrule it.
      if (partial) return !isPartial(other) && other.guesses.length === 0;
      // If the output is only the given start, reading it with swapped symbols would fake a step.
      return !(options.start && other.blocks === singleGrid?.interpretation.blocks);
    }),
  );
  const verdict = suspects.length > 0 ? explainFailure(suspects, options) : null;
  if (verdict) return rejectIfRowsSkipped(verdict);
  if (partial && !suspects.some(isBeyondDoubt)) {
    throw new InputError(
      `cannot tell how to read the grids: ${describeInterpretation(partial)} are right, but other lines look like rows too; give --size to settle it`,
    );
  }

  // If the text can be read as a single grid, prefer that to a doubtful split into several.
  const trusted = suspects.find((one) => !singleGrid || optionsToResolveDoubt(one).length === 0);
  if (trusted) return rejectIfRowsSkipped(reportUnexplained(trusted, options));
  if (!singleGrid) throw errors[0] ?? new InputError('has no grid of cells that can be made out');
  const { width, height } = singleGrid.run.grids[0];
  // A single grid may mean that the program stopped early, unless it is tall enough to be several.
  if (options.steps && (suspects.length === 0 || height <= 2 * width)) {
    const verdict = verdictOnCorrectSteps(singleGrid, [singleGrid], options);
    if (verdict.fault) return rejectIfRowsSkipped(verdict);
  }
  throw new InputError(
    'has only one grid, so no step to check; put an empty line or a heading between grids, or give their --size',
  );
}

/**
 * Refuses to report a fault if rows were skipped, as they may be the steps that seem to be missing.
 */
function rejectIfRowsSkipped(verdict: Verdict): Verdict {
  const { interpretation } = verdict.trial;
  if (!interpretation.skipsRows) return verdict;
  throw new InputError(
    `cannot tell how to read the grids: beside ${describeInterpretation(interpretation)}, there are rows that make no whole grid; give --alive and --dead, or --size, to settle it`,
  );
}

/**
 * Detects a program that swaps rows and columns throughout. Most rules are symmetric under that
 * swap, so it shows only by comparison with the given start.
 */
function findTransposition(
  interpretations: readonly Interpretation[],
  options: CheckOptions,
): Verdict | null {
  if (!options.start) return null;
  const start = transposed(options.start);
  const { pass, tooFewSteps } = tryInterpretations(interpretations, { ...options, start });
  const trial = (pass ?? tooFewSteps)?.trial;
  const mistakes = [
    {
      kind: 'transposed',
      description: 'swapping rows and columns in reading or printing the grid',
    },
  ] as const;
  const fault = { step: 1, comparison: null, mistakes };
  return trial ? { trial, edges: [trial.run.edges], fault, warnings: [] } : null;
}

/** Looks for an option that would make every step correct, or else for a known mistake. */
function explainFailure(suspects: readonly RankedSuspect[], options: CheckOptions): Verdict | null {
  const { run, correct } = suspects[0];
  const fits = (program: Program): boolean => !firstWrongStep(program, run);
  // The `--reading` option names the move order (see mistakes/wanderers.ts).
  const moveOrder =
    options.reading && MOVE_ORDERS.find((one) => fits({ ...correct, moveOrder: one }));
  const wraps =
    options.edges?.kind === 'dead' && fits(correctProgram(run.rule, WRAP, correct.moveOrder));
  const option = moveOrder ? `--reading ${moveOrder}` : wraps && '--edges wrap';
  if (option)
    return failingVerdict(suspects[0], [], options, `Every step would be right with ${option}.`);
  const diagnosis = diagnose(suspectsToDiagnose(suspects), likeliestSuspects(suspects));
  return diagnosis && failingVerdict(diagnosis.suspect, diagnosis.mistakes, options);
}

/** Reports a wrong step that no known mistake explains, unless the text may have been misread. */
function reportUnexplained(suspect: RankedSuspect, options: CheckOptions): Verdict {
  const { start } = options;
  const { run, correct, interpretation } = suspect;
  const usesOtherStart =
    start === run.grids[0] &&
    stepCountOf(suspect) > 1 &&
    !firstWrongStep(correct, { ...run, grids: run.grids.slice(1) });
  const remark = 'Your grids follow from one another, but not from the start that was given.';
  const doubts = optionsToResolveDoubt(suspect);
  if (usesOtherStart || doubts.length === 0)
    return failingVerdict(suspect, [], options, usesOtherStart ? remark : undefined);
  throw new InputError(
    `cannot tell how to read the grids: as ${describeInterpretation(interpretation)}, step ${suspect.step} is wrong, and no usual mistake explains it; give ${formatList(doubts, 'and')} to settle it`,
  );
}

function failingVerdict(
  suspect: RankedSuspect,
  found: Fault['mistakes'],
  options: CheckOptions,
  remark?: string,
): Verdict {
  const { run, correct, step } = suspect;
  const { stopsEarly } = compareStepCount(stepCountOf(suspect), options);
  const early = earlyStopMistake(suspect, options);
  const mistakes = stopsEarly && found.length > 0 ? [...found, early] : found;
  const warnings =
    stopsEarly && found.length === 0 ? [`Another mistake is ${early.description}.`] : [];
  const isExplained = found.length > 0 || !!remark;
  const lookalikes = isExplained ? lookalikesOf(suspect, found) : [];
  const fault = { step, comparison: compare(correct, run, step), mistakes, remark, lookalikes };
  return { trial: suspect, edges: [run.edges], fault, warnings };
}
