// Requests that analyse a copy of the world.
import type { Census } from '../../../analysis/census';
import type { Rect } from '../../../core/geometry';
import type { Scene } from '../../../core/pattern';
import type { Work } from '../../../core/work';
import { census } from '../../../operations/census';
import { identify } from '../../../operations/identify';
import type { Workspace } from '../workspace';
import { inSlices } from './handler';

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

export const studyRequests = {
  identify: inSlices('study', identifySelection),
  census: inSlices<void, Census>('study', countObjects),
};
