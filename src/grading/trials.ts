// Turns an interpretation, which is one way to read a student's printed output as grids (see
// transcripts/interpretations.ts), into trials. Its grids become consecutive generations, by
// dropping repeats and adding the given start. They are then paired with each candidate kind of
// edge, and each order in which moving cells may take their turns (see mistakes/wanderers.ts).
import { checkBoard, DEAD, WRAP } from '../core/board';
import { LineError } from '../core/errors';
import { formatSize } from '../core/geometry';
import { hasWanderers } from '../core/rule';
import { cropped, isEmpty, sameGrid, sameSize, type StateGrid } from './grid';
import { correctProgram, type Program } from './mistakes/program';
import type { GridSequence } from './mistakes/steps';
import { MOVE_ORDERS } from './mistakes/wanderers';
import type { CheckOptions } from './options';
import type { Interpretation } from './transcripts/interpretations';
import { generationsIn } from './transcripts/sequences';

/**
 * One hypothesis about a transcript: an interpretation, its edges, and a correct program to match.
 */
export interface Trial {
  readonly interpretation: Interpretation;
  readonly run: GridSequence;
  readonly correct: Program;
  /** Notes for the user on grids that were left out. */
  readonly notes: readonly string[];
  readonly warnings: readonly string[];
}

type Generations = Pick<Trial, 'notes' | 'warnings'> & { readonly grids: readonly StateGrid[] };

export function trialsOf(interpretation: Interpretation, options: CheckOptions): Trial[] {
  const { rule, size } = interpretation;
  const moveOrders =
    hasWanderers(rule) && !options.reading ? MOVE_ORDERS : [options.reading ?? MOVE_ORDERS[0]];
  // Grids with no size lie on the infinite plane, which has no edges.
  const allEdges = !size ? [null] : options.edges ? [options.edges] : [WRAP, DEAD];
  if (size && options.edges) checkBoard({ ...size, edges: options.edges }, rule);
  return generationsOf(interpretation, options).flatMap(({ grids, notes, warnings }) =>
    moveOrders.flatMap((moveOrder) =>
      allEdges.map((edges) => ({
        interpretation,
        run: { rule, edges, grids },
        correct: correctProgram(rule, edges, moveOrder),
        notes,
        warnings,
      })),
    ),
  );
}

/**
 * Lists the candidate series of generations: the grids as printed, and without repeated printings.
 */
function generationsOf(interpretation: Interpretation, options: CheckOptions): Generations[] {
  const { blocks, gridAt } = interpretation;
  checkNumbering(interpretation);
  const grids = blocks.map((_, index) => gridAt(index));
  const asPrinted = { grids, notes: [], warnings: [] };
  const all = [asPrinted, ...withoutRepeats(interpretation, grids)];
  const { start } = options;
  return start ? all.map((one) => prependStart(one, start, interpretation, options.steps)) : all;
}

/** Refuses a transcript whose headings show that it skips generations at every step. */
function checkNumbering({ blocks }: Interpretation): void {
  const numberAt = (index: number): bigint | undefined => generationsIn(blocks[index].above).at(-1);
  const skips = (index: number): boolean => {
    const [from, to] = [numberAt(index - 1), numberAt(index)];
    return from !== undefined && to !== undefined && to - from > 1n;
  };
  if (blocks.length < 2 || !blocks.every((_, index) => index === 0 || skips(index))) return;
  const cause = `generation ${numberAt(1)} follows ${numberAt(0)}, but check needs every generation`;
  throw new LineError(blocks[1].line, cause);
}

/**
 * Lists ways to drop grids that are not new generations. Programs echo the start, print the end
 * once more, print each grid both before and after its step, or print an empty grid first.
 */
function withoutRepeats({ blocks }: Interpretation, grids: readonly StateGrid[]): Generations[] {
  const last = grids.length - 1;
  const headingAt = (index: number): string => blocks[index].above.trim().split('\n').at(-1) ?? '';
  const wordsAt = (index: number): string => headingAt(index).replace(/\d+/g, '');
  const hasNextNumber = (index: number): boolean =>
    wordsAt(index) === wordsAt(index - 1) && headingAt(index) !== headingAt(index - 1);
  const repeats = (index: number): boolean => index > 0 && sameGrid(grids[index], grids[index - 1]);
  const first = last > 1 && isEmpty(grids[0]) && !isEmpty(grids[1]) ? 1 : 0;
  // A program that prints before and after each step repeats the previous grid at every even index.
  const isPaired =
    last > 2 && grids.every((_, index) => index % 2 || index === 0 || repeats(index));
  const isPairRepeat = (index: number): boolean =>
    isPaired && index > 0 && index % 2 === 0 && !hasNextNumber(index);
  const isRedundant = (index: number): boolean => {
    if (index < first) return true;
    if (!repeats(index)) return false;
    if (index === first + 1) return true;
    if (isPairRepeat(index)) return true;
    return (
      index === last && !hasNextNumber(index) && (last > 2 || wordsAt(index) !== wordsAt(index - 1))
    );
  };
  const isMisnumbered = last > first && repeats(first + 1) && hasNextNumber(first + 1);
  const numberingWarning =
    'The first grid is printed twice under different numbers, so each later number is one too high.';
  const notes = [
    first ? 'an empty first grid is left out' : 'a grid that is printed again counts once',
  ];
  // If grids come in pairs, a first step that changes nothing looks like an echo, so try both.
  return [isRedundant, isPairRepeat]
    .map((isLeftOut) => grids.filter((_, index) => !isLeftOut(index)))
    .filter(({ length }) => length > 1 && length < grids.length)
    .map((kept) => ({ grids: kept, notes, warnings: isMisnumbered ? [numberingWarning] : [] }));
}

/** Adds the given start as generation 0, unless the program printed it. */
function prependStart(
  printed: Generations,
  start: StateGrid,
  { size, blocks }: Interpretation,
  steps?: number,
): Generations {
  const { grids } = printed;
  if (size && !sameSize(size, start)) {
    // The program may have placed a small start somewhere on its own larger board.
    const hasRoom = size.width >= start.width && size.height >= start.height;
    if (hasRoom && sameGrid(cropped(grids[0]), cropped(start))) return printed;
    const cause = `this grid is ${formatSize(size)}, but the start is ${formatSize(start)}`;
    throw new LineError(blocks[0].line, cause);
  }
  const isStart = (grid: StateGrid): boolean =>
    size ? sameGrid(grid, start) : sameGrid(cropped(grid), cropped(start));
  // If the start never changes and one grid is missing, assume that the start was not printed.
  const isStartPrinted = isStart(grids[0]) && !(grids.length === steps && grids.every(isStart));
  return isStartPrinted ? printed : { ...printed, grids: [start, ...grids] };
}
