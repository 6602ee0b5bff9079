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
  const imports = new Map(sources.map((file) => [file, importedWords(file)]));
  const mains = files.filter((file) => isMainFile(file, imports));
  const candidates = likeliestFirst(mains).filter((file) => sources.includes(file));
  // If no file can be started, the compiler's message about the likeliest one says why.
  const chosen =
    candidates.length > 0 ? candidates : likeliestFirst(mains.length ? mains : sources.slice(0, 1));
  return chosen.flatMap((main) => {
    const language = languageOf(main.name);
    if (!language) return [];
    const others = files.filter((file) => file !== main && !mains.includes(file));
    const { builds, run } = language.recipe(main, others, output);
    // A test or a draft can spoil the build, so it is also tried without them.
    const handedIn = others.filter(({ name }) => !isSpare(name));
    const retries = language.recipe(main, handedIn, output).builds;
    return { name: main.name, language, builds: [...new Set([...builds, ...retries])], run };
  });
}

/** The words in a script's import statements, which include the names of the files that it uses. */
function importedWords({ text }: SourceFile): Set<string> {
  const statements = text.match(/^\s*(import|from)\b.*|require\(.*|\bfrom ['"].*/gm) ?? [];
  return new Set(statements.flatMap((line) => line.split(/[^\p{L}\d_-]+/u)));
}

function isMainFile(file: SourceFile, imports: ReadonlyMap<SourceFile, Set<string>>): boolean {
  const language = languageOf(file.name);
  if (!language) return false;
  if (language.mainFunction) return language.mainFunction.test(withoutComments(file.text));
  // A script is a main file if it checks for being run directly, or if no other file imports it.
  const stem = parse(file.name).name;
  const isImported = [...imports].some(([other, words]) => other !== file && words.has(stem));
  return SCRIPT_GUARD.test(file.text) || !isImported;
}
