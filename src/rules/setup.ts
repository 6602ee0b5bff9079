// Turns a pattern and the user's options into a world to run.
import { type Board, checkBoard, type Edges, visibleArea, WRAP } from '../core/board';
import type { Cells } from '../core/cells/cells';
import { liveCells } from '../core/cells/marks';
import { cropped, highestState } from '../core/cells/operations';
import { NO_CELLS } from '../core/cells/run-list';
import { soup } from '../core/cells/soup';
import { InputError } from '../core/errors';
import {
  centreOf,
  difference,
  formatSize,
  point,
  type Rect,
  rectAt,
  rectOf,
  type Size,
} from '../core/geometry';
import { NO_NOTES, type Pattern, type Scene } from '../core/pattern';
import { randomSeed, seededRandom } from '../core/random';
import { hasMarks, hasSpecies, type Rule } from '../core/rule';
import type { World } from '../core/universe';
import { cellsCarriedOver, shareSpecies } from './carry-over';
import { checkPlane, LIFE, withParameters } from './registry';

/** Each of these wins over what a file says. */
export interface WorldOptions {
  readonly rule?: Rule;
  /** Other values for parameters of the rule, whether it is chosen here or by a file. */
  readonly parameters?: readonly (readonly [name: string, value: number])[];
  /** Where else to look for rule files. */
  readonly ruleFolders?: readonly string[];
  readonly size?: Size;
  /** Null asks for the infinite plane. */
  readonly edges?: Edges | null;
  /** Fill at random: with the rule's own mix, or to this density. */
  readonly random?: true | number;
  readonly seed?: number;
  /** The seed is carried over from a world that made it up. */
  readonly isSeedMadeUp?: boolean;
}

export const DEFAULT_HEADLESS_SIZE: Size = { width: 80, height: 40 };

function seedingOf(options: WorldOptions, pattern?: Pattern): Pick<World, 'seed' | 'isSeedMadeUp'> {
  const seed = options.seed ?? pattern?.seed;
  return seed === undefined || options.isSeedMadeUp
    ? { seed: seed ?? randomSeed(), isSeedMadeUp: true }
    : { seed };
}

/** A world with no pattern: empty, unless it is to be filled at random. */
export function freshScene(options: WorldOptions, usualSize = DEFAULT_HEADLESS_SIZE): Scene {
  const { edges = WRAP, random } = options;
  const seeding = seedingOf(options);
  const rule = withParameters(options.rule ?? LIFE, options.parameters ?? []);
  const side = Math.min(usualSize.width, usualSize.height);
  const size =
    options.size ?? (edges?.kind === 'sphere' ? { width: side, height: side } : usualSize);
  const board = edges && { ...size, edges };
  if (board) checkBoard(board, rule);
  else checkPlane(rule);
  const width = size.width === Infinity ? usualSize.width : size.width;
  const height = size.height === Infinity ? usualSize.height : size.height;
  const area = visibleArea(
    board,
    rectAt(point(-(width >> 1), -(height >> 1)), width, height),
  ) as Rect;
  const density = random === true ? undefined : random;
  const cells =
    random === undefined ? NO_CELLS : soup(rule, area, seededRandom(seeding.seed), density);
  return { world: { rule, board, ...seeding }, generation: 0n, cells, notes: NO_NOTES };
}

export function sceneOf(pattern: Pattern, options: WorldOptions = {}): Scene {
  if (options.random !== undefined) {
    throw new InputError('--random makes its own cells, so it cannot go with a pattern');
  }
  const rule = withParameters(options.rule ?? pattern.rule ?? LIFE, options.parameters ?? []);
  const cells = convertCellsToRule(rule, pattern);
  const board = boardFor(pattern, options);
  if (board) checkBoard(board, rule);
  const frame = pattern.board ? visibleArea(pattern.board, cells.bounds) : pattern.frame;
  const isInPlace =
    board?.width === pattern.board?.width && board?.height === pattern.board?.height;
  return {
    world: { rule, board, ...seedingOf(options, pattern) },
    generation: pattern.generation ?? 0n,
    cells: board && frame && !isInPlace ? centredOn(board, cells, frame, rule) : cells,
    notes: pattern.notes,
  };
}

/**
 * The cells for another rule. Between models with a species in common, states go by name.
 * Marks that the rule lacks are dropped, and other such states refused.
 */
export function convertCellsToRule(
  rule: Rule,
  { cells, rule: own }: Pick<Pattern, 'cells' | 'rule'>,
): Cells {
  if (own && hasMarks(own) && !hasMarks(rule)) return liveCells(cells);
  if (own && hasSpecies(rule) && shareSpecies(own, rule)) return cellsCarriedOver(cells, own, rule);
  if (own && own.states.length > rule.states.length && highestState(cells) >= rule.states.length) {
    throw new InputError(`the pattern has states of ${own.name} that ${rule.name} lacks`);
  }
  return cells;
}

function boardFor(pattern: Pattern, options: WorldOptions): Board | null {
  if (options.edges === null) return null;
  const edges =
    options.edges ?? (options.size ? (pattern.board?.edges ?? WRAP) : pattern.board?.edges);
  if (!edges) return null;
  const size = options.size ?? pattern.board ?? pattern.frame;
  if (!size) throw new InputError('the pattern is empty, so its board needs a --size');
  return { width: Number(size.width), height: Number(size.height), edges };
}

/**
 * Centres the cells by their frame, or by themselves if only their dead margin is too large.
 * Marks count as margin, and those that then lie off the board are dropped.
 */
function centredOn(board: Board, cells: Cells, frame: Rect, rule: Rule): Cells {
  if (!cells.bounds) return cells;
  const fits = ({ width, height }: Rect): boolean => width <= board.width && height <= board.height;
  const live = hasMarks(rule) && !fits(frame) ? liveCells(cells).bounds : cells.bounds;
  const box = fits(frame) ? frame : (live ?? cells.bounds);
  if (live && !fits(box)) {
    const [pattern, room] = [formatSize(live), formatSize(board)];
    throw new InputError(`the ${pattern} pattern does not fit on a ${room} board`);
  }
  const centred = cells.moved(difference(centreOf(rectOf(board)), centreOf(box)));
  return hasMarks(rule) ? cropped(centred, rectOf(board)) : centred;
}
