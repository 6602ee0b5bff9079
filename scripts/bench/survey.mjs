import { median, nodeMemory } from './lib/processes.mjs';
import { geometricMean, memoryAllowed, race } from './lib/race.mjs';
import { printTable, times, verdict } from './lib/report.mjs';
import { SURVEY_CASES } from './lib/survey-cases.mjs';

const [ROUNDS, SHOWN] = [3, 4];

export default function survey() {
  const base = nodeMemory();
  const races = SURVEY_CASES.map((testCase) => race(testCase, undefined, ROUNDS));
  races.sort((a, b) => a.ratio - b.ratio);
  const [mean, least] = [geometricMean(races), races[0].ratio];
  const small = races.filter(({ ours, theirs }) => ours.memory <= memoryAllowed(theirs, base));
  printTable(`A survey of ${races.length} other patterns`, [
    {
      Measure: 'Geometric mean',
      Result: times(mean),
      Target: `2.5x: ${verdict("the survey's mean", mean >= 2.5)}`,
    },
    { Measure: 'Median', Result: times(median(races.map(({ ratio }) => ratio))) },
    {
      Measure: 'Least',
      Result: times(least),
      Target: `1.25x: ${verdict("the survey's least", least >= 1.25)}`,
    },
    { Measure: "Within twice bgolly's memory plus Node's own", Result: `${small.length} patterns` },
  ]);
  const ends = [...races.slice(0, SHOWN), ...races.slice(-SHOWN)];
  printTable(
    "The survey's worst and best",
    ends.map(({ row }) => row),
  );
}
