// Requests for the preview: a pattern that runs beside a list, separately from the world.
import type { SampleGrid } from '../../../core/cells/cells';
import { sampleStates } from '../../../core/cells/sampling';
import { InputError } from '../../../core/errors';
import { formatSize, type Rect, type Size } from '../../../core/geometry';
import { MEGABYTE } from '../../../core/limits';
import { formatCount } from '../../../core/numbers';
import type { Notes, Scene } from '../../../core/pattern';
import type { Universe, World } from '../../../core/universe';
import { createUniverse } from '../../../engines/registry';
import { tryStat } from '../../../platform/folders';
import { ruleTitle } from '../../../rules/registry';
import { sceneOf } from '../../../rules/setup';
import { startSlice } from '../slice';
import { patternFrom, type PatternSource } from '../sources';
import type { Workspace } from '../workspace';
import { atOnce } from './handler';

const MEMORY_BYTES = 64 * MEGABYTE;
const GENERATIONS_BEFORE_REPEATING = 300n;

export interface PreviewRun {
  readonly scene: Scene;
  readonly universe: Universe;
}

export interface PreviewDetails {
  readonly world: World;
  readonly notes: Notes;
  readonly bounds: Rect | null;
  /** One line with the pattern's rule, size, population and author. */
  readonly summary: string;
}

export interface PreviewFrame {
  readonly generation: bigint;
  readonly dots: Uint8Array;
  /** The bounding box of the next generation, so that the view can make room for it. */
  readonly nextBounds: Rect | null;
  readonly startsAgain: boolean;
}

/** Refuses a file that would be slow to read, since moving through a list opens each preview. */
function checkSize(path: string): void {
  const stats = tryStat(path);
  const largest = path.endsWith('.gz') ? MEGABYTE / 16 : MEGABYTE / 2;
  if (stats && (!stats.isFile() || stats.size > largest))
    throw new InputError('too large for a preview');
}

/** `pane` is the size of a board that would fill the preview, which a random start takes. */
function openPreview(
  workspace: Workspace,
  { source, pane }: { source: PatternSource; pane?: Size },
): PreviewDetails {
  if ('path' in source) checkSize(source.path);
  if ('resumeCopy' in source) checkSize(source.resumeCopy);
  const scene = sceneOf(patternFrom(source), {}, pane);
  workspace.preview = { scene, universe: createUniverse(scene, MEMORY_BYTES) };
  const { world, notes, cells } = scene;
  const { bounds, population } = cells;
  const details = [
    ruleTitle(world.rule),
    bounds && formatSize(bounds),
    formatCount(population, 'cell'),
    notes.author,
  ];
  return { world, notes, bounds, summary: details.filter(Boolean).join(' · ') };
}

function playPreview({ preview, clock }: Workspace, grid: SampleGrid): PreviewFrame | null {
  if (!preview) return null;
  const { scene, universe } = preview;
  const { generation } = universe;
  const dots = sampleStates(universe, grid);
  const startsAgain = generation - scene.generation >= GENERATIONS_BEFORE_REPEATING;
  if (startsAgain) universe.restore(scene);
  else universe.advanceTo(generation + 1n, startSlice(clock));
  return { generation, dots, nextBounds: universe.bounds(), startsAgain };
}

/** The 'background' lane runs in the background, with no progress shown (see LANES in handler.ts). */
export const previewRequests = {
  openPreview: atOnce(openPreview, 'background'),
  playPreview: atOnce(playPreview, 'background'),
  closePreview: atOnce((workspace) => void (workspace.preview = null), 'background'),
};
