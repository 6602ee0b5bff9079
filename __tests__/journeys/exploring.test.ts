import { mkdirSync, writeFileSync } from 'node:fs';
import { Journey, KEY } from '../support/journey';
import { panelText } from '../support/panel-text';

describe('Livestock', () => {
  it('opens at random, with its seed and a legend of live counts', async () => {
    const journey = await Journey.start({ rule: 'Livestock' }).press('s');
    const wolves = journey.cells.filter((cell) => cell.endsWith('=2')).length;
    expect(await journey.screen()).toMatch(
      new RegExp(`seed 7[^]*S Sheep[^]*W Wolves +${wolves} [^]*F Farmers`),
    );
  });

  it('draws with the brush, and shows each species by letter and colour', async () => {
    const journey = await Journey.empty({ rule: 'Livestock', size: '5x3' });
    await journey.press('[[[');
    await journey
      .run('bringtolife 0 0', 'brush wolf', 'bringtolife 1 0')
      .press('B')
      .run('bringtolife 2 0');
    const rows = await journey.rows();
    const row = rows.findIndex((text) => text.includes('S W F'));
    const letters = await Promise.all(
      [0, 2, 4].map((n) => journey.character(rows[row].indexOf('S W F') + n, row)),
    );
    expect(new Set(letters.map(({ colour }) => colour)).size).toBe(3);
    expect((await journey.press('r')).cells.filter((cell) => cell.endsWith('=3'))).toHaveLength(13);
  });

  it('says why there is no glider', async () => {
    expect(await Journey.start({ rule: 'Livestock' }).press('2').screen()).toContain(
      'Glider: it is a Life pattern',
    );
  });

  it('continues a saved run as if it had never stopped', async () => {
    const journey = await Journey.start({ rule: 'Pasture' }).run('step 20');
    await journey.run(`savescreen ${journey.path('half.txt')}`, 'step 20');
    expect(
      (await Journey.start({ source: journey.path('half.txt') }).run('step 20')).state,
    ).toEqual(journey.state);
  });
});

describe('the browser', () => {
  it('searches as you type, with a description and a preview that moves', async () => {
    const journey = await Journey.start().press('/pulsar').wait(70);
    const first = await journey.screen();
    expect(first).toMatch(/Pulsar[^]*48 cells/);
    expect(first).not.toContain('acorn');
    expect(await journey.wait(100).screen()).not.toEqual(first);
    expect((await journey.press(KEY.escape).wait(200)).clock.pendingTimers).toBe(0);
  });

  it('carries a pattern on Tab, and opens it as a world on Enter', async () => {
    const journey = await Journey.empty().press('/blinker\t', 'k\r');
    expect(journey.cells).toEqual(['9,9', '10,9', '11,9']);
    expect(await journey.press('/pulsar\r').screen()).toContain('Pulsar · Life B3/S23 · infinite');
  });

  it('goes through folders, and survives a bad file', async () => {
    const journey = await Journey.start();
    mkdirSync(journey.path('inner'));
    for (let n = 0; n < 300; n++)
      writeFileSync(journey.path(`inner/row-${n}.rle`), n ? `${n}o!` : 'x = 1, y = 1\n?');
    expect(await journey.press('O', `${journey.home}\r`, '\r').wait(100).screen()).toContain(
      'line 2',
    );
    expect((await journey.press('\r', '217\r')).cells).toHaveLength(217);
  });
});

describe('study', () => {
  it('identifies the selection, or the world, and leaves it alone', async () => {
    const journey = await Journey.start({ source: 'glider' }).run('blinker -20 0');
    const before = journey.state;
    expect(await journey.run('cursor 0 0').press('vlljji').settle().screen()).toMatch(
      /c\/4[^]*xq4_153/,
    );
    expect(journey.state).toEqual(before);
  });

  it('can be cancelled', async () => {
    const journey = await Journey.start({ source: 'acorn' });
    journey.clock.msPerReading = 5;
    expect(await journey.press('i').screen()).toContain('Identifying');
    expect(await journey.press(KEY.escape).settle().screen()).toContain('Cancelled');
  });

  it('takes a census, and visits each object of a row', async () => {
    const journey = await Journey.start({ source: 'r-pentomino' }).run('step 1103', 'census');
    expect(await journey.screen()).toMatch(/8 block[^]*6 glider[^]*Block: still life[^]*xs4_33/);
    const visited = [];
    while (visited.length < 9)
      visited.push(Object.values((await journey.press('\r')).controller.cursor.at).join());
    expect(new Set(visited).size).toBe(8);
    expect(journey.cells).toEqual(expect.arrayContaining(visited));
  });

  it('says how much of a census has not settled', async () => {
    const journey = await Journey.start({ source: 'r-pentomino' }).run('census');
    expect(await journey.screen()).toContain('5 cells have not settled');
  });

  it('explains the cell under the cursor as it moves', async () => {
    const journey = await Journey.empty({ rule: 'Livestock' }).press('blBb', 'he');
    expect(await panelText(journey, 'Cell')).toContain(
      'Sheep, 1 wolf next to it: dies (predation)',
    );
    expect(await journey.press('l').screen()).toContain('Wolf');
  });
});

describe('the view', () => {
  it('scrolls with the cursor', async () => {
    const { controller } = await Journey.start({ source: 'acorn' }).press('L'.repeat(20));
    // The cursor starts at the acorn's middle, which is three cells from its left.
    expect(controller.viewport.cellAt(55, 0).x).toBe(203n);
  });

  it('follows a glider', async () => {
    const journey = await Journey.start({ source: 'glider' }).press('F').run('step 4000');
    await journey.screen();
    expect(journey.controller.viewport.shows({ x: 1001n, y: 1001n })).toBe(true);
  });

  it.each([0, 1, 2, 4])(
    "shows the board's edge, and the cursor on live and dead cells, at zoom %i",
    async (zoom) => {
      for (const env of [{}, { NO_COLOR: '1' }] as Record<string, string>[]) {
        const journey = await Journey.empty({ size: zoom < 4 ? '12x9' : '60x60', env }).press(
          zoom < 4 ? '' : ']]',
          '['.repeat(zoom),
        );
        const rows = await journey.rows();
        expect(rows.join('\n')).toMatch(/┏━+┓[^]*┗━+┛/);
        const place = [
          rows[14].indexOf('▴'),
          rows.findIndex((row) => row.startsWith('▸')),
        ] as const;
        const onDead = await journey.character(...place);
        const onLive = await journey.press('b').character(...place);
        const liveAlone = await journey.run('cursor 0 0').character(...place);
        const deadAlone = await journey.press('u').character(...place);
        expect(
          new Set([onDead, onLive, liveAlone, deadAlone].map((one) => JSON.stringify(one))).size,
        ).toBe(4);
      }
    },
  );

  it('colours the newborn apart from the old, and marks deaths', async () => {
    const journey = await Journey.empty({ size: '9x9' }).run(
      'blinker 1 2',
      'step',
      'step',
      'step',
      'step',
      'step',
    );
    const rows = await journey.rows();
    const row = rows.findIndex((text) => /· ██· /.test(text));
    const column = rows[row].indexOf('██');
    const [born, old] = [
      await journey.character(column, row - 1),
      await journey.character(column, row),
    ];
    expect(born.text).toBe('█');
    expect(born.colour).not.toBe(old.colour);
  });

  it('keeps the peak through a jump', async () => {
    // The acorn's population peaks at 1,057, in generation 4,408.
    expect(await Journey.start({ source: 'acorn' }).run('step 5206').screen()).toContain(
      'peak 1,057',
    );
  });

  it.each([
    [{ source: 'r-pentomino', screen: '80x24' }, /peak \d/, /peak at least \d/],
    [{ source: 'r-pentomino', screen: '160x60' }, /Peak +\d/, /Peak +at least \d/],
    [{ rule: 'Pasture', size: '20x20', screen: '160x60' }, /peak +\d/, /peak at least +\d/],
  ])('says "at least" of a peak only after leaps: %j', async (start, exact, doubtful) => {
    const journey = await Journey.start(start).run('step 600');
    expect(await journey.screen()).toMatch(exact);
    const screen = await journey.run('speed 2^6', 'pause 1000', 'go').wait(5000).screen();
    expect(screen).toMatch(doubtful);
    expect(screen).not.toMatch(exact);
  });

  it("labels the plot with round ticks that cover the run's peak and length", async () => {
    // The R-pentomino's population peaks at 319, in generation 821.
    const journey = await Journey.start({ source: 'r-pentomino' })
      .run('speed max', 'pause 5000', 'go')
      .wait(5000);
    expect(await journey.screen()).toMatch(
      /peak 319[^]* 300 ┤ *[⠁-⣿][^]* 0 ┤[^]*┴0 ─+ 2,000 ─+ 4,000/,
    );
    expect(await journey.press('a').screen()).toMatch(/log scale[^]*500 ┤[^]* 10 ┤[^]* 5 ┤/);
  });
});
