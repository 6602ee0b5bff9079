// Under a rule with marks the odd states are alive. Scripts and studies see those alone.
import { BIT_LEAVES, BYTE_LEAVES } from '../quadtree/leaf-kinds';
import { mapTreeStates } from '../quadtree/map-states';
import { Quadtree } from '../quadtree/quadtree';
import type { Snapshot, World } from '../universe';
import type { Cells } from './cells';
import { highestState, mapStates } from './operations';

/** A cell that has been alive, and is not now. */
export const ENVELOPE = 2;
/** The one mark that acts on live cells: it kills those next to it. */
export const WALL = 6;

export const hasWalls = (cells: Cells): boolean => highestState(cells) === WALL;

/** The live cells, in state 1. */
export function liveCells(cells: Cells): Cells {
  if (highestState(cells) <= 1 && !(cells instanceof Quadtree)) return cells;
  if (!(cells instanceof Quadtree)) return mapStates(cells, (state) => state % 2);
  const isPlain = cells.store.leaves === BIT_LEAVES;
  return isPlain ? cells : mapTreeStates(cells, BIT_LEAVES, (state) => state % 2);
}

/** As `mapStates`, but a tree stays a tree, with room for marks. */
export function mapMarkStates(cells: Cells, stateFor = (state: number): number => state): Cells {
  return cells instanceof Quadtree
    ? mapTreeStates(cells, BYTE_LEAVES, stateFor)
    : mapStates(cells, stateFor);
}

/** A scene under its two-state rule, if it has marks. */
export function withoutMarks<Scene extends Snapshot & { world: World }>(scene: Scene): Scene {
  const { world, cells } = scene;
  const rule = world.rule.live;
  return rule ? { ...scene, world: { ...world, rule }, cells: liveCells(cells) } : scene;
}
