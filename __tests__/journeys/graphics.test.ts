import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { rectAt } from '../../src/core/geometry';
import { startPainterThread } from '../../src/dashboard/ui/graphics/painter-thread';
import { OutputThrottle } from '../../src/dashboard/ui/terminal/output-throttle';
import { pictureColours } from '../../src/render/state-colours';
import { insideBorder, layoutOf } from '../../src/render/text/layout';
import { THEMES } from '../../src/render/themes';
import { FakeClock } from '../support/fake-clock';
import {
  CHARACTER,
  ImageJourney,
  named,
  NOTHING,
  pixelsOf,
  repliesOf,
} from '../support/image-terminal';
import { KEY, mouse, scratchFolder } from '../support/journey';

const hasImage = (text: string) => text.includes('\x1b_Ga=T') || text.includes('\x1bP');
const paneOf = ({ host }: ImageJourney) => insideBorder(layoutOf(host.size).board);
const brightness = (rgb: number) => (rgb >> 16) + ((rgb >> 8) & 255) + (rgb & 255);

/** The window's pixel at the middle of a cell, on a board that fits its pane and so is centred. */
function middleOf(journey: ImageJourney, side: number, x: number, y: number) {
  const [pane, board] = [paneOf(journey), journey.simulation.world.board!];
  const along = (start: number, size: 'width' | 'height', cell: number) => {
    const pixels = pane[size] * CHARACTER[size];
    const spare = Math.floor(pixels / side) - board[size];
    const before = ((pixels % side) >> 1) + (spare >> 1) * side;
    return start * CHARACTER[size] + before + cell * side + (side >> 1);
  };
  return [along(pane.left, 'width', x), along(pane.top, 'height', y)] as const;
}

/** The colour of each cell of the board, by its `x,y`. */
async function coloursOfCells(journey: ImageJourney, side: number, offset = 0) {
  const window = await journey.window();
  const { width, height } = journey.simulation.world.board!;
  return new Map(
    Array.from({ length: width * height }, (_, n) => {
      const [x, y] = [n % width, Math.floor(n / width)];
      const [across, down] = middleOf(journey, side, x, y);
      return [`${x},${y}`, window.at(across + offset, down + offset)];
    }),
  );
}

const litCells = async (journey: ImageJourney, side: number) =>
  [...(await coloursOfCells(journey, side))]
    .filter(([, rgb]) => brightness(rgb) > 160)
    .map(([at]) => at);

describe.each(['kitty', 'sixel'] as const)('under %s', (protocol) => {
  const start = (more = {}) => ImageJourney.startWith(protocol, { size: '12x12', ...more });
  const empty = () => start().press('X');

  it('shows the cells as they change, in squares', async () => {
    const journey = await start().run('soup');
    for (const keys of ['', 's', 'sss', 'r']) {
      await journey.press(...keys).press(KEY.escape);
      expect(await litCells(journey, 16)).toEqual(journey.cells);
    }
    for (const side of [8, 4]) {
      await journey.run('killall', 'glider 0 0', 'cursor 11 11').press('[');
      const nearCursor = (at: string) => at.split(',').every((n) => Number(n) > 8);
      expect((await litCells(journey, side)).filter((at) => !nearCursor(at))).toEqual(
        journey.cells,
      );
    }
  });

  it('zooms in to dozens of pixels a cell', async () => {
    const journey = await start({ size: '3x3' }).press('X').run('bringtolife 1 0');
    expect(await journey.screen()).toContain('64:1');
    expect(await litCells(journey, 64)).toEqual(['1,0']);
  });

  it("writes a species' letter in a cell that has room", async () => {
    const journey = await start({ rule: 'Livestock', size: '3x3' }).press('X');
    await journey.run('brush farmer', 'bringtolife 0 0');
    const window = await journey.window();
    const [x, y] = middleOf(journey, 64, 0, 0);
    // A line down the right half of an F crosses its two arms.
    const column = Array.from({ length: 56 }, (_, n) => (window.at(x + 4, y - 28 + n) ? '.' : '#'));
    expect(column.join('')).toMatch(/^\.+#+\.+#+\.+$/);
  });

  it('gives each species its colour', async () => {
    const journey = await start({ rule: 'Pasture' });
    const wanted = pictureColours(journey.simulation.world.rule, { ...THEMES[0], background: 0 });
    const states = new Map(journey.cells.map((cell) => cell.split('=') as [string, string]));
    // The middle of a cell holds its letter, so the colour is read near its corner.
    for (const [at, rgb] of await coloursOfCells(journey, 16, -6)) {
      const own = wanted[states.has(at) ? Number(states.get(at) ?? 1) : 0];
      // Sixel tells a channel in hundredths.
      expect(Math.abs(brightness(rgb) - brightness(own))).toBeLessThanOrEqual(
        protocol === 'sixel' ? 6 : 0,
      );
    }
  });

  it('colours cells by age, and lets the dead fade away', async () => {
    const journey = await empty().run('bringtolife 9 9', 'blinker 1 2');
    const trail = [];
    while (trail.length < 7) {
      trail.push(brightness((await coloursOfCells(journey, 16)).get('9,9')!));
      await journey.press('s');
    }
    expect(trail).toEqual([...new Set(trail)].sort((a, b) => b - a));
    expect(trail[6]).toBe(0);
    const colours = await coloursOfCells(journey, 16);
    const [end, middle, otherEnd] = journey.cells.map((at) => colours.get(at));
    expect([end === otherEnd, end === middle]).toEqual([true, false]);
  });

  it.each([
    ['white', 'ffff/ffff/ffff', 600, 765],
    ['black', '0000/0000/0000', 0, 165],
  ])("fades the key's trail into a %s background, as the board's", async (_, rgb, least, most) => {
    const journey = await start({ env: { COLORTERM: 'truecolor' } }).press(
      `\x1b]11;rgb:${rgb}\x1b\\`,
    );
    const rows = await journey.rows();
    const row = rows.findIndex((text) => text.includes('■ just died'));
    const { colour } = await journey.character(rows[row].indexOf('■ just died'), row);
    expect(brightness(colour)).toBeGreaterThan(least);
    expect(brightness(colour)).toBeLessThan(most);
  });

  it('marks the cursor, the selection and a paste', async () => {
    const journey = await empty().run('bringtolife 1 1', 'cursor 1 1');
    const ringOf = async (x: number, y: number) => {
      const [across, down] = middleOf(journey, 16, x, y);
      return (await journey.window()).at(across - 8, down);
    };
    // The outline lies inside the cursor's cell, in the theme's text colour.
    expect(brightness(await ringOf(1, 1))).toBeGreaterThan(600);
    expect(brightness(await ringOf(4, 4))).toBeLessThan(160);
    await journey.press('v').run('cursor 2 2');
    const tinted = [...(await coloursOfCells(journey, 16))].filter(([, rgb]) => rgb > 0);
    expect(tinted.map(([at]) => at)).toEqual(['1,1', '2,1', '1,2', '2,2']);
    await journey.run('copy', 'paste', 'cursor 7 7');
    expect(await litCells(journey, 16)).toEqual(['1,1', '7,7']);
  });

  it('shades a pixel by how many of its cells are alive', async () => {
    const journey = await start({ size: '1024x1024' }).press('X');
    const rows = (line: string) => `${line}$`.repeat(256);
    const { controller } = journey;
    controller.attempt(() =>
      controller.editor.startPaste({
        pasted: `x = 512, y = 256\n${rows(`256o${'o7b'.repeat(32)}`)}!`,
      }),
    );
    await journey.settle().run('cursor 0 0').press(KEY.enter);
    expect(await journey.screen()).toContain('1:8');
    const box = controller.viewport.pixels!.boxOf(rectAt({ x: 128n, y: 128n }, 1, 1));
    const [x, y] = [CHARACTER.width + box.left, CHARACTER.height + box.top];
    const window = await journey.window();
    const [full, thin, none] = [0, 32, 64].map((dots) => brightness(window.at(x + dots, y)));
    expect([full > thin, thin > none, none]).toEqual([true, true, 0]);
  });

  it('draws the plot as a line with smooth edges', async () => {
    const journey = await start({ size: '30x30' }).run('soup', 'step 40');
    const { pixels } = await journey.window();
    const below = pixels.subarray(layoutOf(journey.host.size).stats.top * 16 * 80 * 8);
    expect(new Set(below.filter((rgb) => rgb > 0)).size).toBe(3);
  });

  it('sends nothing while nothing changes, and little for a small change', async () => {
    const journey = await start({ size: '40x22' }).run('soup').wait(1000);
    const whole = journey.sent.length;
    await journey.press(KEY.tab, KEY.down, KEY.tab).wait(1000);
    expect(hasImage(journey.sent.slice(whole))).toBe(false);
    const [before, jobs] = [journey.sent.length, journey.painter.jobs];
    await journey.wait(5000);
    expect([journey.sent.length, journey.painter.jobs]).toEqual([before, jobs]);
    await journey.press('l').wait(1000);
    expect(journey.sent.length - before).toBeLessThan(whole / 3);
  });

  it('keeps clear of a pop-up, and comes back when it closes', async () => {
    const journey = await start().run('soup');
    const before = (await journey.window()).pixels;
    const rows = await journey.press('?').rows();
    const window = await journey.window();
    const covered = rows.flatMap((row, y) =>
      [...row].filter((text, x) => text !== ' ' && window.at(8 * x + 4, 16 * y + 8) !== NOTHING),
    );
    expect(covered).toEqual([]);
    const after = (await (await journey.press(KEY.escape)).window()).pixels;
    expect(Buffer.from(after.buffer).equals(Buffer.from(before.buffer))).toBe(true);
  });

  it('fits a new size of window, and leaves nothing where the old panes were', async () => {
    const journey = await start({ screen: '120x40' }).run('soup').wait(200);
    await journey.resize('80x24');
    expect(await litCells(journey, 16)).toEqual(journey.cells);
    const { menu } = layoutOf(journey.host.size);
    expect((await journey.window()).at(8 * (menu.left + 3), 40)).toBe(NOTHING);
  });

  it('leaves no image when it is switched off, and remembers that', async () => {
    const home = scratchFolder();
    const journey = await start({ home }).run('soup').wait(200).run('graphics');
    expect((await journey.window()).pixels.every((rgb) => rgb === NOTHING)).toBe(true);
    expect(await journey.screen()).toContain('Graphics: off');
    expect(hasImage((await start({ home }).wait(200)).sent)).toBe(false);
    expect(hasImage((await start({ home, graphics: 'auto' }).wait(200)).sent)).toBe(true);
    expect(await litCells(await journey.run('graphics'), 16)).toEqual(journey.cells);
  });

  it('keeps one picture at a time on a slow link, and ends with the last', async () => {
    const journey = await start({ size: '40x22' }).run('soup').wait(200);
    const receipts = () => journey.sent.split('\x1b[5n').length - 1;
    let answered = 0;
    const answerAll = () => {
      for (; answered < receipts(); answered++) journey.dashboard.receive('\x1b[0n');
    };
    answerAll();
    await journey.run('speed 60').press('g').wait(500);
    const [sent, jobs] = [journey.sent.length, journey.painter.jobs];
    await journey.wait(2000);
    expect([journey.sent.length, journey.painter.jobs]).toEqual([sent, jobs]);
    expect(journey.generation).toBeGreaterThan(140n);
    await journey.press('p');
    for (let n = 0; n < 40; n++) {
      answerAll();
      await journey.wait(100);
    }
    expect(journey.painter.jobs - jobs).toBeLessThanOrEqual(2);
    expect(await litCells(journey, 8)).toEqual(journey.cells);
  });
});

describe('asking the terminal', () => {
  it('draws in text at once, and in pixels when a late answer comes, even into a prompt', async () => {
    const journey = await ImageJourney.startWith(null);
    expect(journey.sent).toContain('\x1b[c');
    expect(await journey.wait(3000).screen()).toMatch(/[▀▄█]/);
    expect(hasImage(journey.sent)).toBe(false);
    await journey.press(':st', repliesOf('kitty', journey.host.size), 'ep\r').wait(200);
    expect([journey.generation, hasImage(journey.sent)]).toEqual([1n, true]);
  });

  it.each([
    ['takes no images', '\x1b[6;16;8t\x1b[?62;22;42c'],
    ['does not tell its size', '\x1b[?62;4c'],
    ["tells only xterm's limit", '\x1b[?2;0;1000;384S\x1b[?62;4c'],
    ['refuses the image', '\x1b_Gi=31;ENOTSUPPORTED:no\x1b\\\x1b[6;16;8t\x1b[?62c'],
  ])('stays with text where it %s', async (_, replies) => {
    const journey = await ImageJourney.startWith(null, { screen: '200x24' })
      .press(named('foot(1.13.1)'), '\x1b[?62;4c', replies)
      .wait(200);
    expect(hasImage(journey.sent)).toBe(false);
  });

  it.each([{ graphics: 'off' as const }, { ascii: true }, { env: { TERM: 'linux' } }])(
    'asks nothing with %j',
    async (start) =>
      expect((await ImageJourney.startWith(null, start)).sent).not.toContain('\x1b[c'),
  );

  it('keeps to the choice in a settings file', async () => {
    const home = scratchFolder();
    const folder = join(home, '.config', 'lifeboard');
    mkdirSync(folder, { recursive: true });
    copyFileSync(
      join(__dirname, '../fixtures/state/settings-v1-graphics.json'),
      join(folder, 'settings.json'),
    );
    const answering = async (replies: string, env = {}) => {
      const journey = await ImageJourney.startWith(null, { home, env });
      return (await journey.press(replies).wait(200)).dashboard.graphics.protocol;
    };
    const size = { width: 80, height: 24 };
    const [kitty, sixel] = [repliesOf('kitty', size), repliesOf('sixel', size)];
    expect(await answering(kitty.replaceAll('62;c', '62;4c'))).toBe('sixel');
    expect(await answering(sixel)).toBe('sixel');
    expect(await answering(kitty)).toBe('kitty');
    expect(await answering('\x1b[?62;c')).toBe(null);
    expect(await answering('', { TERM: 'tmux-256color' })).toBe(null);
  });

  it('says so when the terminal lacks a protocol that is chosen', async () => {
    const journey = await ImageJourney.startWith(null)
      .press('\x1b[?62;c')
      .run('graphics kitty')
      .wait(200);
    expect(await journey.screen()).toContain('does not offer kitty; --graphics kitty forces it');
    expect(hasImage(journey.sent)).toBe(false);
  });

  it('obeys a protocol that is named, with no answer', async () => {
    expect((await ImageJourney.startWith(null, { graphics: 'sixel' }).wait(200)).sent).toContain(
      '\x1bP',
    );
  });
});

it('draws the very cell under a mouse that tells pixels', async () => {
  const journey = await ImageJourney.startWith('kitty', { size: '100x44' }).press('X').wait(100);
  expect(journey.sent).toContain('\x1b[?1016h');
  const at = (x: number, y: number) => middleOf(journey, 4, x, y);
  await journey.press(
    mouse('press', ...at(11, 7)),
    mouse('drag', ...at(13, 7)),
    mouse('release', ...at(13, 7)),
  );
  expect(journey.cells).toEqual(['11,7', '12,7', '13,7']);
});

it('draws the cell under a mouse that tells characters', async () => {
  const journey = await ImageJourney.startWith('sixel', { size: '12x12' }).press('X');
  const [x, y] = middleOf(journey, 16, 3, 9);
  await journey.press(mouse('press', x >> 3, y >> 4));
  expect(journey.cells).toEqual(['3,9']);
});

it("takes back kitty's images and the mouse when it leaves", async () => {
  const journey = await ImageJourney.startWith('kitty').press('g').wait(500);
  await journey.close();
  const { pixels } = pixelsOf((await journey.wait(500)).sent, journey.host.size);
  expect(pixels.every((rgb) => rgb === NOTHING)).toBe(true);
  expect(journey.sent.lastIndexOf('?1016l')).toBeGreaterThan(journey.sent.lastIndexOf('?1016h'));
});

it('goes on in text if the painter dies', async () => {
  const journey = await ImageJourney.startWith('kitty').wait(200);
  journey.painter.die!(new Error('out of memory'));
  expect(await journey.screen()).toMatch(/[▀▄█][^]*out of memory/);
});

it('sends images in portions that take the link a fifth of a second, whatever its delay', async () => {
  const [clock, bytesPerMs, delay] = [new FakeClock(0), 100, 300];
  const link = new OutputThrottle({ write() {}, isBackedUp: false }, clock);
  for (let round = 0; round < 20; round++) {
    const bytes = round === 0 ? 100 : Math.round(link.batchBytes);
    link.send('x'.repeat(bytes));
    await clock.advance(delay + bytes / bytesPerMs);
    link.acknowledge();
  }
  expect(link.batchBytes / bytesPerMs).toBeGreaterThan(150);
  expect(link.batchBytes / bytesPerMs).toBeLessThan(210);
});

it("paints on the built program's own thread", async () => {
  const box = { left: 0, top: 0, width: 2, height: 1 };
  const placements = [{ image: { kind: 'plot' as const, lines: [] }, box, visible: [box] }];
  const job = {
    character: CHARACTER,
    maxColours: 256,
    theme: THEMES[0],
    needsFullRepaint: true,
    placements,
  };
  const pieces = await new Promise<string[]>((done, fail) => {
    const painter = startPainterThread((painted) => {
      painter.close();
      done(painted);
    }, fail);
    painter.paint({ ...job, protocol: 'sixel' });
  });
  expect(pixelsOf(pieces.join(''), box).pixels).not.toContain(NOTHING);
});
