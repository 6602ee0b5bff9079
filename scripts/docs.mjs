// Rewrites the generated pages of the manual. With --check, fails if any of them is stale.
import { build } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const OPTIONS_SECTION = /(?<=<!-- help: written by npm run docs -->\n)[^]*(?=<!-- end of help -->)/;

function help(...command) {
  const args = ['bin/lifeboard.js', ...command, '--help'];
  return execFileSync(process.execPath, args, { encoding: 'utf8' }).replace(/ +$/gm, '').trim();
}

function commandLinePage(current) {
  if (!OPTIONS_SECTION.test(current)) throw new Error('The marks around the help are missing.');
  const commands = new Set(help().match(/(?<=^ {2}lifeboard )[a-z]+(?=.*\n[^]*^Options)/gm));
  const sections = [[], ...[...commands].map((name) => [name])].map(
    (command) =>
      `### ${['lifeboard', ...command].join(' ')}\n\n\`\`\`text\n${help(...command)}\n\`\`\`\n`,
  );
  return current.replace(OPTIONS_SECTION, () => `\n${sections.join('\n')}\n`);
}

async function keysPage() {
  const { outputFiles } = await build({
    entryPoints: ['src/dashboard/commands/keys-page.ts'],
    bundle: true,
    packages: 'external',
    platform: 'node',
    write: false,
  });
  const page = { exports: {} };
  const load = new Function('module', 'require', '__dirname', outputFiles[0].text);
  load(page, createRequire(import.meta.url), process.cwd());
  return page.exports.keysPage();
}

const PAGES = { 'docs/command-line.md': commandLinePage, 'docs/keys.md': keysPage };

for (const [path, generate] of Object.entries(PAGES)) {
  const current = existsSync(path) ? readFileSync(path, 'utf8') : '';
  const wanted = await generate(current);
  if (wanted === current) continue;
  if (process.argv.includes('--check')) {
    console.error(`${path} is stale; run \`npm run docs\`.`);
    process.exitCode = 1;
  } else writeFileSync(path, wanted);
}
