// Requests that export a picture of the world, of a selection or of the population plot.
import type { Rect } from '../../../core/geometry';
import type { Work } from '../../../core/work';
import {
  cropOf,
  exportAnimation,
  exportStill,
  findLoop,
  type Loop,
  type Resources,
} from '../../../operations/export/pictures';
import { findGunLoop } from '../../../operations/export/gun-loop';
import { exportPlot, type PlotTarget } from '../../../operations/export/populations';
import type { Progress } from '../../../operations/operation';
import { samplesOf } from '../../../render/charts/populations';
import type { PictureFormat, PictureStyle } from '../../../render/pixels/picture-renderer';
import { startSlice } from '../slice';
import type { Workspace } from '../workspace';
import { inSlices } from './handler';
import { selectedScene } from './study';

interface PictureRequest extends PictureStyle {
  readonly path: string;
  readonly selection?: Rect;
}

export interface SelectedLoop extends Loop {
  /** True if the loop holds for the world seen through the selection, and not for it alone. */
  readonly needsWholeWorld?: boolean;
}

interface AnimationRequest extends PictureRequest {
  readonly frames: bigint;
  /** The result of the `findLoop` request. */
  readonly loop: SelectedLoop | null;
  /** One byte of shared memory, in which the world's thread keeps the percentage that is done. */
  readonly percent: Uint8Array;
}

function resources({ simulation, clock }: Workspace): Resources {
  return { memoryBytes: simulation.memoryBytes, clock, startSlice: () => startSlice(clock) };
}

function* saveStill(
  workspace: Workspace,
  request: PictureRequest & { format: PictureFormat },
): Work {
  const { path, format, selection, ...style } = request;
  yield* exportStill(selectedScene(workspace, selection), { path, format, style, area: selection });
}

/**
 * A selection may cut through a gun's stream, and the cut spaceships would leave debris. So a gun's
 * loop is first sought as a view of the whole world.
 */
function* findSelectedLoop(
  workspace: Workspace,
  selection: Rect | undefined,
): Work<SelectedLoop | null> {
  const scene = selectedScene(workspace, selection);
  const loop = yield* findLoop(scene, resources(workspace));
  if (loop) return loop;
  const view = yield* findGunLoop(workspace.simulation.scene(), resources(workspace), selection);
  if (view) return { ...view, needsWholeWorld: true };
  return selection ? yield* findGunLoop(scene, resources(workspace), selection) : null;
}

function* saveAnimation(workspace: Workspace, request: AnimationRequest): Work {
  const { path, selection, frames, loop, percent, ...style } = request;
  function progress({ fraction = 0 }: Progress): void {
    percent[0] = 100 * fraction;
  }
  const isView = loop?.needsWholeWorld && cropOf(loop, frames);
  const scene = selectedScene(workspace, isView ? undefined : selection);
  yield* exportAnimation(scene, { path, style, frames, loop }, resources(workspace), { progress });
}

function* savePlot({ simulation }: Workspace, target: PlotTarget): Work {
  const { world, notes, log } = simulation;
  yield* exportPlot({ world, notes, ...samplesOf(log) }, target);
}

export const pictureRequests = {
  exportStill: inSlices('export', saveStill),
  findLoop: inSlices('study', findSelectedLoop),
  exportAnimation: inSlices('export', saveAnimation),
  exportPlot: inSlices('export', savePlot),
};
