// The dashboard at 200x60: its frames, its start, its rest and its memory.
import { median, scratchFile } from './lib/processes.mjs';
import { COLUMNS, open, ROWS, Session, sleep } from './lib/pty.mjs';
import { grouped, megabytes, ms, printTable, verdict } from './lib/report.mjs';
import { importSource } from './lib/source.mjs';

const row = (Measure, Result, target, isMet) => ({
  Measure,
  Result,
  Target: `${target}: ${verdict(Measure, isMet)}`,
});

/** From a frame's cells to the text for the terminal, with nothing left over from the frame before. */
async function frameCost(rule) {
  const { Dashboard, realClock, parseRule, startWorldThread, systemFor } = importSource(
    'src/dashboard/ui/dashboard',
    'src/platform/clock',
    'src/platform/system',
    'src/rules/registry',
    'src/dashboard/world/thread',
  );
  const env = { TERM: 'xterm-256color', LANG: 'C.UTF-8', HOME: scratchFile('home') };
  const host = {
    env,
    system: systemFor(),
    clock: realClock,
    size: { width: COLUMNS, height: ROWS },
    write() {},
    startWorld: startWorldThread,
  };
  const dashboard = new Dashboard(host, {
    options: { rule: parseRule(rule), random: true, seed: 1 },
    memoryBytes: 2 ** 28,
  });
  const times = [];
  while (times.length < 200) {
    dashboard.receive(':soup\rs');
    while (dashboard.isBusy) await sleep(1);
    dashboard.refresh();
    const start = performance.now();
    dashboard.drawFrame();
    times.push(performance.now() - start);
  }
  await new Promise((closed) => dashboard.close(closed));
  return row(
    `A whole frame of a fresh soup, ${rule}`,
    ms(median(times)),
    '10 ms',
    median(times) <= 10,
  );
}

async function start() {
  const [bare, ours] = [[], []];
  for (let round = 0; round < 7; round++) {
    const node = new Session(['-e', 'fs.writeSync(1, "up")']);
    bare.push((await node.shows(/up/)) - node.started);
    await node.ended;
    const session = await open();
    ours.push(session.firstFrame);
    await session.end();
  }
  const extra = median(ours) - median(bare);
  return row(
    `The first frame, after Node's own ${ms(median(bare))}`,
    ms(extra),
    '350 ms',
    extra <= 350,
  );
}

/** After a burst of work V8 shrinks its heap up to three times, about eight seconds apart. */
async function rest() {
  const session = await open();
  // The first screen is in motion until a key dismisses it.
  session.type('\x1b');
  async function usedIn(seconds) {
    const before = session.cpuTime;
    await sleep(1000 * seconds);
    return session.cpuTime - before;
  }
  const [settling, settled] = [await usedIn(30), await usedIn(5)];
  await session.end();
  return [
    { Measure: 'Processor time in the first 30 s, paused', Result: ms(settling), Target: '' },
    row('Processor time in the next 5 s', ms(settled), 'none', settled === 0),
  ];
}

async function frameRate(rule) {
  const session = await open('--rule', rule, '--seed', 1);
  session.type(':speed 60\rg');
  await sleep(1000);
  const [frames, from] = [session.frames, performance.now()];
  await sleep(5000);
  const rate = ((session.frames - frames) * 1000) / (performance.now() - from);
  await session.end();
  return row(`Frames a second, ${rule} at 60 gen/s`, rate.toFixed(1), '60', Math.round(rate) >= 60);
}

async function longRun(rule) {
  const session = await open('--rule', rule, '--random', '--seed', 1);
  const memory = [];
  for (const generation of [500_000, 1_000_000]) {
    await session.answers(
      `:speed max\r:pause ${generation}\rg`,
      new RegExp(`Generation ${grouped(generation)} [^]*Paused`),
    );
    memory.push(session.memory);
  }
  const times = [];
  for (let back = 1; back <= 100; back++)
    times.push(
      await session.answers('S', new RegExp(`Generation ${grouped(1_000_000 - back)} [^]*Paused`)),
    );
  await session.end();
  const slowest = Math.max(...times);
  return [
    {
      Measure: `Memory at generations 500,000 and 1,000,000, ${rule}`,
      Result: memory.map(megabytes).join(', '),
    },
    row(`The slowest of 100 steps back from there, ${rule}`, ms(slowest), '50 ms', slowest < 50),
  ];
}

export default async function dashboard() {
  printTable('The dashboard', [
    await frameCost('Life'),
    await frameCost('Livestock'),
    await start(),
    ...(await rest()),
    await frameRate('Livestock'),
    await frameRate('Pasture'),
    ...(await longRun('Life')),
    ...(await longRun('Pasture')),
  ]);
}
