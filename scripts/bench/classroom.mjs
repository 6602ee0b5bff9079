import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LIFEBOARD, measure, scratchFile, typical } from './lib/processes.mjs';
import { megabytes, printTable, seconds, verdict } from './lib/report.mjs';

const [STUDENTS, GRIDS, WIDTH, HEIGHT, MAX_SECONDS] = [300, 20, 40, 20, 10];
const [NOISE_SIDE, NOISE_SECONDS] = [120, 3];
const SOME_ARE_WRONG = 1;

const STYLES = [
  (row) => row.map((cell) => '.*'[cell]).join(''),
  (row) => row.join(' '),
  (row) => `|${row.map((cell) => (cell ? '[]' : '  ')).join('')}|`,
  (row) => `[${row.map((cell) => (cell ? 'True' : 'False')).join(', ')}]`,
  (row, y) => `${y}: ${row.map((cell) => '⬜⬛'[cell]).join('')}`,
];
/** The last has no name, so every mistake and pair of mistakes is tried on it. */
const FLAWS = [
  { inPlace: true },
  { noWrap: true },
  { countsSelf: true },
  { birth: 2 },
  { inPlace: true, countsSelf: true },
  { strayCell: true },
];

function step(grid, { inPlace, noWrap, countsSelf, birth = 3, strayCell }, random) {
  const next = grid.map((row) => [...row]);
  const source = inPlace ? next : grid;
  const look = (x, y) => (noWrap ? source[y]?.[x] : source.at(y % HEIGHT).at(x % WIDTH)) ?? 0;
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      let count = countsSelf ? 0 : -source[y][x];
      for (const dy of [-1, 0, 1]) for (const dx of [-1, 0, 1]) count += look(x + dx, y + dy);
      next[y][x] = Number(source[y][x] ? count === 2 || count === 3 : count === birth);
    }
  }
  if (strayCell) next[Math.floor(random() * HEIGHT)][Math.floor(random() * WIDTH)] ^= 1;
  return next;
}

function transcript(student) {
  let seed = student + 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const flaws = student % 2 ? FLAWS[(student >> 1) % FLAWS.length] : {};
  let grid = Array.from({ length: HEIGHT }, () =>
    Array.from({ length: WIDTH }, () => Number(random() < 0.35)),
  );
  const lines = [];
  for (let number = 0; number < GRIDS; number++, grid = step(grid, flaws, random))
    lines.push(`Generation ${number}`, ...grid.map(STYLES[student % STYLES.length]));
  return `${lines.join('\n')}\n`;
}

/** Noise fits no mistake, so every one is tried, and the farmers' moves never match. */
function checkNoise(side) {
  let seed = side;
  const cell = () => '.SWF'[(seed = (seed * 48271) % 2147483647) % 4];
  const row = () => Array.from({ length: side }, cell).join('');
  const grid = () => `${Array.from({ length: side }, row).join('\n')}\n`;
  const file = scratchFile(`noise-${side}.txt`);
  writeFileSync(file, [grid(), grid(), grid()].join('\n'));
  const args = [LIFEBOARD, 'check', file, '--rule', 'Livestock'];
  return typical(() => measure(process.execPath, args, SOME_ARE_WRONG));
}

function noise() {
  const [small, large] = [NOISE_SIDE, 2 * NOISE_SIDE].map(checkNoise);
  const growsWithArea = large.time < 4 * small.time && large.memory < 4 * small.memory;
  const row = (side, { time, memory }, Target) => ({
    Size: `${side}x${side}`,
    Time: seconds(time),
    Memory: megabytes(memory),
    Target,
  });
  const isQuick = verdict('checking noise', small.time < NOISE_SECONDS);
  printTable('Checking three grids of noise under Livestock', [
    row(NOISE_SIDE, small, `${NOISE_SECONDS} s: ${isQuick}`),
    row(2 * NOISE_SIDE, large, `4 times those: ${verdict('checking more noise', growsWithArea)}`),
  ]);
}

export default function classroom() {
  wholeClass();
  noise();
}

function wholeClass() {
  const folder = scratchFile('class');
  mkdirSync(folder);
  for (let student = 0; student < STUDENTS; student++)
    writeFileSync(join(folder, `${student}.txt`), transcript(student));
  const args = [LIFEBOARD, 'check', folder, '--edges', 'wrap'];
  const { time, memory, stdout } = typical(() => measure(process.execPath, args, SOME_ARE_WRONG));
  const [, Verdicts] = /transcripts: (.*)/.exec(stdout);
  const isRight = Verdicts === `${STUDENTS / 2} right, ${STUDENTS / 2} wrong, 0 unreadable`;
  const Target = `${MAX_SECONDS} s: ${verdict('checking a class', isRight && time < MAX_SECONDS)}`;
  printTable(`Checking ${STUDENTS} transcripts of ${GRIDS} ${WIDTH}x${HEIGHT} grids`, [
    { Verdicts, Time: seconds(time), Memory: megabytes(memory), Target },
  ]);
}
