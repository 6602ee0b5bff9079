// Builds dist/. With --stale, a step is skipped when its inputs are what they were at its last build.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const STAMPS = 'dist/.stamps';
const sources = readdirSync('src', { recursive: true })
  .map((path) => `src/${path.replaceAll('\\', '/')}`)
  .filter((path) => posix.extname(path) !== '')
  .sort();

/** The sources whose paths match, by the name that the pattern captures. */
function sourcesByName(pattern) {
  const found = {};
  for (const path of sources.filter((path) => pattern.test(path))) {
    const [, name] = pattern.exec(path);
    if (name in found) throw new Error(`${path} and ${found[name]} would both be built as ${name}`);
    found[name] = path;
  }
  return found;
}

/** A source file and all that it imports. */
function withImports(entry) {
  const paths = new Set([entry]);
  for (const path of paths)
    for (const [, name] of readFileSync(path, 'utf8').matchAll(/(?:from|import) '(\.[^']*)'/g))
      paths.add(posix.join(posix.dirname(path), `${name}.ts`));
  return [...paths];
}

/** Each NAME/kernel/index.ts becomes dist/NAME.wasm. */
const kernels = sourcesByName(/([^/]+)\/kernel\/index\.ts$/);
/** The kernels that a thread pool can run are also built for a shared memory. */
for (const name of ['board', 'bytes', 'larger']) kernels[`${name}.shared`] = kernels[name];
kernels['tiles.shared'] = kernels.tiles.replace(/index\.ts$/, 'shared.ts');
/** Each NAME.worker.ts becomes dist/NAME.worker.js, for a thread to run. */
const entryPoints = {
  cli: 'src/cli/main.ts',
  index: 'src/index.ts',
  ...sourcesByName(/([^/]+\.worker)\.ts$/),
};

/** The files whose declarations make up the library's types. */
const DECLARED = ['index', 'api/types', 'api/batch', 'api/place'];

const STEPS = [
  ...Object.entries(kernels).map(([name, entry]) => ({
    name: `${name} kernel`,
    inputs: ['scripts/build-kernel.mjs', 'node_modules/assemblyscript/package.json'].concat(
      withImports(entry),
    ),
    outputs: [`${name}.wasm`],
    build: async () => (await import('./build-kernel.mjs')).buildKernel(entry, `dist/${name}.wasm`),
  })),
  {
    name: 'bundles',
    inputs: [
      'scripts/build-bundles.mjs',
      'package.json',
      'package-lock.json',
      'tsconfig.json',
      ...sources,
    ],
    outputs: ['LICENSES.txt', ...Object.keys(entryPoints).map((name) => `${name}.js`)],
    build: async () => (await import('./build-bundles.mjs')).buildBundles(entryPoints),
  },
  {
    name: 'types',
    inputs: DECLARED.map((name) => `src/${name}.ts`),
    outputs: ['index.d.ts', 'api'],
    async build() {
      const { default: typescript } = await import('typescript');
      mkdirSync('dist/api', { recursive: true });
      for (const name of DECLARED) {
        const source = readFileSync(`src/${name}.ts`, 'utf8');
        const { outputText, diagnostics } = typescript.transpileDeclaration(source, {});
        if (diagnostics.length > 0)
          throw new Error(`src/${name}.ts: ${diagnostics[0].messageText}`);
        writeFileSync(`dist/${name}.d.ts`, outputText);
      }
    },
  },
];

function fingerprint(inputs) {
  const hash = createHash('sha256');
  for (const path of inputs.filter(existsSync))
    hash.update(`\0${path}\0`).update(readFileSync(path));
  return hash.digest('hex');
}

/** What an earlier build left would otherwise be packed with the rest. */
function removeLeftovers() {
  const wanted = ['.stamps', ...STEPS.flatMap(({ outputs }) => outputs)];
  for (const file of readdirSync('dist'))
    if (!wanted.includes(file)) rmSync(`dist/${file}`, { recursive: true });
}

const onlyStale = process.argv.includes('--stale');
mkdirSync(STAMPS, { recursive: true });
removeLeftovers();
for (const { name, inputs, outputs, build } of STEPS) {
  const [stampFile, stamp] = [`${STAMPS}/${name}`, fingerprint(inputs)];
  const isBuilt = [stampFile, ...outputs.map((file) => `dist/${file}`)].every(existsSync);
  if (onlyStale && isBuilt && readFileSync(stampFile, 'utf8') === stamp) continue;
  console.error(`Building the ${name}...`);
  writeFileSync(stampFile, 'unfinished');
  await build();
  writeFileSync(stampFile, stamp);
}
