// The dashboard in pixels: a 1024x1024 soup in a window of 1600x900.
import { LIFEBOARD, median, percentile } from './lib/processes.mjs';
import { Session, sleep } from './lib/pty.mjs';
import { grouped, ms, printTable, verdict } from './lib/report.mjs';

const WINDOW = { columns: 200, rows: 50 };
/** With characters of 8x18 pixels. */
const PROTOCOLS = {
  kitty: { leastRate: 30, replies: '\x1bP>|kitty\x1b\\\x1b_Gi=31;OK\x1b\\\x1b[6;18;8t\x1b[?62c' },
  sixel: { leastRate: 15, replies: '\x1b[6;18;8t\x1b[?62;4c' },
};
const ZOOMS = { '1:2': 'all of it, shaded', '1:1': 'a pixel a cell', '2:1': 'the pane filled' };
const MAX_KEY_MS = 50;
const SECONDS = 3;

/** Takes images out of the output, and counts them. */
class ImageCounter {
  bytes = 0;
  /** How many images have been put at each place. */
  byPlace = new Map();
  onImage = () => {};
  #unfinished = '';

  /** Every frame of a soup replaces the same strips of the board. */
  get frames() {
    const onBoard = [...this.byPlace].filter(([place]) => parseInt(place) < WINDOW.rows / 2);
    return Math.max(0, ...onBoard.map(([, count]) => count));
  }

  filter = (output) => {
    const text = this.#unfinished + output.toString('latin1');
    const start = text.lastIndexOf('\x1b[?2026h');
    const end = start > text.lastIndexOf('\x1b[?2026l') ? start : text.length;
    this.#unfinished = text.slice(end);
    // eslint-disable-next-line no-control-regex
    const images = /\x1b\[(\d+;\d+)H(?:\x1b[_P][^\x1b]*\x1b\\)+/g;
    const rest = text.slice(0, end).replace(images, (image, place) => {
      this.bytes += image.length;
      this.byPlace.set(place, (this.byPlace.get(place) ?? 0) + 1);
      this.onImage();
      return '';
    });
    return Buffer.from(rest, 'latin1');
  };
}

async function timesOf(count, time) {
  const times = [];
  while (times.length < count) {
    await sleep(Math.random() * 20);
    times.push(await time(times.length));
  }
  return times;
}

async function measure(protocol, zoom, zoomsIn) {
  const { leastRate, replies } = PROTOCOLS[protocol];
  const counter = new ImageCounter();
  const soup = [LIFEBOARD, '--random', '--size', '1024x1024', '--seed', 1];
  const session = new Session(soup, { ...WINDOW, filter: counter.filter, replies });
  const firstImage = new Promise((done) => (counter.onImage = done));
  await Promise.all([session.shows(/1024x1024/), firstImage]);
  await session.answers(`f${']'.repeat(zoomsIn)}:speed 60\rg`, new RegExp(`${zoom} [^]*Running`));
  await sleep(500);
  [counter.bytes, counter.byPlace] = [0, new Map()];
  const from = performance.now();
  await sleep(1000 * SECONDS);
  const { frames, bytes } = counter;
  const rate = (1000 * frames) / (performance.now() - from);
  // The plot's scale shows in the title of its panel.
  const keys = await timesOf(50, (n) =>
    session.answers('a', n % 2 ? /Stats(?! · log)/ : /Stats · log/),
  );
  await session.answers('p', /Paused/);
  await sleep(300);
  const moves = await timesOf(11, async () => {
    const typed = performance.now();
    session.type('l');
    await new Promise((done) => (counter.onImage = done));
    return performance.now() - typed;
  });
  await session.end();
  const key = percentile(keys, 0.98);
  const isMet = rate >= leastRate && Math.max(key, median(moves)) <= MAX_KEY_MS;
  return {
    Protocol: protocol,
    Zoom: `${zoom}, ${ZOOMS[zoom]}`,
    'Frames a second': rate.toFixed(1),
    'Bytes a frame': grouped(Math.round(bytes / frames)),
    'A key, running': ms(key),
    'The cursor, paused': ms(median(moves)),
    Target: `${leastRate} frames, ${MAX_KEY_MS} ms: ${verdict(`${protocol} at ${zoom}`, isMet)}`,
  };
}

export default async function graphics() {
  const rows = [];
  for (const protocol of Object.keys(PROTOCOLS))
    for (const [zoomsIn, zoom] of Object.keys(ZOOMS).entries())
      rows.push(await measure(protocol, zoom, zoomsIn));
  printTable('A 1024x1024 soup in pixels, in a window of 1600x900', rows);
}
