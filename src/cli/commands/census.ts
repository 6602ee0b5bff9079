import type { CommandModule } from 'yargs';
import { censusToJson, checkCensus, describeCensus, takeCensus } from '../../analysis/census';
import { parseCount } from '../../core/numbers';
import { runToCompletion } from '../../core/work';
import { printJson, printLine } from '../io/output';
import { simulate } from '../simulation';
import { memoryBytesOf, parsed, WORLD_OPTIONS } from '../world-options';
import { PATTERN_OPERAND, sceneToStudy, type StudyArguments } from './identify';

interface CensusArguments extends StudyArguments {
  readonly generations?: string;
}

export const censusCommand: CommandModule<object, CensusArguments> = {
  command: 'census [pattern]',
  describe: 'Count the still lifes, oscillators and spaceships in a pattern',
  builder: (yargs) =>
    yargs
      .positional('pattern', PATTERN_OPERAND)
      .options({
        generations: {
          type: 'string',
          requiresArg: true,
          alias: 'n',
          describe: 'How far to advance first: 1000, 1,000 or 1e9',
        },
        json: { type: 'boolean', describe: 'Answer in a line of JSON' },
      })
      .options(WORLD_OPTIONS)
      .example('$0 census acorn -n 5206', '')
      .example('$0 census --random --size 1024x1024 -n 30000', ''),

  async handler(args) {
    const generations = parsed('-n', args.generations, parseCount) ?? 0n;
    const memoryBytes = memoryBytesOf(args);
    const scene = sceneToStudy(args);
    checkCensus(scene.world.rule);
    const universe = await simulate(scene, { generations, memoryBytes });
    const census = runToCompletion(
      takeCensus({ ...scene, ...(universe.live ?? universe).snapshot() }),
    );
    if (args.json) printJson(censusToJson(census));
    else describeCensus(census).forEach((line) => printLine(line));
  },
};
