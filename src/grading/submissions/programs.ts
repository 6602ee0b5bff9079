// Finds the programs among a student's files. Besides the program itself, a folder may hold its
// modules, tests, old drafts and scripts, and only the names and the text tell them apart.
import { basename, parse } from 'node:path';
import {
  type Language,
  languageOf,
  type Recipe,
  type SourceFile,
  withoutComments,
} from './languages';

export interface Program extends Recipe {
  /** The name of its main file. */
  readonly name: string;
  readonly language?: Language;
}

export const MAKEFILE = /(^|\/)(GNUm|M|m)akefile$/;
/** Words in a path that mark a file as something other than the work that was handed in. */
const SPARE_WORD =
  /(?<![a-z])(tests?|tester|spec|conftest|setup|conf|config|old|backup|bak|copy|draft|scratch|examples?|__init__)(?![a-z])/;
const MAIN_WORD = /main|life|gol|game|conway|livestock|index/i;
const SCRIPT_GUARD = /__name__\s*==\s*['"]__main__|require\.main\s*===?\s*module/;

const isSpare = (name: string): boolean =>
  SPARE_WORD.test(name.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase());

export const hasMainName = (name: string): boolean => MAIN_WORD.test(basename(name));

/** Leaves out tests and drafts, unless there is nothing else, and puts the likeliest first. */
export function likeliestFirst<File extends { name: string }>(files: readonly File[]): File[] {
  const wanted = files.filter(({ name }) => !isSpare(name));
  return (wanted.length > 0 ? wanted : files).toSorted(
    (a, b) =>
      Number(hasMainName(b.name)) - Number(hasMainName(a.name)) ||
      a.name.split('/').length - b.name.split('/').length,
  );
}

/** `output` is the name to give to a compiled program. */
export function programsIn(files: readonly SourceFile[], output: string): Program[] {
  const sources = likeliestFirst(files.filter(({ name }) => languageOf(name)));
  const mains = files.filter((file) => isMainFile(file, sources));
  const candidates = likeliestFirst(mains).filter((file) => sources.includes(file));
  // If no file can be started, the compiler's message about the likeliest one says why.
  const chosen =
    candidates.length > 0 ? candidates : likeliestFirst(mains.length ? mains : sources.slice(0, 1));
  return chosen.flatMap((main) => {
    const language = languageOf(main.name);
    const others = files.filter((file) => file !== main && !mains.includes(file));
    return language ? { name: main.name, language, ...language.recipe(main, others, output) } : [];
  });
}

function isMainFile(file: SourceFile, sources: readonly SourceFile[]): boolean {
  const language = languageOf(file.name);
  if (!language) return false;
  if (language.mainFunction) return language.mainFunction.test(withoutComments(file.text));
  // A script is a main file if it checks for being run directly, or if no other file imports it.
  const stem = parse(file.name).name;
  const imports = ({ text }: SourceFile): boolean =>
    (text.match(/^\s*(import|from)\b.*|require\(.*|\bfrom ['"].*/gm) ?? []).some((line) =>
      line.split(/[^\p{L}\d_-]+/u).includes(stem),
    );
  return SCRIPT_GUARD.test(file.text) || !sources.some((other) => other !== file && imports(other));
}
