// Writes docs/keys.md from the dashboard's command table. With --check, fails if the page is stale.
import { build } from 'esbuild';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const PAGE = 'docs/keys.md';

const { outputFiles } = await build({
  entryPoints: ['src/dashboard/commands/keys-page.ts'],
  bundle: true,
  external: ['blessed'],
  platform: 'node',
  write: false,
});
const bundle = { exports: {} };
const load = new Function('module', 'require', '__dirname', outputFiles[0].text);
load(bundle, createRequire(import.meta.url), process.cwd());
const wanted = bundle.exports.keysPage();

if (!process.argv.includes('--check')) writeFileSync(PAGE, wanted);
else if (wanted !== readFileSync(PAGE, 'utf8')) {
  console.error(`${PAGE} is stale; run \`npm run docs\`.`);
  process.exitCode = 1;
}
