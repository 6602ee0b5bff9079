// The worlds that the dashboard opens on, and those that a change of rule, size or edges leads to.
// A scene is a world's settings with its cells, generation and notes. A soup is a random start.
import { type Board, checkBoard, type Edges, visibleArea } from '../../core/board';
import { cropped } from '../../core/cells/operations';
import { centreOf, difference, ORIGIN, rectOf, type Size } from '../../core/geometry';
import type { Pattern, Scene } from '../../core/pattern';
import { hasTwoStates, liveRule, type Rule, sameStates } from '../../core/rule';
import type { World } from '../../core/universe';
import { experimentOf } from '../../rules/model/experiment';
import { convertCellsToRule, freshScene, sceneOf, type WorldOptions } from '../../rules/setup';
import { Provenance } from './provenance';
import { patternFrom } from './sources';

/** The scene for a loaded file. A plain text grid names no edges, so it keeps the current board's. */
export function loadedScene(pattern: Pattern, { board }: World, paneCells: Size): Scene {
  const isBareGrid = pattern.isGrid && pattern.board === undefined && pattern.frame;
  return sceneOf(pattern, board && isBareGrid ? { edges: board.edges } : {}, paneCells);
}

/** The scene when no pattern is named: the acorn under a two-state rule, and otherwise a soup. */
export function openingScene(options: WorldOptions, paneCells: Size): Scene {
  if (options.random !== undefined) return freshScene(options, paneCells);
  if (options.rule && !hasTwoStates(liveRule(options.rule)))
    return freshScene({ ...options, random: true }, paneCells);
  const empty = freshScene(options, paneCells);
  const { rule, board, seed, isSeedMadeUp } = empty.world;
  const acorn = patternFrom({ library: 'acorn' });
  const box = acorn.cells.bounds;
  if (board && box && (box.width > board.width || box.height > board.height)) return empty;
  return sceneOf(acorn, {
    rule,
    seed,
    isSeedMadeUp,
    edges: board?.edges ?? null,
    size: board ?? undefined,
  });
}

/** A scene from `openingScene` is a random soup if it has cells but, unlike the acorn, no name. */
export const provenanceOfOpening = ({ notes, cells }: Scene): Provenance =>
  Provenance.opened(null, !notes.name && cells.population > 0n);

/** Centres the cells on another board, or on the plane, and drops any that do not fit. */
export function onBoard(scene: Scene, board: Board | null): Scene {
  const { world, cells } = scene;
  if (board) checkBoard(board, world.rule);
  if (!board && !world.board) return scene;
  const from = visibleArea(world.board, cells.bounds);
  const moved = from
    ? cells.moved(difference(board ? centreOf(rectOf(board)) : ORIGIN, centreOf(from)))
    : cells;
  return {
    ...scene,
    world: { ...world, board },
    cells: board ? cropped(moved, rectOf(board)) : moved,
  };
}

/** Changes the edges. A new board is as large as the pane or the pattern, whichever is larger. */
export function withEdges(scene: Scene, edges: Edges | null, paneCells: Size): Scene {
  if (!edges) return onBoard(scene, null);
  const { width, height } = scene.world.board ?? {
    width: Math.max(paneCells.width, Number(scene.cells.bounds?.width ?? 0)),
    height: Math.max(paneCells.height, Number(scene.cells.bounds?.height ?? 0)),
  };
  const side = Math.max(width, height);
  return onBoard(
    scene,
    edges.kind === 'sphere' ? { width: side, height: side, edges } : { width, height, edges },
  );
}

/** Whether two rules have the same states, ignoring History marks, so that cells can be kept. */
export const keepsCells = (a: Rule, b: Rule): boolean => sameStates(liveRule(a), liveRule(b));

export function withRule(scene: Scene, rule: Rule, paneCells: Size): Scene {
  const { world } = scene;
  if (keepsCells(rule, world.rule)) {
    const cells = convertCellsToRule(rule, { cells: scene.cells, rule: world.rule });
    return { ...scene, world: { ...world, rule }, cells };
  }
  // A model with a `world` opens on its own board, and any other rule on the present one.
  const board = { edges: world.board?.edges ?? null, size: world.board ?? undefined };
  const { seed, isSeedMadeUp } = world;
  const options = { rule, seed, isSeedMadeUp, ...(!experimentOf(rule).world && board) };
  return openingScene(options, paneCells);
}
