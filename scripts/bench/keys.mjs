// From a key to the screen, while the dashboard runs each of the plane's cases.
import { PLANE_CASES } from './lib/cases.mjs';
import { percentile } from './lib/processes.mjs';
import { open, sleep } from './lib/pty.mjs';
import { ms, printTable, verdict } from './lib/report.mjs';

const MAX_MS = 16;

/** Switches the plot's scale on and off, which shows in the panel's title. */
async function keyTimes(testCase, keys) {
  const session = await open(testCase.file());
  const times = [];
  await session.answers(keys, /Running/);
  while (times.length < 200) {
    await sleep(Math.random() * 20);
    // A jump that has ended is begun again, so that every key meets a busy engine.
    if (/Paused/.test(session.screen))
      await session.answers(`:loadscreen ${testCase.file()}\r${keys}`, /Running/);
    times.push(await session.answers('a', times.length % 2 ? /Stats ─/ : /Stats · log/));
  }
  await session.end();
  return percentile(times, 0.99);
}

export default async function keys() {
  const rows = [];
  for (const testCase of PLANE_CASES) {
    const flatOut = await keyTimes(testCase, ':speed max\rFg');
    const jumping = await keyTimes(testCase, `:step ${testCase.generations}\r`);
    const Target = `${MAX_MS} ms: ${verdict(`keys during ${testCase.name}`, Math.max(flatOut, jumping) <= MAX_MS)}`;
    rows.push({
      Case: testCase.name,
      'Flat out, following': ms(flatOut),
      'During its jump': ms(jumping),
      Target,
    });
  }
  printTable('From a key to the screen, 99th percentile of 200', rows);
}
