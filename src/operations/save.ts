// Saves a world, or a rectangle cut from one, as a pattern file or as text for the clipboard.
import type { Cells } from '../core/cells/cells';
import { NO_CELLS } from '../core/cells/run-list';
import { InputError, LimitError, withErrorContext } from '../core/errors';
import { ORIGIN } from '../core/geometry';
import { NO_NOTES, type Scene } from '../core/pattern';
import type { Rule } from '../core/rule';
import { formatList } from '../core/text';
import type { Work } from '../core/work';
import { gzipped, withinFileLimit } from '../formats/encoding';
import { ruleFileLines } from '../formats/rle/attached-rule';
import {
  type Clipping,
  coordinateWarnings,
  defaultFormatOf,
  FORMAT_NAMES,
  type FormatName,
  formatOfPath,
  formatWarnings,
  writeClipping,
  writeScene,
} from '../formats/write';
import { fileError } from '../platform/files-reading';
import { isStandardOutput, outputName, writeAtomically } from '../platform/files-writing';
import { stdout } from '../platform/text-output';
import { nameInFiles } from '../rules/suffix';
import type { WithWarnings } from './operation';
import { valueOption } from './options';

/** Terminals cut off or refuse clipboard text that is much longer than this. */
const MAX_CLIPBOARD_LENGTH = 700_000;

export const FORMAT_OPTION = valueOption(
  `${formatList(FORMAT_NAMES, 'or')}, whatever the file's extension; plain is a grid's rows alone`,
  parseFormat,
);

export interface SaveTarget {
  /** A file, which is compressed if its name ends in `.gz`, or `-` for standard output. */
  readonly path: string;
  /** Unless this is set, the file's extension chooses the format. */
  readonly format?: FormatName;
}

export interface Saved extends WithWarnings {
  readonly format: FormatName;
}

export interface ClipboardText extends WithWarnings {
  /** RLE, or null if that would be too long for the system's clipboard. */
  readonly text: string | null;
}

/** Saves a whole world, or only the cells and rule of a clipping. */
export function* save(contents: Scene | Clipping, target: SaveTarget): Work<Saved> {
  const { path } = target;
  const format = chooseFormat(contents, target);
  if (isStandardOutput(path)) {
    for (const chunk of withinFileLimit(encode(contents, format))) yield stdout.write(chunk);
  } else yield* writeAtomically(path, fileChunks(contents, format, path));
  return { format, warnings: saveWarnings(contents, format) };
}

/** Refuses a world that the format cannot hold, so that this is known before a long run. */
export function checkSaveFormat(scene: Scene, target: SaveTarget): void {
  withErrorContext(outputName(target.path), () => {
    // A writer refuses such a world before its first chunk, whatever the cells are.
    const chunks = writeScene({ ...scene, cells: NO_CELLS }, chooseFormat(scene, target));
    chunks[Symbol.iterator]().next();
  });
}

export const toRle = (scene: Scene): string => [...encode(scene, 'rle')].join('');

/** `appendix` is text to put after the RLE. */
export function toClipboardText(contents: Scene | Clipping, appendix = ''): ClipboardText {
  const tooLong = { text: null, warnings: [] };
  let text = '';
  try {
    for (const chunk of encode(contents, 'rle')) {
      text += chunk;
      if (text.length + appendix.length > MAX_CLIPBOARD_LENGTH) return tooLong;
    }
  } catch (error) {
    if (error instanceof LimitError) return tooLong;
    throw error;
  }
  return { text: text + appendix, warnings: saveWarnings(contents, 'rle') };
}

/**
 * Text for a forum post, of the selected cells or else of the world with its board. The pattern's
 * name and comments are included only if all of its cells are.
 */
export function toForumPost(scene: Scene, selected?: Cells): ClipboardText {
  const cells = selected ?? scene.cells;
  const frame = cells.bounds;
  if (!frame) throw new InputError('there are no cells to post');
  const { rule, ruleFile } = detachRuleFile(scene.world.rule);
  if (!selected && scene.world.board)
    return toClipboardText({ ...scene, world: { ...scene.world, rule } }, ruleFile);
  const notes = cells.population === scene.cells.population ? scene.notes : NO_NOTES;
  return toClipboardText({ cells, frame, rule, notes }, ruleFile);
}

/** A forum's readers need the rule file unchanged after the cells, not embedded in comments. */
function detachRuleFile(rule: Rule): { rule: Rule; ruleFile: string } {
  const lines = ruleFileLines(rule);
  if (lines.length === 0) return { rule, ruleFile: '' };
  return {
    rule: { ...rule, name: nameInFiles(rule), text: undefined },
    ruleFile: `\n${lines.join('\n')}\n`,
  };
}

function parseFormat(text: string): FormatName {
  const format = FORMAT_NAMES.find((name) => name === text.toLowerCase());
  if (format) return format;
  throw new InputError(`"${text}" is not a format; choose ${formatList(FORMAT_NAMES, 'or')}`);
}

function chooseFormat(contents: Scene | Clipping, { path, format }: SaveTarget): FormatName {
  if (format) return format;
  return path === '-' && 'world' in contents ? defaultFormatOf(contents) : formatOfPath(path);
}

function encode(contents: Scene | Clipping, format: FormatName): Iterable<string> {
  return 'world' in contents ? writeScene(contents, format) : writeClipping(contents, format);
}

function* fileChunks(
  contents: Scene | Clipping,
  format: FormatName,
  path: string,
): Iterable<string | Uint8Array> {
  try {
    const text = withinFileLimit(encode(contents, format));
    yield* /\.gz$/i.test(path) ? gzipped(text) : text;
  } catch (error) {
    throw fileError(path, error);
  }
}

/** What the format leaves out, or holds in a way that other programs misread. */
function saveWarnings(contents: Scene | Clipping, format: FormatName): string[] {
  // A clipping is written with its top-left corner at the origin.
  const area = 'world' in contents ? contents.cells.bounds : { ...contents.frame, ...ORIGIN };
  return [...coordinateWarnings(area, format), ...formatWarnings(contents, format)];
}
