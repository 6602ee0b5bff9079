import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { centreOf } from '../../src/core/geometry';
import { THEMES } from '../../src/render/themes';
import { Journey, KEY, mouse, pasted, scratchFolder } from '../support/journey';

const GLIDER = 'x = 3, y = 3\nbo$2bo$3o!\n';

/** The rows inside the board's pane, which is the one at the top left. */
async function boardRows(journey: Journey) {
  const { width, height } = journey.controller.viewport.pane;
  return (await journey.rows()).slice(1, 1 + height).map((row) => row.slice(1, 1 + width));
}

/** Counts the cells that the board's pane shows as half blocks or braille dots. */
async function cellsShown(journey: Journey) {
  const cellsIn = (character: string) => {
    const dots = character.charCodeAt(0) - 0x2800;
    if (dots >= 0 && dots < 256) return dots.toString(2).replaceAll('0', '').length;
    return character === '█' ? 2 : Number('▀▄'.includes(character));
  };
  return [...(await boardRows(journey)).join('')].reduce((sum, one) => sum + cellsIn(one), 0);
}

describe('the cursor', () => {
  it.each(THEMES.map(({ name }) => name))('changes no other cell, in %s', async (theme) => {
    const journey = await Journey.start({ theme, size: '300x200' }).run('soup 100%');
    for (const zoom of [-1, 0, 1, 2, 3]) {
      journey.controller.attempt(() => void (journey.controller.viewport.zoom = zoom));
      const rows = await journey.wait(20).rows();
      const [x, y] = [rows[14].indexOf('▴'), rows.findIndex((row) => row.startsWith('▸'))];
      // A full board repeats every four columns, so any other difference is the cursor's doing.
      const reach = zoom < 0 ? 1 : 0;
      for (let row = y - 2; row <= y + 2; row++)
        for (let column = x - 5; column <= x + 6; column++) {
          const isOwnCell = row === y && column >= x - reach && column <= x + Number(zoom <= 0);
          if (!isOwnCell) expect(rows[row][column]).toBe(rows[row][column + 12]);
        }
    }
  });

  it('fades while a run is left alone, and comes back with a key', async () => {
    const journey = await Journey.empty({ size: '12x9' }).run('blinker 1 1').press('g');
    const isShown = async () => (await boardRows(journey)).join('').includes('[]');
    expect(await isShown()).toBe(true);
    await journey.wait(2500);
    expect(await isShown()).toBe(false);
    await journey.press('l');
    expect(await isShown()).toBe(true);
  });
});

describe('a docked panel', () => {
  it.each([
    ['80x24', ':phase\r', 'Sheep →'],
    ['80x24', 'e', 'Cell 28,13'],
    ['160x48', ':phase\r', 'Sheep →'],
    ['160x48', 'e', 'Cell 68,34'],
  ])('at %s, %j hides no cell, and closing it restores the view', async (screen, keys, title) => {
    const journey = await Journey.start({ rule: 'Meadow', screen, theme: 'basic' });
    await journey.run('killall', 'brush grass', 'soup 100%');
    const before = await boardRows(journey);
    expect(await journey.press(keys).screen()).toContain(title);
    const { width, height } = journey.simulation.world.board!;
    // The cursor's own half block has another colour, so its character counts as one cell.
    expect(await cellsShown(journey)).toBeGreaterThanOrEqual(width * height - 1);
    await journey.press(KEY.escape);
    expect(await boardRows(journey)).toEqual(before);
  });

  it('keeps half blocks for a paste while the live cells fit', async () => {
    const journey = await Journey.start().press(pasted(GLIDER), 'i');
    expect(await journey.screen()).toContain('If it lands here');
    const { viewport, frame } = journey.controller;
    expect([viewport.zoom, viewport.shows(frame.bounds!)]).toEqual([1, true]);
  });
});

describe('a pattern that opens', () => {
  it('is enlarged, with the cursor at its middle', async () => {
    // The gun is 36 cells wide and 9 high.
    const journey = await Journey.start({ source: 'gosper-glider-gun', screen: '160x48' });
    const { bounds } = journey.controller.frame;
    expect(journey.controller.cursor.at).toEqual({ x: bounds!.x + 18n, y: bounds!.y + 4n });
    const rows = (await boardRows(journey)).filter((row) => row.includes('█'));
    const left = Math.min(...rows.map((row) => row.indexOf('█')));
    const right = Math.max(...rows.map((row) => row.lastIndexOf('█')));
    expect([right - left + 1, rows.length]).toEqual([72, 9]);
  });

  it('makes room as it grows, unless the user has chosen the zoom', async () => {
    const zoomAfter = async (keys: string) => {
      const journey = await Journey.start({ source: 'acorn', screen: '160x48' }).press(...keys);
      return (await journey.run('step 2000').wait(100)).controller.viewport.zoom;
    };
    expect([await zoomAfter(''), await zoomAfter('[')]).toEqual([1, 0]);
  });

  it('still has cells in view after zooming in, even if its middle is empty', async () => {
    const path = join(scratchFolder(), 'corners.rle');
    writeFileSync(path, 'x = 5002, y = 3002\n2o$2o2999$5000b2o$5000b2o!\n');
    const journey = await Journey.start({ source: path });
    expect(journey.controller.cursor.at).toEqual(centreOf(journey.controller.frame.bounds!));
    while (journey.controller.viewport.zoom > 0) await journey.press(']').wait(20);
    expect((await boardRows(journey)).join('')).toContain('████');
  });
});

describe('large cells', () => {
  const start = (more = {}) => Journey.empty({ size: '10x10', screen: '160x48', ...more });

  it('fill the pane with a small board, and take the mouse', async () => {
    const journey = await start();
    const rows = await journey.rows();
    const top = rows.findIndex((row) => row.includes('┏'));
    const left = rows[top].indexOf('┏');
    expect(rows[top + 31].slice(left, left + 62)).toBe(`┗${'━'.repeat(60)}┛`);
    for (const [column, row] of [
      [left + 1, top + 1],
      [left + 60, top + 30],
      [left + 7, top + 3],
    ])
      await journey.press(mouse('press', column, row), mouse('release', column, row));
    expect(journey.cells).toEqual(['0,0', '1,0', '9,9']);
  });

  it('show the letter of each species, also under the cursor', async () => {
    const journey = await start({ rule: 'Livestock' }).press(...'blBblBb');
    expect(await journey.screen()).toContain('██S██ ██W██ [█F█]');
  });

  it('come back at the same size after --resume', async () => {
    const home = scratchFolder();
    const first = await start({ home }).press('b');
    const { area } = first.controller.viewport;
    await first.close();
    const resumed = await Journey.start({ home, resume: true, screen: '160x48' });
    expect(resumed.controller.viewport.area).toEqual(area);
    expect(await resumed.screen()).toContain('zoom close x3');
  });
});

it('opens a stored layout and a stored size of cell', async () => {
  const home = scratchFolder();
  const copy = (name: string, to: string) =>
    cpSync(join(__dirname, '../fixtures/state', name), join(home, to));
  copy('settings-v1-layout.json', '.config/lifeboard/settings.json');
  copy('resume-v1-large-cells.txt', '.local/state/lifeboard/resume-1-a.txt');
  const screen = await Journey.start({ home, resume: true }).screen();
  expect(screen).toContain('zoom close x3');
  expect(screen).not.toContain('Stats');
});

describe(':layout', () => {
  it('shows the board alone with a line of status, and is remembered', async () => {
    const home = scratchFolder();
    const journey = await Journey.start({ home, size: '10x10' }).run('killall', 'blinker 1 1');
    const rows = await journey.press('s', '0').rows();
    expect(rows.join('\n')).not.toMatch(/Menu|Stats/);
    expect(rows[0]).toMatch(/^╭.{78}╮$/);
    expect(rows[22]).toContain('zoom close x2');
    expect(rows[23]).toContain('Gen 1 · Pop 3   0 menu');

    const next = await Journey.start({ home });
    expect(await next.screen()).toContain('78x42 wrap');
    expect(await next.run('layout FULL').screen()).toMatch(/Menu[^]*Stats/);
    expect(await next.run('layout wide').screen()).toContain('"wide" is not board or full');
  });

  it('still shows the menu while it has the focus', async () => {
    const journey = await Journey.start().run('layout board');
    expect(await journey.press('\t').screen()).toContain('BringToLife');
    expect(await journey.press('\t').screen()).not.toContain('BringToLife');
  });
});

it.each([
  [{}, '28x13 wrap'],
  [{ screen: '160x48' }, '68x34 wrap'],
  [{ size: '10x10' }, '10x10 wrap'],
  [{ size: '300x200' }, '300x200 wrap'],
  [{ source: 'gosper-glider-gun' }, 'infinite'],
])('opens Livestock with its letters from %j', async (start, board) => {
  const screen = await Journey.start(start).press('Z').settle().screen();
  expect(screen).toContain(`Livestock · ${board}`);
  expect(screen.split('Stats')[0]).toMatch(/[SWF][ █]+[SWF][ █]+[SWF]/);
});
