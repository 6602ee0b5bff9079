// The cases operation, which writes test cases for an assignment. A case is a starting grid in
// NAME.in and, unless chance decides its steps, the expected output in NAME.out.
import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { checkBoard, WRAP } from '../core/board';
import { InputError, LimitError } from '../core/errors';
import { formatSize, type Size } from '../core/geometry';
import { formatThousands } from '../core/numbers';
import { liveRule } from '../core/rule';
import { NEVER, runToCompletion } from '../core/work';
import { createUniverse } from '../engines/registry';
import { readPattern } from '../formats/read';
import {
  type Assignment,
  chooseCases,
  DEFAULT_SIZES,
  MAX_CASE_CELLS,
  MAX_CASE_STEPS,
} from '../grading/cases';
import { checkRuleIsDecidable } from '../grading/options';
import { rowsOf } from '../grading/reports/grids';
import { expandHome, fileError, readBytes } from '../platform/files-reading';
import { checkOutputs, writeAtomically } from '../platform/files-writing';
import { checkPlane, LIFE, usesChance } from '../rules/registry';
import { sceneOf } from '../rules/setup';
import { generationLines } from './cells';
import type { Reporter } from './operation';
import {
  flagOption,
  type OptionValues,
  parsePositiveCount,
  valueOption,
  withDefault,
} from './options';
import { resolveWorldOptions, WORLD_OPTIONS } from './world-options';

const DEFAULT_STEPS = 5;
const OUTPUT_NAME = /^\d+-\d+x\d+\.out$/;

export const CASES_OPTIONS = {
  steps: withDefault(
    valueOption(`How many steps (${DEFAULT_STEPS} unless set)`, parseSteps),
    DEFAULT_STEPS,
  ),
  force: flagOption('Replace edited cases, and remove outputs that no longer fit'),
  rule: { ...WORLD_OPTIONS.rule, help: 'Life unless set' },
  set: WORLD_OPTIONS.set,
  edges: { ...WORLD_OPTIONS.edges, help: 'wrap unless set' },
  size: { ...WORLD_OPTIONS.size, help: 'WIDTHxHEIGHT; square and oblong unless set' },
};

/** Returns the paths of the files that it wrote. If it refuses, it leaves the folder unchanged. */
export function writeCases(
  folder: string,
  options: OptionValues<typeof CASES_OPTIONS>,
  reporter: Reporter,
): string[] {
  const { rule = LIFE, edges = WRAP, size } = resolveWorldOptions(options, reporter);
  const assignment = { rule: liveRule(rule), edges, steps: options.steps };
  // A sphere must be square, and only the first of the default sizes is.
  const sizes = size ? [size] : DEFAULT_SIZES.slice(0, edges?.kind === 'sphere' ? 1 : undefined);
  checkAssignment(assignment, sizes);
  const oldNames = openFolder(folder);

  const files = new Map<string, string>();
  chooseCases(assignment, sizes).forEach((start, index) => {
    const stem = join(folder, `${index + 1}-${formatSize(start)}`);
    const input = joinLines(rowsOf(start, assignment.rule));
    const output = expectedOutput(input, assignment);
    files.set(`${stem}.in`, input);
    if (output) files.set(`${stem}.out`, output);
  });
  const staleOutputs = oldNames
    .filter((name) => OUTPUT_NAME.test(name))
    .map((name) => join(folder, name))
    .filter((path) => !files.has(path) && isStale(path, files, assignment));

  for (const path of files.keys()) checkOutputs({ 'a case': path }, [rule.file]);
  if (!options.force) checkNothingIsLost(files, staleOutputs);
  for (const path of staleOutputs) withFile(path, rmSync);
  for (const [path, text] of files) runToCompletion(writeAtomically(path, [text]));
  return [...files.keys()];
}

function parseSteps(text: string): number {
  const steps = parsePositiveCount(text);
  if (steps > MAX_CASE_STEPS)
    throw new LimitError(`the limit is ${formatThousands(MAX_CASE_STEPS)}`);
  return Number(steps);
}

function checkAssignment({ rule, edges }: Assignment, sizes: readonly Size[]): void {
  checkRuleIsDecidable(rule);
  if (rule.states.some(({ symbol }) => !symbol))
    throw new InputError(`${rule.name} has more states than a text grid has symbols`);
  if (!edges) checkPlane(rule);
  for (const size of sizes) {
    if (size.width * size.height > MAX_CASE_CELLS)
      throw new LimitError(
        `a ${formatSize(size)} case is past the limit of ${formatThousands(MAX_CASE_CELLS)} cells`,
      );
    if (edges) checkBoard({ ...size, edges }, rule);
  }
}

/** What a correct program prints for the input, or undefined if chance decides that. */
function expectedOutput(input: string, { rule, edges, steps }: Assignment): string | undefined {
  const universe = createUniverse(sceneOf(readPattern(Buffer.from(input), { rule }), { edges }));
  if (usesChance(rule, universe.counts())) return undefined;
  let output = '';
  for (let generation = 0n; generation <= steps; generation++) {
    universe.advanceTo(generation, NEVER);
    output += joinLines(generationLines(universe));
  }
  return output;
}

/** Whether an old output file would be wrong for its input, once the new `files` are written. */
function isStale(path: string, files: Map<string, string>, assignment: Assignment): boolean {
  const inputPath = path.replace(/out$/, 'in');
  try {
    const input = files.get(inputPath) ?? readText(inputPath);
    return expectedOutput(input, assignment) !== readText(path);
  } catch (error) {
    // The input is missing, or is no grid of this assignment.
    if (error instanceof InputError) return true;
    throw error;
  }
}

/** An output in our own layout may be replaced, because it can be made again from its input. */
function checkNothingIsLost(files: Map<string, string>, staleOutputs: readonly string[]): void {
  const advice = 'choose another folder, or add --force';
  for (const [path, text] of files) {
    if (!existsSync(expandHome(path))) continue;
    const old = readText(path);
    if (old === text || (path.endsWith('.out') && old.startsWith('Generation 0\n'))) continue;
    throw new InputError(`${path} was edited or made with other options; ${advice} to replace it`);
  }
  if (staleOutputs.length > 0)
    throw new InputError(`${staleOutputs[0]} does not fit these options; ${advice} to remove it`);
}

/** Makes the folder if it is missing, and returns the names of the files in it. */
function openFolder(folder: string): string[] {
  withFile(folder, (path) => mkdirSync(path, { recursive: true }));
  return withFile(folder, (path) => readdirSync(path));
}

const readText = (path: string): string => withFile(path, readBytes).toString();

const joinLines = (lines: Iterable<string>): string => `${[...lines].join('\n')}\n`;

/** Performs a file system call, and turns its failure into a message that names the file. */
function withFile<Result>(path: string, action: (path: string) => Result): Result {
  try {
    return action(expandHome(path));
  } catch (error) {
    throw fileError(path, error);
  }
}
