import { type Board, checkBoard, DEAD } from '../../core/board';
import { InputError } from '../../core/errors';
import { parseCount } from '../../core/numbers';
import { openScene } from '../../operations/open';
import { withDefault } from '../../operations/options';
import { run } from '../../operations/run';
import { resolveWorldOptions, WORLD_OPTIONS } from '../../operations/world-options';
import { LIFE } from '../../rules/registry';
import { messageReporter, runWork } from '../io/operation';
import { ask } from '../io/questions';
import { subcommand } from '../subcommand';

const SIZE_QUESTION = 'Please enter the size of the grid (int int): ';
const STEPS_QUESTION = 'Please enter the number of steps (int): ';

export const livestockCommand = subcommand({
  name: 'livestock',
  summary: 'Ask for a size and a number of steps, then print a random Game of Livestock',
  options: {
    rule: {
      ...withDefault(WORLD_OPTIONS.rule, 'Livestock'),
      help: 'Livestock unless set; try Pasture',
    },
    set: WORLD_OPTIONS.set,
    edges: { ...WORLD_OPTIONS.edges, help: 'dead unless set' },
    random: { ...WORLD_OPTIONS.random, help: 'The share of the cells to fill, like 0.37' },
    seed: WORLD_OPTIONS.seed,
    memory: WORLD_OPTIONS.memory,
  },
  examples: ["printf '20 20\\n5\\n' | $0 livestock --seed 1"],

  async run(options) {
    const world = resolveWorldOptions(options, messageReporter);
    const { rule = LIFE, edges = DEAD, random = true, seed } = world;
    const size = ask(SIZE_QUESTION, 'the size of the grid', (answer) => {
      const board: Board = { ...parseRowsAndColumns(answer), edges: edges ?? DEAD };
      checkBoard(board, rule);
      return board;
    });
    const generations = ask(STEPS_QUESTION, 'the number of steps', parseSteps);
    const scene = openScene(undefined, { rule, size, edges, random, seed }, messageReporter);
    const plan = { generations, memoryBytes: options.memory, print: true };
    await runWork((reporter) => run(scene, plan, reporter));
  },
});

function parseRowsAndColumns(answer: string): { width: number; height: number } {
  const match = /^([+-]?\d{1,30})(?:\s*,\s*|\s+)([+-]?\d{1,30})$/.exec(answer);
  if (!match) throw new InputError('give two whole numbers, rows and then columns, like 20 30');
  const [, height, width] = match.map(Number);
  if (height < 1 || width < 1) throw new InputError('the grid needs at least 1 row and 1 column');
  return { width, height };
}

function parseSteps(answer: string): bigint {
  if (/^-\d/.test(answer)) throw new InputError('the number of steps cannot be negative');
  return parseCount(answer);
}
