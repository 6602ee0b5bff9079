// From the grids as printed to the generations that they stand for.
import { checkBoard, DEAD, WRAP } from '../../core/board';
import { LineError } from '../../core/errors';
import { formatSize } from '../../core/geometry';
import { hasWanderers } from '../../core/rule';
import { cropped, isEmpty, sameGrid, sameSize, type StateGrid } from '../grid';
import { type Program, rightProgram } from '../mistakes/program';
import type { GridSequence } from '../mistakes/steps';
import { MOVE_ORDERS } from '../mistakes/wanderers';
import type { CheckOptions } from '../options';
import type { Interpretation } from './interpretations';
import { generationsIn } from './sequences';

/** One interpretation, within one kind of edges, beside a right program. */
export interface Trial {
  readonly interpretation: Interpretation;
  readonly run: GridSequence;
  readonly right: Program;
  /** What was left out or put in to make the run. */
  readonly notes: readonly string[];
  readonly warnings: readonly string[];
}

type Generations = Pick<Trial, 'notes' | 'warnings'> & { readonly grids: readonly StateGrid[] };

export function trialsOf(interpretation: Interpretation, options: CheckOptions): Trial[] {
  const { rule, size } = interpretation;
  const readings =
    hasWanderers(rule) && !options.reading ? MOVE_ORDERS : [options.reading ?? MOVE_ORDERS[0]];
  const allEdges = !size ? [null] : options.edges ? [options.edges] : [WRAP, DEAD];
  if (size && options.edges) checkBoard({ ...size, edges: options.edges }, rule);
  return generationsOf(interpretation, options).flatMap(({ grids, notes, warnings }) =>
    readings.flatMap((reading) =>
      allEdges.map((edges) => ({
        interpretation,
        run: { rule, edges, grids },
        right: rightProgram(rule, edges, reading),
        notes,
        warnings,
      })),
    ),
  );
}

/** The grids as they stand; and, if some were only printed again, without those. */
function generationsOf(interpretation: Interpretation, options: CheckOptions): Generations[] {
  const { blocks, gridAt } = interpretation;
  checkNumbering(interpretation);
  const grids = blocks.map((_, index) => gridAt(index));
  const asPrinted = { grids, notes: [], warnings: [] };
  const all = [asPrinted, ...withoutRepeats(interpretation, grids)];
  const { start } = options;
  return start ? all.map((one) => fromStart(one, start, interpretation, options.steps)) : all;
}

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

/** Programs echo the start, show the end once more, or print each grid before and after its step. */
function withoutRepeats({ blocks }: Interpretation, grids: readonly StateGrid[]): Generations[] {
  const last = grids.length - 1;
  const headingAt = (index: number): string => blocks[index].above.trim().split('\n').at(-1) ?? '';
  const wordsAt = (index: number): string => headingAt(index).replace(/\d+/g, '');
  const countsOn = (index: number): boolean =>
    wordsAt(index) === wordsAt(index - 1) && headingAt(index) !== headingAt(index - 1);
  const repeats = (index: number): boolean => index > 0 && sameGrid(grids[index], grids[index - 1]);
  const first = last > 1 && isEmpty(grids[0]) && !isEmpty(grids[1]) ? 1 : 0;
  const isPaired =
    last > 2 && grids.every((_, index) => index % 2 || index === 0 || repeats(index));
  const isBefore = (index: number): boolean =>
    isPaired && index > 0 && index % 2 === 0 && !countsOn(index);
  const isSpare = (index: number): boolean => {
    if (index < first) return true;
    if (!repeats(index)) return false;
    if (index === first + 1) return true;
    if (isBefore(index)) return true;
    return (
      index === last && !countsOn(index) && (last > 2 || wordsAt(index) !== wordsAt(index - 1))
    );
  };
  const isLate = last > first && repeats(first + 1) && countsOn(first + 1);
  const late =
    'The first grid is printed twice under different numbers, so each later number is one too high.';
  const notes = [
    first ? 'an empty first grid is left out' : 'a grid that is printed again counts once',
  ];
  // In pairs, a step that changes nothing looks like an echo.
  return [isSpare, isBefore]
    .map((isLeftOut) => grids.filter((_, index) => !isLeftOut(index)))
    .filter(({ length }) => length > 1 && length < grids.length)
    .map((kept) => ({ grids: kept, notes, warnings: isLate ? [late] : [] }));
}

function fromStart(
  printed: Generations,
  start: StateGrid,
  { size, blocks }: Interpretation,
  steps?: number,
): Generations {
  const { grids } = printed;
  if (size && !sameSize(size, start)) {
    // The program has put a small start somewhere on its own board.
    const hasRoom = size.width >= start.width && size.height >= start.height;
    if (hasRoom && sameGrid(cropped(grids[0]), cropped(start))) return printed;
    const cause = `this grid is ${formatSize(size)}, but the start is ${formatSize(start)}`;
    throw new LineError(blocks[0].line, cause);
  }
  const isStart = (grid: StateGrid): boolean =>
    size ? sameGrid(grid, start) : sameGrid(cropped(grid), cropped(start));
  // A start that never changes may have been left out, though the first grid looks like it.
  const isRepeated = isStart(grids[0]) && !(grids.length === steps && grids.every(isStart));
  return isRepeated ? printed : { ...printed, grids: [start, ...grids] };
}
