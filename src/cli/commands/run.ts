import { describeMeasures, RunMonitor } from '../../analysis/experiment/run-monitor';
import { edgesName, sizeForScripts } from '../../core/board';
import { formatSize } from '../../core/geometry';
import { formatCount, formatThousands } from '../../core/numbers';
import { speciesOf } from '../../core/rule';
import { sanitiseText } from '../../core/text';

import type { Universe } from '../../core/universe';
import { openScene } from '../../operations/open';
import { flagOption } from '../../operations/options';
import { planRun, run, RUN_OPTIONS } from '../../operations/run';
import { resolveWorldOptions } from '../../operations/world-options';
import { sourceName } from '../../platform/files-reading';
import { isStandardOutput } from '../../platform/files-writing';
import { experimentOf } from '../../rules/model/experiment';
import { messageReporter, runWork } from '../io/operation';
import { finishFilesIfPipeCloses, printJson, printLine } from '../io/output';
import { defaultPattern, forEachPattern } from '../io/patterns';
import { subcommand } from '../subcommand';

export const runCommand = subcommand({
  name: 'run',
  summary: 'Run patterns without a screen',
  operands: { usage: '[patterns..]', help: 'Files, library names, or - for standard input' },
  options: { ...RUN_OPTIONS, json: flagOption('Describe each result in a line of JSON') },
  examples: [
    '$0 run acorn -n 5206',
    '$0 run gun.rle -n 2^100 --out far.mc',
    '$0 run acorn -n 300 --out acorn.gif --plot acorn.png',
    '$0 run --rule Pasture -n 2000 --csv herds.csv',
  ],

  async run(options, patterns) {
    const world = resolveWorldOptions(options, messageReporter, patterns);
    const plan = planRun(options, patterns.length, world.rule?.file);
    const outputs = [plan.out?.path, plan.csv, plan.plot?.path];
    const printsResults = plan.print || outputs.some((path) => path && isStandardOutput(path));
    const sources = patterns.length > 0 ? patterns : [defaultPattern(options)];
    finishFilesIfPipeCloses(outputs);

    await forEachPattern(sources, options.json, async (source) => {
      const label = source && patterns.length > 1 ? `${sanitiseText(sourceName(source))}: ` : '';
      const scene = openScene(source, world, messageReporter);
      const monitor = new RunMonitor();
      const universe = await runWork((reporter) =>
        run(scene, { ...plan, source }, reporter, monitor),
      ).catch((error: Error) => {
        error.message = label + error.message;
        throw error;
      });
      if (options.json) printJson({ file: source ?? null, ...resultToJson(universe, monitor) });
      else if (!printsResults) printLine(label + describeResult(universe, monitor));
    });
  },
});

/** Numbers that can outgrow a double are written as decimal strings. */
function resultToJson(universe: Universe, monitor: RunMonitor): object {
  const measures = monitor.measures(universe);
  const { board, rule, seed } = universe.world;
  const bounds = universe.bounds();
  const counts = universe.counts();
  const species = speciesOf(rule).map(({ plural }, index) => [plural, `${counts[index]}`]);
  return {
    rule: rule.name,
    edges: edgesName(board),
    size: sizeForScripts(board),
    generation: `${universe.generation}`,
    population: `${universe.population()}`,
    bounds: bounds && {
      x: `${bounds.x}`,
      y: `${bounds.y}`,
      width: `${bounds.width}`,
      height: `${bounds.height}`,
    },
    ...(species.length > 0 && { counts: Object.fromEntries(species), seed: `${seed}` }),
    ...(Object.keys(measures).length > 0 && { measures }),
  };
}

/** For example `Generation 64, population 73 (B3/S23, 80x40 wrap)`. */
function describeResult(universe: Universe, monitor: RunMonitor): string {
  const measures = monitor.measures(universe);
  const { board, rule } = universe.world;
  const counts = universe.counts();
  const totals = [
    `Generation ${formatThousands(universe.generation)}`,
    `population ${formatThousands(universe.population())}`,
    ...speciesOf(rule).map(({ name, plural }, index) => formatCount(counts[index], name, plural)),
  ];
  const topology = board ? `${formatSize(board)} ${edgesName(board)}` : edgesName(board);
  const parts = [
    totals.join(', '),
    describeMeasures(measures).join(', '),
    monitor.hasStopped && `stopped by "${experimentOf(rule).stop?.text}"`,
  ];
  return `${parts.filter(Boolean).join('; ')} (${rule.name}, ${topology})`;
}
