import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { CommandModule } from 'yargs';
import { checkBoard, WRAP } from '../../core/board';
import { InputError, LimitError } from '../../core/errors';
import { formatSize, type Size } from '../../core/geometry';
import { formatThousands, parseCount } from '../../core/numbers';
import { liveRule } from '../../core/rule';
import { runToCompletion } from '../../core/work';
import { createUniverse } from '../../engines/registry';
import { readPattern } from '../../formats/read';
import { type Assignment, chooseCases, DEFAULT_SIZES } from '../../grading/cases';
import type { StateGrid } from '../../grading/grid';
import { checkRuleIsDecidable } from '../../grading/passes';
import { rowsOf } from '../../grading/reports/grids';
import { expandHome, writeAtomically } from '../../platform/files';
import { fileError } from '../../platform/files-reading';
import { checkPlane, LIFE, usesChance } from '../../rules/registry';
import { sceneOf } from '../../rules/setup';
import { printLine } from '../io/output';
import { advancing } from '../io/progress';
import { generationLines } from '../report';
import { parsed, WORLD_OPTIONS, type WorldArguments, worldOptionsOf } from '../world-options';

interface CasesArguments extends Pick<WorldArguments, 'rule' | 'set' | 'edges' | 'size'> {
  readonly folder: string;
  readonly steps?: string;
}

const DEFAULT_STEPS = 5;
const [MAX_CELLS, MAX_STEPS] = [10_000, 1000];

export const casesCommand: CommandModule<object, CasesArguments> = {
  command: 'cases <folder>',
  describe: 'Write test inputs for an assignment, with their right outputs',
  builder: (yargs) =>
    yargs
      .positional('folder', { type: 'string', demandOption: true, describe: 'Where to write them' })
      .options({
        steps: {
          type: 'string',
          requiresArg: true,
          describe: `How many steps (${DEFAULT_STEPS} unless set)`,
        },
        rule: { ...WORLD_OPTIONS.rule, describe: 'Life unless set' },
        set: WORLD_OPTIONS.set,
        edges: { ...WORLD_OPTIONS.edges, describe: 'wrap unless set' },
        size: { ...WORLD_OPTIONS.size, describe: 'WIDTHxHEIGHT; square and oblong unless set' },
      })
      .example('$0 cases cases --size 20x10', '')
      .example('$0 cases cases --rule Livestock --edges dead', ''),

  handler(args) {
    const { rule: chosen = LIFE, edges = WRAP, size } = worldOptionsOf(args);
    const rule = liveRule(chosen);
    const assignment = {
      rule,
      edges,
      steps: parsed('--steps', args.steps, parseSteps) ?? DEFAULT_STEPS,
    };
    const sizes = size ? [size] : DEFAULT_SIZES.slice(0, edges?.kind === 'sphere' ? 1 : undefined);
    checkAssignment(assignment, sizes);
    try {
      mkdirSync(expandHome(args.folder), { recursive: true });
    } catch (error) {
      throw fileError(args.folder, error);
    }
    chooseCases(assignment, sizes).forEach((start, index) =>
      writeCase(join(args.folder, `${index + 1}-${formatSize(start)}`), start, assignment),
    );
  },
};

function parseSteps(given: string): number {
  const steps = parseCount(given);
  if (steps === 0n) throw new InputError('give at least 1');
  if (steps > MAX_STEPS) throw new LimitError(`the limit is ${formatThousands(MAX_STEPS)}`);
  return Number(steps);
}

function checkAssignment({ rule, edges }: Assignment, sizes: readonly Size[]): void {
  checkRuleIsDecidable(rule);
  if (rule.states.some(({ symbol }) => !symbol))
    throw new InputError(`${rule.name} has more states than a text grid has symbols`);
  if (!edges) checkPlane(rule);
  for (const size of sizes) {
    if (size.width * size.height > MAX_CELLS)
      throw new LimitError(
        `a ${formatSize(size)} case is past the limit of ${formatThousands(MAX_CELLS)} cells`,
      );
    if (edges) checkBoard({ ...size, edges }, rule);
  }
}

function writeCase(stem: string, start: StateGrid, { rule, edges, steps }: Assignment): void {
  const write = (path: string, lines: Iterable<string>): void => {
    runToCompletion(writeAtomically(path, [`${[...lines].join('\n')}\n`]));
    printLine(path);
  };
  const rows = rowsOf(start, rule);
  write(`${stem}.in`, rows);
  const universe = createUniverse(
    sceneOf(readPattern(Buffer.from(rows.join('\n')), { rule }), { edges }),
  );
  if (usesChance(rule, universe.counts())) return;
  const lines = [...generationLines(universe)];
  for (let step = 1; step <= steps; step++) {
    runToCompletion(advancing(universe, BigInt(step)));
    lines.push(...generationLines(universe));
  }
  write(`${stem}.out`, lines);
}
