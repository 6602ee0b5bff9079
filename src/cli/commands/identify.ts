import { sanitiseText } from '../../core/text';
import { runToCompletion } from '../../core/work';
import { PLACES_OPTION } from '../../operations/census';
import { identify } from '../../operations/identify';
import { openScene } from '../../operations/open';
import { flagOption } from '../../operations/options';
import { resolveWorldOptions, WORLD_OPTIONS } from '../../operations/world-options';
import { sourceName } from '../../platform/files-reading';
import { messageReporter } from '../io/operation';
import { printJson, printLine } from '../io/output';
import { forEachPattern, requirePattern } from '../io/patterns';
import { subcommand } from '../subcommand';

export const identifyCommand = subcommand({
  name: 'identify',
  summary: 'Say what a pattern is, or what becomes of it',
  operands: {
    usage: '[patterns..]',
    help: 'Files, library names, apgcodes, soup:ID, or - for standard input',
  },
  options: {
    json: flagOption('Answer in a line of JSON for each'),
    places: PLACES_OPTION,
    ...WORLD_OPTIONS,
  },
  examples: [
    '$0 identify acorn',
    '$0 identify xq4_153 soup:k_lifeboard7 *.rle --json',
    '$0 identify --random --size 16x16 --edges infinite',
  ],

  async run(options, patterns) {
    const world = resolveWorldOptions(options, messageReporter, patterns);

    function printIdentity(file: string | undefined): void {
      const scene = openScene(file ?? requirePattern(options), world, messageReporter);
      const { json, paragraphs } = runToCompletion(identify(scene, options.memory, options.places));
      if (options.json) printJson({ file, ...json });
      else for (const paragraph of paragraphs) printLine(paragraph);
    }

    if (patterns.length <= 1) return printIdentity(patterns.at(0));
    await forEachPattern(patterns, options.json, (file, index) => {
      if (!options.json) printLine(`${index > 0 ? '\n' : ''}${sanitiseText(sourceName(file))}:`);
      printIdentity(file);
    });
  },
});
