import type { CommandModule } from 'yargs';
import { axesOf } from '../../analysis/sweep/chart';
import { checkSweep, runCount, type Sweep } from '../../analysis/sweep/sweep';
import { parseVariation } from '../../analysis/sweep/variation';
import { InputError, withErrorContext } from '../../core/errors';
import { parseCount } from '../../core/numbers';
import { randomSeed } from '../../core/random';
import { chartFormatOf } from '../../platform/picture-files';
import { LIFE } from '../../rules/registry';
import { threadLimit } from '../../runtime/threads';
import { checkOwnFiles, checkWritable } from '../destination';
import { tell } from '../io/output';
import { STANDARD_STREAM } from '../scene';
import { carryOut } from '../sweeping';
import { shardOf, stretchOf, THREAD_OPTIONS, type ThreadArguments } from '../thread-options';
import {
  memoryBytesOf,
  parsed,
  parseSetting,
  WORLD_OPTIONS,
  type WorldArguments,
  worldOptionsOf,
} from '../world-options';

interface SweepArguments extends WorldArguments, ThreadArguments {
  readonly generations: string;
  readonly vary?: string | string[];
  readonly runs?: string;
  readonly every?: string;
  readonly csv?: string;
  readonly plot?: string;
}

const VALUE = { type: 'string', requiresArg: true } as const;

export const sweepCommand: CommandModule<object, SweepArguments> = {
  command: 'sweep',
  describe: 'Run a model many times over a range of parameters, and write the results as CSV',
  builder: (yargs) =>
    yargs
      .options({
        vary: {
          ...VALUE,
          describe:
            'A list, like hunt=0.2,0.3, or FROM:TO:STEP, like hunt=0.1:0.5:0.1; may be repeated',
        },
        runs: { ...VALUE, describe: 'Runs of each set of parameters; 1 unless set' },
        generations: {
          ...VALUE,
          alias: 'n',
          demandOption: 'say how far to run, like -n 100',
          describe: 'How far each run goes',
        },
        every: { ...VALUE, describe: 'Generations between rows; only the last has one unless set' },
        csv: { ...VALUE, describe: 'Write the rows to this file, not to standard output' },
        plot: { ...VALUE, describe: 'Draw the means in this .png or .svg file' },
        ...THREAD_OPTIONS,
      })
      .options({
        ...WORLD_OPTIONS,
        rule: { ...WORLD_OPTIONS.rule, demandOption: 'name a model, like --rule Meadow' },
      })
      .example('$0 sweep --rule Meadow --vary hunt=0.1:0.5:0.1 --runs 20 -n 2000', ''),

  async handler(args) {
    const { csv = STANDARD_STREAM, plot } = args;
    const sweep = sweepOf(args);
    const [shard, threads] = [shardOf(args), threadLimit()];
    if (args.shard && !args.seed)
      throw new InputError('--shard needs a --seed, so that the shards belong to one sweep');
    checkSweep(sweep);
    checkOwnFiles({ csv, plot }, [sweep.world.rule.file]);
    if (plot) {
      chartFormatOf(plot);
      withErrorContext('--plot', () => axesOf(sweep));
      checkWritable(plot);
    }
    for (const { warning } of sweep.variations) if (warning) tell(`warning: ${warning}`);
    const { seed } = sweep.world;
    if (!args.seed) tell(`seed ${seed}; add --seed ${seed} to repeat this sweep`);
    await carryOut(sweep, { stretch: stretchOf(shard, runCount(sweep)), threads, csv, plot });
  },
};

function sweepOf(args: SweepArguments): Sweep {
  const options = worldOptionsOf(args);
  const { rule = LIFE, seed = randomSeed(), random = true } = options;
  const variations = withErrorContext('--vary', () => [args.vary ?? []].flat().map(parseVariation));
  const fixed = [args.set ?? []].flat().map((text) => parseSetting(text)[0]);
  const both = variations.find(({ name }) => fixed.includes(name));
  if (both) throw new InputError(`${both.name} has both --set and --vary; drop one`);
  return {
    world: { ...options, rule, seed, random },
    variations,
    runsEach: Number(parsed('--runs', args.runs, parsePositive) ?? 1n),
    generations: withErrorContext('-n', () => parseCount(args.generations)),
    every: parsed('--every', args.every, parsePositive),
    memoryBytes: memoryBytesOf(args),
  };
}

function parsePositive(text: string): bigint {
  const count = parseCount(text);
  if (count === 0n) throw new InputError('give at least 1');
  return count;
}
