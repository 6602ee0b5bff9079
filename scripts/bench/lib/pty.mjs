// Runs the real dashboard on a pseudo-terminal from util-linux's `script`, and reads its screen.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import xterm from '@xterm/headless';
import { ENVIRONMENT, LIFEBOARD, scratchFile } from './processes.mjs';

export const [COLUMNS, ROWS] = [200, 60];
export const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

const quoted = (word) => `'${String(word).replaceAll("'", "'\\''")}'`;

export class Session {
  #terminal;
  #onOutput = () => {};
  /** How many frames have been drawn. */
  frames = 0;

  /**
   * `filter` may take out of the output what the screen need not see. `replies` are sent in place of
   * the emulator's own attributes, to pass for a terminal that takes images.
   */
  constructor(
    nodeArguments,
    { columns = COLUMNS, rows = ROWS, filter = (bytes) => bytes, replies } = {},
  ) {
    this.#terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    const folder = scratchFile('home');
    const env = {
      ...ENVIRONMENT,
      TERM: 'xterm-256color',
      LC_ALL: 'C.UTF-8',
      SHELL: '/bin/sh',
      XDG_STATE_HOME: folder,
      XDG_CONFIG_HOME: folder,
    };
    const program = [process.execPath, ...nodeArguments].map(quoted).join(' ');
    const line = `stty cols ${columns} rows ${rows}; echo $$ > ${quoted(scratchFile('pid'))}; exec ${program}`;
    this.started = performance.now();
    this.child = spawn('script', ['-qefc', line, '/dev/null'], { env });
    this.ended = new Promise((done) => this.child.on('close', done));
    this.child.stdin.on('error', () => {});
    this.#terminal.onData((reply) => this.type((reply.endsWith('c') && replies) || reply));
    this.child.stdout.on('data', (output) => {
      const arrived = performance.now();
      const bytes = filter(output);
      if (bytes.length === 0) return;
      this.frames += bytes.toString('latin1').split('\x1b[?2026l').length - 1;
      this.#terminal.write(bytes, () => this.#onOutput(arrived));
    });
  }

  get pid() {
    return Number(readFileSync(scratchFile('pid'), 'utf8'));
  }

  get buffer() {
    return this.#terminal.buffer.active;
  }

  get screen() {
    return Array.from({ length: this.#terminal.rows }, (_, y) =>
      this.buffer.getLine(y).translateToString(true),
    ).join('\n');
  }

  type(text) {
    this.child.stdin.write(text);
  }

  /** Gives the time at which the bytes that put `pattern` on the screen arrived. */
  shows(pattern) {
    return new Promise((done, fail) => {
      const timer = setTimeout(() => fail(new Error(`No ${pattern} on:\n${this.screen}`)), 120_000);
      this.#onOutput = (arrived) => {
        if (!pattern.test(this.screen)) return;
        clearTimeout(timer);
        this.#onOutput = () => {};
        done(arrived);
      };
    });
  }

  /** Milliseconds from typing to seeing. */
  async answers(text, pattern) {
    const [seen, typed] = [this.shows(pattern), performance.now()];
    this.type(text);
    return (await seen) - typed;
  }

  /** Time on a processor so far, over all its threads, in milliseconds. */
  get cpuTime() {
    const fields = readFileSync(`/proc/${this.pid}/stat`, 'utf8').split(') ')[1].split(' ');
    return (Number(fields[11]) + Number(fields[12])) * 10;
  }

  get memory() {
    return (
      Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${this.pid}/status`, 'utf8'))[1]) * 1024
    );
  }

  async end() {
    process.kill(this.pid, 'SIGKILL');
    await this.ended;
  }
}

/** The dashboard, once it shows its first frame. */
export async function open(...args) {
  const session = new Session([LIFEBOARD, ...args]);
  session.firstFrame = (await session.shows(/Paused/)) - session.started;
  return session;
}
