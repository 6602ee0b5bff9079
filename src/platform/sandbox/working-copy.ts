// A working copy is a temporary copy of one student's files, in which shell commands are run under
// limits, and in a sandbox if there is one (see isolation.ts). The student's own files never change.
import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
  lchownSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { MEGABYTE } from '../../core/limits';
import { isFile } from '../folders';
import type { Isolation } from './isolation';
import { threadsOfUser } from './process-table';
import { type RunResult, supervise, type Supervision } from './supervise';

/** Threads count as processes, and Java and Node each start about 15. */
export const MAX_PROCESSES = 64;
/** The limit on each file that a program writes, and in the sandbox on each writable folder. */
export const MAX_WRITTEN_BYTES = 128 * MEGABYTE;

const ENVIRONMENT = {
  LANG: 'C.UTF-8',
  // With a known terminal, `system("clear")` prints an escape sequence and not an error.
  TERM: 'xterm',
  // Output that waits in a buffer would be lost when a program that never ends is killed.
  PYTHONUNBUFFERED: '1',
  // Java and NumPy otherwise size their memory and threads by the machine, and pass the limits.
  JAVA_TOOL_OPTIONS:
    '-Xmx256m -Xms16m -XX:+UseSerialGC -XX:ActiveProcessorCount=1 -XX:TieredStopAtLevel=1 -XX:-UsePerfData',
  OPENBLAS_NUM_THREADS: '1',
};

export interface Command extends Supervision {
  /** A line for `sh`, which starts at the top of the student's files. */
  readonly script: string;
  /** The text of standard input. */
  readonly input?: string;
  /** The text of the file at `WorkingCopy.dataFile`. */
  readonly data?: string;
  /** A build's files are kept. In the sandbox, any other command's changes are thrown away. */
  readonly isBuild?: boolean;
}

export class WorkingCopy {
  private readonly root = mkdtempSync(join(tmpdir(), 'lifeboard-grade-'));
  /** Where the copy lies, as Lifeboard sees it. */
  readonly folder = join(this.root, 'work');
  private readonly user: number | undefined;

  constructor(private readonly isolation: Isolation) {
    this.user = isolation.nextUser();
    mkdirSync(this.folder, { mode: 0o700 });
    mkdirSync(join(this.root, 'input'));
    chmodSync(join(this.root, 'input'), 0o755);
    if (this.user) chmodSync(this.root, 0o711);
  }

  /** The path at which a command finds its `data`. */
  get dataFile(): string {
    return this.innerPath('input/grid.txt');
  }

  /** Copies the files in. `name` is the path that a file gets within the working copy. */
  fill(files: readonly { readonly source: string; readonly name: string }[]): void {
    for (const { source, name } of files) {
      const copy = join(this.folder, name);
      mkdirSync(dirname(copy), { recursive: true });
      copyFileSync(source, copy);
      chmodSync(copy, (statSync(source).mode & 0o777) | 0o600);
    }
    if (!this.user) return;
    for (const name of ['', ...readdirSync(this.folder, { recursive: true, encoding: 'utf8' })])
      lchownSync(join(this.folder, name), this.user, this.user);
  }

  run(command: Command): Promise<RunResult> {
    const { isolation, user } = this;
    this.writeInput('stdin.txt', command.input);
    this.writeInput('grid.txt', command.data);
    const needsCopy = isolation.bubblewrap && !command.isBuild;
    // The sandbox mounts the built files read-only at /built, so a run copies them into its /work.
    // Input comes from a file, `$0`, because Node's pipes are sockets, which /dev/stdin cannot
    // open.
    const setUp = `${needsCopy ? 'cp -a /built/. . && ' : ''}exec "$@" < "$0"`;
    const words = [
      ...this.sandboxWords(command),
      ...this.limitWords(command),
      ...['/bin/sh', '-c', setUp, this.innerPath('input/stdin.txt')],
      // This makes C and C++ programs write each line at once, as they would to a terminal.
      ...(!command.isBuild && this.hasSystemTool('stdbuf') ? ['stdbuf', '-oL'] : []),
      ...['/bin/sh', '-c', command.script],
    ];
    const home = this.innerPath('work');
    const env = {
      ...ENVIRONMENT,
      PATH: isolation.path.join(delimiter),
      HOME: home,
      PYTHONPATH: home,
    };
    return supervise(words, { cwd: this.root, env, uid: user, gid: user }, command);
  }

  remove(): void {
    // A program may have taken the permissions off its own folders, which stops everyone but root.
    if (!this.user) spawnSync('/bin/chmod', ['-R', 'u+rwX', this.root]);
    rmSync(this.root, { recursive: true, force: true, maxRetries: 3 });
  }

  /** Where a part of the working copy lies, as the student's program sees it. */
  private innerPath(name: string): string {
    return join(this.isolation.bubblewrap ? '/' : this.root, name);
  }

  private writeInput(name: string, text = ''): void {
    const path = join(this.root, 'input', name);
    writeFileSync(path, text);
    chmodSync(path, 0o644);
  }

  private hasSystemTool(name: string): boolean {
    return this.isolation.path.some((folder) => isFile(join(folder, name)));
  }

  private sandboxWords({ isBuild }: Command): string[] {
    const { bubblewrap, canLimitFolders, interpreterMounts } = this.isolation;
    if (!bubblewrap) return ['/bin/sh', '-c', 'cd work && exec "$@"', 'sh'];
    const size = canLimitFolders ? ['--size', `${MAX_WRITTEN_BYTES}`] : [];
    const inMemory = (path: string): string[] => [...size, '--tmpfs', path];
    return [
      ...bubblewrap,
      ...['/tmp', '/dev/shm'].flatMap(inMemory),
      ...['--ro-bind', join(this.root, 'input'), '/input'],
      ...(isBuild
        ? ['--bind', this.folder, '/work']
        : ['--ro-bind', this.folder, '/built', ...inMemory('/work')]),
      ...interpreterMounts,
      ...['--remount-ro', '/dev', '--remount-ro', '/', '--chdir', '/work'],
    ];
  }

  /** The kernel enforces these limits at once, whereas `supervise` only looks now and then. */
  private limitWords({ memoryBytes, seconds }: Command): string[] {
    if (!this.hasSystemTool('prlimit')) return [];
    // A sandbox has its own count of processes. Outside one, all of the user's processes count.
    const sharesUser = !this.isolation.bubblewrap && !this.user;
    const alreadyRunning = sharesUser ? threadsOfUser(process.getuid?.() ?? 0) : 0;
    return [
      'prlimit',
      `--nproc=${alreadyRunning + MAX_PROCESSES}`,
      // A limit on the address space would stop Java and Node, which reserve far more than they use.
      `--data=${memoryBytes}`,
      `--fsize=${MAX_WRITTEN_BYTES}`,
      // Without a sandbox a process can escape being killed, and this stops it from spinning for ever.
      `--cpu=${Math.ceil(seconds) * MAX_PROCESSES}`,
      '--core=0',
    ];
  }
}
