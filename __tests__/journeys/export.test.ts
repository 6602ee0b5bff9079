import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { Journey, KEY } from '../support/journey';

const sizeOf = (path: string) => {
  const { width, height } = PNG.sync.read(readFileSync(path));
  return [width, height];
};

it('saves the world, or else the selection, as a still', async () => {
  const journey = await Journey.empty({ size: '40x20' }).run('glider 5 5');
  const [world, part] = [journey.path('world.png'), journey.path('part.png')];
  await journey.run(`export ${world}`);
  expect(await journey.screen()).toContain('Saved');
  expect(sizeOf(world)).toEqual([1600, 800]);

  await journey.run('cursor 4 4').press('v').run('cursor 9 7', `export ${part}`);
  // 6x4 cells and a margin of two, at the largest scale.
  expect(sizeOf(part)).toEqual([10 * 64, 8 * 64]);
});

it('has a heavier tenth line while the grid is on', async () => {
  const journey = await Journey.empty({ size: '40x20' });
  /** The columns of the first row whose red is over a quarter, on a background that is dark. */
  const heavyColumns = async (name: string) => {
    await journey.run(`export ${journey.path(name)}`);
    const { width, data } = PNG.sync.read(readFileSync(journey.path(name)));
    return [...Array(width).keys()].filter((x) => data[4 * x] > 64);
  };
  expect(await heavyColumns('plain.png')).toEqual([]);
  await journey.run('grid on');
  expect(await heavyColumns('ruled.png')).toEqual([399, 799, 1199, 1599]);
  await journey.run(`export ${journey.path('ruled.svg')}`);
  expect(readFileSync(journey.path('ruled.svg'), 'utf8')).toContain('M399 0h1v800h-1zM799 0h1');
});

it("uses the dashboard's theme, and asks before it replaces a file", async () => {
  const journey = await Journey.empty().run('theme light');
  const path = journey.path('a.svg');
  await journey.run(`export ${path}`);
  expect(readFileSync(path, 'utf8')).toMatch(/<rect [^>]*fill="#ffffff"/);
  expect(await journey.run(`export ${path}`).screen()).toContain('Replace');
});

it.each([
  ['pulsar', 3],
  ['pentadecathlon', 15],
  ['glider', 4],
  ['gosper-glider-gun', 30],
  ['r-pentomino', 100],
])('offers %s %i frames', async (source, frames) => {
  const journey = await Journey.start({ source, screen: '160x24' });
  await journey.run(`export ${journey.path('a.gif')}`);
  expect(await journey.screen()).toContain(`Export FRAMES: ${frames}`);
  await journey.press(KEY.enter).settle();
  expect(await journey.screen()).toContain(`a.gif: ${frames} frames`);
  expect(journey.generation).toBe(0n);
});

it('crops a gun to the selection, and takes a frame time', async () => {
  const journey = await Journey.start({ source: 'gosper-glider-gun' });
  const path = journey.path('gun.gif');
  await journey.run('cursor -2 -2').press('v').run('cursor 45 21', `export ${path} --delay 120 30`);
  await journey.settle();
  const gif = readFileSync(path);
  // The 48x24 cells fill 960 pixels across, with no margin.
  expect([gif.readUInt16LE(6), gif.readUInt16LE(8)]).toEqual([960, 480]);
  // A frame's control block holds its time in hundredths of a second.
  expect(gif.readUInt16LE(gif.indexOf(Buffer.from([0x21, 0xf9, 4])) + 4)).toBe(12);
});

it('shows how far a GIF has got, and leaves no file when it is cancelled', async () => {
  const journey = await Journey.start({ source: 'glider', screen: '160x24' });
  await journey.press(`:export ${journey.path('a.gif')} 1000000\r`);
  while (!journey.controller.progressText?.includes('Saving')) await journey.wait(10);
  expect(await journey.screen()).toMatch(/a\.gif: \d+%/);
  await journey.press(KEY.escape).settle();
  expect(await journey.screen()).toContain('the file was not written');
  expect(readdirSync(journey.home).filter((name) => /gif|tmp/.test(name))).toEqual([]);
});

it.each([
  ['export', 'a.rle', '', 'must end in .png, .svg or .gif'],
  ['export', 'a.jpg', '', 'but not .jpg'],
  ['export', 'a.png', '5', 'only a .gif has frames'],
  ['export', 'a.png', '--delay 50', '--delay needs a .gif'],
  ['export', 'a.gif', '5 --delay', '--delay needs MS'],
  ['export', 'a.gif', '0', 'from 1 to 1,048,576 frames'],
  ['export', 'a.gif', '1e9', 'from 1 to 1,048,576 frames'],
  ['exportplot', 'a.gif', '', 'must end in .png or .svg'],
])('refuses :%s %s %s', async (command, name, frames, message) => {
  const journey = await Journey.start({ screen: '160x24' });
  expect(await journey.run(`${command} ${journey.path(name)} ${frames}`).screen()).toContain(
    message,
  );
  expect(existsSync(journey.path(name))).toBe(false);
});

it('saves the plot with its axes and a legend', async () => {
  const journey = await Journey.start({ rule: 'Pasture' }).run('step 50');
  await journey.run(`exportplot ${journey.path('plot.svg')}`);
  const svg = readFileSync(journey.path('plot.svg'), 'utf8');
  for (const label of ['Generation', 'Population', 'Sheep', 'Wolves', 'Farmers', '50'])
    expect(svg).toContain(`>${label}</text>`);
});
