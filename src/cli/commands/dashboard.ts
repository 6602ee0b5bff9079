import { flagOption, valueOption } from '../../operations/options';
import { resolveWorldOptions, WORLD_OPTIONS } from '../../operations/world-options';
import { readStandardInput, STANDARD_INPUT } from '../../platform/files-reading';
import { loadPuzzle } from '../../operations/puzzles';
import { GRAPHICS_CHOICES, parseGraphics } from '../../platform/settings';
import { messageReporter } from '../io/operation';
import { defaultPattern } from '../io/patterns';
import { subcommand } from '../subcommand';

export const dashboardCommand = subcommand({
  name: '$0',
  summary: "Open the dashboard for Conway's Life and the Game of Livestock",
  operands: { usage: '[pattern]', help: 'A file, a library name, or - for standard input' },
  options: {
    go: flagOption('Start running at once'),
    pauseOnRepeat: flagOption('Pause when the world dies or repeats'),
    resume: flagOption('Bring back the world that you last left'),
    puzzle: valueOption('Open a puzzle: a built-in one, or a file', String),
    theme: valueOption('The name of a colour theme', String),
    graphics: valueOption(`Draw in pixels: ${GRAPHICS_CHOICES.join(', ')}`, parseGraphics),
    ascii: flagOption('Draw with ASCII characters only'),
    ...WORLD_OPTIONS,
  },
  examples: ['$0 gosper-glider-gun --go', '$0 --rule Pasture', '$0 run --help'],

  async run(options, patterns) {
    const { go, pauseOnRepeat, resume, puzzle, theme, graphics, ascii, memory } = options;
    const world = resolveWorldOptions(options, messageReporter, patterns);
    const pattern = patterns.at(0) ?? (resume ? undefined : defaultPattern(options));
    const source = pattern === STANDARD_INPUT ? readStandardInput() : pattern;
    // A mistake in a puzzle's file is reported before the dashboard takes over the terminal.
    if (puzzle !== undefined) loadPuzzle(puzzle);
    // The dashboard is loaded only here, so that no other subcommand waits for blessed to load.
    const { startDashboard } = await import('../../dashboard/ui/start.js');
    startDashboard({
      source,
      options: world,
      memoryBytes: memory,
      go,
      theme,
      graphics,
      ascii,
      resume,
      puzzle,
      pauseOnRepeat,
    });
  },
});
