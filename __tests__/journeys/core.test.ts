import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { Journey, KEY, mouse } from '../support/journey';

const CORE = [
  'Step',
  'Go',
  'Pause',
  'BringToLife',
  'Kill',
  'Random',
  'KillAll',
  'Blinker',
  'Glider',
  'SavePattern',
  'LoadPattern',
  'SaveScreen',
  'LoadScreen',
];
const GLIDER_AT_3_4 = ['4,4', '5,5', '3,6', '4,6', '5,6'];

describe('the first screen', () => {
  it('shows the acorn, paused, on a circular board that fills the pane', async () => {
    const rows = await Journey.start().rows();
    expect(rows[0]).toContain('Acorn · Life B3/S23 · 56x26 wrap');
    expect(rows.slice(1, 14).map((row) => row.slice(59).trim().split(' ')[0])).toEqual(CORE);
    expect(rows.join('\n')).toMatch(/Generation 0 [^]*Population 7 /);
    expect(rows[23]).toMatch(/^ Paused · 10 gen\/s .*g go.*\? help {2}: command {2}q quit/);
  });

  it('has no timer running while it is paused', async () => {
    expect((await Journey.start().wait(100)).clock.pendingTimers).toBe(0);
  });
});

describe('each core item does the same from the menu, the mouse, its key and the : line', () => {
  const KEYS = 'sgpbxrX12woWO';
  const ANSWERS: Record<string, (journey: Journey) => string> = {
    SavePattern: (journey) => `\r${journey.path('out.rle')}\r`,
    SaveScreen: (journey) => `${journey.path('out.rle')}\r`,
    LoadPattern: () => 'glider\r1 1\r',
    LoadScreen: () => 'glider\r',
  };

  it.each(CORE.map((name, index) => [name, index] as const))('%s', async (name, index) => {
    const accept = ['Pause', 'BringToLife', 'Kill'].includes(name) ? '\r' : '';
    const ways = [
      `\t${KEY.down.repeat(index)}\r${accept}`,
      mouse('press', 62, 1 + index) + accept,
      KEYS[index],
      `:${name.toUpperCase()}\r`,
      '',
    ];
    const results = [];
    for (const keys of ways) {
      const journey = await Journey.start().press(
        name === 'Pause' ? 'g' : name === 'Kill' ? 'b' : 'x',
      );
      if (keys) await journey.press(keys, ANSWERS[name]?.(journey) ?? '');
      const { generation, cells } = await journey.wait(250);
      results.push({ generation, cells, saved: existsSync(journey.path('out.rle')) });
    }
    const [menu, clicked, key, line, nothing] = results;
    expect([menu, clicked, line]).toEqual([key, key, key]);
    expect(key).not.toEqual(nothing);
  });
});

describe('running', () => {
  it('goes at ten generations a second until it is paused', async () => {
    const journey = await Journey.start().press('g').wait(1050);
    expect(await journey.screen()).toMatch(/Generation 10 [^]*Running/);
    expect(await journey.press('p').wait(1000).screen()).toMatch(/Generation 10 [^]*Paused/);
  });

  it.each(['1000', 'max', '2^7'])(
    'lands exactly on the generation asked for at speed %s',
    async (speed) => {
      const journey = await Journey.start().run(`speed ${speed}`, 'pause 1,003', 'go').wait(3000);
      expect([journey.generation, journey.controller.playback.isRunning]).toEqual([1003n, false]);
    },
  );

  it('speeds up through flat out to leaps, and back', async () => {
    const journey = await Journey.start();
    expect(await journey.press('+'.repeat(8)).screen()).toContain('flat out');
    expect(await journey.press('+++').screen()).toContain('2^3 gen/frame');
    expect(await journey.press('-'.repeat(30)).screen()).toContain(' 1 gen/s');
  });

  it.each([
    ['20x20', 80],
    ['30x20', 240],
  ])('brings a glider home on %s after %i generations', async (size, period) => {
    const journey = await Journey.empty({ size }).run('glider 3 4', `step ${period / 2}`);
    expect(journey.cells).not.toEqual(GLIDER_AT_3_4);
    expect((await journey.run(`step ${period / 2}`)).cells).toEqual(GLIDER_AT_3_4);
  });

  it('says when the board repeats or dies, and can pause there', async () => {
    const torus = await Journey.empty({ pauseOnRepeat: true })
      .run('glider', 'speed max', 'go')
      .wait(500);
    expect(await torus.screen()).toMatch(/Generation 80 [^]*Repeats, period 80[^]*Paused/);
    const diehard = await Journey.start({ source: 'diehard' })
      .run('autopause', 'speed max', 'go')
      .wait(500);
    expect(await diehard.screen()).toMatch(/Generation 130 [^]*Died out/);
  });

  it("reaches generation 2^100 of Gosper's gun, and fits its numbers", async () => {
    const journey = await Journey.start({ source: 'gosper-glider-gun' })
      .run('goto 2^100')
      .press('f');
    expect(journey.simulation.universe.population()).toBe(211275100038038233582783867604n);
    expect(await journey.screen()).toMatch(
      /1:2\^9\d[^]*Generation 1\.2676\d+e30[^]*Population 2\.11275\d+e29/,
    );
  });

  it.each([['p'], [KEY.escape]])(
    'shows the progress of a long step, which %j stops',
    async (key) => {
      const journey = await Journey.start({ rule: 'Pasture' }).press(':step 1e12\r');
      expect(await journey.screen()).toMatch(/Running.*To 1\.0+e12: 0%/);
      const stopped = (await journey.press(key)).state;
      expect(await journey.wait(100).screen()).toContain('Paused');
      expect(
        (await Journey.start({ rule: 'Pasture' }).run(`step ${stopped.generation}`)).cells,
      ).toEqual(stopped.cells);
    },
  );

  it('pauses with a message at the memory limit, and can still save', async () => {
    const journey = await Journey.start({
      rule: 'Livestock',
      edges: 'infinite',
      memoryBytes: 200_000,
    }).run('step 5000');
    expect(await journey.screen()).toContain('memory limit');
    await journey.run(`savescreen ${journey.path('last.rle')}`);
    expect((await Journey.start({ source: journey.path('last.rle') })).cells).toEqual(
      journey.cells,
    );
  });
});

describe('drawing', () => {
  it('moves by one cell, by ten with Shift, and round the board', async () => {
    const journey = await Journey.empty().press(KEY.right, 'j', ' ', KEY.shiftRight, 'b', 'K');
    expect(journey.cells).toEqual(['1,11', '11,11']);
    expect(await journey.screen()).toContain('cursor 1,1');
  });

  it('adds exactly 50 cells at random, or fills the board', async () => {
    expect((await Journey.start().press('r')).cells).toHaveLength(57);
    expect((await Journey.empty({ size: '9x9' }).press('r', 'r')).cells).toHaveLength(81);
    const plane = await Journey.start({ source: 'acorn' });
    expect((await plane.press('r', '['.repeat(20), 'r')).cells).toHaveLength(107);
  });

  it('wraps a blinker over a corner, and refuses one over a dead edge', async () => {
    expect((await Journey.empty().run('blinker 19 19', 'step')).cells).toEqual([
      '0,0',
      '0,18',
      '0,19',
    ]);
    const walled = await Journey.empty({ edges: 'dead' }).run('blinker 19 19');
    expect([walled.cells, await walled.screen()]).toEqual([
      [],
      expect.stringContaining('dead edge'),
    ]);
  });
});

describe('files', () => {
  it.each(['a b.rle', 'a.cells', 'a.mc.gz'])('restores the world exactly from %s', async (name) => {
    const journey = await Journey.start({ rule: 'HighLife', size: '31x17', edges: 'klein' }).run(
      'step 33',
    );
    const saved = (await journey.run(`savescreen ${journey.path(name)}`)).state;
    expect(
      (
        await journey.run(
          'edges infinite',
          'rule Life',
          'killall',
          `loadscreen ${journey.path(name)}`,
        )
      ).state,
    ).toEqual(saved);
  });

  it('saves a rectangle, and adds it elsewhere with its dead margin', async () => {
    const journey = await Journey.empty().run('glider 3 4');
    await journey.run(
      `savepattern 5 6 2 3 ${journey.path('g.txt')}`,
      'killall',
      `loadpattern ${journey.path('g.txt')} 2 3`,
    );
    expect(journey.cells).toEqual(GLIDER_AT_3_4);
  });

  it("keeps the edges and takes a bare grid's size", async () => {
    const journey = await Journey.empty({ edges: 'dead' });
    writeFileSync(journey.path('grid.txt'), '.....\n.OOO.\n.....\n');
    expect(await journey.run(`loadscreen ${journey.path('grid.txt')}`).screen()).toContain(
      '5x3 dead',
    );
    expect(await journey.run('loadscreen glider').screen()).toContain('infinite');
  });

  it('asks before it replaces a file', async () => {
    const journey = await Journey.start();
    const path = journey.path('mine.rle');
    writeFileSync(path, 'precious');
    expect(await journey.run(`savescreen ${path}`).screen()).toContain(`Replace ${path}?`);
    await journey.press('n');
    expect(readFileSync(path, 'utf8')).toBe('precious');
    await journey.run(`savescreen ${path}`).press('y');
    expect(readFileSync(path, 'utf8')).toContain('rule = B3/S23:T56,26');
    expect(readdirSync(journey.home)).toEqual(['mine.rle']);
  });

  it('writes every generation so far as CSV, edits included', async () => {
    const journey = await Journey.empty().run('blinker 1 1', 'step 2', 'glider 10 10', 'step');
    await journey.run(`csv ${journey.path('run.csv')}`);
    expect(readFileSync(journey.path('run.csv'), 'utf8')).toBe(
      'generation,population\n0,3\n1,3\n2,8\n3,8\n',
    );
  });

  it('stays open if a save under way fails on quitting', async () => {
    const journey = await Journey.start({
      options: { size: { width: 900, height: 900 }, random: true },
    });
    mkdirSync(journey.path('gone'));
    journey.clock.msPerReading = 10;
    await journey.press(`:savescreen ${journey.path('gone/a.rle')}\r`);
    rmSync(journey.path('gone'), { recursive: true });
    journey.clock.msPerReading = 0.01;
    expect(await journey.press('q').settle().screen()).toContain('no such file');
    expect(journey.host.quit).not.toHaveBeenCalled();
  });

  it("shows a file's name as plain text", async () => {
    const path = (await Journey.start()).path('odd.rle');
    writeFileSync(path, '#N {red-fg}A\x1b]0;x\x07\u009b生{/}\nx = 3, y = 1\n3o!');
    const [title] = await Journey.start({ source: path, screen: '100x24' }).rows();
    expect(title).toContain('odd.rle · {red-fg}A]0;x生{/} · Life B3/S23');
    expect(title.replace('生', '..').indexOf('╮')).toBe(77);
  });
});

describe('bad input gives one line and leaves the world alone', () => {
  it.each([
    ['stpe', 'unknown command "stpe"; did you mean step?'],
    ['step lots', '"lots" is not a count'],
    ['go 3', 'takes no arguments'],
    ['kill 56 0', '56,0 is off the 56x26 board'],
    ['kill 3', 'is not X Y'],
    ['loadscreen HOME/none.rle', 'none.rle'],
    ['loadpattern HOME/bad.rle 0 0', 'line 2'],
    ['loadscreen HOME/program', 'not a pattern file'],
    ['csv -', 'standard output'],
    ['follow maybe', 'not on or off'],
    ['loadscreen -', 'standard input'],
    ['savescreen HOME/no/such.rle', 'such.rle'],
    ['savescreen HOME', 'folder'],
    ['rule 23/03/3', 'B0'],
    ['size 99999x99999', 'limit'],
    [`size 1${'0'.repeat(400)}x1`, 'limit'],
    ['edges moebius', 'not a kind of edges'],
    ['back', 'timeline starts at generation 0'],
    ['undo', 'nothing to undo'],
    ['theme plaid', 'unknown theme'],
    ['constructor', 'unknown command'],
  ])(':%s', async (line, message) => {
    const journey = await Journey.start({ screen: '120x24', size: '56x26' });
    writeFileSync(journey.path('program'), '\x7fELF\0\0\nb!\n');
    writeFileSync(journey.path('bad.rle'), 'x = 3, y = 1\n3o?o!');
    const before = journey.state;
    expect(await journey.run(line.replace('HOME', journey.home)).screen()).toContain(message);
    expect([journey.state, journey.controller.frame.canUndo]).toEqual([before, false]);
  });
});

describe('prompts', () => {
  const lastRow = async (journey: Journey) => (await journey.rows())[23].trim();

  it('completes commands and paths, and cycles through the candidates', async () => {
    const journey = await Journey.start();
    mkdirSync(journey.path('guns'));
    for (const name of ['big one.rle', 'bigger.rle'])
      writeFileSync(journey.path(`guns/${name}`), '3o!');
    expect(await lastRow(await journey.press(':loads\t'))).toBe(':loadscreen');
    expect(await lastRow(await journey.press(` ${journey.home}/g\t\t`))).toMatch(/guns\/big$/);
    expect(await journey.screen()).toContain('bigger.rle');
    expect((await journey.press('\t\r')).cells).toHaveLength(3);
  });

  it('edits the line, and recalls earlier ones', async () => {
    const journey = await Journey.start()
      .run('step 12')
      .press(':', KEY.up, KEY.left, '0', '\x01', KEY.delete, 'S');
    expect(await lastRow(journey)).toBe(':Step 102');
    expect((await journey.press('\r').settle()).generation).toBe(114n);
  });

  it('fills in the likely answer, keeps the state in view, and cancels on Esc', async () => {
    const journey = await Journey.start().press('W');
    expect((await journey.rows()).slice(22).join()).toMatch(/Paused.*SaveScreen FILE: screen\.txt/);
    expect(await lastRow(await journey.press(KEY.escape))).toMatch(/^Paused/);
  });

  it('quits on Ctrl-C even from a prompt, and not on a typed q', async () => {
    const journey = await Journey.start().press(':q');
    expect(journey.host.quit).not.toHaveBeenCalled();
    expect((await journey.press('\x03')).host.quit).toHaveBeenCalledTimes(1);
  });

  it('lists the commands on ?', async () => {
    expect(await Journey.start().press('?', ' ').screen()).toMatch(
      /w +:savepattern X1 Y1 X2 Y2 FILE/,
    );
  });
});
