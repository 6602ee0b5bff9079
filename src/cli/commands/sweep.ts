import { prepareSweep, runSweep, SWEEP_OPTIONS } from '../../operations/sweep';
import { isStandardOutput } from '../../platform/files-writing';
import { messageReporter, runAsync } from '../io/operation';
import { finishFilesIfPipeCloses, stderrIsTerminal, writeToStderr } from '../io/output';
import { subcommand } from '../subcommand';

export const sweepCommand = subcommand({
  name: 'sweep',
  summary: 'Run a model many times over a range of parameters, and write the results as CSV',
  operands: { usage: '[pattern]', help: 'A file or library name that every run starts from' },
  options: SWEEP_OPTIONS,
  examples: [
    '$0 sweep --rule Meadow --vary hunt=0.1:0.5:0.1 --runs 20 -n 2000',
    '$0 sweep --rule ForestFire --vary density=0.4:0.8:0.02 --runs 20 -n 5000 --plot burned.png',
    '$0 sweep --vary density=0.1:0.9:0.1 --runs 20 -n 1000 --summary survivors.csv',
  ],

  async run(options, [pattern]) {
    // A summary that is printed takes the place of the rows, since two tables would not be one CSV.
    const printsSummary = options.summary !== undefined && isStandardOutput(options.summary);
    const { csv = printsSummary ? undefined : '-', plot } = options;
    // `runSweep` fills in the summary as it goes, so an interrupted sweep still has a table.
    const summary = prepareSweep(pattern, options, messageReporter);
    finishFilesIfPipeCloses([csv, plot, options.summary]);
    try {
      await runAsync((context) => runSweep(summary, { ...options, csv }, context));
    } finally {
      // The table is for a person to read, so it is kept out of the CSV and out of logs.
      if (summary.runs > 0 && stderrIsTerminal())
        writeToStderr(`\n${summary.table().join('\n')}\n`);
    }
  },
});
