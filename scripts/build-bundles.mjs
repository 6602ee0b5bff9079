// Bundles the program, its threads and the library: one file starts much sooner than a hundred.
import { build } from 'esbuild';
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** The notices of the packages that went into the bundles, which their licences ask for. */
function licences(inputs) {
  const folders = inputs.flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  const notices = [...new Set(folders)].map((folder) => {
    const { name, version, license, author } = manifestOf(folder);
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    if (!file && !license) throw new Error(`${name} has no licence, so it cannot be bundled`);
    const notice = file
      ? readFileSync(join(folder, file), 'utf8').trim()
      : `By ${author.name ?? author}, under the ${license} licence: https://spdx.org/licenses/${license}`;
    return `${name} ${version}\n\n${notice}\n`;
  });
  return [...new Set(notices)].sort().join(`\n${'-'.repeat(80)}\n\n`);
}

/** A program that starts during a build must not find half a bundle. */
function replaceFile(path, text) {
  writeFileSync(`${path}.${process.pid}`, text);
  renameSync(`${path}.${process.pid}`, path);
}

export async function buildBundles(entryPoints) {
  const { metafile, outputFiles } = await build({
    entryPoints,
    outdir: 'dist',
    bundle: true,
    // blessed finds its widgets at run time, so it stays a package. All else is bundled.
    external: Object.keys(manifestOf('.').dependencies),
    platform: 'node',
    target: 'node20',
    // Less to read at every start. Names are kept, so that a stack trace still tells something.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    // import() of one of Node's own modules would start the ES module loader, which require() spares.
    supported: { 'dynamic-import': false },
    // The sixel package assigns this global without declaring it, which a strict bundle forbids.
    define: { UPNG: 'globalThis.UPNG' },
    metafile: true,
    write: false,
  });
  for (const { path, text } of outputFiles) replaceFile(path, text);
  writeFileSync('dist/LICENSES.txt', licences(Object.keys(metafile.inputs)));
}
