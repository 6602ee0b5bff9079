// Requests that export a picture of the world, of a selection or of the population plot.
import type { Rect } from '../../../core/geometry';
import type { Work } from '../../../core/work';
import {
  exportAnimation,
  exportStill,
  findLoop,
  type Resources,
} from '../../../operations/export/pictures';
import { exportPlot, type PlotTarget } from '../../../operations/export/populations';
import type { Progress } from '../../../operations/operation';
import { samplesOf } from '../../../render/charts/populations';
import type { Motion } from '../../../render/pixels/framing';
import type { PictureFormat, PictureStyle } from '../../../render/pixels/picture-renderer';
import { startSlice } from '../slice';
import type { Workspace } from '../workspace';
import { inSlices } from './handler';
import { selectedScene } from './study';

interface PictureRequest extends PictureStyle {
  readonly path: string;
  readonly selection?: Rect;
}

interface AnimationRequest extends PictureRequest {
  readonly frames: bigint;
  /** The result of the `findLoop` request. */
  readonly loop: Motion | null;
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

function* findSelectedLoop(workspace: Workspace, selection: Rect | undefined): Work<Motion | null> {
  return yield* findLoop(selectedScene(workspace, selection), resources(workspace));
}

function* saveAnimation(workspace: Workspace, request: AnimationRequest): Work {
  const { path, selection, frames, loop, percent, ...style } = request;
  function progress({ fraction = 0 }: Progress): void {
    percent[0] = 100 * fraction;
  }
  const scene = selectedScene(workspace, selection);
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
