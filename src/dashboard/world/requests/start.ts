// The first world: the one that the command line asks for, or the last autosave after a crash.
import { InputError, withErrorContext } from '../../../core/errors';
import type { Size } from '../../../core/geometry';
import { loadPattern, patternOfText } from '../../../platform/files';
import { statsOf } from '../../../platform/folders';
import type { Bookmark, ResumeState, SavedView } from '../../../platform/resume';
import { useRuleFolders } from '../../../platform/rule-search';
import { sceneOf, type WorldOptions } from '../../../rules/setup';
import { Provenance } from '../provenance';
import { openingScene, provenanceOfOpening } from '../scenes';
import { fileOf } from '../sources';
import type { Workspace } from '../workspace';
import { atOnce } from './handler';

export interface Start {
  /** A file or a library name, or what was piped in. */
  readonly source?: string | Uint8Array;
  readonly options: WorldOptions;
  readonly resume: boolean;
  /** The board that would fill the dashboard's pane. */
  readonly pane: Size;
}

export interface Started {
  /** Where the user was, if this world was resumed. */
  readonly outlook?: SavedView;
  readonly bookmarks?: readonly Bookmark[];
  readonly note?: string;
  readonly problem?: string;
}

function resume(workspace: Workspace, state: ResumeState & { passedOver?: string }): Started {
  const { scene, file, isSaved, wasSetAside, passedOver, bookmarks, ...outlook } = state;
  const opened = Provenance.opened(file);
  // A file that has gone no longer holds the world.
  const isSafe = isSaved && (file === undefined || statsOf(file)?.isFile());
  workspace.start(scene, isSafe ? opened : opened.edited());
  const problem = passedOver && `This is an older copy; ${passedOver}`;
  return wasSetAside
    ? { bookmarks, problem, note: 'Your unsaved world, from before the tour or the other game' }
    : { bookmarks, problem, outlook };
}

function start(workspace: Workspace, wanted: Start): Started {
  const { source, options, pane } = wanted;
  useRuleFolders(options.ruleFolders);
  if (wanted.resume) return resume(workspace, workspace.resumeStore.latest());
  if (source === undefined) {
    const scene = openingScene(options, pane);
    workspace.start(scene, provenanceOfOpening(scene));
    const reminder = 'Your last world is saved: lifeboard --resume brings it back';
    return { note: workspace.resumeStore.hasCopy ? reminder : undefined };
  }
  const name = typeof source === 'string' ? source : 'standard input';
  const pattern =
    typeof source === 'string'
      ? loadPattern(source, options)
      : withErrorContext(name, () => patternOfText(source, options));
  const scene = withErrorContext(name, () => sceneOf(pattern, options));
  workspace.start(
    scene,
    Provenance.opened(typeof source === 'string' ? fileOf({ path: source }) : null),
  );
  return { note: pattern.warnings.join('; ') };
}

/** With no autosave of its own, a dashboard starts as it did before. */
function recover(workspace: Workspace, wanted: Start): Started & { isAutosave: boolean } {
  useRuleFolders(wanted.options.ruleFolders);
  try {
    return { ...resume(workspace, workspace.resumeStore.latestOwn()), isAutosave: true };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...start(workspace, wanted), isAutosave: false };
  }
}

export const startRequests = { start: atOnce(start), recover: atOnce(recover) };
