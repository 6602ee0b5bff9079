// Builds a student's files in their working copy, with the assignment's command, their own Makefile
// or their language's compiler, and says how to run what was built.
import { lstatSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../../core/errors';
import { MEGABYTE } from '../../core/limits';
import type { Assignment } from '../../grading/assignments/assignment';
import { errorTextOf } from '../../grading/assignments/endings';
import { type Mark, markWithoutRuns } from '../../grading/assignments/marks';
import { runInFolder, shellQuote, type SourceFile } from '../../grading/submissions/languages';
import {
  likeliestFirst,
  MAKEFILE,
  type Program,
  programsIn,
} from '../../grading/submissions/programs';
import type { Isolation } from '../../platform/sandbox/isolation';
import type { WorkingCopy } from '../../platform/sandbox/working-copy';

const BUILD_LIMITS = { seconds: 60, memoryBytes: 2048 * MEGABYTE, outputBytes: MEGABYTE };
/**
 * How make and sh report a command that is not installed. It does not match a name with a slash, or
 * one for which make then has "No rule", because those are files that the student left out.
 */
const MISSING_COMMAND =
  /^(?:\S*make\S*|\S*sh)(?:: (?:line )?\d+)?: ([\w+.-]+): (?:(?:command )?not found|No such file or directory)\n(?!.*No rule to make)/im;

export const missingCommandIn = (errors: string): string | undefined =>
  MISSING_COMMAND.exec(errors)?.[1];

/** How gcc, the linker and javac report a library that is not installed. Each captures its name. */
const MISSING_LIBRARY = [
  /fatal error: (\S+): No such file or directory\n.*#\s*include\s*</,
  /cannot find -l([\w+.-]+)/,
  /error: package ([\w.]+) does not exist\n\s*import /,
];

const missingLibraryIn = (errors: string): string | undefined =>
  MISSING_LIBRARY.map((message) => message.exec(errors)?.[1]).find(Boolean);

const isCompiled = ({ language }: Program): boolean => language?.mainFunction !== undefined;

/** What can be told about a submission before anything is run. */
export interface Plan {
  /** The assignment's `build`, or else a call of make, if there is a Makefile. */
  readonly command?: string;
  readonly programs: readonly Program[];
}

export function planBuild(files: readonly SourceFile[], { build, run }: Assignment): Plan {
  const own = files.filter(({ name }) => !name.includes('node_modules/'));
  const [makefile] = likeliestFirst(own.filter(({ name }) => MAKEFILE.test(name)));
  // -B rebuilds everything, since object files that were handed in may be for another machine.
  const make = makefile && `make -B -s -C ${shellQuote(`./${dirname(makefile.name)}`)}`;
  // If the assignment runs `./life`, the compiler must give the program that name.
  const output = /(?:^|\s)\.\/([\w./-]+)/.exec(run ?? '')?.[1] ?? 'a.out';
  return { command: build ?? make, programs: programsIn(own, output) };
}

/** A missing compiler is the teacher's to install, so it stops the grading and costs no marks. */
export function checkTools(plan: Plan, assignment: Assignment, isolation: Isolation): void {
  const check = (tool: string, debianPackage: string): void => {
    if (isolation.hasTool(tool)) return;
    throw new InputError(
      `needs ${tool}, which is not on the PATH in a place that students' programs may read; install it (apt install ${debianPackage}) and grade again`,
    );
  };
  const [program] = plan.programs;
  if (/^make\b/.test(plan.command ?? '')) check('make', 'make');
  // The assignment's `build` replaces the usual compiler, and its `run` the usual interpreter.
  if (!program?.language || assignment.build || (assignment.run && !isCompiled(program))) return;
  for (const tool of program.language.tools) check(tool, program.language.debianPackage);
}

/**
 * Runs the plan's command, if it has one. Returns the programs to try, likeliest first, because a
 * submission may hold several. If the build failed, it returns the student's mark instead.
 */
export async function carryOutPlan(
  { command, programs }: Plan,
  copy: WorkingCopy,
  assignment: Assignment,
  signal?: AbortSignal,
): Promise<readonly Program[] | Mark> {
  const { run } = assignment;
  const [first] = programs;
  const compiled = programs.find(isCompiled);
  const isScript = !!first && !compiled;
  if (!command) {
    if (!run) return programs;
    // The assignment says how to run the submission, so there is only one program to try. The
    // feedback names it after the likeliest main file, and a file that needs compiling is compiled.
    return [{ name: first?.name ?? run, builds: compiled?.builds ?? [], run }];
  }
  const before = executablesIn(copy.folder);
  const failure = await tryBuilds([command], copy, assignment, signal);
  const made = [...executablesIn(copy.folder)]
    .filter(([name, time]) => before.get(name) !== time)
    .map(([name]) => ({ name, builds: [], run: runInFolder(name) }));
  // The failure of a student's Makefile is tolerated if there is still something to run. It may have
  // failed only in running or testing what it built, and a script needs no build at all.
  const isUsable = !assignment.build && (made.length > 0 || isScript);
  if (failure && !isUsable) {
    // A Makefile that an IDE generated works only on the student's machine, so the usual compiler
    // gets a turn. If that fails too, the feedback still quotes make.
    if (assignment.build || !compiled) return failure;
    const secondFailure = await tryBuilds(compiled.builds, copy, assignment, signal);
    if (secondFailure) return failure;
  }
  if (run) return [{ name: first?.name ?? run, builds: [], run }];
  return made.length > 0 ? likeliestFirst(made) : programs;
}

/** Tries the commands until one succeeds. If none does, it returns the mark for the first failure. */
export async function tryBuilds(
  scripts: readonly string[],
  copy: WorkingCopy,
  assignment: Assignment,
  signal?: AbortSignal,
): Promise<Mark | undefined> {
  let failure: Mark | undefined;
  for (const script of scripts) {
    const result = await copy.run({ script, isBuild: true, signal, ...BUILD_LIMITS });
    if (result.status === 0) return undefined;
    const messages = errorTextOf(result) || result.stdout.toString();
    const command = missingCommandIn(messages);
    if (command && assignment.build?.split(/[\s;&|()'"]+/).includes(command))
      throw new InputError(`the assignment's build needs ${command}, which is not installed`);
    const missing = command ?? missingLibraryIn(messages);
    const remark = result.stoppedBy
      ? `The build was stopped at the limit on ${result.stoppedBy}.`
      : 'The program could not be built.';
    failure ??= missing
      ? markWithoutRuns('review', `The build needs ${missing}, which is not installed.`, messages)
      : markWithoutRuns('no-build', remark, messages);
  }
  return failure;
}

/** Maps the name of each executable file to the time when it last changed. */
function executablesIn(
  top: string,
  folder = '',
  found = new Map<string, number>(),
): Map<string, number> {
  for (const entry of readdirSync(join(top, folder))) {
    const name = join(folder, entry);
    const stats = lstatSync(join(top, name));
    if (stats.isDirectory()) executablesIn(top, name, found);
    else if (stats.isFile() && stats.mode & 0o100 && !/\.(so|o|a)$/.test(name))
      found.set(name, stats.ctimeMs);
  }
  return found;
}
