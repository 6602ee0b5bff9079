import type { CommandModule } from 'yargs';
import { checkOwnFiles, delivering, destinationOf, FORMAT_OPTION } from '../destination';
import { interruptibly } from '../io/progress';
import { checkPictureOptions, PICTURE_OPTIONS, type PictureArguments } from '../pictures';
import { openScene } from '../scene';
import { WORLD_OPTIONS, type WorldArguments, worldOptionsOf } from '../world-options';

interface ConvertArguments extends WorldArguments, PictureArguments {
  readonly in: string;
  readonly out: string;
  readonly format?: string;
}

const { rule, rules, size, edges, seed } = WORLD_OPTIONS;
const OPERAND = { type: 'string', demandOption: true } as const;

export const convertCommand: CommandModule<object, ConvertArguments> = {
  command: 'convert <in> <out>',
  describe: 'Write a pattern in another format, or as a picture',
  builder: (yargs) =>
    yargs
      .positional('in', { ...OPERAND, describe: 'A file, a library name, or - for standard input' })
      .positional('out', {
        ...OPERAND,
        describe:
          'A .rle, .mc or .lif file, each with an optional .gz; a .png, .svg or .gif picture; any other name for a text grid; or -',
      })
      .options({ format: FORMAT_OPTION, ...PICTURE_OPTIONS, rule, rules, size, edges, seed })
      .example('$0 convert breeder.lif breeder.mc.gz', '')
      .example('$0 convert pulsar pulsar.svg', '')
      .example('$0 convert glider - --format cells', ''),

  async handler(args) {
    const destination = destinationOf(args.out, args);
    checkPictureOptions(args, !!destination.picture);
    const options = worldOptionsOf(args);
    checkOwnFiles({ out: args.out }, [options.rule?.file]);
    const scene = openScene(args.in, options);
    await interruptibly(delivering(scene, destination));
  },
};
