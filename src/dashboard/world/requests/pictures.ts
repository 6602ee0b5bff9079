// Pictures of the world, or of a selection, for a file.
import type { Rect } from '../../../core/geometry';
import type { Scene } from '../../../core/pattern';
import type { Work } from '../../../core/work';
import { writeAtomically } from '../../../platform/files';
import { saveChart, saveStill } from '../../../platform/picture-files';
import { populationChart, samplesOf } from '../../../render/charts/populations';
import type { Motion } from '../../../render/pixels/framing';
import type { PictureFormat } from '../../../render/pixels/picture-renderer';
import type { Theme } from '../../../render/themes';
import { filmOf, findLoop } from '../filming';
import type { Workspace } from '../workspace';
import { inSlices } from './handler';
import { subjectOf } from './study';

interface Picture {
  readonly path: string;
  readonly theme: Theme;
  readonly isRuled?: boolean;
  readonly selection?: Rect;
}

interface AnimationRequest extends Picture {
  readonly frames: bigint;
  /** What `findLoop` has found. */
  readonly loop: Motion | null;
  /** Shared between the threads: how many hundredths of the work are done. */
  readonly percent: Uint8Array;
}

function* exportStill(
  workspace: Workspace,
  { path, format, theme, isRuled, selection }: Picture & { format: PictureFormat },
): Work {
  yield* saveStill(path, format, subjectOf(workspace, selection), { theme, isRuled }, selection);
}

function* loopOf(workspace: Workspace, selection: Rect | undefined): Work<Motion | null> {
  return yield* findLoop(subjectOf(workspace, selection), workspace);
}

function* exportFilm(workspace: Workspace, animation: AnimationRequest): Work {
  const { path, theme, isRuled, selection, frames, loop, percent } = animation;
  const subject = subjectOf(workspace, selection);
  const isShip = !!loop && (loop.x !== 0n || loop.y !== 0n);
  // A ship's one period loops only where no board stands still behind it.
  const follows = isShip && (!subject.world.board || frames === loop.period);
  const scene: Scene = follows ? { ...subject, world: { ...subject.world, board: null } } : subject;
  const script = { first: scene.generation, frames, motion: follows ? loop : undefined };
  const report = (share: number): void => void (percent[0] = 100 * share);
  yield* writeAtomically(path, filmOf(scene, { theme, isRuled }, script, workspace, report));
}

function* exportPlot({ simulation }: Workspace, { path, theme }: Picture): Work {
  const { world, notes, log } = simulation;
  yield* saveChart(path, populationChart({ world, notes, ...samplesOf(log) }, theme), theme);
}

export const pictureRequests = {
  exportStill: inSlices('export', exportStill),
  findLoop: inSlices('study', loopOf),
  exportFilm: inSlices('export', exportFilm),
  exportPlot: inSlices('export', exportPlot),
};
