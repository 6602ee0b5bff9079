// The command line, the dashboard and the library must give the same bytes for the same job.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Game } from '../src';
import { workplace } from './support/command-line';
import { Journey } from './support/journey';

const { lifeboard, json, folder, write } = workplace();
const GENERATIONS = 12;

write('plane.rle', '#N Two objects\nx = 13, y = 3\nbo8b3o$2bo$3o!\n');
write('torus.rle', 'x = 3, y = 3, rule = B36/S23:T12,10\nb2o$2o$bo!\n');
write('history.rle', 'x = 3, y = 3, rule = LifeHistory\n.A$2.A$3A!\n');
beforeAll(() =>
  lifeboard('run --rule Meadow --set hunt=0.4 --size 16x12 --seed 3 -n 0 --out model.rle'),
);

const bytesOf = (path: string) => readFileSync(path).toString('latin1');

function fromCommandLine(pattern: string, flag: string, file: string) {
  const { status, stderr } = lifeboard(`run ${pattern} -n ${GENERATIONS} ${flag} ${file}`);
  if (status !== 0) throw new Error(stderr);
  return bytesOf(join(folder, file));
}

const openDashboard = (pattern: string) =>
  Journey.start({ source: join(folder, pattern), theme: 'classic', screen: '160x40' });

/** Steps one generation at a time, so that the dashboard's plot has a point for each. */
const advancedDashboard = (pattern: string) =>
  openDashboard(pattern).run(...Array(GENERATIONS).fill('step'));

const advancedGame = (pattern: string) =>
  new Game({ pattern: join(folder, pattern) }).run(GENERATIONS);

async function fromDashboard(journey: Journey, command: string, file: string, rest = '') {
  await journey.run(`${command} ${journey.path(file)} ${rest}`.trim());
  return bytesOf(journey.path(file));
}

describe.each(['plane.rle', 'torus.rle', 'history.rle', 'model.rle'])('%s', (pattern) => {
  // Life 1.06 cannot hold a model's species.
  const twoStateFiles = pattern === 'model.rle' ? [] : ['a.lif'];

  test.each([
    ...['a.rle', 'a.mc', 'a.cells', 'a.rle.gz', ...twoStateFiles].map((file) => [
      file,
      '--out',
      'savescreen',
    ]),
    ['a.png', '--out', 'export'],
    ['a.svg', '--out', 'export'],
    ['a.csv', '--csv', 'csv'],
    ['plot.svg', '--plot', 'exportplot'],
  ])('%s is the same from run %s and :%s', async (file, flag, command) => {
    expect(await fromDashboard(await advancedDashboard(pattern), command, file)).toBe(
      fromCommandLine(pattern, flag, file),
    );
  });

  test('the library gives the RLE and the grid that run does', () => {
    const game = advancedGame(pattern);
    expect(game.toRle()).toBe(fromCommandLine(pattern, '--out', 'b.rle'));
    const printed = lifeboard(`run ${pattern} -n ${GENERATIONS} --every ${GENERATIONS} --print`);
    expect(printed.stdout.split(`Generation ${GENERATIONS}\n`)[1]).toBe(`${game}\n\n`);
  });
});

// The dashboard's GIF follows a lone spaceship, which that of run does not, so history.rle is left out.
test.each(['plane.rle', 'torus.rle', 'model.rle'])('a GIF of %s is the same', async (pattern) => {
  expect(
    await fromDashboard(await openDashboard(pattern), 'export', 'a.gif', `${GENERATIONS + 1}`),
  ).toBe(fromCommandLine(pattern, '--out', 'a.gif'));
});

describe.each(['plane.rle', 'history.rle'])('the analyses of %s', (pattern) => {
  async function expectOnScreen(command: string) {
    const words = (text: string) => text.replace(/[^\w]+/g, ' ').trim();
    const screen = words(await openDashboard(pattern).run(command).screen());
    const lines = lifeboard(`${command} ${pattern}`).stdout.trim().split('\n');
    // The census panel lists each object's count and name, and shows only one apgcode at a time.
    const shared =
      command === 'census' ? lines.flatMap((line) => /^.*(?= x[spq]\d)/.exec(line) ?? []) : lines;
    expect(shared).not.toEqual([]);
    for (const line of shared) expect(screen).toContain(words(line));
  }

  test('identify', async () => {
    const game = new Game({ pattern: join(folder, pattern) });
    expect({ file: pattern, ...game.identify() }).toEqual(json(`identify ${pattern}`));
    await expectOnScreen('identify');
  });

  test('census', async () => {
    expect(advancedGame(pattern).census()).toEqual(json(`census ${pattern} -n ${GENERATIONS}`));
    await expectOnScreen('census');
  });
});

test('the dashboard does not save to standard output, which is its screen', async () => {
  expect(await openDashboard('plane.rle').run('savescreen -').screen()).toContain('name a file');
});
