// A pattern that runs by itself beside the browser's list.
import type { SampleGrid } from '../../../core/cells/cells';
import { sampleStates } from '../../../core/cells/sampling';
import { InputError } from '../../../core/errors';
import { formatSize, type Rect } from '../../../core/geometry';
import { MEGABYTE } from '../../../core/limits';
import { formatCount } from '../../../core/numbers';
import type { Notes, Scene } from '../../../core/pattern';
import type { Universe, World } from '../../../core/universe';
import { createUniverse } from '../../../engines/registry';
import { statsOf } from '../../../platform/folders';
import { sceneOf } from '../../../rules/setup';
import { ruleTitle } from '../../../rules/title';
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
  /** Its rule, size, population and author. */
  readonly summary: string;
}

export interface PreviewFrame {
  readonly generation: bigint;
  readonly dots: Uint8Array;
  /** Of the generation that comes next, so that the view can make room for it. */
  readonly nextBounds: Rect | null;
  readonly startsAgain: boolean;
}

function checkSize(path: string): void {
  const stats = statsOf(path);
  const largest = path.endsWith('.gz') ? MEGABYTE / 16 : MEGABYTE / 2;
  if (stats && (!stats.isFile() || stats.size > largest))
    throw new InputError('too large for a preview');
}

function openPreview(workspace: Workspace, source: PatternSource): PreviewDetails {
  if ('path' in source) checkSize(source.path);
  const scene = sceneOf(patternFrom(source));
  workspace.preview = { scene, universe: createUniverse(scene, MEMORY_BYTES) };
  const { world, notes, cells } = scene;
  const { bounds, population } = cells;
  const facts = [
    ruleTitle(world.rule),
    bounds && formatSize(bounds),
    formatCount(population, 'cell'),
    notes.author,
  ];
  return { world, notes, bounds, summary: facts.filter(Boolean).join(' · ') };
}

function playPreview({ preview, clock }: Workspace, lens: SampleGrid): PreviewFrame | null {
  if (!preview) return null;
  const { scene, universe } = preview;
  const { generation } = universe;
  const dots = sampleStates(universe, lens);
  const startsAgain = generation - scene.generation >= GENERATIONS_BEFORE_REPEATING;
  if (startsAgain) universe.restore(scene);
  else universe.advanceTo(generation + 1n, startSlice(clock));
  return { generation, dots, nextBounds: universe.bounds(), startsAgain };
}

export const previewRequests = {
  openPreview: atOnce(openPreview, 'unseen'),
  playPreview: atOnce(playPreview, 'unseen'),
  closePreview: atOnce((workspace) => void (workspace.preview = null), 'unseen'),
};
