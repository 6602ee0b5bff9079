// Bundles the programs and the library: one file starts much sooner than a hundred.
import { build } from 'esbuild';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** The notices of the packages that went into the bundles, which their licences ask for. */
function licences(inputs) {
  const folders = inputs.flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  const notices = [...new Set(folders)].map((folder) => {
    const { name, version } = manifestOf(folder);
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    if (!file) throw new Error(`${name} has no licence file, so it cannot be bundled`);
    return `${name} ${version}\n\n${readFileSync(join(folder, file), 'utf8').trim()}\n`;
  });
  return [...new Set(notices)].sort().join(`\n${'-'.repeat(80)}\n\n`);
}

// Things that yargs does on every start, and that we have no use for.
const YARGS_SHORTCUTS = [
  // It opens process.stdout, and so loads Node's network modules, to learn a width that we set.
  ['void 0!==process.stdout.columns?process.stdout.columns:null', 'null'],
  // It loads node:assert, and so Node's streams, for two checks, one of which it expects to fail.
  [
    'require("assert")',
    `{
      strictEqual(a, b) { if (!Object.is(a, b)) throw new Error('yargs: expected ' + b) },
      notStrictEqual(a, b, why) { if (Object.is(a, b)) throw new Error(why ?? 'yargs: unexpected ' + b) },
    }`,
  ],
  // It loads what lays out the help, whether or not help is asked for.
  ['cliui:require("cliui")', 'cliui:(options)=>require("cliui")(options)'],
  ['stringWidth:require("string-width")', 'stringWidth:(text)=>require("string-width")(text)'],
  // It checks the types of the arguments to each of its methods, as TypeScript has already.
  ['function h(t,s,i){', 'function h(t,s,i){return;'],
  // It lays out the help after every command, in case the command should ask for it.
  ['getUsageInstance().cacheHelpMessage()', 'getUsageInstance()'],
];

const quickYargs = {
  name: 'quick-yargs',
  setup(bundler) {
    bundler.onLoad({ filter: /yargs[\\/]build[\\/]index\.cjs$/ }, ({ path }) => {
      let contents = readFileSync(path, 'utf8');
      for (const [slow, quick] of YARGS_SHORTCUTS) {
        if (!contents.includes(slow)) throw new Error(`yargs no longer contains ${slow}`);
        contents = contents.replace(slow, quick);
      }
      return { contents };
    });
  },
};

/** esbuild leaves regular expressions unescaped, and one wide character doubles the source in V8. */
function asAscii(source) {
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return source.replace(/[\u0080-\uffff]/g, escaped);
}

/** As bin/program.js runs it. The first line tells whether the bytecode beside it is this build's. */
function asProgram(source) {
  const signature = createHash('sha256').update(source).digest('hex');
  return `// Build ${signature}\n(function (module, require, __dirname) {${source}})\n`;
}

/** A program that starts during a build must not find half a bundle. */
function replaceFile(path, text) {
  writeFileSync(`${path}.${process.pid}`, text);
  renameSync(`${path}.${process.pid}`, path);
}

export async function buildBundles() {
  const { metafile, outputFiles } = await build({
    entryPoints: { cli: 'src/cli/main.ts', run: 'src/cli/main-run.ts', index: 'src/index.ts' },
    outdir: 'dist',
    bundle: true,
    // blessed finds its widgets at run time, so it stays a package. yargs is bundled.
    external: Object.keys(manifestOf('.').dependencies),
    platform: 'node',
    target: 'node20',
    // Less to read at every start. Names are kept, so that a stack trace still tells something.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    // A script compiled from a code cache cannot use import().
    supported: { 'dynamic-import': false },
    plugins: [quickYargs],
    metafile: true,
    write: false,
  });
  for (const { path, text } of outputFiles)
    replaceFile(path, basename(path) === 'index.js' ? text : asProgram(asAscii(text)));
  writeFileSync('dist/LICENSES.txt', licences(Object.keys(metafile.inputs)));
}
