// Requests that give cells as text, for the system's clipboard, and that change the notes.
import { InputError, LimitError } from '../../../core/errors';
import { ORIGIN, type Rect } from '../../../core/geometry';
import { NO_NOTES, type Notes } from '../../../core/pattern';
import type { Rule } from '../../../core/rule';
import { ruleFileLines } from '../../../formats/rle/attached-rule';
import { warningsOfWriting, writeClipping, writeScene } from '../../../formats/write';
import { nameInFiles } from '../../../rules/suffix';
import { areasOf } from '../editing/areas';
import type { Workspace } from '../workspace';
import { atOnce } from './handler';

/** Terminals cut off or refuse clipboard text much longer than this. */
const LONGEST_CLIPBOARD_TEXT = 700_000;

export interface Copied {
  /** As RLE. Null if that is too long for the system's clipboard. */
  readonly text: string | null;
  readonly warnings: readonly string[];
}

function copied(chunks: Iterable<string>, area: Rect): Copied {
  let text = '';
  try {
    for (const chunk of chunks) {
      text += chunk;
      if (text.length > LONGEST_CLIPBOARD_TEXT) return { text: null, warnings: [] };
    }
  } catch (error) {
    if (error instanceof LimitError) return { text: null, warnings: [] };
    throw error;
  }
  return { text, warnings: warningsOfWriting({ ...area, ...ORIGIN }, 'rle') };
}

function copy(workspace: Workspace, { area, cuts }: { area: Rect; cuts: boolean }): Copied {
  const { clipboard, simulation } = workspace;
  const clipping = clipboard.clip(area);
  const result = copied(writeClipping(clipping, 'rle'), area);
  if (cuts) workspace.edit('Cut', { erase: areasOf(area, simulation.world.board) });
  clipboard.copied = clipping;
  return result;
}

/** The selection, or else the world with its board. The notes go along if all the cells do. */
function copyToPost({ simulation, clipboard }: Workspace, selection: Rect | undefined): Copied {
  const scene = simulation.scene();
  const { cells } = selection ? clipboard.clip(selection) : scene;
  const frame = cells.bounds;
  if (!frame) throw new InputError('there are no cells to post');
  const { rule, ruleFile } = ruleToPost(scene.world.rule);
  const notes = cells.population === scene.cells.population ? scene.notes : NO_NOTES;
  const chunks =
    !selection && scene.world.board
      ? writeScene({ ...scene, world: { ...scene.world, rule } }, 'rle')
      : writeClipping({ cells, frame, rule, notes }, 'rle');
  const { text, warnings } = copied(chunks, frame);
  const fits = text && text.length + ruleFile.length <= LONGEST_CLIPBOARD_TEXT;
  return { text: fits ? text + ruleFile : null, warnings };
}

/** A forum's readers need a rule file as it is, after the cells, with none of Lifeboard's comments. */
function ruleToPost(rule: Rule): { rule: Rule; ruleFile: string } {
  const lines = ruleFileLines(rule);
  return lines.length > 0
    ? {
        rule: { ...rule, name: nameInFiles(rule), text: undefined },
        ruleFile: `\n${lines.join('\n')}\n`,
      }
    : { rule, ruleFile: '' };
}

function setNotes(workspace: Workspace, notes: Notes): void {
  workspace.change('the change of notes', () => workspace.simulation.setNotes(notes));
}

export const shareRequests = {
  copy: atOnce(copy),
  copyToPost: atOnce(copyToPost),
  setNotes: atOnce(setNotes),
};
