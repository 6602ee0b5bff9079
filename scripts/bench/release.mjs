// Today's build beside the latest release: the plane must keep its speed, and the torus must gain.
import { PLANE_CASES, soupFile } from './lib/cases.mjs';
import { LIFEBOARD, measure, typicalOfEach } from './lib/processes.mjs';
import { race, rowsWithMean, runnerFor } from './lib/race.mjs';
import { RELEASE, releaseProgram } from './lib/release.mjs';
import { printTable, seconds, times, verdict } from './lib/report.mjs';

/** At this ratio, today's build takes a tenth longer than the release. */
const PLANE_TARGET = 0.91;
/** By the number of threads. */
const TORUS_TARGETS = { 1: 1.25, 2: 1.8 };
/** A tenth is less than one run differs from the next. */
const ROUNDS = 5;
/** A longer run would skip the soup's final cycle, so the job is lengthened by repeating this one. */
const TORUS_GENERATIONS = 20_000;
const TORUS_REPEATS = 8;

function torusRow([threads, target]) {
  const files = Array(TORUS_REPEATS).fill(soupFile(1024, 'B3/S23', 'wrap'));
  const args = ['run', ...files, '-n', TORUS_GENERATIONS, '--json', '--threads', threads];
  const jobs = [LIFEBOARD, releaseProgram()].map(
    (program) => () => measure(process.execPath, [program, ...args]),
  );
  const [ours, theirs] = typicalOfEach(jobs);
  if (ours.stdout !== theirs.stdout) throw new Error(`The torus differs from that of ${RELEASE}`);
  const ratio = theirs.time / ours.time;
  return {
    Threads: threads,
    Today: seconds(ours.time),
    [RELEASE]: seconds(theirs.time),
    'Ratio, whole': times(ratio),
    Target: `${target}x: ${verdict(`the torus on ${threads} beside the release`, ratio >= target)}`,
  };
}

export default function release() {
  printTable(
    `The 1024x1024 torus beside release ${RELEASE}`,
    Object.entries(TORUS_TARGETS).map(torusRow),
  );
  const rival = { name: RELEASE, run: runnerFor(releaseProgram(), '--threads', 1) };
  const races = PLANE_CASES.map((testCase) => race(testCase, undefined, { rival, rounds: ROUNDS }));
  printTable(
    `The plane beside release ${RELEASE}`,
    rowsWithMean(races, PLANE_TARGET, "the plane's mean beside the release"),
  );
}
