import { openPattern, openScene } from '../../operations/open';
import { flagOption } from '../../operations/options';
import { PLACE_OPTIONS, planPlacements, runPlacements } from '../../operations/place/place';
import { describePlacements, placementsToJson } from '../../operations/place/report';
import { resolveWorldOptions } from '../../operations/world-options';
import { messageReporter, runAsync, runWork } from '../io/operation';
import { printJson, printLine } from '../io/output';
import { subcommand } from '../subcommand';

export const placeCommand = subcommand({
  name: 'place',
  summary: 'Try a part in every orientation, phase and position near a pattern',
  operands: {
    usage: '<world> <part>',
    help: 'Each is a file, a library name, an apgcode, or - for standard input',
  },
  options: { ...PLACE_OPTIONS, json: flagOption('Answer in a line of JSON') },
  examples: [
    '$0 place glider eater-1',
    '$0 place gosper-glider-gun eater-1 --area 20,10,40,30 --json',
  ],

  async run(options, [worldSource, partSource]) {
    const world = resolveWorldOptions(options, messageReporter, [worldSource]);
    const scene = openScene(worldSource, world, messageReporter);
    const part = openPattern(partSource, undefined, messageReporter);
    const plan = await runWork(() => planPlacements(scene, part, options));
    const tally = await runAsync((context) => runPlacements(plan, options, context));
    if (options.json) printJson(placementsToJson(plan, tally));
    else for (const line of describePlacements(plan, tally)) printLine(line);
  },
});
