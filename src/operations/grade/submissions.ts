// Lists the students in a folder of submissions, and reads each one's files. Links within a
// submission are never followed, since they could lead to the teacher's files.
import { existsSync, lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, parse, resolve } from 'node:path';
import { InputError, LimitError } from '../../core/errors';
import { MEGABYTE } from '../../core/limits';
import { formatThousands } from '../../core/numbers';
import {
  HEADER,
  languageOf,
  nameForCompiler,
  type SourceFile,
} from '../../grading/submissions/languages';
import { expandHome, fileError } from '../../platform/files-reading';
import { isFolder } from '../../platform/folders';
import type { Reporter } from '../operation';

export interface Submission {
  readonly student: string;
  /** A folder, or a single file. */
  readonly path: string;
}

export interface SubmittedFile extends SourceFile {
  /** Where the original lies. */
  readonly source: string;
}

const MAX_FILES = 5000;
const MAX_BYTES = 64 * MEGABYTE;
/** What editors, archivers and package managers leave behind, none of which a program needs. */
const CLUTTER =
  /^(\..*|__MACOSX|__pycache__|venv|site-packages|CMakeFiles|Thumbs\.db|desktop\.ini)$/;
/** Files of the teacher's that lie among the submissions. Any other file gets a row of marks. */
const NOTES = /^readme\b|\.(md|txt|csv|xlsx|json|xml|ya?ml|html?)$/i;

/** `outputs` are the absolute paths of what grading writes, which may lie among the submissions. */
export function listSubmissions(
  given: string,
  { one, outputs }: { one: boolean; outputs: readonly string[] },
  reporter: Reporter,
): Submission[] {
  const path = resolve(expandHome(given));
  const nameOf = (entry: string): string => (isFolder(entry) ? basename(entry) : parse(entry).name);
  let entries: string[];
  try {
    if (!statSync(path).isDirectory() || one) return [{ student: nameOf(path), path }];
    entries = listEntries(path, outputs);
  } catch (error) {
    throw fileError(given, error);
  }
  const notes = entries.filter((entry) => !isFolder(entry) && NOTES.test(basename(entry)));
  for (const note of notes) reporter.note?.(`${basename(note)} is not a program, so it has no row`);
  const paths = entries.filter((entry) => !notes.includes(entry));
  if (paths.length === 0)
    throw new InputError(`${given}: holds no student's folder or source file`);
  // Names such as ada.c and ada.py keep their extensions, so that each has its own feedback.
  const names = paths.map(nameOf);
  return paths.map((entry, index) => {
    const isShared = names.indexOf(names[index]) !== names.lastIndexOf(names[index]);
    return { student: isShared ? basename(entry) : names[index], path: entry };
  });
}

/** Only source files have their text read. Throws an `InputError` if the files cannot be graded. */
export function readSubmission({ path }: Submission, outputs: readonly string[]): SubmittedFile[] {
  const files: SubmittedFile[] = [];
  let bytes = 0;
  const add = (source: string, name: string): void => {
    const stats = source === path ? statSync(source) : lstatSync(source);
    if (stats.isDirectory())
      for (const entry of listEntries(source, outputs)) add(entry, join(name, basename(entry)));
    if (!stats.isFile()) return;
    bytes += stats.size;
    if (files.length === MAX_FILES || bytes > MAX_BYTES) {
      const limits = `${formatThousands(MAX_FILES)} files or ${MAX_BYTES / MEGABYTE} MB`;
      throw new LimitError(`is past the limit of ${limits}`);
    }
    const isSource = languageOf(name) || HEADER.test(name);
    files.push({ source, name, text: isSource ? readFileSync(source, 'utf8') : '' });
  };
  try {
    add(path, isFolder(path) ? '' : basename(path));
  } catch (error) {
    throw fileError(basename(path), error);
  }
  const names = new Set(files.map(({ name }) => name));
  return files.map((file) => {
    const name = nameForCompiler(file);
    if (names.has(name)) return file;
    names.add(name);
    return { ...file, name };
  });
}

function listEntries(folder: string, outputs: readonly string[]): string[] {
  return readdirSync(folder)
    .filter((name) => !CLUTTER.test(name))
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .map((name) => join(folder, name))
    .filter((path) => !outputs.includes(path) && !isVirtualEnvironment(path));
}

/** Python's virtual environments may have any name, and hold hundreds of scripts. */
const isVirtualEnvironment = (path: string): boolean => existsSync(join(path, 'pyvenv.cfg'));
