import { typical } from './lib/processes.mjs';
import { grouped, printTable, seconds, verdict } from './lib/report.mjs';
import { importSource } from './lib/source.mjs';

const GENERATIONS = 30_000n;
const FRESH_SIDES = [256, 512, 1024];

export default function census() {
  function measure(side, edges, generations) {
    const run = () => {
      // Loaded afresh, so that each run pays for warming up, as a user's does.
      const { createUniverse, runToCompletion, freshScene, NEVER, parseEdges, takeCensus } =
        importSource(
          'src/analysis/census',
          'src/core/board',
          'src/rules/setup',
          'src/core/work',
          'src/engines/registry',
        );
      const size = { width: side, height: side };
      const scene = freshScene({ size, edges: parseEdges(edges), random: true, seed: 1 });
      const universe = createUniverse(scene);
      universe.advanceTo(generations, NEVER);
      const ash = { ...scene, ...universe.snapshot() };
      const start = process.cpuUsage();
      const result = runToCompletion(takeCensus(ash));
      const { user, system } = process.cpuUsage(start);
      return { time: (user + system) / 1e6, cells: ash.cells.population, ...result };
    };
    return typical(run);
  }

  function ash(side, edges) {
    const { time, cells, objects, unsettled } = measure(side, edges, GENERATIONS);
    return {
      Soup: `${side}x${side}, ${edges}`,
      Cells: grouped(cells),
      Objects: grouped(objects.reduce((sum, { count }) => sum + count, 0)),
      'Unsettled cells': grouped(unsettled),
      'CPU time': seconds(time),
      Target: side === 1024 ? `1 s: ${verdict(`census, ${edges}`, time <= 1)}` : '',
    };
  }

  printTable(`Census of a soup's ash at generation ${grouped(GENERATIONS)}`, [
    ash(1024, 'wrap'),
    ash(1024, 'infinite'),
    ash(2048, 'wrap'),
  ]);

  const fresh = FRESH_SIDES.map((side) => ({ side, ...measure(side, 'wrap', 0n) }));
  printTable(
    'Census of a fresh soup',
    fresh.map(({ side, time, cells }, i) => {
      // Each has four times the area of the one before.
      const isInProportion = i > 0 && time <= 1.5 * 4 * fresh[i - 1].time;
      return {
        Soup: `${side}x${side}, wrap`,
        Cells: grouped(cells),
        'CPU time': seconds(time),
        Target: i > 0 ? `in proportion: ${verdict(`fresh census, ${side}`, isInProportion)}` : '',
      };
    }),
  );
}
