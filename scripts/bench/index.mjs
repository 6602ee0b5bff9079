// Measures Lifeboard and prints Markdown. Name sections to run only those:
//   npm run bench -- plane rules
// A section is a file here whose default export prints its tables.
import { cpus } from 'node:os';
import { misses } from './lib/report.mjs';

const SECTIONS = [
  'board',
  'species',
  'plane',
  'survey',
  'patterns',
  'rules',
  'files',
  'census',
  'dashboard',
  'keys',
];

const named = process.argv.slice(2);
const unknown = named.find((name) => !SECTIONS.includes(name));
if (unknown) {
  console.error(`There is no section "${unknown}". Choose from ${SECTIONS.join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}.`);
for (const name of named.length > 0 ? named : SECTIONS) {
  const { default: section } = await import(`./${name}.mjs`);
  await section();
}
if (misses.length > 0) {
  console.log(`\nTargets missed: ${misses.join('; ')}.`);
  process.exitCode = 1;
}
