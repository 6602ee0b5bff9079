import { convert, CONVERT_OPTIONS } from '../../operations/convert';
import { messageReporter, runWork } from '../io/operation';
import { subcommand } from '../subcommand';

export const convertCommand = subcommand({
  name: 'convert',
  summary: 'Write a pattern in another format, or as a picture',
  operands: {
    usage: '<in> <out>',
    help:
      '<in> is a file, a library name, or - for standard input. <out> is a .rle, .mc or .lif ' +
      'file, each with an optional .gz; a .png, .svg or .gif picture; any other name for a text ' +
      'grid; or - for standard output',
  },
  options: CONVERT_OPTIONS,
  examples: [
    '$0 convert breeder.lif breeder.mc.gz',
    '$0 convert pulsar pulsar.svg',
    '$0 convert gosper gun.gif --loop --delay 80',
    '$0 convert glider - --format cells',
  ],

  async run(options, [source, target]) {
    // The pattern is read before signals are trapped, so that Ctrl-C can end a wait for input.
    const writing = convert(source, target, options, messageReporter);
    await runWork(() => writing);
  },
});
