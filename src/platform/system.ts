// What differs between Windows and the rest, as far as a terminal program is concerned.
import type { SpawnSyncOptions } from 'node:child_process';
import { existsSync, type Stats } from 'node:fs';
import type { Environment } from './user-folders';

interface Invocation {
  readonly program: string;
  readonly args: readonly string[];
  readonly options: SpawnSyncOptions;
}

export interface System {
  /** Whether Ctrl-Z can suspend a program, and `fg` bring it back. */
  readonly hasJobControl: boolean;
  /** The device to open for keyboard input when standard input has been redirected. */
  readonly keyboard: { readonly path: string; readonly flags: string };
  /** The signals that ask a program to end. */
  readonly endingSignals: readonly NodeJS.Signals[];
  /** Whether descriptor 2 can be closed, and a file opened in its place. */
  readonly canReopenStandardError: boolean;
  readonly defaultEditor: string;
  /** How to run a shell command, such as `code --wait`, on a file. The shell never parses the path. */
  commandOnFile(command: string, path: string, env: Environment): Invocation;
  /** Ends the process in such a way that its parent sees it was killed by this signal. */
  exitWithSignal(signal: NodeJS.Signals): void;
  /** Adds the variables that this system's terminals do not set, but whose features they have. */
  describeTerminal(env: Environment): Environment;
  isPipe(stats: Stats): boolean;
}

const UNIX: System = {
  hasJobControl: true,
  keyboard: { path: '/dev/tty', flags: 'r' },
  endingSignals: ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM'],
  canReopenStandardError: true,
  defaultEditor: 'vi',
  commandOnFile: (command, path, env) => ({
    program: 'sh',
    args: ['-c', `${command} "$1"`, 'sh', path],
    options: { env },
  }),
  exitWithSignal: (signal) => void process.removeAllListeners(signal).kill(process.pid, signal),
  describeTerminal: (env) => env,
  isPipe: (stats) => stats.isFIFO(),
};

/**
 * cmd.exe expands `%NAME%` even between quotes, but only once, so the path is passed in a variable.
 * No Windows path can hold a quote, and `/v:off` leaves `!` alone.
 */
function windowsCommandOnFile(command: string, path: string, env: Environment): Invocation {
  // A program under C:\Program Files is often named without quotes.
  const quoted = command.includes(' ') && existsSync(command) ? `"${command}"` : command;
  return {
    program: env.ComSpec || 'cmd.exe',
    args: ['/d', '/v:off', '/s', '/c', `"${quoted} "%LIFEBOARD_FILE%""`],
    options: {
      // Otherwise a notepad.bat among downloaded patterns would be taken for the editor.
      env: { ...env, LIFEBOARD_FILE: path, NoDefaultCurrentDirectoryInExePath: '1' },
      windowsVerbatimArguments: true,
    },
  };
}

const WINDOWS: System = {
  hasJobControl: false,
  // Raw mode can only be set on a console that is open for writing too.
  keyboard: { path: '\\\\.\\CONIN$', flags: 'r+' },
  endingSignals: ['SIGHUP', 'SIGINT', 'SIGBREAK'],
  canReopenStandardError: false,
  defaultEditor: 'notepad',
  commandOnFile: windowsCommandOnFile,
  exitWithSignal: () => process.exit(1),
  // Node writes Unicode to every console, and since Windows 10 they all take 24-bit colour.
  describeTerminal: (env) => ({ COLORTERM: 'truecolor', ...env, LC_ALL: 'C.UTF-8' }),
  // On Windows, isFIFO() is false even for a pipe.
  isPipe: (stats) => !stats.isFile() && !stats.isCharacterDevice(),
};

export const systemFor = (platform: NodeJS.Platform = process.platform): System =>
  platform === 'win32' ? WINDOWS : UNIX;
