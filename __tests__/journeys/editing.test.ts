import { readFileSync } from 'node:fs';
import { Journey, KEY, mouse, pasted } from '../support/journey';

/** An L of four cells at (2, 2), selected with its 2x3 box. */
const selectedL = () =>
  Journey.empty()
    .run('bringtolife 2 2', 'bringtolife 2 3', 'bringtolife 2 4', 'bringtolife 3 4', 'cursor 2 2')
    .press('vljj');

describe('selections', () => {
  it.each([
    ['', ['10,10', '10,11', '10,12', '11,12']],
    ['>', ['10,10', '11,10', '12,10', '10,11']],
    ['<', ['12,10', '10,11', '11,11', '12,11']],
    ['|', ['11,10', '11,11', '10,12', '11,12']],
    ['_', ['10,10', '11,10', '10,11', '10,12']],
  ])('cuts, and pastes after %j', async (turn, cells) => {
    const journey = await selectedL().press('d', 'P', turn).run('cursor 10 10');
    expect(journey.cells).toEqual([]);
    expect((await journey.press('\r')).cells).toEqual(cells);
  });

  it('shows the paste before it lands, and drops it on Esc', async () => {
    const journey = await selectedL().press('d');
    const blocks = async () => (await journey.screen()).split(/[▀▄█]/).length;
    const without = await blocks();
    await journey.press('P');
    expect(await blocks()).toBeGreaterThan(without);
    expect((await journey.press(KEY.escape)).cells).toEqual([]);
    expect(await blocks()).toBe(without);
  });

  it('puts RLE on the system clipboard', async () => {
    const encoded = (await selectedL().press('y')).sent.split('\x1b]52;c;')[1].split('\x07')[0];
    expect(Buffer.from(encoded, 'base64').toString()).toContain(
      'x = 2, y = 3, rule = B3/S23\no$o$2o!',
    );
  });

  it('needs only a file name for SavePattern', async () => {
    const journey = await selectedL();
    await journey.press('w', `${journey.path('l.rle')}\r`);
    expect(readFileSync(journey.path('l.rle'), 'utf8')).toContain('o$o$2o!');
  });

  it('clears, and fills at random, only what is selected', async () => {
    expect((await selectedL().press('k', KEY.delete)).cells).toEqual(['2,4', '3,4']);
    expect((await selectedL().press('r')).cells).toEqual([
      '2,2',
      '3,2',
      '2,3',
      '3,3',
      '2,4',
      '3,4',
    ]);
    expect((await selectedL().run('soup 0')).cells).toEqual([]);
  });

  it('reaches round the corner of a circular board', async () => {
    const journey = await Journey.empty().run('glider 19 19', 'cursor 19 19').press('vlljjd');
    expect(journey.cells).toEqual([]);
    expect((await journey.run('cursor 3 4').press('P\r')).cells).toEqual([
      '4,4',
      '5,5',
      '3,6',
      '4,6',
      '5,6',
    ]);
  });
});

describe('text pasted into the terminal', () => {
  it('becomes the paste, even when it arrives in pieces', async () => {
    const text = pasted('#C q g X\rx = 3, y = 1\r3o!');
    const journey = await Journey.empty().press(
      text.slice(0, 3),
      text.slice(3, -2),
      text.slice(-2),
      '\r',
    );
    expect(journey.cells).toEqual(['10,10', '11,10', '12,10']);
  });

  it('is never taken for keys', async () => {
    const journey = await Journey.start({ screen: '120x24' }).press(pasted('quit going?\r'));
    expect(await journey.screen()).toMatch(/the pasted text.*pattern/);
    expect([journey.host.quit.mock.calls, journey.controller.playback.isRunning]).toEqual([
      [],
      false,
    ]);
  });
});

describe('the mouse', () => {
  const fullBoard = () => Journey.start().press('X');
  const stroke = (...points: [number, number][]) => [
    mouse('press', ...points[0]),
    ...points.map((place) => mouse('drag', ...place)),
    mouse('release', ...points.at(-1)!),
  ];

  it('draws a fast stroke without gaps, as one step of undo', async () => {
    const journey = await fullBoard().press(...stroke([1, 1], [5, 3], [7, 3]));
    expect(journey.cells).toEqual(['0,0', '1,1', '2,2', '3,3', '4,4', '5,4', '6,4']);
    expect((await journey.press('u')).cells).toEqual([]);
  });

  it('keeps a stroke one step while the world runs, and holds the view still', async () => {
    const journey = await Journey.start({ source: 'gosper-glider-gun' })
      .run('speed 2^40')
      .press('Fg');
    const first = journey.state;
    for (const event of stroke([3, 3], [4, 3], [5, 3])) await journey.press(event).wait(40);
    expect((await journey.press('puu')).state).toEqual(first);
  });

  it('erases when the stroke starts on a cell', async () => {
    const journey = await fullBoard().run('blinker 0 1', 'bringtolife 9 9');
    expect((await journey.press(...stroke([1, 1], [3, 1]))).cells).toEqual(['9,9']);
  });

  it('zooms at the pointer, and pans with the right button', async () => {
    const journey = await Journey.start({ source: 'acorn' }).press('[');
    const { viewport } = journey.controller;
    const under = viewport.cellAt(8, 4);
    await journey.press(mouse('wheelUp', 9, 5));
    expect([viewport.zoom, viewport.cellAt(8, 4)]).toEqual([0, under]);
    await journey.press(mouse('rightPress', 9, 5), mouse('rightDrag', 29, 8));
    expect(viewport.cellAt(28, 7)).toEqual(under);
  });
});

describe('undo', () => {
  it.each([
    'random',
    'killall',
    'step 9',
    'soup',
    'loadscreen pulsar',
    'rule Livestock',
    'rule Seeds',
    'size 5x5',
    'edges infinite',
    'edges sphere',
  ])('takes back :%s, and redo makes it again', async (line) => {
    const journey = await Journey.start().run('step 3');
    const before = journey.state;
    const after = (await journey.run(line)).state;
    expect(after).not.toEqual(before);
    expect((await journey.press('u')).state).toEqual(before);
    expect((await journey.press(KEY.redo)).state).toEqual(after);
  });

  it('keeps many small edits on the plane, and frees what it drops', async () => {
    const journey = await Journey.start({ source: 'glider' });
    const [{ editor }, { undoStack }] = [journey.controller, journey.world.server.workspace];
    for (let x = 0n; x < 1200n; x++)
      journey.controller.track(editor.setCell({ x: x * 3n, y: 9n + (x % 13n) }, 1));
    expect((await journey.settle().press('u'.repeat(1200)).settle()).cells).toHaveLength(5);
    await journey.press('X');
    expect(undoStack.bytes).toBeGreaterThan(0);
    expect(undoStack.bytes).toBeLessThan(2 ** 21);
  });

  it('brings the cells back into view with the world before a load', async () => {
    const journey = await Journey.start({ source: 'glider' }).run(
      'step 4000',
      'loadscreen pulsar',
      'undo',
    );
    expect(journey.controller.viewport.shows({ x: 1001n, y: 1001n })).toBe(true);
  });

  it('takes one Go to Pause as one step', async () => {
    const journey = await Journey.start()
      .press('g')
      .wait(550)
      .press('p', 'g')
      .wait(350)
      .press('+')
      .wait(500)
      .press('p');
    expect((await journey.press('u')).generation).toBe(5n);
    expect((await journey.press('u')).generation).toBe(0n);
  });
});

describe('changing the world', () => {
  it('keeps the cells centred, and says what was dropped', async () => {
    const journey = await Journey.empty().run('blinker 9 10', 'bringtolife 0 0', 'size 5x5');
    expect(journey.cells).toEqual(['1,2', '2,2', '3,2']);
    expect(await journey.screen()).toContain('dropped 1 cell');
    expect((await journey.run('edges infinite')).cells).toEqual(['-1,0', '0,0', '1,0']);
  });

  it("takes a board as a rule's suffix", async () => {
    expect(await Journey.start().run('rule B36/S23:K30*,20').screen()).toContain('30x20 klein');
  });

  it('makes a large soup in slices, which Esc stops', async () => {
    const journey = await Journey.empty({ size: '2000x2000' });
    journey.clock.msPerReading = 5;
    expect(await journey.press(':soup\r').wait(100).screen()).toContain('Making the soup');
    expect((await journey.press(KEY.escape).settle()).cells).toEqual([]);
  });

  it('offers named rules, and takes any that is typed', async () => {
    const journey = await Journey.start().run('rule');
    expect(await journey.press(KEY.down.repeat(20)).screen()).toMatch(/HighLife +B36\/S23/);
    expect(await journey.press('brian\r').screen()).toContain(' /2/3 · ');
    expect(await journey.run('rule').press('B2-a/S1\r').screen()).toContain('B2-a/S1 · ');
  });
});

describe('time', () => {
  const WORLDS = [
    { rule: 'Life' },
    { rule: 'Life', edges: 'infinite' },
    { rule: 'B2-a/S12', edges: 'klein' },
    { rule: 'Star Wars', edges: 'infinite', size: '12x12' },
    { rule: 'Livestock', edges: 'infinite', size: '12x12' },
    { rule: 'Pasture', edges: 'dead' },
  ];

  it.each(WORLDS)('goes back and forward exactly, across edits, in %j', async (world) => {
    const journey = await Journey.start(world);
    const seen = [journey.cells];
    for (let generation = 1; generation <= 12; generation++) {
      seen.push((await journey.press(generation % 5 === 0 ? 'sr' : 's').settle()).cells);
    }
    expect((await journey.press('S').settle()).cells).toEqual(seen[11]);
    expect((await journey.press(KEY.backspace).settle()).cells).toEqual(seen[10]);
    for (const generation of [4, 5, 12, 7])
      expect((await journey.run(`goto ${generation}`)).cells).toEqual(seen[generation]);
    expect((await journey.press('R').settle()).cells).toEqual(seen[0]);
    expect((await journey.run('pause 12', 'go').wait(2000)).cells).toEqual(seen[12]);
  });

  it('drops the future at a new edit', async () => {
    const journey = await Journey.empty().run(
      'step 4',
      'glider',
      'goto 2',
      'blinker 1 1',
      'goto 6',
    );
    expect(journey.cells).toEqual(['1,1', '2,1', '3,1']);
  });

  it('plots a short run in detail again once a long future is dropped', async () => {
    const journey = await Journey.empty().run(
      'blinker 1 1',
      'goto 1e6',
      'goto 10',
      'glider 9 9',
      'step 5',
    );
    const plotted = journey.simulation.log.buckets.slice(10);
    expect(plotted.map((stretch) => stretch!.highs[0])).toEqual([8, 8, 8, 8, 8, 8]);
  });

  it('does not call a world settled while an edit lies ahead', async () => {
    const journey = await Journey.empty({ pauseOnRepeat: true }).run(
      'blinker 2 2',
      'step 50',
      'kill 3 2',
      'reset',
    );
    expect((await journey.run('speed max', 'go').wait(200)).generation).toBe(51n);
  });

  it('ends a jump at a stop that was set on the way', async () => {
    expect((await Journey.start().run('pause 20', 'step 100')).generation).toBe(20n);
  });

  it('marks on the plot where you are', async () => {
    const journey = await Journey.start({ screen: '100x24' }).run('step 100');
    expect(await journey.screen()).not.toContain('┊');
    const marker = async () =>
      (await journey.rows())
        .slice(16, 21)
        .find((row) => row.includes('┊'))!
        .indexOf('┊');
    await journey.run('goto 20');
    const early = await marker();
    await journey.run('goto 80');
    expect(await marker()).toBeGreaterThan(early + 20);
  });
});
