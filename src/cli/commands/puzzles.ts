import { flagOption } from '../../operations/options';
import { builtInPuzzles, findBuiltInPuzzle, solvedPuzzles } from '../../operations/puzzles';
import { stdout } from '../../platform/text-output';
import { formatTable } from '../../render/text/table';
import { printJson, printLine } from '../io/output';
import { subcommand } from '../subcommand';

export const puzzlesCommand = subcommand({
  name: 'puzzles',
  summary: 'List the built-in puzzles, or print one to copy and change',
  operands: { usage: '[name]', help: 'The puzzle to print, with its solution' },
  options: { json: flagOption('A line of JSON for each puzzle') },
  examples: ['$0 puzzles stop-the-glider > mine.yaml', '$0 --puzzle mine.yaml'],

  run({ json }, [wanted]) {
    const puzzles = wanted === undefined ? builtInPuzzles() : [findBuiltInPuzzle(wanted)];
    const solved = solvedPuzzles(process.env);
    if (json) {
      for (const { number, name, title, about } of puzzles)
        printJson({ number, name, title, about, solved: solved.includes(name) });
    } else if (wanted !== undefined) stdout.write(puzzles[0].text);
    else {
      const rows = puzzles.map(({ number, name, about }) => [
        String(number),
        name,
        solved.includes(name) ? 'solved' : '',
        about,
      ]);
      for (const line of formatTable(rows)) printLine(line);
    }
  },
});
