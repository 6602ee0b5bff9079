// Requests that draw or erase cells. The first argument of `workspace.edit` names the undo step.
// Some models have a second layer of states, the ground, such as grass under the creatures.
import { GROUND_AGE, withAttributes } from '../../../core/cells/attributes';
import { type CellDetails, detailsAt } from '../../../core/cells/cell-details';
import { RunCollector } from '../../../core/cells/collector';
import { mapStates, singleCell } from '../../../core/cells/operations';
import { soupInSlices } from '../../../core/cells/soup';
import { point, type Point, type Rect, rectAt, shifted } from '../../../core/geometry';
import { bareGround, EMPTY } from '../../../core/rule';
import { type Edit, stateAt } from '../../../core/universe';
import type { Work } from '../../../core/work';
import { areasOf, cellsWithin, checkOnBoard, wrapCells } from '../editing/areas';
import { sprinkle } from '../editing/sprinkle';
import type { Workspace } from '../workspace';
import { atOnce, inSlices } from './handler';

interface CellEdit {
  readonly at: Point;
  readonly state: number;
}

/** Falls back to state 1, since the rule may have changed after the dashboard chose the state. */
export function stateInRule({ simulation }: Workspace, state: number): number {
  return state < simulation.world.rule.states.length ? state : 1;
}

function stateOf({ simulation }: Workspace, at: Point): number {
  return stateAt(simulation.universe, checkOnBoard(at, simulation.world.board));
}

/** Both layers of a cell, or undefined under a rule that has no ground. */
function layersOf({ simulation }: Workspace, at: Point): CellDetails | undefined {
  const { rule, board } = simulation.world;
  if (bareGround(rule) === undefined) return undefined;
  return detailsAt(simulation.scene().cells, rule, checkOnBoard(at, board));
}

/** Whether the cell is in this state, or has it as its ground. */
const hasState = (workspace: Workspace, { at, state }: CellEdit): boolean =>
  stateOf(workspace, at) === state || layersOf(workspace, at)?.ground === state;

/** Empties a cell. If a creature stands there, the ground under it stays as it is. */
function killEdit(workspace: Workspace, at: Point): Edit {
  const area = rectAt(at, 1, 1);
  const { state, ground, groundAge = 0 } = layersOf(workspace, at) ?? {};
  if (state === EMPTY || ground === undefined) return { erase: [area] };
  const layers = new Map([[GROUND_AGE, Int16Array.of(groundAge)]]);
  return { erase: [area], add: withAttributes(singleCell(at, ground), { area, layers }) };
}

/** Returns false if the cell was in that state already. */
function setCell(workspace: Workspace, { at, state }: CellEdit): boolean {
  if (hasState(workspace, { at, state })) return false;
  if (state === EMPTY) workspace.edit('Kill', killEdit(workspace, at));
  else workspace.edit('BringToLife', { add: singleCell(at, stateInRule(workspace, state)) });
  return true;
}

function toggleCell(workspace: Workspace, { at, state }: CellEdit): void {
  const { rule } = workspace.simulation.world;
  const blank = rule.states[state]?.isGround ? (bareGround(rule) as number) : EMPTY;
  setCell(workspace, { at, state: hasState(workspace, { at, state }) ? blank : state });
}

/** Draws or erases a line with no gaps. */
function stroke(workspace: Workspace, { from, at, state }: CellEdit & { from: Point }): void {
  for (const end of [from, at]) checkOnBoard(end, workspace.simulation.world.board);
  const [dx, dy] = [Number(at.x - from.x), Number(at.y - from.y)];
  const steps = Math.max(Math.abs(dx), Math.abs(dy), 1);
  const line = Array.from({ length: steps + 1 }, (_, n) => [
    Math.round((dx * n) / steps),
    Math.round((dy * n) / steps),
  ]);
  if (state === EMPTY) {
    const erase = line.map(([x, y]) => rectAt(shifted(from, point(x, y)), 1, 1));
    return workspace.edit('the stroke', { erase });
  }
  const collector = new RunCollector();
  for (const [x, y] of line) collector.add(x, y, 1, stateInRule(workspace, state));
  workspace.edit('the stroke', { add: collector.build(from) });
}

/** Brings random empty cells of an area to life, and returns how many. */
function scatter(
  workspace: Workspace,
  wanted: { area: Rect; count: bigint; state: number },
): bigint {
  const { area, count, state } = wanted;
  const { cells, world } = workspace.simulation.scene();
  const { states } = world.rule;
  // When creatures are scattered, a cell with only ground counts as empty.
  const ignoresGround = bareGround(world.rule) !== undefined && !states[state]?.isGround;
  const within = cellsWithin(cells, area, world.board);
  const taken = ignoresGround
    ? mapStates(within, (one) => (states[one].isGround ? EMPTY : one))
    : within;
  const added = sprinkle(taken, area, count, stateInRule(workspace, state), workspace.random);
  if (added.bounds) workspace.editAtRandom('Random', { add: wrapCells(added, world.board) });
  return added.population;
}

/** Replaces an area with a soup: of one state if given, or else of the rule's own mix of states. */
function* fillWithSoup(
  workspace: Workspace,
  { area, density, state }: { area: Rect; density?: number; state?: number },
): Work {
  const { rule, board } = workspace.simulation.world;
  const onlyState = state && stateInRule(workspace, state);
  const cells = yield* soupInSlices(rule, area, workspace.random, density, onlyState);
  workspace.editAtRandom('the soup', { erase: areasOf(area, board), add: wrapCells(cells, board) });
}

function erase(workspace: Workspace, { area, label }: { area: Rect; label: string }): void {
  workspace.edit(label, { erase: areasOf(area, workspace.simulation.world.board) });
}

export const drawRequests = {
  setCell: atOnce(setCell),
  toggleCell: atOnce(toggleCell),
  stroke: atOnce(stroke),
  scatter: atOnce(scatter),
  fillWithSoup: inSlices('change', fillWithSoup),
  erase: atOnce(erase),
};
