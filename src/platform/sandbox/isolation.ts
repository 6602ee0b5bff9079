// Decides how a stranger's program is kept apart from the machine: which folders bubblewrap lets
// it see, which tools it can use, and which user it runs as. working-copy.ts runs the programs.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { delimiter, dirname, join, sep } from 'node:path';
import { InputError } from '../../core/errors';
import { isFile, isFolder } from '../folders';
import { installationOf, INTERPRETERS } from './interpreters';

const SYSTEM_FOLDERS = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64'];
const SYSTEM_PATH = ['/usr/local/bin', '/usr/bin', '/bin'];
/** The entries of /etc that compilers and interpreters need. The rest of it stays hidden. */
const TOOL_SETTINGS = /^(alternatives|ld\.so\..*|java.*|python3.*|terminfo|localtime)$/;
/** Debian leaves the user ids from 65000 to 65533 unused, so they own no files or processes. */
const [FIRST_SPARE_USER, SPARE_USERS] = [65000, 512];
const NO_SANDBOX_ADVICE =
  'or add --no-sandbox, which lets the programs read your files and use the network, and so suits only a container or an account with nothing to lose';

const isRoot = (): boolean => process.getuid?.() === 0;
const isWithin = (path: string, folder: string): boolean =>
  `${path}${sep}`.startsWith(`${folder}${sep}`);
const pathFolders = (): string[] => (process.env.PATH ?? '').split(delimiter).filter(Boolean);
const findCommands = (name: string): string[] =>
  pathFolders()
    .map((folder) => join(folder, name))
    .filter(isFile);

export class Isolation {
  /** The PATH that programs are given. */
  readonly path: string[];
  /** The command that starts a sandbox, without its writable folders. Undefined if there is none. */
  readonly bubblewrap?: string[];
  /** The arguments that show interpreters from outside the system's folders. They come last. */
  readonly interpreterMounts: string[] = [];
  /** Bubblewrap can limit the size of a folder in memory only from version 0.7 on. */
  readonly canLimitFolders: boolean = false;
  /** The folders that programs may take tools from. Undefined if they may use any. */
  private readonly toolFolders?: string[];
  private readonly addedInterpreters = new Set<string>();
  /** Starts at the process id, so that two graders at once are unlikely to pick the same users. */
  private usersGiven = process.pid;

  /** `privatePaths` are hidden even if they lie inside a system folder, such as /usr/src. */
  constructor(usesSandbox: boolean, privatePaths: readonly string[] = []) {
    if (process.platform === 'win32')
      throw new InputError('programs cannot be graded on Windows itself; use WSL');
    const optional = pathFolders().flatMap((folder) => /^\/opt\/[^/]+/.exec(folder) ?? []);
    const visible = [...SYSTEM_FOLDERS, ...new Set(optional)].filter(existsSync);
    if (usesSandbox || isRoot()) this.toolFolders = visible;
    this.path = [...pathFolders().filter((folder) => this.canReach(folder)), ...SYSTEM_PATH];
    if (!usesSandbox) return;

    const [program] = findCommands('bwrap');
    if (!program) {
      throw new InputError(
        `students' programs are run in bubblewrap, which is not installed; install it (apt install bubblewrap), ${NO_SANDBOX_ADVICE}`,
      );
    }
    const help = spawnSync(program, ['--help'], { encoding: 'utf8' }).stdout ?? '';
    this.canLimitFolders = help.includes('--size');
    this.bubblewrap = [
      realpathSync(program),
      ...['--unshare-all', '--unshare-user', '--die-with-parent', '--new-session'],
      ...(help.includes('--disable-userns') ? ['--disable-userns'] : []),
      ...mountArguments(visible, [homedir(), tmpdir(), ...privatePaths]),
    ];
    // Many containers forbid the namespaces that bubblewrap needs, and students must not fail for that.
    const failure = this.tryInSandbox(['prlimit', '--version']);
    if (failure) {
      throw new InputError(
        `bubblewrap cannot start a sandbox here (${failure}); allow unprivileged user namespaces, ${NO_SANDBOX_ADVICE}`,
      );
    }
    for (const name of INTERPRETERS) this.addInterpreter(name, privatePaths);
  }

  /** Whether a command is on the user's PATH, in a place that the programs can reach. */
  hasTool(name: string): boolean {
    return (
      this.addedInterpreters.has(name) ||
      findCommands(name).some((path) => this.canReach(realpathSync(path)))
    );
  }

  /**
   * Root ignores the limit on processes, so root gives each working copy an unprivileged user of its
   * own. Anyone else cannot change user, and gets undefined.
   */
  nextUser(): number | undefined {
    return isRoot() ? FIRST_SPARE_USER + (this.usersGiven++ % SPARE_USERS) : undefined;
  }

  private canReach(path: string): boolean {
    return this.toolFolders?.some((folder) => isWithin(path, folder)) ?? true;
  }

  /** Lets programs use the user's own interpreter, such as one from nvm, pyenv or conda. */
  private addInterpreter(name: string, privatePaths: readonly string[]): void {
    const [command] = findCommands(name);
    if (!command || this.canReach(dirname(command))) return;
    const installation = installationOf(name, command);
    if (!installation) return;
    const parts = installation.parts.filter((part) => !this.canReach(part));
    // The student's own files are mounted at /work.
    if (parts.some((part) => isWithin(part, '/work'))) return;
    const mounts = [
      ...parts.flatMap((part) => ['--ro-bind', part, part]),
      ...hidingArguments(parts, privatePaths),
    ];
    // The unprivileged user may be unable to read it, as happens in root's home folder.
    if (this.tryInSandbox([...mounts, join(installation.bin, name), '--version'])) return;
    this.interpreterMounts.push(...mounts);
    if (!this.path.includes(installation.bin)) this.path.unshift(installation.bin);
    this.addedInterpreters.add(name);
  }

  /** Returns the error message if the command fails. */
  private tryInSandbox(words: readonly string[]): string | undefined {
    const [program, ...args] = [...(this.bubblewrap ?? []), ...words];
    const user = this.nextUser();
    const { status, stderr, error } = spawnSync(program, args, {
      uid: user,
      gid: user,
      cwd: '/',
      env: { PATH: this.path.join(delimiter) },
      encoding: 'utf8',
    });
    if (status !== 0) return error?.message ?? (stderr.trim() || `exit status ${status}`);
  }
}

function mountArguments(visible: readonly string[], privatePaths: readonly string[]): string[] {
  const settings = readdirSync('/etc')
    .filter((name) => TOOL_SETTINGS.test(name))
    .map((name) => join('/etc', name));
  return [
    ...visible.flatMap((path) =>
      lstatSync(path).isSymbolicLink()
        ? ['--symlink', readlinkSync(path), path]
        : ['--ro-bind', path, path],
    ),
    ...settings.flatMap((path) => ['--ro-bind-try', path, path]),
    ...hidingArguments(visible, privatePaths),
    ...['--proc', '/proc', '--dev', '/dev'],
  ];
}

/** Covers each private folder that lies inside a visible one with an empty folder. */
function hidingArguments(visible: readonly string[], privatePaths: readonly string[]): string[] {
  const hidden = privatePaths
    .filter(isFolder)
    .map((path) => realpathSync(path))
    .filter((path) => visible.some((folder) => path !== folder && isWithin(path, folder)));
  return [...new Set(hidden)]
    .filter((path) => !hidden.some((other) => other !== path && isWithin(path, other)))
    .flatMap((path) => ['--tmpfs', path, '--remount-ro', path]);
}
