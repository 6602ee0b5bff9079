// Requests that open the world asked for on the command line, or a resume copy: a world that
// was autosaved (see platform/resume.ts). For worlds that were "set aside", see ../set-aside.ts.
import { InputError, withErrorContext } from '../../../core/errors';
import type { Size } from '../../../core/geometry';
import { tryStat } from '../../../platform/folders';
import { loadPattern, parsePatternText } from '../../../platform/pattern-files';
import type { Bookmark, OpenedCopy, SavedView } from '../../../platform/resume';
import { readResumeFile, type ResumeState } from '../../../platform/resume-file';
import { useRuleFolders } from '../../../platform/rule-search';
import { sceneOf, type WorldOptions } from '../../../rules/setup';
import { Provenance } from '../provenance';
import { openingScene, provenanceOfOpening } from '../scenes';
import { fileOf } from '../sources';
import type { Workspace } from '../workspace';
import { atOnce } from './handler';

export interface Start {
  /** A file's path, a library name, or the bytes that were piped in. */
  readonly source?: string | Uint8Array;
  readonly options: WorldOptions;
  readonly resume: boolean;
  /** The size of a board that would fill the dashboard's pane. */
  readonly pane: Size;
}

export interface Started {
  /** The cursor and view to return to, if this world was resumed. */
  readonly savedView?: SavedView;
  readonly bookmarks?: readonly Bookmark[];
  readonly note?: string;
  readonly problem?: string;
}

function provenanceOfCopy({ file, isSaved }: ResumeState): Provenance {
  const opened = Provenance.opened(file);
  // A world whose file has since been deleted is unsaved again.
  const isStillSaved = isSaved && (file === undefined || tryStat(file)?.isFile());
  return isStillSaved ? opened : opened.edited();
}

function startedFrom({ cursor, view, bookmarks, wasSetAside }: ResumeState): Started {
  return wasSetAside
    ? { bookmarks, note: 'Your unsaved world, as it was before it went out of view' }
    : { bookmarks, savedView: { cursor, view } };
}

function startFromCopy(workspace: Workspace, copy: OpenedCopy): Started {
  workspace.start(copy.scene, provenanceOfCopy(copy));
  const problem = copy.passedOver && `This is an older copy; ${copy.passedOver}`;
  return { ...startedFrom(copy), problem };
}

function resumeLatest(workspace: Workspace): Started {
  const { resumeStore, simulation } = workspace;
  const copy = resumeStore.latest();
  const started = startFromCopy(workspace, copy);
  simulation.provenance.hasResumeCopy = true;
  const hasOtherEdits = resumeStore
    .list()
    .some(({ path, hasEdits, isBackup }) => hasEdits && !isBackup && path !== copy.path);
  const hint = hasOtherEdits ? 'Other copies have unsaved edits: :resume lists them' : undefined;
  return { ...started, note: started.note ?? hint };
}

/** Replaces the world with a copy that the user has chosen. */
function openCopy(workspace: Workspace, path: string): Started {
  const copy = readResumeFile(path);
  const provenance = provenanceOfCopy(copy);
  provenance.hasResumeCopy = true;
  workspace.open('opening the copy', copy.scene, provenance);
  return startedFrom(copy);
}

function start(workspace: Workspace, wanted: Start): Started {
  const { source, options, pane } = wanted;
  useRuleFolders(options.ruleFolders);
  if (wanted.resume) return resumeLatest(workspace);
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
      : withErrorContext(name, () => parsePatternText(source, options));
  const scene = withErrorContext(name, () => sceneOf(pattern, options, pane));
  const file = typeof source === 'string' ? fileOf({ path: source }) : null;
  workspace.start(scene, Provenance.opened(file, !!pattern.randomStart));
  return { note: pattern.warnings.join('; ') };
}

/** After a crash, opens this dashboard's last autosave or, if it has none, its first world. */
function recover(workspace: Workspace, wanted: Start): Started & { isAutosave: boolean } {
  useRuleFolders(wanted.options.ruleFolders);
  try {
    return { ...startFromCopy(workspace, workspace.resumeStore.latestOwn()), isAutosave: true };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...start(workspace, wanted), isAutosave: false };
  }
}

export const startRequests = {
  start: atOnce(start),
  recover: atOnce(recover),
  openCopy: atOnce(openCopy),
};
