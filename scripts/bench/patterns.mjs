import { OTHER_CASES } from './lib/cases.mjs';
import { geometricMean, race } from './lib/race.mjs';
import { printTable, times } from './lib/report.mjs';

export default function patterns() {
  const races = OTHER_CASES.map((testCase) => race(testCase));
  printTable('Five more patterns, in long jobs and short', [
    ...races.map(({ row }) => row),
    { Case: 'Geometric mean', Ratio: times(geometricMean(races)) },
  ]);
}
