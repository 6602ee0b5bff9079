import { soup } from './lib/cases.mjs';
import { nodeMemory, typical } from './lib/processes.mjs';
import { race, runLifeboard } from './lib/race.mjs';
import { megabytes, printTable, seconds, times, verdict } from './lib/report.mjs';

/** Ten times the area may cost this many times as much, and still count as in proportion. */
const MAX_GROWTH = 12.5;

export default function board() {
  const [small, large] = [1024, 3238].map((side) =>
    soup(side, 5000n, 'QuickLife', 'B3/S23', 'wrap'),
  );
  const { ours, row } = race(small, 25);
  printTable('A circular board', [row]);

  large.file();
  const tenfold = typical(() => runLifeboard(large));
  const base = nodeMemory();
  const growth = (Measure, format, before, after) => ({
    Measure,
    [small.name]: format(before),
    [large.name]: format(after),
    Growth: times(after / before),
  });
  const isInProportion = tenfold.time / ours.time <= MAX_GROWTH;
  printTable('Ten times the area', [
    {
      ...growth('Time', seconds, ours.time, tenfold.time),
      Target: `${MAX_GROWTH}x at most: ${verdict('ten times the area', isInProportion)}`,
    },
    growth("Memory above Node's own", megabytes, ours.memory - base, tenfold.memory - base),
  ]);
}
