// What a second thread gains on one large world, beside what two processes gain on a world each.
import { soupFile } from './lib/cases.mjs';
import { medianTimesTogether } from './lib/processes.mjs';
import { EMPTY_CASE } from './lib/race.mjs';
import { printTable, seconds, times, verdict } from './lib/report.mjs';

const TARGET = 0.8;
const ROUNDS = 5;

const CASES = {
  '4096x4096 torus, 8,192 generations': () => [soupFile(4096, 'B3/S23', 'wrap'), '-n', 8192],
  '3000x3000 soup on the plane, 4,096, three times': () => [
    ...Array(3).fill(soupFile(3000)),
    '-n',
    4096,
  ],
  'Meadow on 2048x2048, 400': () => '--rule Meadow --size 2048x2048 --seed 1 -n 400'.split(' '),
};

/** The times of one thread, of two, and of two processes at once. */
function timesOf(world) {
  const on = (threads) => ['run', ...world, '--json', '--threads', threads];
  return medianTimesTogether([[on(1)], [on(2)], [on(1), on(1)]], ROUNDS);
}

export default async function threads() {
  const starts = await timesOf([EMPTY_CASE.file(), '-n', 0]);
  const rows = [];
  for (const [name, world] of Object.entries(CASES)) {
    const [one, two, pair] = (await timesOf(world())).map((time, n) => time - starts[n]);
    const [threadGain, processGain] = [one / two, (2 * one) / pair];
    const share = threadGain / processGain;
    rows.push({
      Case: name,
      'One thread': seconds(one),
      'Two threads': `${seconds(two)}, ${times(threadGain)}`,
      'Two processes, a world each': `${seconds(pair)}, ${times(processGain)}`,
      Ratio: times(share),
      Target: `${TARGET}x: ${verdict(`two threads on ${name}`, share >= TARGET)}`,
    });
  }
  printTable('A second core for one world', rows);
}
