// Requests that replace the whole world.
import { type Edges, WRAP } from '../../../core/board';
import { ENVELOPE, mapStatesKeepingTree, withoutMarks } from '../../../core/cells/marks';
import { NO_CELLS } from '../../../core/cells/run-list';
import { InputError } from '../../../core/errors';
import type { Size } from '../../../core/geometry';
import { formatCount } from '../../../core/numbers';
import { NO_NOTES, type Scene } from '../../../core/pattern';
import { hasMarks } from '../../../core/rule';
import { loadRuleAndBoard } from '../../../platform/rules';
import { LIFE } from '../../../rules/registry';
import { FIXED_WORLD } from '../attempt';
import { Provenance } from '../provenance';
import {
  keepsCells,
  loadedScene,
  onBoard,
  provenanceOfOpening,
  withEdges,
  withRule,
} from '../scenes';
import { fileOf, patternFrom, type PatternSource, rejectStdin } from '../sources';
import type { Workspace } from '../workspace';
import { atOnce } from './handler';
import { restartPuzzle } from './puzzles';

/** What was lost in a change of rule, size or edges. */
export interface RebuildResult {
  /** What was lost, such as "3 cells and 1 mark", or an empty string if nothing was. */
  readonly dropped: string;
  /** The world started anew, because the old cells have no meaning under the new rule. */
  readonly isNewWorld: boolean;
}

interface RuleChange {
  /** A rule's name, its notation or the path of its file. */
  readonly text: string;
  /** The size of a board that would fill the dashboard's pane. */
  readonly pane: Size;
  /** The size of the board for the new rule, if not the present one. */
  readonly size?: Size;
}

const cellCount = (scene: Scene): bigint => withoutMarks(scene).cells.population;

/** Counts the marks: the extra states that a History rule adds (see core/cells/marks.ts). */
const markCount = ({ world, cells }: Scene): bigint =>
  hasMarks(world.rule)
    ? mapStatesKeepingTree(cells, (state) => Number(state >= ENVELOPE)).population
    : 0n;

function rebuild(
  workspace: Workspace,
  what: string,
  change: (scene: Scene) => Scene,
): RebuildResult {
  if (workspace.simulation.provenance.puzzle) throw new InputError(FIXED_WORLD);
  const before = workspace.simulation.scene();
  const after = change(before);
  const isNewWorld = !keepsCells(after.world.rule, before.world.rule);
  const [cells, marks] = [cellCount, markCount].map(
    (count) => count(before) - (isNewWorld ? 0n : count(after)),
  );
  const dropped = [
    ...(cells > 0n ? [formatCount(cells, 'cell')] : []),
    ...(marks > 0n ? [formatCount(marks, 'mark')] : []),
  ].join(' and ');
  const label = `the change of ${what}`;
  if (isNewWorld) workspace.openInstead(label, after, provenanceOfOpening(after));
  else workspace.open(label, after);
  return { dropped, isNewWorld };
}

function changeRule(workspace: Workspace, { text, pane, size }: RuleChange): RebuildResult {
  const { rule, board } = loadRuleAndBoard(rejectStdin(text));
  return rebuild(workspace, 'rule', (scene) => {
    const present = scene.world.board;
    const wanted = board === undefined && size && present ? { ...present, ...size } : board;
    return withRule(wanted === undefined ? scene : onBoard(scene, wanted), rule, pane);
  });
}

function changeSize(workspace: Workspace, size: Size): RebuildResult {
  return rebuild(workspace, 'size', (scene) =>
    onBoard(scene, { ...size, edges: scene.world.board?.edges ?? WRAP }),
  );
}

function changeEdges(
  workspace: Workspace,
  { edges, pane }: { edges: Edges | null; pane: Size },
): RebuildResult {
  return rebuild(workspace, 'edges', (scene) => withEdges(scene, edges, pane));
}

function killAll(workspace: Workspace): void {
  if (restartPuzzle(workspace)) return;
  const { world } = workspace.simulation;
  const empty = { world, generation: 0n, cells: NO_CELLS, notes: NO_NOTES };
  workspace.open('KillAll', empty, Provenance.opened());
}

/** Opens an empty board of Life, whatever the rule was before. */
function openTourBoard(workspace: Workspace, size: Size): void {
  const world = {
    rule: LIFE,
    board: { ...size, edges: WRAP },
    seed: workspace.simulation.world.seed,
  };
  const empty = { world, generation: 0n, cells: NO_CELLS, notes: NO_NOTES };
  workspace.openInstead("the tour's board", empty, Provenance.practice());
}

/** Replaces the world with a pattern, and returns the warnings from reading it. */
function load(
  workspace: Workspace,
  { source, name, pane }: { source: PatternSource; name: string; pane: Size },
): readonly string[] {
  const pattern = patternFrom(source);
  const scene = loadedScene(pattern, workspace.simulation.world, pane);
  const provenance = Provenance.opened(fileOf(source), !!pattern.randomStart);
  workspace.open(`loading ${name}`, scene, provenance);
  return pattern.warnings;
}

export const sceneRequests = {
  changeRule: atOnce(changeRule),
  changeSize: atOnce(changeSize),
  changeEdges: atOnce(changeEdges),
  killAll: atOnce<void, void>(killAll),
  openTourBoard: atOnce(openTourBoard),
  load: atOnce(load),
};
