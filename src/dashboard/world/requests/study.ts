// Requests that analyse a copy of the world.
import { findFormation } from '../../../analysis/search/formation';
import type { Census } from '../../../analysis/census';
import type { Point, Rect } from '../../../core/geometry';
import type { Scene } from '../../../core/pattern';
import type { Work } from '../../../core/work';
import type { MistakeKind } from '../../../grading/mistakes/hints';
import { mistakeToShow, wrongCells } from '../../../grading/mistakes/preview';
import { census } from '../../../operations/census';
import { identify } from '../../../operations/identify';
import type { Workspace } from '../workspace';
import { atOnce, inSlices } from './handler';

/** The selected cells alone on the infinite plane, or the whole world if nothing is selected. */
export function selectedScene({ simulation, clipboard }: Workspace, selection?: Rect): Scene {
  const scene = simulation.scene();
  if (!selection) return scene;
  const { cells } = clipboard.clip(selection);
  return { ...scene, world: { ...scene.world, board: null }, cells };
}

function* identifySelection(workspace: Workspace, selection: Rect | undefined): Work<string[]> {
  const { memoryBytes } = workspace.simulation;
  const { paragraphs } = yield* identify(selectedScene(workspace, selection), memoryBytes);
  return paragraphs;
}

function* countObjects({ simulation }: Workspace): Work<Census> {
  return yield* census(simulation.universe);
}

/** Finds the cell nearest to `to` that a mistake gets wrong. It throws if that cannot be shown. */
function nearestWrongCell(
  { simulation: { universe } }: Workspace,
  { kind, to }: { kind: MistakeKind; to: Point },
): Point | null {
  const distance = ({ x, y }: Point): bigint => (x - to.x) ** 2n + (y - to.y) ** 2n;
  return wrongCells(universe, mistakeToShow(kind, universe.world)).reduce<Point | null>(
    (nearest, cell) => (nearest && distance(nearest) <= distance(cell) ? nearest : cell),
    null,
  );
}

export const studyRequests = {
  nearestWrongCell: atOnce(nearestWrongCell, 'study'),
  identify: inSlices('study', identifySelection),
  findFormation: inSlices('study', ({ simulation }: Workspace, apgcode: string) =>
    findFormation(simulation.scene(), apgcode),
  ),
  census: inSlices<void, Census>('study', countObjects),
};
