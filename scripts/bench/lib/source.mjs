import { createRequire } from 'node:module';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { ROOT, scratchFile } from './processes.mjs';

let bundles = 0;

/** The exports of these TypeScript files, named from the project's root, as one object. */
export function importSource(...paths) {
  const outfile = scratchFile(`source-${bundles++}.cjs`);
  const contents = paths.map((path) => `export * from './${path}';`).join('\n');
  buildSync({
    stdin: { contents, resolveDir: ROOT },
    define: { __dirname: JSON.stringify(join(ROOT, 'dist')) },
    bundle: true,
    // The bundle lies outside the project, but uses its packages.
    packages: 'external',
    banner: { js: `require = require('node:module').createRequire(${JSON.stringify(ROOT)});` },
    platform: 'node',
    outfile,
  });
  return createRequire(import.meta.url)(outfile);
}
