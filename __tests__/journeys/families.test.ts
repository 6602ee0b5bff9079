import { readFileSync, writeFileSync } from 'node:fs';
import { Journey } from '../support/journey';

const BLINKER = ['bringtolife 4 5', 'bringtolife 5 5', 'bringtolife 6 5'];

it.each([
  'R2,C3,S1-2,B2,NN',
  'B017/S1',
  'W110',
  'LifeHistory',
  'B3/S23:T0,12',
  'BoscoHistory:P20,0',
])('edits, steps, rewinds, undoes and saves under %s', async (rule) => {
  const journey = await Journey.empty()
    .run(`rule ${rule}`)
    .press('X')
    .run(...BLINKER);
  const start = journey.cells;
  const first = (await journey.run('step')).cells;
  expect(first).not.toEqual(start);
  const third = (await journey.run('step', 'step')).cells;
  expect((await journey.run('back', 'back')).cells).toEqual(first);
  expect((await journey.run('bringtolife 9 9').press('u')).cells).toEqual(first);
  await journey.run(`savescreen ${journey.path('world.rle')}`).press('X');
  await journey.run(`loadscreen ${journey.path('world.rle')}`, 'step', 'step');
  expect(journey.cells).toEqual(third);
  expect(await journey.screen()).not.toMatch(/error|NaN|Infinity/i);
});

describe('History', () => {
  it('takes over the cells of Life, and gives back the live ones', async () => {
    const journey = await Journey.empty().run(...BLINKER, 'rule LifeHistory', 'step');
    expect(journey.cells).toEqual(['5,4', '4,5=2', '5,5', '6,5=2', '5,6']);
    expect(await journey.screen()).toMatch(/Population +3 /);
    expect((await journey.run('rule HighLife')).cells).toEqual(['5,4', '5,5', '5,6']);
  });

  it('keeps its marks out of a world without them', async () => {
    const journey = await Journey.empty();
    writeFileSync(journey.path('marks.rle'), 'x = 4, y = 1, rule = LifeHistory\nABCD!');
    expect((await journey.run(`loadpattern ${journey.path('marks.rle')} 1 1`)).cells).toEqual([
      '1,1',
      '3,1',
    ]);
  });

  describe('select-all', () => {
    // The marks reach past the live cells on every side.
    const source = Buffer.from('x = 4, y = 3, rule = LifeHistory\nD$.AC$3.B!');
    const selected = () => Journey.start({ source }).press('V');

    it('turns and cuts the marks with the live cells', async () => {
      expect((await selected().press('|')).cells).toEqual(['3,0=4', '1,1=3', '2,1', '0,2=2']);
      expect((await selected().press('d')).cells).toEqual([]);
    });

    it('posts them', async () => {
      const journey = await selected().press('Y');
      const [, base64] = /\]52;\w*;([\w+/=]+)/.exec(journey.sent)!;
      expect(atob(base64)).toContain('D$.AC$3.B!');
    });

    it('takes a world that has only marks', async () => {
      const journey = await Journey.start({
        source: Buffer.from('x = 2, y = 1, rule = LifeHistory\nDB!'),
      });
      expect((await journey.press('V|')).cells).toEqual(['0,0=2', '1,0=4']);
    });

    it('takes the envelope that a run has left', async () => {
      const journey = await Journey.start({ source: 'glider', rule: 'LifeHistory' }).run(
        'goto 100',
      );
      expect((await journey.press('Vd')).cells).toEqual([]);
    });
  });

  it('says during a long jump that the plain rule is quicker', async () => {
    const journey = await Journey.start({ source: 'glider', rule: 'LifeHistory', size: '500x500' });
    // Each reading of the clock takes a millisecond, so that the jump is done in slices.
    const { clock, controller } = journey;
    const now = clock.now.bind(clock);
    let readings = 0;
    jest.spyOn(clock, 'now').mockImplementation(() => now() + readings++);
    await journey.press(':goto 1e9\r');
    expect(await journey.screen()).toMatch(/the plain rule \S+ is quicker/);
    controller.cancel();
  });

  it('paints marks and walls, which act and are saved', async () => {
    const journey = await Journey.empty({ rule: 'LifeHistory' }).run(...BLINKER);
    await journey.run('brush marked', 'bringtolife 5 4', 'brush wall', 'bringtolife 4 6', 'step');
    expect(journey.cells).toEqual(['5,4=3', '4,5=2', '5,5=2', '6,5=2', '4,6=6', '5,6']);
    await journey.run(`savescreen ${journey.path('marks.rle')}`);
    expect(readFileSync(journey.path('marks.rle'), 'utf8')).toContain('5.C$4.3B$4.FA!');
  });
});

it('lets the cursor go along a tube, and round it', async () => {
  const journey = await Journey.empty().run('rule B3/S23:T0,4', 'cursor 0 0').press('hhkb');
  expect(journey.cells).toEqual(['-2,3']);
});

it.each([
  ['rule Life', 'dropped 2 marks;'],
  ['rule HighLifeHistory', 'nothing dropped'],
  ['rule WireWorld', 'dropped 3 cells and 2 marks;'],
])('on a History world, :%s counts marks apart from cells', async (line, cost) => {
  // A blinker that has turned once leaves an envelope of two cells.
  const journey = await Journey.empty({ rule: 'LifeHistory' }).run(...BLINKER, 'step', line);
  expect((await journey.screen()).replace(/\s+/g, ' ')).toContain(cost);
});

it.each([
  ['LifeHistory', ['soup'], ['1']],
  ['LifeHistory', ['brush marked', 'soup'], ['4']],
  ['WireWorld', ['brush 3', 'soup 50%'], ['3']],
  ['Livestock', ['soup 1'], ['1', '2', '3']],
  ['Livestock', ['brush wolf', 'soup'], ['2']],
  ['Livestock', ['brush sheep', 'soup 1'], ['1']],
  ['Livestock', ['brush wolf', 'soup 1 mix'], ['1', '2', '3']],
])('a soup under %s after %j has the states %j', async (rule, lines, states) => {
  const { cells } = await Journey.empty({ rule }).run(...lines);
  expect([...new Set(cells.map((cell) => cell.split('=')[1] ?? '1'))].sort()).toEqual(states);
});
