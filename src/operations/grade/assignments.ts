// Finds the assignment that a teacher names: a built-in one, or a file.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { InputError } from '../../core/errors';
import { didYouMean, formatList, nameKey, quoted } from '../../core/text';
import { decodeFile } from '../../formats/encoding';
import { type Assignment, parseAssignment } from '../../grading/assignments/assignment';
import { expandHome, fileError, readBytes } from '../../platform/files-reading';
import { isFile } from '../../platform/folders';
import { loadRuleAndBoard } from '../../platform/rules';
import { shippedPath } from '../../runtime/package-root';

export interface BuiltInAssignment {
  readonly name: string;
  /** The first line of its handout. */
  readonly title: string;
  readonly text: string;
}

export function builtInAssignments(): BuiltInAssignment[] {
  return readdirSync(shippedPath('assignments')).map((file) => {
    const text = readFileSync(shippedPath('assignments', file), 'utf8');
    return { name: parse(file).name, title: text.slice('# '.length, text.indexOf('\n')), text };
  });
}

export function findBuiltInAssignment(wanted: string): BuiltInAssignment {
  const all = builtInAssignments();
  const found = all.find(({ name }) => name === nameKey(wanted));
  if (found) return found;
  const names = all.map(({ name }) => name);
  const hint = didYouMean(wanted, names) || `; choose from ${formatList(names, 'and')}`;
  throw new InputError(`there is no built-in assignment ${quoted(wanted)}${hint}`);
}

/** A built-in assignment takes precedence over a file of the same name; `./NAME` selects the file. */
export function loadAssignment(source: string): Assignment {
  const isBuiltIn = builtInAssignments().some(({ name }) => name === source);
  if (isBuiltIn || !(/[./]|^-$/.test(source) || isFile(source)))
    return parseAssignment(findBuiltInAssignment(source).text, loadRuleAndBoard);
  try {
    const path = expandHome(source);
    // A model's file is looked for beside the assignment, so that the two can be moved together.
    return parseAssignment(decodeFile(readBytes(path)).toString(), (rule) => {
      const beside = join(dirname(path), rule);
      return loadRuleAndBoard(rule.includes('.') && isFile(beside) ? beside : rule, [
        dirname(path),
      ]);
    });
  } catch (error) {
    throw fileError(source, error);
  }
}
