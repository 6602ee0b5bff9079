// Checks what someone's own program printed. Every plausible interpretation of the text is tried,
// and the one under which the steps make sense is taken: as right, or as a known mistake.
import { WRAP } from '../core/board';
import { InputError } from '../core/errors';
import { MEGABYTE } from '../core/limits';
import { formatThousands } from '../core/numbers';
import { formatList } from '../core/text';
import { decodeFile } from '../formats/encoding';
import { transposed } from './grid';
import { diagnose, lookalikesOf } from './mistakes/diagnosis';
import { type Program, rightProgram } from './mistakes/program';
import { compare, firstMisfit } from './mistakes/steps';
import { MOVE_ORDERS } from './mistakes/wanderers';
import type { CheckOptions } from './options';
import { passed, stepsIn, stoppingEarly, tryEach } from './passes';
import { describeInterpretation } from './reports/report';
import { countSteps, undecidedSteps } from './reports/warnings';
import {
  doubtsAbout,
  isBeyondDoubt,
  likeliestOf,
  ranked,
  type Ranked,
  worthDiagnosing,
} from './suspects';
import { isPartial } from './transcripts/coverage';
import { type Interpretation, interpretationsOf } from './transcripts/interpretations';
import type { Fault, Verdict } from './verdict';

/** A program in an endless loop is judged by the start of its output. */
export const MAX_TRANSCRIPT_BYTES = 16 * MEGABYTE;
const MAX_LINES = 250_000;

export function checkTranscript(bytes: Uint8Array, options: CheckOptions = {}): Verdict {
  const { text, warnings } = startOf(bytes);
  const verdict = judge(interpretationsOf(text, options), options);
  const { interpretation, warnings: ofRun } = verdict.trial;
  // The grid at which the text was cut off is no fault of the program's.
  const ofReading = warnings.length > 0 ? warnings : interpretation.warnings;
  return {
    ...verdict,
    warnings: [...ofReading, ...ofRun, ...undecidedSteps(verdict.trial), ...verdict.warnings],
  };
}

function startOf(bytes: Uint8Array): { text: string; warnings: string[] } {
  const whole = decodeFile(bytes);
  let [end, lines] = [0, 0];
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

function judge(interpretations: readonly Interpretation[], options: CheckOptions): Verdict {
  const { pass, short, partial, lone, failed, faults } = tryEach(interpretations, options);
  if (pass) return pass;
  if (short) return unlessRowsAreUnread(short);
  const turned = transposedThroughout(interpretations, options);
  if (turned) return turned;
  const suspects = ranked(
    failed.filter(({ interpretation: other }) => {
      if (partial) return !isPartial(other) && other.guesses.length === 0;
      // With its symbols swapped, the start alone would look like a step.
      return !(options.start && other.blocks === lone?.interpretation.blocks);
    }),
  );
  const verdict = suspects.length > 0 ? explained(suspects, options) : null;
  if (verdict) return unlessRowsAreUnread(verdict);
  if (partial && !suspects.some(isBeyondDoubt)) {
    throw new InputError(
      `cannot tell how to read the grids: ${describeInterpretation(partial)} are right, but other lines look like rows too; give --size to settle it`,
    );
  }

  // Grids that were cut from one block on a guess count for less than the block itself.
  const trusted = suspects.find((one) => !lone || doubtsAbout(one).length === 0);
  if (trusted) return unlessRowsAreUnread(unexplained(trusted, options));
  if (!lone) throw faults[0] ?? new InputError('has no grid of cells that can be made out');
  const { width, height } = lone.run.grids[0];
  if (options.steps && (suspects.length === 0 || height <= 2 * width)) {
    const verdict = passed(lone, [lone], options);
    if (verdict.fault) return unlessRowsAreUnread(verdict);
  }
  throw new InputError(
    'has only one grid, so no step to check; put an empty line or a heading between grids, or give their --size',
  );
}

/** The rows that were passed over may be the steps that seem to be missing or wrong. */
function unlessRowsAreUnread(verdict: Verdict): Verdict {
  const { interpretation } = verdict.trial;
  if (!interpretation.hasUnread) return verdict;
  throw new InputError(
    `cannot tell how to read the grids: beside ${describeInterpretation(interpretation)}, there are rows that make no whole grid; give --alive and --dead, or --size, to settle it`,
  );
}

/** Most rules are the same on their side, so only the start shows that it was read that way. */
function transposedThroughout(
  interpretations: readonly Interpretation[],
  options: CheckOptions,
): Verdict | null {
  if (!options.start) return null;
  const start = transposed(options.start);
  const { pass, short } = tryEach(interpretations, { ...options, start });
  const trial = (pass ?? short)?.trial;
  const mistakes = [
    {
      kind: 'transposed',
      description: 'swapping rows and columns in reading or printing the grid',
    },
  ] as const;
  const fault = { step: 1, comparison: null, mistakes };
  return trial ? { trial, edges: [trial.run.edges], fault, warnings: [] } : null;
}

function explained(suspects: readonly Ranked[], options: CheckOptions): Verdict | null {
  const { run, right } = suspects[0];
  const fits = (program: Program): boolean => !firstMisfit(program, run);
  const reading = options.reading && MOVE_ORDERS.find((one) => fits({ ...right, reading: one }));
  const wraps = options.edges?.kind === 'dead' && fits(rightProgram(run.rule, WRAP, right.reading));
  const option = reading ? `--reading ${reading}` : wraps && '--edges wrap';
  if (option) return faulty(suspects[0], [], options, `Every step would be right with ${option}.`);
  const diagnosis = diagnose(worthDiagnosing(suspects), likeliestOf(suspects));
  return diagnosis && faulty(diagnosis.suspect, diagnosis.mistakes, options);
}

function unexplained(suspect: Ranked, options: CheckOptions): Verdict {
  const { start } = options;
  const { run, right, interpretation } = suspect;
  const isOwnStart =
    start === run.grids[0] &&
    stepsIn(suspect) > 1 &&
    !firstMisfit(right, { ...run, grids: run.grids.slice(1) });
  const remark = 'Your grids follow from one another, but not from the start that was given.';
  const doubts = doubtsAbout(suspect);
  if (isOwnStart || doubts.length === 0)
    return faulty(suspect, [], options, isOwnStart ? remark : undefined);
  throw new InputError(
    `cannot tell how to read the grids: as ${describeInterpretation(interpretation)}, step ${suspect.step} is wrong, and no usual mistake explains it; give ${formatList(doubts, 'and')} to settle it`,
  );
}

function faulty(
  suspect: Ranked,
  found: Fault['mistakes'],
  options: CheckOptions,
  remark?: string,
): Verdict {
  const { run, right, step } = suspect;
  const { stopsEarly } = countSteps(stepsIn(suspect), options);
  const early = stoppingEarly(suspect, options);
  const mistakes = stopsEarly && found.length > 0 ? [...found, early] : found;
  const warnings =
    stopsEarly && found.length === 0 ? [`Another mistake is ${early.description}.`] : [];
  const isExplained = found.length > 0 || !!remark;
  const lookalikes = isExplained ? lookalikesOf(suspect, found) : [];
  const fault = { step, comparison: compare(right, run, step), mistakes, remark, lookalikes };
  return { trial: suspect, edges: [run.edges], fault, warnings };
}
