// Searches for one mistake, or a pair, that makes a simulated program print exactly the transcript
// (the output of a student's program). A mistake's `flaw` holds the fields of the correct `Program`
// that it overrides; see mistakes.ts and program.ts. A "lead" is the first mistake of a pair, and a
// "fitted" rule is one inferred from the printed grids.
import { CHECK } from '../../core/check-constants';
import type { Observation } from '../../rules/family';
import { familyOf } from '../../rules/registry';
import { type Mistake, mistakeOf, mistakesFor } from './mistakes';
import { countWrongCells, nearestOutcome, type Program } from './program';
import { compare, firstWrongStep, fitsStep, type GridSequence, stepIn } from './steps';

/**
 * A student's grids that a correct program does not reproduce. One transcript can give several
 * suspects, because its symbols, rule and edges may be read in more than one way.
 */
export interface Suspect {
  readonly run: GridSequence;
  readonly correct: Program;
  /** The number of the first wrong step. */
  readonly step: number;
  /** The index of the first wrong cell in that step. */
  readonly cell: number;
}

export interface Diagnosis<S> {
  readonly suspect: S;
  readonly mistakes: readonly Mistake[];
}

/**
 * Tries the simplest explanations first: a single mistake, then a different rule, then a pair. The
 * last two are flexible enough to fit a misreading of the text, so they are tried only on the
 * `likeliest` suspects. Among equally simple explanations, the earlier suspect wins.
 */
export function diagnose<S extends Suspect>(
  suspects: readonly S[],
  likeliest: readonly S[],
): Diagnosis<S> | null {
  const isSmall = ({ run }: S): boolean =>
    !!run.edges && !skipsGenerations(run) && run.grids[0].states.length <= CHECK.cellsForPairs;
  const searches = [
    [suspects.filter(({ run }) => isQuickToSimulate(run)), oneMistake],
    [
      likeliest.filter(({ run }) => !skipsGenerations(run)),
      (suspect: S): Mistake[] | undefined => withFittedRule(suspect, []),
    ],
    [likeliest.filter(isSmall), twoMistakes],
  ] as const;
  for (const [tried, search] of searches) {
    for (const suspect of tried) {
      const mistakes = search(suspect);
      if (mistakes) return { suspect, mistakes };
    }
  }
  return null;
}

const skipsGenerations = ({ spans }: GridSequence): boolean => !!spans?.some((span) => span > 1);

/** Generations that were not printed must be computed whole before a mistake can be ruled out. */
const isQuickToSimulate = ({ grids, spans = [] }: GridSequence): boolean =>
  spans.every((span) => (span - 1) * grids[0].states.length <= CHECK.cellsForPairs);

const mistakesOf = ({ run }: Suspect): Mistake[] => mistakesFor(run.rule, run.edges, run.grids[0]);

function explains({ run, correct, step, cell }: Suspect, mistakes: readonly Mistake[]): boolean {
  const program = withMistakes(correct, mistakes);
  return fitsStep(program, run, step, cell) && !firstWrongStep(program, run);
}

export const withMistakes = (correct: Program, mistakes: readonly Mistake[]): Program =>
  Object.assign({ ...correct }, mistakes[0]?.flaw, mistakes[1]?.flaw);

function oneMistake(suspect: Suspect): Mistake[] | undefined {
  const found = mistakesOf(suspect).find((mistake) => explains(suspect, [mistake]));
  return found && [found];
}

/**
 * Lists other explanations for the same output: the commonest mistake of each kind not yet named.
 */
export function lookalikesOf(suspect: Suspect, named: readonly Pick<Mistake, 'kind'>[]): Mistake[] {
  const kinds = new Set(named.map(({ kind }) => kind));
  const found: Mistake[] = [];
  for (const mistake of mistakesOf(suspect)) {
    if (kinds.has(mistake.kind) || !explains(suspect, [mistake])) continue;
    kinds.add(mistake.kind);
    found.push(mistake);
  }
  return kinds.has('wrong-rule') ? found : [...found, ...(withFittedRule(suspect, []) ?? [])];
}

/**
 * Selects the mistakes to try as the first of a pair: common ones, those that alone leave the
 * fewest wrong cells, and the closest of each kind.
 */
function leadCandidates({ run, correct, step }: Suspect, all: readonly Mistake[]): Mistake[] {
  const wrongCellsWith = (program: Program): number =>
    countWrongCells(program, stepIn(run, step), CHECK.cellsForLeads);
  const sorted = all
    .map((mistake) => ({ mistake, wrongCells: wrongCellsWith(withMistakes(correct, [mistake])) }))
    .sort((a, b) => a.wrongCells - b.wrongCells)
    .map(({ mistake }) => mistake);
  const isFirstOfKind = (mistake: Mistake, _: number, among: readonly Mistake[]): boolean =>
    among.find(({ kind }) => kind === mistake.kind) === mistake;
  const common = [
    ...all.filter(isFirstOfKind).slice(0, CHECK.leadsPerGroup),
    ...all.filter(({ flaw }) => flaw.movesInPass),
  ];
  return [
    ...new Set([
      ...common,
      ...sorted.slice(0, CHECK.leadsPerGroup),
      ...sorted.filter(isFirstOfKind),
    ]),
  ];
}

function canCombine(a: Mistake, b: Mistake): boolean {
  for (const part in a.flaw) if (part in b.flaw) return false;
  // A fault in moving wanderers (states that move, such as farmers), together with a changed rule
  // for them, would fit almost anything.
  const fitsAnything = [a, b].every((one) => one.flaw.moveFault || one.affectsWanderers);
  // The test for moves during the pass (single-pass.ts) models only these other parts of a program.
  const parts = Object.keys({ ...a.flaw, ...b.flaw });
  const inPass = ['movesInPass', 'inPlace', 'rule', 'weights', 'lookup', 'omission'];
  if (parts.includes('movesInPass') && !parts.every((part) => inPass.includes(part))) return false;
  return a.kind !== b.kind && !fitsAnything;
}

/**
 * Replaces `lead` with the commonest mistake that works in its place, since a rare mistake may have
 * the same effect on these grids. A failure to wrap is listed second.
 */
function commonestPair(
  suspect: Suspect,
  all: readonly Mistake[],
  lead: Mistake,
  other: Mistake,
): Mistake[] {
  const first =
    all.find((one) => canCombine(one, other) && explains(suspect, [one, other])) ?? lead;
  return first.kind === 'no-wrap' ? [other, first] : [first, other];
}

function twoMistakes(suspect: Suspect): Mistake[] | undefined {
  // These mistakes cannot be ruled out by a few cells, so pairing them is slow on all but small grids.
  const needsWholeGrid = ({ flaw }: Mistake): boolean => !!(flaw.generations ?? flaw.output);
  const isQuick = suspect.run.grids[0].states.length <= CHECK.cellsForLeads;
  const all = mistakesOf(suspect).filter((mistake) => isQuick || !needsWholeGrid(mistake));
  const leads = leadCandidates(suspect, all);
  for (const lead of leads) {
    for (const other of all) {
      if (!canCombine(lead, other)) continue;
      if (explains(suspect, [lead, other])) return commonestPair(suspect, all, lead, other);
    }
  }
  // Last, combine a mistake with a fitted rule. That works only for mistakes under which each
  // printed cell is still the rule's answer for a known neighbourhood.
  const allowsRuleFitting = ({ flaw }: Mistake): boolean =>
    Object.keys(flaw).every((part) => ['lookup', 'inPlace', 'border', 'swaps'].includes(part));
  const common = all.filter(({ kind }) => kind === 'in-place' || kind === 'no-wrap');
  for (const mistake of new Set([...common, ...leads.filter(allowsRuleFitting)])) {
    const pair = withFittedRule(suspect, [mistake]);
    if (pair) return pair;
  }
}

/**
 * Infers the rule that the program followed, assuming that it also made the given mistakes. Returns
 * those mistakes plus the wrong rule, if together they explain the run.
 */
function withFittedRule(suspect: Suspect, mistakes: readonly Mistake[]): Mistake[] | undefined {
  const { run, correct } = suspect;
  const seen = observations(withMistakes(correct, mistakes), run);
  const fitted = familyOf(run.rule).grading?.inferRule?.(run.rule, seen);
  const all = fitted && [...mistakes, mistakeOf(fitted)];
  return all && explains(suspect, all) ? all : undefined;
}

/** Yields each neighbourhood as the program would have seen it, with the state that it printed. */
function* observations(program: Program, run: GridSequence): Generator<Observation> {
  for (let number = 1; number < run.grids.length; number++) {
    if (run.spans?.[number] === 0) continue;
    const step = run.edges
      ? stepIn(run, number)
      : { ...stepIn(run, number), ...compare(program, run, number) };
    const seen: Observation[] = [];
    nearestOutcome({ ...program, watch: (cells, next) => seen.push([[...cells], next]) }, step);
    yield* seen;
  }
}
