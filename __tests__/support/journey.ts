// Drives a whole dashboard as a user would: bytes in, and a real terminal emulator's screen out.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Terminal } from '@xterm/headless';
import { parseEdges } from '../../src/core/board';
import { parseSize } from '../../src/core/geometry';
import { Dashboard } from '../../src/dashboard/ui/dashboard';
import type { Launch } from '../../src/dashboard/ui/launch';
import { systemFor } from '../../src/platform/system';
import type { StartPainter } from '../../src/render/graphics/job';
import { parseRule } from '../../src/rules/registry';
import { FakeClock } from './fake-clock';
import { LocalWorld } from './local-world';

export const KEY = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  shiftRight: '\x1b[1;2C',
  delete: '\x1b[3~',
  escape: '\x1b',
  enter: '\r',
  tab: '\t',
  backspace: '\x7f',
  redo: '\x12',
};

export const pasted = (text: string) => `\x1b[200~${text}\x1b[201~`;
const MOUSE_CODES = {
  press: 0,
  drag: 32,
  release: 0,
  rightPress: 2,
  rightDrag: 34,
  wheelUp: 64,
  wheelDown: 65,
};
export const mouse = (action: keyof typeof MOUSE_CODES, column: number, row: number) =>
  `\x1b[<${MOUSE_CODES[action]};${column + 1};${row + 1}${action === 'release' ? 'm' : 'M'}`;

const cleanUps: (() => void | Promise<void>)[] = [];
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'lb-'));
  cleanUps.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export interface Start extends Partial<Launch> {
  rule?: string;
  size?: string;
  edges?: string;
  screen?: string;
  home?: string;
  platform?: NodeJS.Platform;
  env?: Record<string, string>;
  /** The world takes this long to start, and the journey begins without waiting for it. */
  openingMs?: number;
  painterOn?: (clock: FakeClock) => StartPainter;
}

/** Steps can be chained and awaited once: `await Journey.start().press('g').wait(1000)`. */
type Steps<J extends Journey> = Promise<J> &
  Pick<J, 'press' | 'run' | 'settle' | 'wait' | 'rows' | 'screen' | 'character'>;

export function chain<J extends Journey>(previous: Promise<J>): Steps<J> {
  return Object.assign(previous, {
    press: (...keys: string[]) => chain(previous.then((journey) => journey.press(...keys))),
    run: (...lines: string[]) => chain(previous.then((journey) => journey.run(...lines))),
    settle: () => chain(previous.then((journey) => journey.settle())),
    wait: (milliseconds: number) => chain(previous.then((journey) => journey.wait(milliseconds))),
    rows: async () => (await previous).rows(),
    screen: async () => (await previous).screen(),
    character: async (column: number, row: number) => (await previous).character(column, row),
  });
}

export class Journey {
  readonly clock = new FakeClock();
  readonly world = new LocalWorld(this.clock);
  readonly home: string;
  readonly dashboard: Dashboard;
  readonly host;
  /** Everything that has been sent to the terminal. */
  sent = '';
  private parsed = 0;
  private stepsUnderWay = 0;
  private readonly terminal: Terminal;

  protected constructor({
    rule,
    size,
    edges,
    screen = '80x24',
    home = scratchFolder(),
    env,
    painterOn,
    openingMs,
    platform = 'linux',
    ...launch
  }: Start = {}) {
    this.home = home;
    this.world.readyAt = this.clock.now() + (openingMs ?? 0);
    this.host = {
      env: { HOME: home, TERM: 'xterm-256color', LANG: 'C.UTF-8', ...env },
      system: systemFor(platform),
      clock: this.clock,
      size: parseSize(screen),
      isBackedUp: false,
      write: (text: string) => void (this.sent += text),
      startWorld: this.world.start,
      startPainter: painterOn?.(this.clock),
      fail: jest.fn(),
      editFile: jest.fn(),
      suspend: jest.fn(),
      quit: jest.fn(),
    };
    this.terminal = new Terminal({
      cols: this.host.size.width,
      rows: this.host.size.height,
      allowProposedApi: true,
    });
    const options = launch.resume
      ? {}
      : {
          seed: launch.source ? undefined : 7,
          rule: rule ? parseRule(rule) : undefined,
          size: size ? parseSize(size) : undefined,
          edges: edges ? parseEdges(edges) : undefined,
        };
    const usual = {
      memoryBytes: 2 ** 28,
      go: false,
      ascii: false,
      resume: false,
      pauseOnRepeat: false,
    };
    this.dashboard = new Dashboard(this.host, { ...usual, options, ...launch });
    cleanUps.push(async () => {
      this.terminal.dispose();
      await this.close();
    });
  }

  static start(start: Start = {}) {
    const create = async () => new Journey(start).showFirstFrame(start);
    return chain(create());
  }

  protected async showFirstFrame({ openingMs }: Start) {
    if (!openingMs) await this.settle();
    this.dashboard.drawFrame();
    for (const [error] of this.host.fail.mock.calls) throw error;
    return this;
  }

  /** An empty board, where the tests draw what they need. */
  static empty(start: Start = {}) {
    return Journey.start({ size: '20x20', ...start }).press('X');
  }

  get controller() {
    this.checkAwaited();
    return this.dashboard.controller;
  }

  get simulation() {
    this.checkAwaited();
    return this.world.server.workspace.simulation;
  }

  get generation() {
    return this.simulation.generation;
  }

  /** The cells as `x,y`, with `=state` where that is not 1, in reading order. */
  get cells() {
    const { cells } = this.simulation.scene();
    return [...cells.runs()].flatMap(({ x, y, length, state }) =>
      Array.from(
        { length },
        (_, n) =>
          `${cells.bounds!.x + BigInt(x + n)},${cells.bounds!.y + BigInt(y)}${state > 1 ? `=${state}` : ''}`,
      ),
    );
  }

  get state() {
    return {
      world: this.simulation.world,
      generation: this.generation,
      cells: this.cells,
    };
  }

  path(name: string) {
    return join(this.home, name);
  }

  press(...keys: string[]): Steps<this> {
    const { dashboard, clock } = this;
    return this.step(async () => {
      for (const key of keys) {
        dashboard.receive(key);
        await clock.advance(key === KEY.escape ? 50 : 1);
        while (dashboard.isBusy && !dashboard.controller.progressText) await clock.advance(1);
      }
    });
  }

  /** Types `:` lines, and waits for each to be done. */
  run(...lines: string[]): Steps<this> {
    return this.step(async () => {
      for (const line of lines) await this.press(`:${line}\r`).settle();
    });
  }

  settle(): Steps<this> {
    const { controller } = this.dashboard;
    return this.step(async () => {
      while (controller.world.userRequests.length > 0) await this.clock.advance(1);
    });
  }

  /** Ends the dashboard as a signal would. */
  async close() {
    let isClosed = false;
    this.dashboard.close(() => (isClosed = true));
    while (!isClosed) await this.clock.advance(1);
  }

  wait(milliseconds: number): Steps<this> {
    return this.step(() => this.clock.advance(milliseconds));
  }

  private step(action: () => Promise<void>): Steps<this> {
    this.stepsUnderWay++;
    const finished = action().finally(() => this.stepsUnderWay--);
    return chain(finished.then(() => this));
  }

  /** A test that forgot an `await` would otherwise check the state from before its keys. */
  private checkAwaited() {
    if (this.stepsUnderWay > 0) throw new Error('a step of this journey was not awaited');
  }

  async resize(size: string) {
    await this.rows();
    this.host.size = parseSize(size);
    this.terminal.resize(this.host.size.width, this.host.size.height);
    this.dashboard.refresh();
    await this.clock.advance(20);
  }

  async rows() {
    this.checkAwaited();
    await this.clock.advance(20);
    await new Promise<void>((done) => this.terminal.write(this.sent.slice(this.parsed), done));
    this.parsed = this.sent.length;
    const { active } = this.terminal.buffer;
    return Array.from({ length: this.terminal.rows }, (_, y) =>
      active.getLine(active.baseY + y)!.translateToString(true),
    );
  }

  async screen() {
    return (await this.rows()).join('\n');
  }

  /** How one character looks; the colours are -1 where they are the terminal's own. */
  async character(column: number, row: number) {
    await this.rows();
    const { active } = this.terminal.buffer;
    const cell = active.getLine(active.baseY + row)!.getCell(column)!;
    return {
      text: cell.getChars() || ' ',
      colour: cell.getFgColor(),
      behind: cell.getBgColor(),
      inverse: !!cell.isInverse(),
    };
  }
}
