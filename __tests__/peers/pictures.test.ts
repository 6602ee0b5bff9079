// ImageMagick reads our pictures back, and they are held against the plain reference.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { WRAP } from '../../src/core/board';
import { LIFE, parseRule } from '../../src/rules/registry';
import { GLIDER, workplace } from '../support/command-line';
import { drawn, listField, randomField } from '../support/fields';
import { Journey, KEY } from '../support/journey';
import { referenceRun } from '../support/reference';

const { folder, lifeboard, start, write } = workplace();

const magick = (program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd: folder, maxBuffer: 2 ** 28 });
const sizes = (file: string) =>
  String(magick('identify', '-regard-warnings', '-format', '%wx%h ', file))
    .trim()
    .split(' ');

/** The colour of every pixel of every frame. */
function colours(file: string) {
  const bytes = magick('convert', file, '-depth', '8', 'rgb:-');
  return Array.from({ length: bytes.length / 3 }, (_, n) => bytes.readUIntBE(3 * n, 3));
}

/** The middle of each cell. ImageMagick's own SVG renderer spills a pixel past a shape's edges. */
const middles = (file: string, cells: string) =>
  magick('convert', file, '-sample', `${cells}!`, '-depth', '8', 'rgb:-');

/** Each state has one colour, and each colour one state. */
function expectToShow(file: string, frames: number[][][], scale: number) {
  const enlarged = <T>(items: T[]) => items.flatMap((item) => Array<T>(scale).fill(item));
  const states = frames.flatMap((rows) => enlarged(rows).flatMap(enlarged));
  const found = colours(file);
  expect(sizes(file)).toEqual(
    frames.map((rows) => `${rows[0].length * scale}x${rows.length * scale}`),
  );
  const pairs = new Set(states.map((state, n) => `${state} ${found[n]}`));
  expect([pairs.size, new Set(found).size]).toEqual([new Set(states).size, new Set(states).size]);
}

test.each([
  ['Life', 'classic'],
  ['Star Wars', 'ember'],
  ['Pasture', 'light'],
  ['Livestock', 'mono'],
  ['Livestock', 'basic'],
])('a board under %s, in %s, is the same in each format', (name, theme) => {
  const world = { rule: parseRule(name), board: { width: 13, height: 9, edges: WRAP }, seed: 5 };
  const field = randomField(13, 9, world.rule.states.length, 2, 0.6);
  const symbols = (row: number[]) => row.map((state) => world.rule.states[state].symbol).join('');
  write('start.txt', `${field.rows.map(symbols).join('\n')}\n`);
  const at = (steps: number) => referenceRun(world, field, steps).rows;
  const run = (more: string) =>
    lifeboard(
      ['--rule', name]
        .concat(
          `start.txt --edges wrap --seed 5 -n 5 --scale 3 --theme ${theme} ${more}`.split(' '),
        )
        .toSpliced(0, 0, 'run'),
    );
  for (const file of ['a.png', 'a.svg']) run(`--out ${file}`);
  expectToShow('a.png', [at(5)], 3);
  expect(sizes('a.svg')).toEqual(sizes('a.png'));
  expect(middles('a.svg', '13x9')).toEqual(middles('a.png', '13x9'));
  run('--out a.gif --every 2');
  expectToShow('a.gif', [0, 2, 4].map(at), 3);
});

test('on the plane, a GIF shows the box around all its frames, and loops', () => {
  write('glider.rle', GLIDER);
  lifeboard('run glider.rle -n 8 --scale 2 --out glider.gif');
  const frames = Array.from({ length: 9 }, (_, steps) => {
    const rows = Array.from({ length: 5 }, () => Array(5).fill(0));
    const field = referenceRun({ rule: LIFE, board: null, seed: 0 }, drawn('.O./..O/OOO'), steps);
    for (const [x, y] of listField(field)) rows[y][x] = 1;
    return rows;
  });
  expectToShow('glider.gif', frames, 2);
  expect(String(magick('identify', '-verbose', 'glider.gif[0]'))).toContain('Iterations: 0');
});

test.each([
  ['glider', 4, undefined],
  ['lightweight-spaceship', 4, undefined],
  ['glider', 4, '20x20'],
  ['pulsar', 3, undefined],
])(
  ':export of %s holds %i frames, and the next would be the first',
  async (source, period, size) => {
    const journey = await Journey.start({ source, size });
    await journey
      .run(`export ${join(folder, `${source}${size}.gif`)}`)
      .press(KEY.enter)
      .settle();
    const frames = sizes(`${source}${size}.gif`);
    expect(frames).toHaveLength(period);

    const longer = `${source}${size}-longer.gif`;
    await Journey.start({ source }).run(`export ${join(folder, longer)} ${period + 1}`);
    const frame = (file: string, n: number) => magick('convert', `${file}[${n}]`, 'rgb:-');
    const first = frame(`${source}${size}.gif`, 0);
    const areSame = [0, 1, period].map((n) => frame(longer, n).equals(first));
    expect(areSame).toEqual([true, false, true]);
  },
);

test('with no scale, PNG and SVG agree, and suit a slide', () => {
  for (const file of ['b.png', 'b.svg']) lifeboard(`convert gosper-glider-gun ${file}`);
  expect(sizes('b.png')).toEqual(['1600x520']);
  expect(sizes('b.svg')).toEqual(['1600x520']);
  expect(middles('b.svg', '40x13')).toEqual(middles('b.png', '40x13'));
});

test.each(['png', 'svg'])('a plot as %s has a line in the colour of each species', (format) => {
  lifeboard(
    `run --rule Pasture --seed 1 -n 50 --scale 1 --theme light --out c.png --plot plot.${format}`,
  );
  const inPlot = new Set(colours(`plot.${format}`));
  expect([...new Set(colours('c.png'))].map((colour) => inPlot.has(colour))).toEqual([
    true,
    true,
    true,
    true,
  ]);
});

test('Ctrl-C leaves a GIF with a frame for every generation so far', async () => {
  const child = start(
    'run --rule Pasture --seed 1 --size 40x30 --scale 2 -n 1e6 --out stopped.gif',
  );
  let said = '';
  child.stderr.on('data', (text) => (said += text));
  // Until the GIF is whole, its frames go to a temporary file beside it.
  const hasFrames = (name: string) => name.endsWith('.tmp') && statSync(join(folder, name)).size;
  while (!readdirSync(folder).some(hasFrames)) await sleep(10);
  child.kill('SIGINT');
  expect((await once(child, 'close'))[0]).toBe(130);
  const last = Number(/generation ([\d,]+)/.exec(said)![1].replaceAll(',', ''));
  expect(sizes('stopped.gif').length).toBeGreaterThanOrEqual(last);
  expect(sizes('stopped.gif').length).toBeLessThanOrEqual(last + 1);
});

test("every frame of a gun's loop follows from the one before, and the first from the last", () => {
  lifeboard('convert gosper gun.gif --loop --scale 1 --delay 80');
  const [width, height] = sizes('gun.gif')[0].split('x').map(Number);
  const pixels = colours('gun.gif');
  const isAlive = (frame: number, x: number, y: number) =>
    pixels[((frame % 30) * height + y) * width + x] !== pixels[0];
  const wrong: number[][] = [];
  for (let frame = 0; frame < 30; frame++)
    for (let y = 1; y < height - 1; y++)
      for (let x = 1; x < width - 1; x++) {
        const square = [-1, 0, 1].flatMap((dx) =>
          [-1, 0, 1].map((dy) => isAlive(frame, x + dx, y + dy)),
        );
        const count = square.filter(Boolean).length;
        const lives = count === 3 || (count === 4 && isAlive(frame, x, y));
        if (lives !== isAlive(frame + 1, x, y)) wrong.push([frame, x, y]);
      }
  expect(wrong).toEqual([]);
  expect(pixels.filter((colour) => colour !== pixels[0]).length).toBeGreaterThan(30 * 36);
  expect(String(magick('identify', '-format', '%T ', 'gun.gif'))).toBe('8 '.repeat(30));
});
