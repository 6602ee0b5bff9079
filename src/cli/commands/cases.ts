import { CASES_OPTIONS, writeCases } from '../../operations/cases';
import { messageReporter } from '../io/operation';
import { printLine } from '../io/output';
import { subcommand } from '../subcommand';

export const casesCommand = subcommand({
  name: 'cases',
  summary: 'Write test inputs for an assignment, with their right outputs',
  operands: { usage: '<folder>', help: 'Where to write them' },
  options: CASES_OPTIONS,
  examples: ['$0 cases cases --size 20x10', '$0 cases cases --rule Livestock --edges dead'],

  run(options, [folder]) {
    for (const path of writeCases(folder, options, messageReporter)) printLine(path);
  },
});
