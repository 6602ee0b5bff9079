// Measures Lifeboard and prints Markdown. Name sections to run only those:
//   npm run bench -- plane rules
// A section is a file here whose default export prints its tables.
import { cpus } from 'node:os';
import { misses } from './lib/report.mjs';

const SECTIONS = [
  'start',
  'board',
  'species',
  'creatures',
  'plane',
  'threads',
  'release',
  'patterns',
  'rules',
  'tables',
  'larger',
  'files',
  'pictures',
  'census',
  'place',
  'classroom',
  'grade',
  'search',
  'library',
  'dashboard',
  'keys',
  'graphics',
];
/** These take minutes each, so they run only when they are named. */
const LONG_SECTIONS = ['survey', 'search-memory'];

const known = [...SECTIONS, ...LONG_SECTIONS];
const named = process.argv.slice(2);
const unknown = named.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no section "${unknown}". Choose from ${known.join(', ')}.`);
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
