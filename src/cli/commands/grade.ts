import { markToJson, marksTable } from '../../grading/assignments/mark-reports';
import { sanitiseText } from '../../core/text';
import { GRADE_OPTIONS, gradeClass } from '../../operations/grade/grade';
import { runAsync } from '../io/operation';
import { printJson, printLine } from '../io/output';
import { subcommand } from '../subcommand';

export const gradeCommand = subcommand({
  name: 'grade',
  summary: "Build and run each student's program in a sandbox, and write marks and feedback",
  operands: {
    usage: '<assignment> <submissions>',
    help: 'A built-in assignment or a file, and a folder with a folder or a file for each student',
  },
  options: GRADE_OPTIONS,
  examples: ['$0 grade life submissions', '$0 grade mine.yaml ada --one --report results.json'],

  async run(options, [name, folder]) {
    const { assignment, marks } = await runAsync((context) =>
      gradeClass(name, folder, options, context),
    );
    if (options.json) return marks.forEach((mark) => printJson(markToJson(mark, assignment)));
    for (const line of marksTable(marks, assignment)) printLine(line);
    printLine(`The marks and the feedback are in ${sanitiseText(options.out)}.`);
  },
});
