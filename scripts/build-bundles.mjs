// Bundles the program and the library: one file starts much sooner than a hundred.
import { build } from 'esbuild';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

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

export async function buildBundles() {
  const { metafile } = await build({
    entryPoints: { cli: 'src/cli/main.ts', index: 'src/index.ts' },
    outdir: 'dist',
    bundle: true,
    // blessed finds its widgets and terminal descriptions at run time, so it stays a package.
    external: Object.keys(manifestOf('.').dependencies).filter((name) => name !== 'yargs'),
    platform: 'node',
    target: 'node20',
    // A script compiled from a code cache cannot use import().
    supported: { 'dynamic-import': false },
    metafile: true,
  });
  writeFileSync('dist/LICENSES.txt', licences(Object.keys(metafile.inputs)));
}
