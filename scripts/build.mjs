// Builds dist/: the kernels, the bundled program and library, and the library's types.
// Name steps to build only those: node scripts/build.mjs kernels bundles
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';

const STEPS = {
  async kernels() {
    const { buildKernels } = await import('./build-kernels.mjs');
    await buildKernels();
  },

  // One file starts much sooner than a hundred.
  async bundles() {
    const { build } = await import('esbuild');
    await build({
      entryPoints: { cli: 'src/cli/main.ts', index: 'src/index.ts' },
      outdir: 'dist',
      bundle: true,
      packages: 'external',
      platform: 'node',
      target: 'node20',
    });
  },

  types() {
    const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
    execFileSync(process.execPath, [tsc, '--declaration', '--emitDeclarationOnly'], {
      stdio: 'inherit',
    });
  },
};

const named = process.argv.slice(2);
for (const step of named.length > 0 ? named : Object.keys(STEPS)) await STEPS[step]();
