// Combines a pattern with the user's options to make a scene: a world (rule, board and random seed)
// with its starting cells.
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
import { convertSpecies, shareSpecies } from './carry-over';
import { experimentOf } from './model/experiment';
import { checkPlane, LIFE, withParameters } from './registry';

/** Each option overrides the corresponding setting in a pattern file. */
export interface WorldOptions {
  readonly rule?: Rule;
  /** Values for the rule's parameters, whether the rule comes from these options or a file. */
  readonly parameters?: readonly (readonly [name: string, value: number])[];
  /** Extra folders to search for rule files. */
  readonly ruleFolders?: readonly string[];
  readonly size?: Size;
  /** Null selects the infinite plane. */
  readonly edges?: Edges | null;
  /** Fills the board at random, to this density or, if true, to the rule's default density. */
  readonly random?: true | number;
  readonly seed?: number;
  /** True if `seed` was generated for an earlier world, and not chosen by the user. */
  readonly isSeedMadeUp?: boolean;
}

export const DEFAULT_HEADLESS_SIZE: Size = { width: 80, height: 40 };

function chooseSeed(
  options: WorldOptions,
  pattern?: Pattern,
): Pick<World, 'seed' | 'isSeedMadeUp'> {
  const seed = options.seed ?? pattern?.seed;
  return seed === undefined || options.isSeedMadeUp
    ? { seed: seed ?? randomSeed(), isSeedMadeUp: true }
    : { seed };
}

/**
 * Makes a scene without a pattern. It is empty unless the options ask for a random fill. Its board
 * comes from the options, or else from a model's `world`, or else wraps and has `fallbackSize`.
 */
export function freshScene(options: WorldOptions, fallbackSize = DEFAULT_HEADLESS_SIZE): Scene {
  const seeding = chooseSeed(options);
  const rule = withParameters(options.rule ?? LIFE, options.parameters ?? []);
  const { size: defaultSize = fallbackSize, edges: modelEdges = WRAP } =
    experimentOf(rule).world ?? {};
  const { edges = options.size ? (modelEdges ?? WRAP) : modelEdges, random } = options;
  const side = Math.min(defaultSize.width, defaultSize.height);
  const size =
    options.size ?? (edges?.kind === 'sphere' ? { width: side, height: side } : defaultSize);
  const board = edges && { ...size, edges };
  if (board) checkBoard(board, rule);
  else checkPlane(rule);
  const width = size.width === Infinity ? defaultSize.width : size.width;
  const height = size.height === Infinity ? defaultSize.height : size.height;
  const area = visibleArea(
    board,
    rectAt(point(-(width >> 1), -(height >> 1)), width, height),
  ) as Rect;
  const density = random === true ? undefined : random;
  const cells =
    random === undefined ? NO_CELLS : soup(rule, area, seededRandom(seeding.seed), density);
  return { world: { rule, board, ...seeding }, generation: 0n, cells, notes: NO_NOTES };
}

/**
 * Makes a scene from a pattern. On a board of another size than its own, it is centred. A random
 * start gets its board as in `freshScene`.
 */
export function sceneOf(pattern: Pattern, options: WorldOptions = {}, fallbackSize?: Size): Scene {
  if (pattern.randomStart) {
    const { rule = pattern.rule, random = pattern.randomStart } = options;
    return { ...freshScene({ ...options, rule, random }, fallbackSize), notes: pattern.notes };
  }
  if (options.random !== undefined) {
    throw new InputError('--random makes its own cells, so it cannot go with a pattern');
  }
  const rule = withParameters(options.rule ?? pattern.rule ?? LIFE, options.parameters ?? []);
  const cells = convertCellsToRule(rule, pattern);
  const board = boardFor(pattern, withModelWorld(options, rule, pattern));
  if (board) checkBoard(board, rule);
  const frame = pattern.board ? visibleArea(pattern.board, cells.bounds) : pattern.frame;
  const isSameSize =
    board?.width === pattern.board?.width && board?.height === pattern.board?.height;
  return {
    world: { rule, board, ...chooseSeed(options, pattern) },
    generation: pattern.generation ?? 0n,
    cells: board && frame && !isSameSize ? centreOnBoard(board, cells, frame, rule) : cells,
    notes: pattern.notes,
  };
}

/**
 * Converts a pattern's cells for use under another rule. Between models that share a species,
 * states are matched by name. History marks are dropped if the new rule has none. Any other state
 * that the new rule lacks is an error.
 */
export function convertCellsToRule(
  rule: Rule,
  { cells, rule: oldRule }: Pick<Pattern, 'cells' | 'rule'>,
): Cells {
  if (oldRule && hasMarks(oldRule) && !hasMarks(rule)) return liveCells(cells);
  if (oldRule && hasSpecies(rule) && shareSpecies(oldRule, rule))
    return convertSpecies(cells, oldRule, rule);
  if (
    oldRule &&
    oldRule.states.length > rule.states.length &&
    highestState(cells) >= rule.states.length
  ) {
    throw new InputError(`the pattern has states of ${oldRule.name} that ${rule.name} lacks`);
  }
  return cells;
}

/** Adds a model's `world` to the options, wherever neither they nor the pattern set the board. */
function withModelWorld(options: WorldOptions, rule: Rule, pattern: Pattern): WorldOptions {
  const { world } = experimentOf(rule);
  if (!world || pattern.board !== undefined) return options;
  // A text grid's rows give the size of its board.
  const size = options.size ?? (pattern.isGrid ? undefined : world.size);
  const { edges: modelEdges = WRAP } = world;
  const { edges = options.size ? (modelEdges ?? WRAP) : modelEdges } = options;
  return { ...options, size, edges };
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
 * Centres the pattern's frame (the rectangle that its file declares) on the board. If the frame is
 * too large, the bounding box of the live cells is centred instead, and any History marks that then
 * lie off the board are dropped.
 */
function centreOnBoard(board: Board, cells: Cells, frame: Rect, rule: Rule): Cells {
  if (!cells.bounds) return cells;
  const fits = ({ width, height }: Rect): boolean => width <= board.width && height <= board.height;
  const live = hasMarks(rule) && !fits(frame) ? liveCells(cells).bounds : cells.bounds;
  const box = fits(frame) ? frame : (live ?? cells.bounds);
  if (live && !fits(box)) {
    throw new InputError(
      `the ${formatSize(live)} pattern does not fit on a ${formatSize(board)} board`,
    );
  }
  const centred = cells.moved(difference(centreOf(rectOf(board)), centreOf(box)));
  return hasMarks(rule) ? cropped(centred, rectOf(board)) : centred;
}
