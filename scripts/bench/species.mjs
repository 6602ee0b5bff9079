import {
  LIFEBOARD,
  measure,
  medianTimesTogether,
  typical,
  typicalOfEach,
} from './lib/processes.mjs';
import { RELEASE, releaseProgram } from './lib/release.mjs';
import { printTable, seconds, times, verdict } from './lib/report.mjs';
import { importSource } from './lib/source.mjs';

const SIDE = 1024;

function timed(action) {
  const start = performance.now();
  const result = action();
  return { time: (performance.now() - start) / 1000, result };
}

function besideReference() {
  const { createUniverse, freshScene, NEVER, parseRule, referenceRun } = importSource(
    'src/engines/registry',
    'src/rules/setup',
    'src/core/work',
    'src/rules/registry',
    '__tests__/support/reference',
  );
  const line = (make) => Array.from({ length: SIDE }, (_, index) => make(index));
  const rowsOf = (raster) => line((y) => line((x) => raster.get(x, y)));

  function compare(name, steps, target) {
    const size = { width: SIDE, height: SIDE };
    const scene = freshScene({ rule: parseRule(name), size, random: true, seed: 1 });
    const ours = typical(() =>
      timed(() => {
        const universe = createUniverse(scene, undefined, { count: 1 });
        universe.advanceTo(BigInt(steps), NEVER);
        return universe.snapshot().cells;
      }),
    );
    const field = { left: 0, top: 0, rows: rowsOf(scene.cells) };
    const plain = timed(() => referenceRun(scene.world, field, steps).rows);
    if (rowsOf(ours.result).join() !== plain.result.join())
      throw new Error(`${name}: the cells differ from the reference's`);
    const ratio = plain.time / ours.time;
    return {
      Model: name,
      Steps: steps,
      Engine: seconds(ours.time),
      'Plain reference': seconds(plain.time),
      Ratio: times(ratio),
      Target: `${target}x: ${verdict(name, ratio >= target)}`,
    };
  }

  const rows = [
    compare('Livestock', 10, 10),
    compare('Pasture', 10, 10),
    compare('Meadow', 20, 40),
  ];
  printTable(`Models on ${SIDE}x${SIDE}`, rows);
}

/**
 * Less each program's start-up, which is the same command for no generations. The release moves
 * farmers in reading order, which needs no sorting and gives other cells.
 */
function besideRelease() {
  const rows = Object.entries({ Livestock: 500, Pasture: 300 }).map(([name, steps]) => {
    const args = ['run', '--rule', name, '--size', `${SIDE}x${SIDE}`, '--seed', 1, '-n'];
    const jobs = [LIFEBOARD, releaseProgram()].flatMap((program) =>
      [steps, 0].map((n) => () => measure(process.execPath, [program, ...args, n, '--threads', 1])),
    );
    const [ours, ourStart, theirs, theirStart] = typicalOfEach(jobs);
    const [time, earlier] = [ours.time - ourStart.time, theirs.time - theirStart.time];
    return {
      Model: name,
      Steps: steps,
      Today: seconds(time),
      [RELEASE]: seconds(earlier),
      Ratio: times(earlier / time),
      Target: `0.5x: ${verdict(`${name} beside the release`, earlier / time >= 0.5)}`,
    };
  });
  printTable(`Models on ${SIDE}x${SIDE} beside release ${RELEASE}`, rows);
}

async function secondCore() {
  const sweep = 'sweep --rule Meadow --vary hunt=0.1:0.4:0.1 --runs 30 -n 2000 --seed 1';
  const on = (more) => `${sweep} ${more}`.split(' ');
  const ways = [
    [on('--threads 1')],
    [on('--threads 2')],
    [on('--threads 1 --shard 1/2'), on('--threads 1 --shard 2/2')],
  ];
  const [one, threads, processes] = await medianTimesTogether(ways);
  const share = processes / threads;
  printTable('A sweep of 120 runs on a second core', [
    {
      'One thread': seconds(one),
      'Two threads': `${seconds(threads)}, ${times(one / threads)}`,
      'Two processes': `${seconds(processes)}, ${times(one / processes)}`,
      Ratio: times(share),
      Target: `0.9x: ${verdict('a sweep on two threads', share >= 0.9)}`,
    },
  ]);
}

export default async function species() {
  besideReference();
  besideRelease();
  await secondCore();
}
