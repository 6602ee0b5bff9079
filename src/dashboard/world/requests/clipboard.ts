// Requests for pasting. A paste is "carried" while it follows the cursor, where it can be turned
// or advanced, and "lands" when its cells are added to the world. handler.ts explains how
// requests are scheduled, and the names 'change' and 'background'.
import { isDeepStrictEqual } from 'node:util';
import { type CellList, cellsFromList } from '../../../analysis/objects/cell-list';
import { type Orientation, reoriented } from '../../../core/cells/operations';
import { pasteEdit, type PasteMode } from '../../../core/cells/paste';
import { InputError } from '../../../core/errors';
import { ORIGIN, type Point, type Rect, rectAt } from '../../../core/geometry';
import type { Pattern } from '../../../core/pattern';
import { liveRule } from '../../../core/rule';
import type { Edit, World } from '../../../core/universe';
import type { Work } from '../../../core/work';
import type { Clipping } from '../../../formats/write';
import { type PlacementPlan, planPlacements } from '../../../operations/place/place';
import { whatIf } from '../../../operations/what-if';
import { ruleWithSuffix } from '../../../rules/suffix';
import { checkOnBoard, wrapCells } from '../editing/areas';
import { atCursor, type CarriedPaste, clippingOf } from '../editing/clipboard';
import { advanceInIsolation, moveCornerTo, movePieceBy, turnInPlace } from '../editing/moves';
import { patternFor, type PatternSource } from '../sources';
import type { Workspace } from '../workspace';
import { stateInRule } from './draw';
import { atOnce, inSlices } from './handler';

export interface StartedPaste {
  /** The warnings from reading the pattern. */
  readonly warnings: readonly string[];
  /** The rule and board that the pattern names, if they differ from the world's. */
  readonly ownRule?: string;
  /** Why the pattern cannot be pasted into this world. */
  readonly refusal?: string;
}

export interface Placement {
  readonly at: Point;
  readonly brush: number;
  readonly mode: PasteMode;
}

function ownRuleOf({ rule, board }: Pattern, world: World): string | undefined {
  const names = [world.rule.name, liveRule(world.rule).name];
  const isOther =
    (rule && !names.includes(rule.name)) || (board && !isDeepStrictEqual(board, world.board));
  return isOther ? ruleWithSuffix(rule ?? world.rule, board ?? null) : undefined;
}

/** Starts carrying a pattern or, without a source, the cells that were last copied. */
function carry(
  workspace: Workspace,
  { source, brush, isCentred }: { source?: PatternSource; brush: number; isCentred?: boolean },
): StartedPaste {
  const { clipboard, simulation } = workspace;
  const pattern = source && patternFor(workspace.simulation.world.rule, source);
  const clipping = pattern ? clippingOf(pattern) : clipboard.copied;
  const found = {
    warnings: pattern?.warnings ?? [],
    ownRule: pattern && ownRuleOf(pattern, simulation.world),
  };
  try {
    const converted = clipping && clipboard.convertToWorld(clipping, stateInRule(workspace, brush));
    clipboard.carry(converted, isCentred);
    return found;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...found, refusal: error.message };
  }
}

function carriedPaste({ clipboard }: Workspace): CarriedPaste {
  if (!clipboard.carried) throw new InputError('no paste is being carried');
  return clipboard.carried;
}

function turnPaste(
  workspace: Workspace,
  { how, label }: { how: Orientation; label: string },
): void {
  const paste = carriedPaste(workspace);
  const turned = paste.isCentred
    ? turnInPlace(paste, how)
    : reoriented(paste.cells, paste.frame, how);
  workspace.clipboard.changePaste(label, { ...paste, ...turned });
}

/** The cells move away from the cursor as they would in the world, so a glider keeps its lane. */
function* advancePaste(workspace: Workspace, generations: bigint): Work {
  const paste = carriedPaste(workspace);
  const later = yield* advanceInIsolation(workspace, paste, generations, { age: paste.age });
  workspace.clipboard.changePaste('Advance', { ...paste, ...later, age: paste.age + generations });
}

function shrinkPaste(workspace: Workspace): void {
  const paste = carriedPaste(workspace);
  const frame = paste.cells.bounds ?? paste.frame;
  workspace.clipboard.changePaste('Shrink', atCursor({ ...paste, frame }));
}

/** The edit that pastes a clipping, whose coordinates are relative to the cursor. */
function editToPaste(
  workspace: Workspace,
  clipping: Clipping,
  { at, brush, mode }: Placement,
): Edit {
  const { simulation, clipboard } = workspace;
  const { board } = simulation.world;
  const adapted = clipboard.convertToWorld(clipping, stateInRule(workspace, brush));
  const placed = movePieceBy(adapted, checkOnBoard(at, board), board);
  return pasteEdit(placed, mode, simulation.world, () => simulation.scene().cells);
}

function land(workspace: Workspace, placing: Placement): void {
  const { clipboard } = workspace;
  if (clipboard.carried)
    workspace.edit('the paste', editToPaste(workspace, clipboard.carried, placing));
  clipboard.carry(null);
}

/** Pastes into a copy of the world, and describes what that copy evolves into. */
function* previewPaste(
  workspace: Workspace,
  { places, ...placing }: Placement & { places: boolean },
): Work<string[]> {
  const { simulation } = workspace;
  const { board } = simulation.world;
  const paste = carriedPaste(workspace);
  const edit = editToPaste(workspace, paste, placing);
  const part = wrapCells(movePieceBy(paste, placing.at, board).cells, board);
  return yield* whatIf(simulation.scene(), {
    edit,
    part,
    places,
    memoryBytes: simulation.memoryBytes,
  });
}

/** Prepares to try the paste wherever its box comes within `distance` cells of `at`. */
function* planPlacing(
  workspace: Workspace,
  { at, distance }: { at: Point; distance: bigint },
): Work<PlacementPlan> {
  const scene = workspace.simulation.scene();
  return yield* planPlacements(scene, carriedPaste(workspace), {
    around: rectAt(at, 1, 1),
    distance,
  });
}

/** Lands the paste as a search has turned, advanced and positioned it. */
function landPlacement(workspace: Workspace, placed: { cells: CellList; origin: Point }): void {
  const cells = cellsFromList(placed.cells, placed.origin);
  const clipping = {
    cells,
    frame: cells.bounds as Rect,
    rule: liveRule(workspace.simulation.world.rule),
  };
  workspace.edit(
    'the paste',
    editToPaste(workspace, clipping, { at: ORIGIN, brush: 1, mode: 'or' }),
  );
  workspace.clipboard.carry(null);
}

function placePattern(
  workspace: Workspace,
  { source, label, ...placing }: Placement & { source: PatternSource; label: string },
): StartedPaste {
  const pattern = patternFor(workspace.simulation.world.rule, source);
  workspace.edit(label, editToPaste(workspace, moveCornerTo(clippingOf(pattern), ORIGIN), placing));
  return { warnings: pattern.warnings, ownRule: ownRuleOf(pattern, workspace.simulation.world) };
}

export const clipboardRequests = {
  carry: atOnce(carry),
  turnPaste: atOnce(turnPaste),
  advancePaste: inSlices('change', advancePaste),
  shrinkPaste: atOnce<void, void>(shrinkPaste),
  dropPaste: atOnce<void, void>(({ clipboard }) => clipboard.carry(null)),
  land: atOnce(land),
  previewPaste: inSlices('background', previewPaste),
  planPlacements: inSlices('study', planPlacing),
  landPlacement: atOnce(landPlacement),
  placePattern: atOnce(placePattern),
};
