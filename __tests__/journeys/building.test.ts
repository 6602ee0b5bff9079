import { containsRect } from '../../src/core/geometry';
import { Journey, KEY, pasted } from '../support/journey';
import { panelText } from '../support/panel-text';

const CTRL_RIGHT = '\x1b[1;5C';
const ALT_UP = '\x1b[1;3A';
const L = ['2,2', '2,3', '2,4', '3,4'];
const GLIDER = 'bo$2bo$3o!';

const drawn = (cells: string[], start = {}) =>
  Journey.empty(start).run(...cells.map((cell) => `bringtolife ${cell}`));
/** An empty plane in half blocks, with the cursor at the origin. */
const plane = () => Journey.start({ edges: 'infinite' }).press('X', '[').run('cursor 0 0');
const selection = ({ controller }: Journey) => {
  const { x, y, width, height } = controller.cursor.selection!.rect;
  return `${width}x${height} at ${x},${y}`;
};

describe('a selection', () => {
  it('takes every cell, and shows its size and population as it changes', async () => {
    const journey = await drawn(L).press('V');
    expect(await journey.screen()).toContain('2x3, 4 cells');
    expect(await journey.press('h').screen()).toContain('1x3, 3 cells');
    expect(await Journey.empty().press('V').screen()).toContain('no cells to select');
  });

  it('counts its cells in a vast area, and round a corner', async () => {
    const vast = await plane().run(
      'glider 0 0',
      'glider 5000 5000',
      'glider 9000 9000',
      'cursor 0 0',
    );
    expect(await vast.press('v').run('cursor 5001 5002').screen()).toContain('5002x5003, 8 cells');
    const round = await Journey.empty().run('glider 19 19', 'cursor 18 18').press('vlllljjjj');
    expect(await round.screen()).toContain('5x5, 5 cells');
    expect(selection(await round.press('z'))).toBe('3x3 at 19,19');
  });

  it('stops the cursor at its corner once it goes right round the board', async () => {
    const journey = await Journey.empty().run('cursor 5 5').press('v', 'l'.repeat(23));
    expect(selection(journey)).toBe('20x1 at 5,5');
    expect(journey.controller.cursor.at).toEqual({ x: 4n, y: 5n });
  });

  it('shrinks to its cells', async () => {
    expect(
      selection(
        await drawn([...L, '9,9'])
          .run('cursor 0 0')
          .press('v')
          .run('cursor 6 6', 'shrink'),
      ),
    ).toBe('2x3 at 2,2');
  });

  it.each([
    ['>', ['2,2', '3,2', '4,2', '2,3']],
    ['<', ['4,2', '2,3', '3,3', '4,3']],
    ['|', ['3,2', '3,3', '2,4', '3,4']],
    ['_', ['2,2', '3,2', '2,3', '2,4']],
    [CTRL_RIGHT, ['3,2', '3,3', '3,4', '4,4']],
    [ALT_UP, ['2,1', '2,2', '2,3', '3,3']],
    [':nudge -3 17\r', ['19,0', '0,1', '19,1', '19,19']],
  ])('answers %j where it lies, and undo brings back cells and selection', async (key, cells) => {
    const journey = await drawn(L).press('V', key);
    const place = selection(journey);
    expect(journey.cells).toEqual(cells);
    expect([(await journey.press('u')).cells, selection(journey)]).toEqual([L, '2x3 at 2,2']);
    expect([(await journey.press(KEY.redo)).cells, selection(journey)]).toEqual([cells, place]);
  });

  it('turns about its middle', async () => {
    expect((await drawn(['4,5', '5,5', '6,5']).press('V>')).cells).toEqual(['5,4', '5,5', '5,6']);
  });

  it('passes over other cells and leaves them as they were', async () => {
    const journey = await drawn([...L, '4,2', '4,3', '4,4'])
      .run('cursor 2 2')
      .press('vljj');
    const before = journey.cells;
    expect((await journey.press('>', '>', '>', '>')).cells).toEqual(before);
    expect((await journey.press(...Array(5).fill(CTRL_RIGHT))).cells).toEqual([
      '4,2',
      '7,2',
      '4,3',
      '7,3',
      '4,4',
      '7,4',
      '8,4',
    ]);
  });

  it('adds up moves that are asked for before the world has answered', async () => {
    const journey = await drawn(L).press('V');
    for (let n = 0; n < 3; n++) journey.controller.selectionTools.nudge({ x: 2n, y: 0n });
    expect((await journey.settle()).cells).toEqual(['8,2', '8,3', '8,4', '9,4']);
  });

  it('stops at a dead edge, and loses nothing', async () => {
    const journey = await drawn(L, { edges: 'dead' }).press('V').run('nudge -3 0');
    expect(await journey.screen()).toContain('over the edge');
    expect([journey.cells, selection(journey)]).toEqual([L, '2x3 at 2,2']);
  });

  it('runs alone, while the rest and the generation stand still', async () => {
    const journey = await plane()
      .run('glider 0 0')
      .press('V')
      .run('bringtolife 9 9')
      .press('.', '.', '.', '.');
    expect(journey.cells).toEqual(['2,1', '3,2', '1,3', '2,3', '3,3', '9,9']);
    expect([journey.generation, selection(journey)]).toEqual([0n, '3x3 at 1,1']);
    expect(selection(await journey.run('advance 4e12'))).toBe('3x3 at 1000000000001,1000000000001');
  });

  it('goes round a tube', async () => {
    const journey = await Journey.start({
      source: Buffer.from('x = 3, y = 1, rule = B3/S23:T0,8\n3o!'),
    });
    const before = journey.cells;
    expect(
      (await journey.press('V').run('nudge 100 8', 'nudge -100 0', 'advance 2')).cells,
    ).toEqual(before);
  });

  it('runs on its board if it reaches from edge to edge', async () => {
    const start = () => Journey.empty().run('glider 19 5');
    const stepped = await start().run('step 8').press('V').run('nudge 3 0');
    expect((await start().press('V').run('nudge 3 0', 'advance 8')).cells).toEqual(stepped.cells);
  });

  it('keeps its species', async () => {
    const journey = await Journey.empty({ rule: 'Livestock' }).run(
      'bringtolife 1 1',
      'brush wolf',
      'bringtolife 2 1',
    );
    expect((await journey.press('V|')).cells).toEqual(['1,1=2', '2,1']);
  });
});

describe('a paste', () => {
  it.each([
    ['or', ['0,0', '1,0', '2,0', '3,0', '4,0']],
    ['xor', ['1,0', '2,0', '3,0', '4,0']],
    ['copy', ['0,0', '2,0', '3,0', '4,0']],
    ['and', ['0,0', '4,0']],
  ])('lands by %s', async (mode, cells) => {
    const journey = await drawn(['0,0', '1,0', '4,0']).run(`pastemode ${mode}`, 'cursor 0 0');
    expect((await journey.press(pasted('x = 4, y = 1\nob2o!'), '\r')).cells).toEqual(cells);
    expect((await journey.press('u')).cells).toEqual(['0,0', '1,0', '4,0']);
  });

  it('shows its mode, which M changes', async () => {
    const journey = await plane().press(pasted(GLIDER), 'M');
    expect(await journey.screen()).toContain('3x3 paste, xor');
    expect(await journey.run('pastemode nand').screen()).toContain('not a paste mode');
  });

  it.each([1, 2, 3, 4, 7])(
    'advanced by %d is where the world would have taken it',
    async (steps) => {
      const stepped = await plane().press(pasted(GLIDER), '\r').run(`step ${steps}`);
      const advanced = await plane().press(pasted(GLIDER)).run(`advance ${steps}`).press('\r');
      expect([advanced.cells, advanced.generation]).toEqual([stepped.cells, 0n]);
    },
  );

  it('has its turns and phases undone before the world is', async () => {
    const journey = await plane()
      .run('bringtolife 9 9')
      .press(pasted(GLIDER), '.', '.', '>', 'u', 'u', 'u', KEY.redo);
    expect(await journey.screen()).toContain('paste +1');
    expect((await journey.press('u', '\r')).cells).toEqual([
      '1,0',
      '2,1',
      '0,2',
      '1,2',
      '2,2',
      '9,9',
    ]);
  });

  it('is kept in view as a whole', async () => {
    const { viewport } = (await plane().press(pasted(GLIDER)).run('cursor 100 100')).controller;
    expect([viewport.shows({ x: 100n, y: 100n }), viewport.shows({ x: 102n, y: 102n })]).toEqual([
      true,
      true,
    ]);
  });

  it('may be an apgcode', async () => {
    expect((await plane().press(pasted(' xs4_33\n'), '\r')).cells).toEqual([
      '0,0',
      '1,0',
      '0,1',
      '1,1',
    ]);
    expect((await plane().run('loadpattern xs4_33 5 5')).cells).toEqual([
      '5,5',
      '6,5',
      '5,6',
      '6,6',
    ]);
    expect((await plane().run('loadscreen xp2_7')).cells).toHaveLength(3);
  });

  describe('under another rule', () => {
    const SNIPPET = pasted('#N Replicator\nx = 5, y = 5, rule = B36/S23\n2b3o$bo2bo$o3bo$o2bo$3o!');

    it('is offered a world of its own, which undo takes back', async () => {
      const journey = await drawn(L).press(SNIPPET);
      expect(await journey.screen()).toContain(
        'This pattern is for B36/S23. Open it as a new world?',
      );
      const { world, notes, population, isPasting } = (await journey.press('y').settle()).controller
        .frame;
      expect([world.rule.name, notes.name, population, isPasting]).toEqual([
        'B36/S23',
        'Replicator',
        12n,
        false,
      ]);
      expect((await journey.press('u')).cells).toEqual(L);
    });

    it('can be landed here all the same', async () => {
      const { world, cells } = (await plane().press(SNIPPET, 'n', '\r')).state;
      expect([world.rule.name, cells.length]).toEqual(['B3/S23', 12]);
    });

    it('is offered even if its states have no place here', async () => {
      const journey = await plane().press(pasted('x = 2, y = 1, rule = /2/3\nAB!'), 'y').settle();
      expect(journey.cells).toEqual(['0,0', '1,0=2']);
    });

    it('is not asked about where the world only adds marks, which are not counted', async () => {
      const journey = await Journey.start({
        source: Buffer.from('x = 5, y = 1, rule = LifeHistory\nA2BCA!'),
      });
      expect(await journey.press('Vh').screen()).toContain('4x1, 2 cells');
      const snippet = pasted(`x = 3, y = 3, rule = B3/S23\n${GLIDER}`);
      expect(await journey.press(snippet).screen()).not.toContain('This pattern is for');
    });

    it('is not asked about where only the spelling differs', async () => {
      const journey = await plane().press(pasted(`x = 3, y = 3, rule = 23/3\n${GLIDER}`));
      expect(await journey.screen()).not.toContain('This pattern is for');
      expect((await journey.press('\x0f').settle()).controller.frame.population).toBe(5n);
    });
  });
});

describe('what if', () => {
  const answer = async (journey: Journey) => {
    while (journey.controller.pastePreview.lines?.[0].startsWith('Working')) await journey.wait(10);
    return panelText(journey, 'If it lands here');
  };
  const aiming = () => plane().run('loadpattern xs4_33 10 10').press(pasted(GLIDER));

  it('tells what landing does, keeps up with the paste, and changes nothing', async () => {
    const journey = await aiming().run('cursor 30 0');
    const before = journey.state;
    expect(await answer(await journey.press('i'))).toMatch(
      /The paste survives, and a block remains Nothing collides/,
    );
    expect(await answer(await journey.run('whatif places'))).toMatch(
      /glider at 30,0, going south-east in lane/,
    );
    await journey.press('i', 'i');
    const [, when] = /Dies at generation (\d+)/.exec(
      await answer(await journey.run('cursor 0 0')),
    )!;
    expect(await answer(await journey.press('.'))).toContain(
      `Dies at generation ${Number(when) - 1}`,
    );
    expect(await answer(journey)).toContain('The paste is lost, and nothing is left');
    expect(journey.state).toEqual(before);

    await journey.press('u', '\r').run(`goto ${Number(when) - 1}`);
    expect(journey.cells).not.toEqual([]);
    expect((await journey.press('s')).cells).toEqual([]);
    expect(await journey.screen()).not.toContain('If it lands here');
  });

  it.each(['infinite', 'wrap'])('says that an eater survives, with %s edges', async (edges) => {
    const journey = await Journey.empty({ edges }).run('glider 0 0', 'cursor 6 6');
    await journey.press(pasted('x = 4, y = 4\n2o$obo$2bo$2b2o!'), 'i');
    expect(await answer(journey)).toContain('The paste survives, and nothing else is left');
  });

  it('goes by the paste mode', async () => {
    const journey = await plane().run('glider 0 0', 'pastemode xor').press(pasted(GLIDER), 'I');
    expect(await answer(journey)).toContain('nothing is alive');
  });

  it('says why a paste cannot land', async () => {
    const journey = await Journey.empty({ edges: 'dead' })
      .run('cursor 19 19')
      .press(pasted(GLIDER), 'i');
    expect(await answer(journey)).toContain('would cross a dead edge');
  });
});

describe('a stride', () => {
  it('is what Step and Back take, unless they are told', async () => {
    const journey = await Journey.start().press('*', '30\r', 's', 's', 's', 'S');
    expect((await journey.settle()).generation).toBe(60n);
    expect((await journey.run('step 5')).generation).toBe(65n);
  });

  it('is what each step of Go takes', async () => {
    const journey = await Journey.start().run('stride 7').press('g').wait(1005);
    expect(journey.generation).toBe(70n);
    expect(await journey.screen()).toContain('10 x 7 gen/s');
  });

  it('holds flat out, and gives way to a stop', async () => {
    const journey = await Journey.start().run('stride 7', 'speed max', 'pause 100000').press('g');
    while (journey.generation < 500n) expect((await journey.wait(1)).generation % 7n).toBe(0n);
    await journey.run('speed 1000', 'stride 99999').wait(200).settle();
    expect(journey.generation).toBe(100_000n);
  });

  it('is at least 1', async () => {
    expect(await Journey.start().run('stride 0').screen()).toContain('at least 1');
  });
});

describe('the grid', () => {
  it('has a line for each square, and a heavier tenth', async () => {
    const journey = await plane().press(']', '#').run('cursor 5 3');
    const screen = await journey.screen();
    expect(screen).toContain(`╋━${'┿━'.repeat(9)}╋━`);
    expect(screen).toContain(`╂─${'┼─'.repeat(9)}╂─`);
    expect(await journey.press('#').screen()).not.toContain('┼');
  });

  it('has a line for every tenth cell further out', async () => {
    const journey = await plane().run('grid on', 'cursor 5 5');
    expect(await journey.screen()).toContain(`┿${'━'.repeat(9)}╋${'━'.repeat(9)}┿`);
  });
});

it("a selection's envelope does not kill the cells that it is moved onto", async () => {
  const source = Buffer.from('x = 3, y = 1, rule = LifeHistory\nABA!');
  const journey = await Journey.start({ source }).run('cursor 0 0').press('vl').run('nudge 1 0');
  expect(journey.cells).toEqual(['1,0', '2,0']);
});

it.each(['glider', 'lightweight-spaceship', 'copperhead'])(
  'keeps all of a selected %s in view as it advances',
  async (source) => {
    const { viewport, cursor } = (await Journey.start({ source }).run('selectall', 'advance 400'))
      .controller;
    expect(containsRect(viewport.area, cursor.selection!.rect)).toBe(true);
  },
);
