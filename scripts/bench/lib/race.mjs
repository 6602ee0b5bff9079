// Runs one case in Lifeboard and in bgolly, and checks that they agree.
import { lifeboard, measure, typicalOfEach } from './processes.mjs';
import { grouped, megabytes, seconds, times, verdict } from './report.mjs';

export function runLifeboard({ file, generations, everyGeneration }) {
  const output = everyGeneration ? ['--csv', '-'] : ['--json'];
  const run = lifeboard('run', file(), '-n', generations, ...output);
  const populations = everyGeneration
    ? Array.from(run.stdout.matchAll(/^\d+,(\d+)/gm), (match) => match[1])
    : [JSON.parse(run.stdout).population];
  return { ...run, populations };
}

export function runBgolly({ file, generations, everyGeneration, algorithm }) {
  const jump = ['-m', generations, '-i', everyGeneration ? 1 : generations];
  const run = measure('bgolly', ['-a', algorithm, '-M', 2000, ...jump, file()]);
  const all = Array.from(run.stdout.matchAll(/^[\d,]+: ([\d,]+)/gm), (match) => match[1]);
  const populations = all.slice(everyGeneration ? 0 : -1).map((text) => text.replaceAll(',', ''));
  return { ...run, populations };
}

/** `target` is the least ratio of bgolly's time to ours, if there is one. */
export function race(testCase, target) {
  const { name, generations, everyGeneration, algorithm } = testCase;
  testCase.file();
  const [ours, theirs] = typicalOfEach([() => runLifeboard(testCase), () => runBgolly(testCase)]);
  if (ours.populations.join() !== theirs.populations.join())
    throw new Error(`${name}: the populations differ from bgolly's`);
  const ratio = theirs.time / ours.time;
  const row = {
    Case: everyGeneration ? `${name}, every population` : name,
    Generations: generations > 1e5 ? `2^${Math.log2(Number(generations))}` : grouped(generations),
    Population: grouped(ours.populations.at(-1)),
    Lifeboard: `${seconds(ours.time)}, ${megabytes(ours.memory)}`,
    bgolly: `${seconds(theirs.time)}, ${megabytes(theirs.memory)} (${algorithm})`,
    Ratio: times(ratio),
    ...(target && { Target: `${target}x: ${verdict(name, ratio >= target)}` }),
  };
  return { ours, theirs, ratio, row };
}

export function geometricMean(races) {
  return Math.exp(races.reduce((sum, { ratio }) => sum + Math.log(ratio), 0) / races.length);
}

export const memoryAllowed = (bgolly, nodeMemory) => 2 * bgolly.memory + nodeMemory;
