// Builds dist/. Name steps to build only those: node scripts/build.mjs kernels bundles
// With --stale, a step is skipped when its inputs are what they were at its last build.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const STAMPS = 'dist/.stamps';
const sources = readdirSync('src', { recursive: true })
  .map((path) => join('src', path))
  .filter((path) => statSync(path).isFile())
  .sort();

const STEPS = {
  kernels: {
    inputs: ['scripts/build-kernels.mjs', ...sources.filter((path) => path.includes('kernel'))],
    output: 'dist/board.wasm',
    build: async () => (await import('./build-kernels.mjs')).buildKernels(),
  },
  bundles: {
    inputs: ['scripts/build-bundles.mjs', 'package.json', 'tsconfig.json', ...sources],
    output: 'dist/cli.js',
    build: async () => (await import('./build-bundles.mjs')).buildBundles(),
  },
  cache: {
    inputs: ['scripts/build-cache.mjs', 'bin/program.js', 'dist/cli.js', 'dist/run.js'],
    output: 'dist/cli.cache',
    build: () => execFileSync(process.execPath, ['scripts/build-cache.mjs'], { stdio: 'pipe' }),
  },
  types: {
    inputs: ['src/index.ts'],
    output: 'dist/index.d.ts',
    async build() {
      const { default: typescript } = await import('typescript');
      const source = readFileSync('src/index.ts', 'utf8');
      const { outputText, diagnostics } = typescript.transpileDeclaration(source, {});
      if (diagnostics.length > 0) throw new Error(`src/index.ts: ${diagnostics[0].messageText}`);
      writeFileSync('dist/index.d.ts', outputText);
    },
  },
};

function fingerprint(inputs) {
  const hash = createHash('sha256').update(process.version);
  for (const path of ['scripts/build.mjs', 'package-lock.json', ...inputs].filter(existsSync)) {
    hash.update(`\0${path}\0`).update(readFileSync(path));
  }
  return hash.digest('hex');
}

const onlyStale = process.argv.includes('--stale');
const named = process.argv.slice(2).filter((word) => word !== '--stale');
mkdirSync(STAMPS, { recursive: true });
for (const name of named.length > 0 ? named : Object.keys(STEPS)) {
  if (!(name in STEPS)) throw new Error(`No step "${name}"; choose from ${Object.keys(STEPS)}`);
  const { inputs, output, build } = STEPS[name];
  const [stampFile, stamp] = [join(STAMPS, name), fingerprint(inputs)];
  const isBuilt = existsSync(output) && existsSync(stampFile);
  if (onlyStale && isBuilt && readFileSync(stampFile, 'utf8') === stamp) continue;
  if (onlyStale) console.error(`Building the ${name}...`);
  writeFileSync(stampFile, 'unfinished');
  await build();
  writeFileSync(stampFile, stamp);
}
