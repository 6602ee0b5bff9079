import { prepareSweep, runSweep, SWEEP_OPTIONS } from '../../operations/sweep';
import { messageReporter, runAsync } from '../io/operation';
import { finishFilesIfPipeCloses, stderrIsTerminal, writeToStderr } from '../io/output';
import { subcommand } from '../subcommand';

export const sweepCommand = subcommand({
  name: 'sweep',
  summary: 'Run a model many times over a range of parameters, and write the results as CSV',
  options: SWEEP_OPTIONS,
  examples: ['$0 sweep --rule Meadow --vary hunt=0.1:0.5:0.1 --runs 20 -n 2000'],

  async run(options) {
    const { csv = '-', plot } = options;
    // `runSweep` fills in the summary as it goes, so an interrupted sweep still has a table.
    const summary = prepareSweep(options, messageReporter);
    finishFilesIfPipeCloses([csv, plot]);
    try {
      await runAsync((context) => runSweep(summary, { ...options, csv }, context));
    } finally {
      // The table is for a person to read, so it is kept out of the CSV and out of logs.
      if (summary.runs > 0 && stderrIsTerminal())
        writeToStderr(`\n${summary.table().join('\n')}\n`);
    }
  },
});
