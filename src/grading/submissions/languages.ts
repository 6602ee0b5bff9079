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
  /** Matches the text of a file that can be started. Scripting languages omit it, since any of their files can be run. */
  readonly mainFunction?: RegExp;
  /** `others` are the files that may be parts of the program. `output` names a compiled program. */
  recipe(main: SourceFile, others: readonly SourceFile[], output: string): Recipe;
}

export const shellQuote = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;
/** The `./` keeps a name that starts with a hyphen from being taken for an option. */
const quotedPath = (name: string): string => shellQuote(`./${name}`);
const quotedPaths = (files: readonly SourceFile[]): string =>
  files.map(({ name }) => quotedPath(name)).join(' ');

/** Runs a file from its own folder, where it expects to find its data files. */
export const runInFolder = (name: string, interpreter = ''): string =>
  `cd ${quotedPath(dirname(name))} && exec ${interpreter} ${quotedPath(basename(name))}`;

export const HEADER = /\.(h|hh|hpp|hxx|tpp)$/i;
const C_MAIN = /(^|\b(int|void|signed|auto|int32_t)\s+)main\s*\(/m;

/** A string or character literal of C, C++ or Java. */
const LITERAL = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'(?:\\.\w*|[^'\\\n])'/.source;
const LITERAL_OR_COMMENT = new RegExp(String.raw`(${LITERAL})|//.*|/\*[^]*?(?:\*/|$)`, 'g');

/** Removes the comments of C, C++ or Java, but not what looks like one inside a string. */
export const withoutComments = (text: string): string => text.replace(LITERAL_OR_COMMENT, '$1');

/** The names of the files that a C or C++ file includes, without their folders. */
const includedNames = ({ text }: SourceFile): string[] =>
  [...withoutComments(text).matchAll(/#\s*include\s*["<]([^">\n]+)/g)].map(([, path]) =>
    basename(path),
  );

/** `newerStandard` is the option for a version of the language that the compiler does not assume. */
function cFamilyLanguage(compiler: string, extension: RegExp, newerStandard: string): Language {
  return {
    extension,
    tools: [compiler],
    debianPackage: compiler,
    mainFunction: C_MAIN,
    recipe(main, others, output): Recipe {
      // A source file that another one pulls in with #include must not be compiled a second time.
      const sources = others.filter(({ name }) => extension.test(name) || name.endsWith('.c'));
      const headers = others.filter(({ name }) => HEADER.test(name));
      const included = new Set([main, ...sources, ...headers].flatMap(includedNames));
      const parts = sources.filter(({ name }) => !included.has(basename(name)));
      const folders = new Set(['.', ...headers.map(({ name }) => dirname(name))]);
      const includes = [...folders].map((folder) => `-I${quotedPath(folder)}`).join(' ');
      // Beginners define variables in headers. Older compilers allowed that, and -fcommon restores it.
      const build = (files: SourceFile[]): string =>
        `mkdir -p ${quotedPath(dirname(output))} && ${compiler} -w -fcommon ${includes} ${quotedPaths(files)} -o ${quotedPath(output)} -lm -pthread`;
      // A leftover draft can spoil the first build, so the main file is also tried alone.
      const whole = build([main, ...parts]);
      return {
        builds: [whole, build([main]), `${whole} ${newerStandard}`],
        run: `exec ${quotedPath(output)}`,
      };
    },
  };
}

const JAVA_MAIN = /\bvoid\s+main\s*\(/;
const JAVA_TYPE =
  /\b((?:(?:public|final|abstract|sealed|strictfp)\s+)*)(?:class|enum|record|interface)\s+([\p{L}\d_$]+)/gu;

/** Lists the classes and their like that Java code declares outside all braces. */
function topLevelTypes(code: string): { name: string; isPublic: boolean }[] {
  let [outside, depth] = ['', 0];
  for (const text of code.replace(new RegExp(LITERAL, 'g'), '').split(/([{}])/)) {
    if (text === '{') depth++;
    else if (text === '}') depth--;
    else if (depth === 0) outside += `${text} `;
  }
  return [...outside.matchAll(JAVA_TYPE)].map(([, modifiers, name]) => {
    return { name, isPublic: modifiers.includes('public') };
  });
}

const java: Language = {
  extension: /\.java$/,
  tools: ['javac', 'java'],
  debianPackage: 'default-jdk-headless',
  mainFunction: JAVA_MAIN,
  recipe(main, others) {
    const code = withoutComments(main.text);
    const packageName = /^\s*package\s+([^\s;]+)/m.exec(code)?.[1];
    const beforeMain = code.slice(0, code.search(JAVA_MAIN));
    const className = topLevelTypes(beforeMain).at(-1)?.name ?? parse(main.name).name;
    const sourceRoot = join(dirname(main.name), ...(packageName?.split('.').map(() => '..') ?? []));
    const sources = [main, ...others.filter(({ name }) => extname(name) === '.java')];
    // Files that were saved on Windows are often not UTF-8, and every file is valid Latin-1.
    // Reading such a file as UTF-8 has left U+FFFD in place of the invalid bytes.
    const encoding = sources.some(({ text }) => text.includes('\ufffd')) ? 'ISO-8859-1' : 'UTF-8';
    const javac = `javac -nowarn -encoding ${encoding} -d .`;
    return {
      builds: [
        `${javac} -sourcepath ${quotedPath(sourceRoot)} ${quotedPaths([main])}`,
        ...(sources.length > 1 ? [`${javac} ${quotedPaths(sources)}`] : []),
      ],
      run: `exec java -cp . ${shellQuote(packageName ? `${packageName}.${className}` : className)}`,
    };
  },
};

/** Java wants a file to be named after its public class, but uploads get renamed. */
export function nameForCompiler({ name, text }: SourceFile): string {
  if (!java.extension.test(name)) return name;
  const className = topLevelTypes(withoutComments(text)).find(({ isPublic }) => isPublic)?.name;
  return className ? join(dirname(name), `${className}.java`) : name;
}

const python: Language = {
  extension: /\.py$/i,
  tools: ['python3'],
  debianPackage: 'python3',
  recipe({ name, text }) {
    const module = name.slice(0, -'.py'.length).replaceAll('/', '.');
    const hasRelativeImport = /^\s*from\s+\./m.test(text);
    const syntaxCheck = `import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")`;
    return {
      builds: [`python3 -I -c ${shellQuote(syntaxCheck)} ${quotedPath(name)}`],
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
    builds: [`node --check ${quotedPath(name)}`],
    run: runInFolder(name, 'node'),
  }),
};

const LANGUAGES = [
  cFamilyLanguage('gcc', /\.c$/, '-std=gnu2x'),
  cFamilyLanguage('g++', /\.(C|cc|cpp|CPP|cxx|c\+\+)$/, '-std=gnu++2a'),
  java,
  python,
  javaScript,
];

export const languageOf = (name: string): Language | undefined =>
  LANGUAGES.find(({ extension }) => extension.test(name));
