// The soup search beside the latest release, and beside apgsearch, which is known by how it compares
// with bgolly.
import { soup } from './lib/cases.mjs';
import {
  LIFEBOARD,
  lifeboard,
  measure,
  medianTimesTogether,
  typicalOfEach,
} from './lib/processes.mjs';
import { runBgolly } from './lib/race.mjs';
import { RELEASE, releaseProgram } from './lib/release.mjs';
import { grouped, printTable, seconds, times, verdict } from './lib/report.mjs';

/** The soups that apgsearch 5.2 takes on one core, with 128-bit vectors, while bgolly runs this. */
const [APGSEARCH_SOUPS, YARDSTICK] = [5700, soup(2048, 4096n, 'QuickLife')];
const SOUPS = 30_000;
const [SPEED_TARGET, THREADS_TARGET, RELEASE_TARGET] = [0.5, 0.9, 1.2];

export const search = (soups, threads, ...more) => [
  ...['search', '--root', 'k_lifeboard', '--json'],
  ...['--soups', soups, '--threads', threads, ...more],
];

function oneCore() {
  YARDSTICK.file();
  const [bgolly, ours] = typicalOfEach([
    () => runBgolly(YARDSTICK),
    () => lifeboard(...search(SOUPS, 1)),
  ]);
  const soups = Math.round((SOUPS * bgolly.processorTime) / ours.processorTime);
  const ratio = soups / APGSEARCH_SOUPS;
  printTable('Soup search on one core', [
    {
      Soups: grouped(SOUPS),
      'CPU time': seconds(ours.processorTime),
      "bgolly's yardstick": seconds(bgolly.processorTime),
      'Soups in that time': grouped(soups),
      apgsearch: grouped(APGSEARCH_SOUPS),
      Ratio: times(ratio),
      Target: `${SPEED_TARGET}x: ${verdict('search on one core', ratio >= SPEED_TARGET)}`,
    },
  ]);
  return ours.time;
}

function besideRelease() {
  const [ours, theirs] = typicalOfEach(
    [LIFEBOARD, releaseProgram()].map(
      (program) => () => measure(process.execPath, [program, ...search(SOUPS, 1)]),
    ),
  );
  const [found, expected] = [ours, theirs].map(({ stdout }) => {
    const { objects, unsettled } = JSON.parse(stdout);
    return JSON.stringify([objects.map(({ apgcode, count }) => [apgcode, count]), unsettled]);
  });
  if (found !== expected) throw new Error(`The haul differs from that of ${RELEASE}`);
  const ratio = theirs.processorTime / ours.processorTime;
  printTable(`Soup search beside release ${RELEASE}`, [
    {
      Soups: grouped(SOUPS),
      'CPU time': seconds(ours.processorTime),
      [RELEASE]: seconds(theirs.processorTime),
      Ratio: times(ratio),
      Target: `${RELEASE_TARGET}x: ${verdict('search beside the release', ratio >= RELEASE_TARGET)}`,
    },
  ]);
}

async function twoCores(one) {
  const shards = [1, 2].map((part) => search(SOUPS, 1, '--shard', `${part}/2`));
  const [threads, processes] = await medianTimesTogether([[search(SOUPS, 2)], shards]);
  const share = processes / threads;
  printTable('Soup search on two cores', [
    {
      'One thread': seconds(one),
      'Two threads': `${seconds(threads)}, ${times(one / threads)}`,
      'Two processes, a shard each': `${seconds(processes)}, ${times(one / processes)}`,
      Ratio: times(share),
      Target: `${THREADS_TARGET}x: ${verdict('search on two threads', share >= THREADS_TARGET)}`,
    },
  ]);
}

export default async function soupSearch() {
  besideRelease();
  await twoCores(oneCore());
}
