// `lifeboard run` as a program of its own. Scripts call it again and again, and half the code starts sooner.
import type { CommandModule } from 'yargs';
import { obey } from './command-line';
import { runCommand } from './run';

export const main = (args: readonly string[]): Promise<void> =>
  obey(args, [runCommand as CommandModule]);
