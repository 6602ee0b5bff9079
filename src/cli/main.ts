import { runCommandLine } from './command-line';
import { assignmentsCommand } from './commands/assignments';
import { casesCommand } from './commands/cases';
import { censusCommand } from './commands/census';
import { checkCommand } from './commands/check';
import { convertCommand } from './commands/convert';
import { dashboardCommand } from './commands/dashboard';
import { gradeCommand } from './commands/grade';
import { identifyCommand } from './commands/identify';
import { livestockCommand } from './commands/livestock';
import { mergeCommand } from './commands/merge';
import { modelsCommand } from './commands/models';
import { patternsCommand } from './commands/patterns';
import { placeCommand } from './commands/place';
import { puzzlesCommand } from './commands/puzzles';
import { runCommand } from './commands/run';
import { searchCommand } from './commands/search';
import { sweepCommand } from './commands/sweep';

const COMMANDS = [
  dashboardCommand,
  runCommand,
  livestockCommand,
  convertCommand,
  patternsCommand,
  modelsCommand,
  puzzlesCommand,
  sweepCommand,
  identifyCommand,
  censusCommand,
  placeCommand,
  searchCommand,
  mergeCommand,
  checkCommand,
  casesCommand,
  assignmentsCommand,
  gradeCommand,
];

export const main = (args: readonly string[]): Promise<void> => runCommandLine(args, COMMANDS);
