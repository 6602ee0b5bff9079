// Looks for the mistake, or the two, with which a program prints just what was printed.
import type { Observation } from '../../rules/grading-support';
import { familyOf } from '../../rules/registry';
import { type Mistake, mistakeOf, mistakesFor } from './mistakes';
import { nearestOutcome, type Program } from './program';
import { compare, firstMisfit, fitsStep, type GridSequence, stepOf } from './steps';

/** A run that a right program does not reproduce. */
export interface Suspect {
  readonly run: GridSequence;
  readonly right: Program;
  /** Its first wrong step. */
  readonly step: number;
  /** The first wrong cell in that. */
  readonly cell: number;
}

export interface Diagnosis<S> {
  readonly suspect: S;
  readonly mistakes: readonly Mistake[];
}

/** There are thousands of pairs, so they are tried only on grids of up to this many cells. */
const MAX_CELLS_FOR_PAIRS = 2 ** 14;
const BEST_FEW = 6;

/**
 * The simplest account wins; of two as simple, that of the earlier suspect. An account with more
 * freedom could fit a misreading of the text, so those are tried only on the `likeliest`.
 */
export function diagnose<S extends Suspect>(
  suspects: readonly S[],
  likeliest: readonly S[],
): Diagnosis<S> | null {
  const isSmall = ({ run }: S): boolean =>
    !!run.edges && run.grids[0].states.length <= MAX_CELLS_FOR_PAIRS;
  const searches = [
    [suspects, oneMistake],
    [likeliest, (suspect: S): Mistake[] | undefined => withFittedRule(suspect, [])],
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

const mistakesOf = ({ run }: Suspect): Mistake[] => mistakesFor(run.rule, run.edges, run.grids[0]);

function explains({ run, right, step, cell }: Suspect, mistakes: readonly Mistake[]): boolean {
  const program = withMistakes(right, mistakes);
  return fitsStep(program, run, step, cell) && !firstMisfit(program, run);
}

export const withMistakes = (right: Program, mistakes: readonly Mistake[]): Program =>
  Object.assign({ ...right }, mistakes[0]?.flaw, mistakes[1]?.flaw);

function oneMistake(suspect: Suspect): Mistake[] | undefined {
  const found = mistakesOf(suspect).find((mistake) => explains(suspect, [mistake]));
  return found && [found];
}

/** The commonest of each other kind that would print just the same. */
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

/** One of two mistakes is a common one, or by itself brings the grids nearer than most do. */
function promising({ run, right, step }: Suspect, all: readonly Mistake[]): Mistake[] {
  const misfitsWith = (program: Program): number => compare(program, run, step).wrong.length;
  const sorted = all
    .map((mistake) => ({ mistake, misfits: misfitsWith(withMistakes(right, [mistake])) }))
    .sort((a, b) => a.misfits - b.misfits)
    .map(({ mistake }) => mistake);
  const isFirstOfKind = (mistake: Mistake, _: number, among: readonly Mistake[]): boolean =>
    among.find(({ kind }) => kind === mistake.kind) === mistake;
  const common = all.filter(isFirstOfKind).slice(0, BEST_FEW);
  return [...new Set([...common, ...sorted.slice(0, BEST_FEW), ...sorted.filter(isFirstOfKind)])];
}

function canCombine(a: Mistake, b: Mistake): boolean {
  for (const part in a.flaw) if (part in b.flaw) return false;
  // A trace beside a changed rule for wanderers would fit almost anything.
  const isLoose = [a, b].every((one) => one.flaw.trace || one.isOfWanderers);
  return a.kind !== b.kind && !isLoose;
}

/** A rare mistake may do just what a common one does on these grids. Not wrapping is named last. */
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
  const all = mistakesOf(suspect);
  const leads = promising(suspect, all);
  for (const lead of leads) {
    for (const other of all) {
      if (!canCombine(lead, other)) continue;
      if (explains(suspect, [lead, other])) return commonestPair(suspect, all, lead, other);
    }
  }
  const readsAsUsual = ({ flaw }: Mistake): boolean =>
    Object.keys(flaw).every((part) => ['lookup', 'inPlace', 'border', 'swaps'].includes(part));
  const common = all.filter(({ kind }) => kind === 'in-place' || kind === 'no-wrap');
  for (const mistake of new Set([...common, ...leads.filter(readsAsUsual)])) {
    const pair = withFittedRule(suspect, [mistake]);
    if (pair) return pair;
  }
}

/** The mistakes and one more: the rule that the family learns from what the program did. */
function withFittedRule(suspect: Suspect, mistakes: readonly Mistake[]): Mistake[] | undefined {
  const { run, right } = suspect;
  const seen = observations(withMistakes(right, mistakes), run);
  const fitted = familyOf(run.rule).grading?.fitted?.(run.rule, seen);
  const all = fitted && [...mistakes, mistakeOf(fitted)];
  return all && explains(suspect, all) ? all : undefined;
}

/** What the program saw around each cell, and what it made of that. */
function* observations(program: Program, run: GridSequence): Generator<Observation> {
  for (let number = 1; number < run.grids.length; number++) {
    const step = run.edges
      ? stepOf(run.grids, number)
      : { ...stepOf(run.grids, number), ...compare(program, run, number) };
    const seen: Observation[] = [];
    nearestOutcome({ ...program, watch: (cells, next) => seen.push([[...cells], next]) }, step);
    yield* seen;
  }
}
