import { censusToJson, describeCensus } from '../../analysis/census';
import { CENSUS_OPTIONS, runAndTakeCensus } from '../../operations/census';
import { openScene } from '../../operations/open';
import { flagOption } from '../../operations/options';
import { resolveWorldOptions } from '../../operations/world-options';
import { messageReporter, runWork } from '../io/operation';
import { printJson, printLine } from '../io/output';
import { requirePattern } from '../io/patterns';
import { subcommand } from '../subcommand';

export const censusCommand = subcommand({
  name: 'census',
  summary: 'Count the still lifes, oscillators and spaceships in a pattern',
  operands: {
    usage: '[pattern]',
    help: 'A file, a library name, an apgcode, soup:ID, or - for standard input',
  },
  options: { ...CENSUS_OPTIONS, json: flagOption('Answer in a line of JSON') },
  examples: ['$0 census acorn -n 5206', '$0 census --random --size 1024x1024 -n 30000'],

  async run(options, patterns) {
    const world = resolveWorldOptions(options, messageReporter, patterns);
    const scene = openScene(patterns.at(0) ?? requirePattern(options), world, messageReporter);
    const census = await runWork((reporter) => runAndTakeCensus(scene, options, reporter));
    if (options.json) printJson(censusToJson(census));
    else for (const line of describeCensus(census)) printLine(line);
  },
});
