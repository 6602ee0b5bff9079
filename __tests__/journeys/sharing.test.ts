import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Journey, KEY, pasted, scratchFolder } from '../support/journey';

const GLIDER = 'x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!';
const POST = `#N Glider\n#O Richard Guy\n#C The first ship\n${GLIDER}\n[[ ZOOM 8 ]]\n`;
const opened = () => Journey.start({ source: Buffer.from(POST) });
const notesOf = ({ controller }: Journey) => controller.frame.notes;
const clipboard = ({ sent }: Journey) =>
  Buffer.from(sent.split('\x1b]52;c;').at(-1)!.split('\x07')[0], 'base64').toString();

describe('notes', () => {
  it('are all shown', async () => {
    expect(await opened().press('N').screen()).toMatch(
      /Name +Glider[^]*Author +Richard Guy[^]*Comments +The first ship[^]*After ! +\[\[ ZOOM 8 \]\]/,
    );
  });

  it('are edited, added to and deleted, and saved so', async () => {
    const journey = await opened().press(
      'N',
      '\r',
      ' two\r',
      'j',
      'd',
      'a',
      'Found in 1969\r',
      KEY.escape,
    );
    await journey.run(`savescreen ${journey.path('g.rle')}`);
    expect(readFileSync(journey.path('g.rle'), 'utf8')).toContain(
      `#N Glider two\n#C The first ship\n#C Found in 1969\n${GLIDER}\n[[ ZOOM 8 ]]\n`,
    );
  });

  it('take pasted lines, and undo takes them back', async () => {
    const journey = await opened().press('N', pasted('one\r\ntwo\x07\n'), '\r', KEY.escape);
    expect(notesOf(journey).comments).toEqual(['The first ship', 'one', 'two']);
    expect(notesOf(await journey.press('u'))).toEqual(notesOf(await opened()));
  });

  it('stay open when Esc gives up a line', async () => {
    const journey = await opened().press('N', '\r', 'xyz', KEY.escape);
    expect(await journey.screen()).toMatch(/Name +Glider /);
    expect(notesOf(journey).name).toBe('Glider');
  });

  it('scroll', async () => {
    const comments = Array.from(
      { length: 60 },
      (_, n) => `#C Line ${n} ${'and on '.repeat(n % 20)}\n`,
    );
    const journey = await Journey.start({ source: Buffer.from(comments.join('') + GLIDER) });
    expect(await journey.press('N', 'j'.repeat(61)).screen()).toContain('Line 59');
  });

  it('come back whole with --resume', async () => {
    const first = await opened().press('N', '\r', '!\r', KEY.escape);
    await first.close();
    const expected = { ...notesOf(await opened()), name: 'Glider!' };
    expect(notesOf(await Journey.start({ home: first.home, resume: true }))).toEqual(expected);
  });
});

describe('a copy for a forum', () => {
  it('is the RLE with its rule and notes in a code box, and is shown too', async () => {
    const journey = await opened().run('step 4').press('Y');
    expect(clipboard(journey)).toBe(`[code]\n${POST}[/code]\n`);
    expect(await journey.screen()).toContain('\nbo$2bo$3o!');
  });

  it('of a part leaves out the notes and the margin', async () => {
    const journey = await opened()
      .run('blinker 9 9', 'cursor -2 -2')
      .press('v')
      .run('cursor 5 5', 'share');
    expect(clipboard(journey)).toBe(`[code]\n${GLIDER}\n[/code]\n`);
  });

  it('of a board opens as that board', async () => {
    const journey = await Journey.empty().run('glider 19 19').press('Y');
    expect(
      (
        await Journey.start()
          .press(pasted(clipboard(journey)), 'y')
          .settle()
      ).state,
    ).toEqual(journey.state);
  });
});

it('warns of an RLE that Golly would misread, and of no other file', async () => {
  const journey = await opened().run('goto 2^34');
  expect(await journey.run(`savescreen ${journey.path('far.rle')}`).screen()).toContain('2^31');
  expect(await journey.run(`savescreen ${journey.path('far.mc')}`).screen()).not.toContain('2^31');
  expect(await journey.run('glider 0 0').press('Vy').screen()).toContain('2^31');
});

describe('bookmarks', () => {
  const outlook = ({ controller }: Journey) => controller.viewTracker.viewpoint;

  it('bring back a place and its zoom, by name or from the list', async () => {
    const journey = await opened().run('cursor 1e6 -40').press('[[', 'm', 'Far side\r');
    const there = outlook(journey);
    expect(outlook(await journey.press('f').run('visit far SIDE'))).toEqual(there);
    expect(outlook(await journey.press('f', "'", '\r'))).toEqual(there);
  });

  it('are suggested, and can be removed', async () => {
    const journey = await opened().run('bookmark eater');
    expect(await journey.run('visit eatre').screen()).toContain('did you mean eater?');
    expect(await journey.press("'", KEY.tab, "'").screen()).toContain('there are no bookmarks');
  });

  it('are kept by --resume, even where nothing else has changed', async () => {
    const first = await opened().run('cursor 2^70 3', 'bookmark far');
    const there = outlook(first);
    await (await first.press('f')).close();
    const second = await Journey.start({ home: first.home, resume: true }).run('bookmark near');
    await second.close();
    const third = await Journey.start({ home: first.home, resume: true });
    expect(third.controller.bookmarks.names).toEqual(['far', 'near']);
    expect(outlook(await third.run('visit far'))).toEqual(there);
  });

  it('open from the stored format', async () => {
    const home = scratchFolder();
    const fixture = join(__dirname, '../fixtures/state/resume-v1-bookmarks.txt');
    cpSync(fixture, join(home, '.local/state/lifeboard/resume-1-a.txt'));
    const journey = await Journey.start({ home, resume: true }).run('visit far side');
    expect(outlook(journey)).toMatchObject({
      cursor: { x: 2n ** 70n, y: -40n },
      view: { zoom: 3 },
    });
    expect([journey.cells.length, notesOf(journey).afterword]).toEqual([5, ['[[ ZOOM 8 ]]']]);
  });
});

describe('under a table that came with its pattern', () => {
  const CELLS = 'x = 2, y = 1, rule = Mine\nAB!\n';
  const TABLE =
    '@RULE Mine\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n100002\n';
  const underMine = () => Journey.start({ source: Buffer.from(CELLS + TABLE) });

  it('a post has the rule file after the cells, and opens again', async () => {
    const journey = await underMine().press('Y');
    expect(clipboard(journey)).toBe(`[code]\n${CELLS}\n${TABLE}[/code]\n`);
    const reader = await Journey.start()
      .press(pasted(clipboard(journey)), 'y')
      .settle();
    expect([reader.simulation.world.rule.text, reader.cells]).toEqual([TABLE, ['0,0', '1,0=2']]);
  });

  it('a snippet need only name the rule', async () => {
    const journey = await underMine().run('cursor 0 5').press(pasted(CELLS), KEY.enter).settle();
    expect(journey.cells).toEqual(['0,0', '1,0=2', '0,5', '1,5=2']);
  });
});
