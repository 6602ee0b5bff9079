import { PLANE_CASES } from './lib/cases.mjs';
import { nodeMemory } from './lib/processes.mjs';
import { geometricMean, memoryAllowed, race } from './lib/race.mjs';
import { megabytes, printTable, times, verdict } from './lib/report.mjs';

export default function plane() {
  const base = nodeMemory();
  const races = PLANE_CASES.map((testCase) => race(testCase, 1.25));
  const rows = races.map(({ row, ours, theirs }) => {
    const allowed = memoryAllowed(theirs, base);
    const met = verdict(`memory for ${row.Case}`, ours.memory <= allowed);
    return { ...row, 'Memory target': `${megabytes(allowed)}: ${met}` };
  });
  const mean = geometricMean(races);
  const Target = `2.5x: ${verdict('the geometric mean', mean >= 2.5)}`;
  printTable('The infinite plane', [
    ...rows,
    { Case: 'Geometric mean', Ratio: times(mean), Target },
  ]);
}
