import { builtInAssignments, findBuiltInAssignment } from '../../operations/grade/assignments';
import { stdout } from '../../platform/text-output';
import { formatTable } from '../../render/text/table';
import { printLine } from '../io/output';
import { subcommand } from '../subcommand';

export const assignmentsCommand = subcommand({
  name: 'assignments',
  summary: 'List the built-in assignments, or print one to copy and change',
  operands: { usage: '[name]', help: 'The assignment to print' },
  options: {},
  examples: ['$0 assignments life > mine.yaml'],

  run(_options, [wanted]) {
    if (wanted !== undefined) return stdout.write(findBuiltInAssignment(wanted).text);
    const rows = builtInAssignments().map(({ name, title }) => [name, title]);
    for (const line of formatTable(rows)) printLine(line);
  },
});
