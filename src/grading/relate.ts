// The second stage of checking (see check.ts): classifies how each grid relates to the previous one.
//
// A grid that follows by the rule is a step. Any other grid is set aside only on evidence that the
// program did not mean it as a step: its number, the words above it, or its being the same board
// again. Where the evidence is mixed, the relation is `unclear`, and no verdict can rest on it.
import { CHECK } from '../core/check-constants';
import { differences, isEmpty, sameGrid, sameSize, type StateGrid } from './grid';
import type { Program } from './mistakes/program';
import { agreementOf, compare, fitsStep, type GridSequence } from './mistakes/steps';
import type { Heading } from './transcripts/headings';

export type Relation =
  /** It follows by the rule. */
  | 'step'
  /** It is the same board, shown again. */
  | 'repeat'
  /** It is a board that was set up or edited, or the start of another run. */
  | 'start'
  /** It is meant as a step, and does not follow. */
  | 'wrong'
  /** It is meant as a step, and has another size. */
  | 'resized'
  /** It is meant as a step, and finding out whether it follows would take too long. */
  | 'undecided'
  /** It does not follow, and may or may not be meant as a step. */
  | 'unclear';

export interface Link {
  readonly relation: Relation;
  /** How many generations lie between the two grids, if that is not 1. */
  readonly span?: number;
}

/** Words with which programs announce an edit or a fresh board. */
const SET_UP_WORD =
  /^(add|plac|set|toggl|flip|edit|remov|kill|insert|row|col|coord|random|load|initial|start|restart|reset|clear|seed|pattern|again|another|demo|example)/;

/** Returns a link for each grid. The first grid is always a start. */
export function relate(run: GridSequence, headings: readonly Heading[], correct: Program): Link[] {
  const evidence = new Evidence(run, headings, correct);
  return run.grids.map((_, index) => (index === 0 ? { relation: 'start' } : evidence.link(index)));
}

/** Tests whether the grid at `index` comes `span` generations after the one before it. */
export function testStep(
  correct: Program,
  { rule, edges, grids }: GridSequence,
  index: number,
  span = 1,
): Relation {
  const [before, found] = [grids[index - 1], grids[index]];
  if (edges && !sameSize(before, found)) return 'resized';
  const growth = edges ? 0 : 2 * span;
  const work = span * (before.width + growth) * (before.height + growth);
  if (span > 1 && work > CHECK.cellsInSkippedGenerations) return 'undecided';
  let failure: Relation = 'wrong';
  const program = { ...correct, onUndecided: (): void => void (failure = 'undecided') };
  const pair = { rule, edges, grids: [before, found], spans: [0, span] };
  return fitsStep(program, pair, 1) ? 'step' : failure;
}

class Evidence {
  /** What each grid would be if it were meant as a single step. */
  private readonly asStep: Relation[];
  /** The indices of the grids that follow by the rule and change something. */
  private readonly provenSteps: number[];
  /** The words that the program prints above a step. */
  private readonly stepWords: Set<string>;
  /** The indices of the grids that are unchanged although the rule would change them. */
  private readonly stalls: number[];
  /** The words that the program prints above those unchanged grids. */
  private readonly stallWords: Set<string>;
  /** Whether more than half of the grids that change something follow by the rule. */
  private readonly isMostlyRight: boolean;
  /** The index of the first grid that is not empty, or -1. */
  private readonly firstLive: number;

  constructor(
    private readonly run: GridSequence,
    private readonly headings: readonly Heading[],
    private readonly correct: Program,
  ) {
    const indices = [...run.grids.keys()].slice(1);
    const wordsAbove = (some: number[]): Set<string> =>
      new Set(some.flatMap((index) => headings[index].words));
    this.asStep = ['start', ...indices.map((index) => testStep(correct, run, index))];
    const changes = indices.filter((index) => !this.isUnchanged(index));
    this.provenSteps = changes.filter((index) => this.asStep[index] === 'step');
    this.stalls = indices.filter((at) => this.isUnchanged(at) && this.asStep[at] === 'wrong');
    // A faulty program may have no right step, and then its last change is likeliest to be meant as a step.
    const lastChange = (changes.length > 0 ? changes : indices).slice(-1);
    this.stepWords = wordsAbove(this.provenSteps.length > 0 ? this.provenSteps : lastChange);
    this.stallWords = wordsAbove(this.stalls);
    this.isMostlyRight = this.provenSteps.length > changes.length / 2;
    this.firstLive = run.grids.findIndex((grid) => !isEmpty(grid));
  }

  link(index: number): Link {
    const asStep = this.asStep[index];
    const increase = this.increaseAt(index);
    if (increase > 1 && asStep !== 'resized' && (asStep !== 'step' || this.isUnchanged(index))) {
      // The program says that it skipped generations. Its number may have been misread, and random
      // moves may have produced a different grid, so a mismatch proves nothing.
      const follows = testStep(this.correct, this.run, index, increase) === 'step';
      return { relation: follows ? 'step' : 'unclear', span: increase };
    }
    if (this.isUnchanged(index)) return { relation: this.relateUnchanged(index) };
    if (asStep === 'step' || asStep === 'undecided') return { relation: asStep };
    return { relation: this.relateChanged(index) };
  }

  private isUnchanged(index: number): boolean {
    return sameGrid(this.run.grids[index], this.run.grids[index - 1]);
  }

  /**
   * How much the program's own count of generations rose. It is NaN if either grid has no number,
   * so that `<`, `>` and `===` are all false for unnumbered grids.
   */
  private increaseAt(index: number): number {
    return (this.headings[index].number ?? NaN) - (this.headings[index - 1].number ?? NaN);
  }

  /** The words above a grid that the program does not print above its steps. */
  private unusualWords(index: number): string[] {
    return this.headings[index].words.filter((word) => !this.stepWords.has(word));
  }

  /** Decides whether a grid that equals the one before is a repeat, a still life or a missed step. */
  private relateUnchanged(index: number): Relation {
    const { provenSteps, stalls } = this;
    const increase = this.increaseAt(index);
    if (increase <= 0 || this.headings[index].number === 0) return 'repeat';
    if (this.asStep[index] !== 'wrong') {
      // The board is a still life. It is a step, unless its heading is that of the known repeats.
      const hasHeadingOfRepeat = this.unusualWords(index).some((word) => this.stallWords.has(word));
      return hasHeadingOfRepeat && increase !== 1 ? 'repeat' : this.asStep[index];
    }
    // From here on, the rule would have changed the board.
    const lastStep = provenSteps.at(-1) ?? 0;
    // Many programs echo the start, and some then number it as the first generation too.
    const nextGridChanges = index + 1 < this.run.grids.length && !this.isUnchanged(index + 1);
    if (index === this.firstLive + 1 && nextGridChanges) return 'repeat';
    // The program itself calls this the next generation.
    if (increase === 1) return 'wrong';
    // A program that takes right steps after an unchanged grid is not stuck, so it only redrew it.
    if (index < lastStep) return 'repeat';
    // A program that has already redrawn its board between two right steps does so by habit, as a
    // menu does, so the same is assumed after its last step.
    if (stalls[0] > provenSteps[0] && stalls[0] < lastStep) return 'repeat';
    // A heading that no step has, such as "Final board", shows that no step was meant.
    if (this.unusualWords(index).length > 0) return 'repeat';
    // Many programs print the last board once more, after their loop.
    const isLastShownAgain = index === lastStep + 1 && index === this.run.grids.length - 1;
    if (isLastShownAgain && provenSteps.length > 1) return 'repeat';
    // If the program can step and prints words above its steps, those words may be a menu at which
    // the user chose only to show the board. Otherwise, the program is stuck.
    return provenSteps.length > 0 && this.stepWords.size > 0 ? 'unclear' : 'wrong';
  }

  /** Decides whether a grid that changed, but not by the rule, is a fresh start or a faulty step. */
  private relateChanged(index: number): Relation {
    const { grids } = this.run;
    const { words, number } = this.headings[index];
    const increase = this.increaseAt(index);
    // The first board with any cells is a start, and so is one whose generation number has not gone up.
    if (index === this.firstLive || increase <= 0 || number === 0) return 'start';
    const unusual = this.unusualWords(index);
    const failure = this.asStep[index];
    // The program numbers it as the next generation, under the heading that its steps have.
    if (increase === 1 && unusual.length === 0) return failure;
    // A program that mostly steps correctly changes its board's size only to begin another run.
    if (failure === 'resized') return this.isMostlyRight ? 'start' : failure;

    // Words that were also printed above the first grid suggest another start.
    const isAnnounced = unusual.some(
      (word) => SET_UP_WORD.test(word) || this.headings[0].words.includes(word),
    );
    // While a board is being filled in from empty, its cells are added one at a time.
    const isFillingIn = this.firstLive > 0 && index < (this.provenSteps[0] ?? grids.length - 1);
    const mayBeEdit = isAnnounced || (isFillingIn && words.length > 0);
    if (mayBeEdit && increase !== 1 && changedCells(grids, index) === 1) return 'start';
    // A program that is usually wrong, and says nothing special here, is wrong again. The exception
    // is one that can step and has a prompt, since the same prompt may also lead to a new board.
    const mayRefill = this.provenSteps.length > 0 && words.length > 0;
    if (!this.isMostlyRight && unusual.length === 0 && !mayRefill) return 'wrong';
    // A new run would be announced, or else be followed by right steps. This grid has neither sign,
    // so it comes from a program that goes wrong late, as when a glider first reaches the edge.
    const leadsToSteps = (this.provenSteps.at(-1) ?? 0) > index;
    if (words.length === 0 && !leadsToSteps) return 'wrong';
    // A nearly right grid is a faulty step, unless its heading suggests that the user edited it.
    if (this.resemblesStep(index)) return unusual.length > 0 ? 'unclear' : 'wrong';
    // An unrelated board is a new run if it is announced and then stepped correctly. If it has a
    // generation's number, that was not reset as a new run's would be, so the signs disagree.
    return isAnnounced && leadsToSteps && number === undefined ? 'start' : 'unclear';
  }

  /** A faulty step resembles the correct grid, and is not much nearer to the board before it. */
  private resemblesStep(index: number): boolean {
    const comparison = compare(this.correct, this.run, index);
    const isNearBefore = 2 * changedCells(this.run.grids, index) < comparison.wrong.length;
    return !isNearBefore && agreementOf([comparison], this.run.rule) >= CHECK.relatedAgreement;
  }
}

const changedCells = (grids: readonly StateGrid[], index: number): number =>
  sameSize(grids[index - 1], grids[index])
    ? differences(grids[index - 1], grids[index]).length
    : Infinity;
