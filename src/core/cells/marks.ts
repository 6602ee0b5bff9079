// A History rule adds marks to a two-state rule: further states that record, for example, where cells
// have been alive. Its odd states are the live cells, which alone count in populations and analysis.
import { BIT_LEAVES, BYTE_LEAVES } from '../quadtree/leaf-kinds';
import { mapTreeStates } from '../quadtree/map-states';
import { Quadtree } from '../quadtree/quadtree';
import type { Snapshot, World } from '../universe';
import type { Cells } from './cells';
import { highestState, mapStates } from './operations';

/** The state of a dead cell that was once alive. */
export const ENVELOPE = 2;
/** The only mark that affects live cells: it kills its neighbours. It is the highest state. */
export const WALL = 6;

export const hasWalls = (cells: Cells): boolean => highestState(cells) === WALL;

/** Drops the marks, and puts every live cell in state 1. */
export function liveCells(cells: Cells): Cells {
  const liveState = (state: number): number => state % 2;
  if (cells instanceof Quadtree)
    return cells.store.leaves === BIT_LEAVES ? cells : mapTreeStates(cells, BIT_LEAVES, liveState);
  return highestState(cells) <= 1 ? cells : mapStates(cells, liveState);
}

/** Like `mapStates`, except that a quadtree stays a quadtree, with leaves that can hold marks. */
export function mapStatesKeepingTree(
  cells: Cells,
  stateFor = (state: number): number => state,
): Cells {
  return cells instanceof Quadtree
    ? mapTreeStates(cells, BYTE_LEAVES, stateFor)
    : mapStates(cells, stateFor);
}

/** Converts a scene under a History rule to the underlying two-state rule. Any other scene is returned as it is. */
export function withoutMarks<Scene extends Snapshot & { world: World }>(scene: Scene): Scene {
  const { world, cells } = scene;
  const rule = world.rule.live;
  return rule ? { ...scene, world: { ...world, rule }, cells: liveCells(cells) } : scene;
}
