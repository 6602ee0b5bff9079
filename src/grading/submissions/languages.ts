// What is known about each language: its files, its tools, and the shell commands that build and
// run a program from its main file. programs.ts decides which files are main files.
import { basename, dirname, extname, join, parse } from 'node:path';

/** A file of a submission. `name` is its path from the top of the student's folder. */
export interface SourceFile {
  readonly name: string;
  readonly text: string;
}

export interface Recipe {
  /** Shell commands that are tried in turn until one succeeds. */
  readonly builds: readonly string[];
  readonly run: string;
}

export interface Language {
  readonly extension: RegExp;
  /** The commands that it needs, and the Debian package that has them. */
  readonly tools: readonly string[];
  readonly debianPackage: string;
  /** Matches the text of a file that can be started. A script has none, as any script can be. */
  readonly mainFunction?: RegExp;
  /** `others` are the files that may be parts of the program. `output` names a compiled program. */
  recipe(main: SourceFile, others: readonly SourceFile[], output: string): Recipe;
}

export const shellQuote = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;
/** The `./` keeps a name that starts with a hyphen from being taken for an option. */
const pathWord = (name: string): string => shellQuote(`./${name}`);
const pathWords = (files: readonly SourceFile[]): string =>
  files.map(({ name }) => pathWord(name)).join(' ');

/** Runs a file from its own folder, where it expects to find its data files. */
export const runInFolder = (name: string, interpreter = ''): string =>
  `cd ${pathWord(dirname(name))} && exec ${interpreter} ${pathWord(basename(name))}`;

export const HEADER = /\.(h|hh|hpp|hxx|tpp)$/i;
const C_MAIN = /(^|\b(int|void|signed|auto|int32_t)\s+)main\s*\(/m;

function compiled(compiler: string, extension: RegExp, debianPackage: string): Language {
  return {
    extension,
    tools: [compiler],
    debianPackage,
    mainFunction: C_MAIN,
    recipe(main, others, output): Recipe {
      // A source file that another one pulls in with #include must not be compiled a second time.
      const isIncluded = ({ name }: SourceFile): boolean =>
        [main, ...others].some(({ text }) => text.includes(`${basename(name)}"`));
      const parts = others.filter(
        (file) => (extension.test(file.name) || file.name.endsWith('.c')) && !isIncluded(file),
      );
      const headers = others.filter(({ name }) => HEADER.test(name));
      const folders = new Set(['.', ...headers.map(({ name }) => dirname(name))]);
      const includes = [...folders].map((folder) => `-I${pathWord(folder)}`).join(' ');
      // Beginners define variables in headers, which older compilers allowed as -fcommon does.
      const build = (files: SourceFile[]): string =>
        `${compiler} -w -fcommon ${includes} ${pathWords(files)} -o ${pathWord(output)} -lm -pthread`;
      // A leftover draft can spoil the first build, so the main file is also tried alone.
      const builds = [...new Set([build([main, ...parts]), build([main])])];
      return { builds, run: `exec ${pathWord(output)}` };
    },
  };
}

const JAVA_MAIN = /\bvoid\s+main\s*\(/;

const java: Language = {
  extension: /\.java$/,
  tools: ['javac', 'java'],
  debianPackage: 'default-jdk-headless',
  mainFunction: JAVA_MAIN,
  recipe(main, others) {
    const packageName = /^\s*package\s+([^\s;]+)/m.exec(main.text)?.[1];
    const beforeMain = main.text.slice(0, main.text.search(JAVA_MAIN));
    // A class that is not indented is taken to be at the top level.
    const classes = [...beforeMain.matchAll(/^(?:(?:public|final) +)*class +([\p{L}\d_$]+)/gmu)];
    const className = classes.at(-1)?.[1] ?? parse(main.name).name;
    const root = join(dirname(main.name), ...(packageName?.split('.').map(() => '..') ?? []));
    const sources = [main, ...others.filter(({ name }) => extname(name) === '.java')];
    // Files that were saved on Windows are often not UTF-8, and every file is valid Latin-1.
    const encoding = sources.some(({ text }) => text.includes('\ufffd')) ? 'ISO-8859-1' : 'UTF-8';
    const javac = `javac -nowarn -encoding ${encoding} -d .`;
    return {
      builds: [
        `${javac} -sourcepath ${pathWord(root)} ${pathWords([main])}`,
        ...(sources.length > 1 ? [`${javac} ${pathWords(sources)}`] : []),
      ],
      run: `exec java -cp . ${shellQuote(packageName ? `${packageName}.${className}` : className)}`,
    };
  },
};

/** Java wants a file to be named after its public class, but uploads get renamed. */
export function nameForCompiler({ name, text }: SourceFile): string {
  const className = /^public +(?:final +)?class +([\p{L}\d_$]+)/mu.exec(text)?.[1];
  return java.extension.test(name) && className ? join(dirname(name), `${className}.java`) : name;
}

const python: Language = {
  extension: /\.py$/i,
  tools: ['python3'],
  debianPackage: 'python3',
  recipe({ name, text }) {
    const module = name.slice(0, -'.py'.length).replaceAll('/', '.');
    const hasRelativeImport = /^\s*from\s+\./m.test(text);
    const compile = `import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")`;
    return {
      builds: [`python3 -I -c ${shellQuote(compile)} ${pathWord(name)}`],
      run: hasRelativeImport
        ? `exec python3 -m ${shellQuote(module)}`
        : runInFolder(name, 'python3'),
    };
  },
};

const javaScript: Language = {
  extension: /\.[cm]?js$/i,
  tools: ['node'],
  debianPackage: 'nodejs',
  recipe: ({ name }) => ({
    builds: [`node --check ${pathWord(name)}`],
    run: runInFolder(name, 'node'),
  }),
};

const LANGUAGES = [
  compiled('gcc', /\.c$/, 'gcc'),
  compiled('g++', /\.(C|cc|cpp|CPP|cxx|c\+\+)$/, 'g++'),
  java,
  python,
  javaScript,
];

export const languageOf = (name: string): Language | undefined =>
  LANGUAGES.find(({ extension }) => extension.test(name));
