import type { CommandModule } from 'yargs';
import { readStandardInput } from '../../platform/files-reading';
import { GRAPHICS_CHOICES, parseGraphics } from '../../platform/settings';
import { inputIsRedirected, STANDARD_STREAM } from '../scene';
import {
  memoryBytesOf,
  parsed,
  WORLD_OPTIONS,
  type WorldArguments,
  worldOptionsOf,
} from '../world-options';

interface DashboardArguments extends WorldArguments {
  readonly pattern?: string;
  readonly go?: boolean;
  readonly theme?: string;
  readonly graphics?: string;
  readonly ascii?: boolean;
  readonly resume?: boolean;
  readonly 'pause-on-repeat'?: boolean;
}

export const dashboardCommand: CommandModule<object, DashboardArguments> = {
  command: '$0 [pattern]',
  describe: "Open the dashboard for Conway's Life and the Game of Livestock",
  builder: (yargs) =>
    yargs
      .positional('pattern', {
        type: 'string',
        describe: 'A file, a library name, or - for standard input',
      })
      .options({
        go: { type: 'boolean', describe: 'Start running at once' },
        'pause-on-repeat': { type: 'boolean', describe: 'Pause when the world dies or repeats' },
        resume: { type: 'boolean', describe: 'Bring back the world that you last left' },
        theme: { type: 'string', requiresArg: true, describe: 'The name of a colour theme' },
        graphics: {
          type: 'string',
          requiresArg: true,
          describe: `Draw in pixels: ${GRAPHICS_CHOICES.join(', ')}`,
        },
        ascii: { type: 'boolean', describe: 'Draw with ASCII characters only' },
      })
      .options(WORLD_OPTIONS)
      .example('$0 gosper-glider-gun --go', '')
      .example('$0 --rule Pasture', '')
      .example('$0 run --help', ''),

  async handler(args) {
    const { go = false, ascii = false, resume = false, theme } = args;
    const options = worldOptionsOf(args);
    const memoryBytes = memoryBytesOf(args);
    const graphics = parsed('--graphics', args.graphics, parseGraphics);
    const needsPattern = args.pattern === undefined && !resume && options.random === undefined;
    const isPiped = needsPattern ? inputIsRedirected() : args.pattern === STANDARD_STREAM;
    const source = isPiped ? readStandardInput() : args.pattern;
    const pauseOnRepeat = args['pause-on-repeat'] ?? false;
    // Loaded only here, so that no other command pays for blessed.
    const { startDashboard } = await import('../../dashboard/ui/start.js');
    startDashboard({
      source,
      options,
      memoryBytes,
      go,
      theme,
      graphics,
      ascii,
      resume,
      pauseOnRepeat,
    });
  },
};
