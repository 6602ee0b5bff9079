import { mkdirSync, type Stats, writeFileSync } from 'node:fs';
import { Terminal } from '../../src/dashboard/ui/terminal/terminal';
import { systemFor } from '../../src/platform/system';
import { Journey, KEY } from '../support/journey';

describe('on Windows', () => {
  const start = { platform: 'win32', env: { TERM: '', LANG: '' } } as const;

  it('draws in Unicode and 24-bit colour, with no LANG or TERM', async () => {
    expect((await Journey.start(start)).sent).toMatch(/38;2;[^]*╭/);
    expect((await Journey.start({ ...start, platform: 'linux' })).sent).not.toMatch(/38;2;|╭/);
  });

  it('says that Ctrl-Z cannot suspend', async () => {
    const journey = await Journey.start(start).press('\x1a');
    expect(await journey.screen()).toContain('cannot suspend');
    expect(journey.host.suspend).not.toHaveBeenCalled();
  });

  it('knows a pipe, though Node says that nothing there is one', () => {
    const stats = (isCharacterDevice: boolean) =>
      ({
        isFIFO: () => false,
        isFile: () => false,
        isCharacterDevice: () => isCharacterDevice,
      }) as Stats;
    expect([stats(false), stats(true)].map(systemFor('win32').isPipe)).toEqual([true, false]);
  });

  it("opens the console's own keyboard when a pattern is piped in", () => {
    const streams = [process.stdin, process.stdout];
    const were = streams.map(({ isTTY }) => isTTY);
    const open = jest.spyOn(jest.requireActual('node:fs'), 'openSync').mockImplementation(() => {
      throw new Error('no console');
    });
    try {
      [process.stdin.isTTY, process.stdout.isTTY] = [false, true];
      expect(() => new Terminal(systemFor('win32')).input).toThrow('needs a terminal');
      expect(open).toHaveBeenCalledWith('\\\\.\\CONIN$', 'r+');
    } finally {
      open.mockRestore();
      streams.forEach((stream, n) => (stream.isTTY = were[n]));
    }
  });
});

it('lets --theme and :theme win over NO_COLOR', async () => {
  const env = { NO_COLOR: '1' };
  expect((await Journey.start({ env })).sent).not.toContain('38;5;');
  expect((await Journey.start({ env, theme: 'ember' })).sent).toContain('38;5;');
  expect((await Journey.start({ env }).run('theme ember').wait(50)).sent).toContain('38;5;');
});

describe('Alt with a key', () => {
  it('moves and deletes by words in a prompt', async () => {
    const journey = await Journey.start().press(
      ':',
      'one two three',
      '\x1bb',
      '\x1bb',
      '\x1b\x7f',
      '\x1bf',
      '!',
    );
    expect((await journey.rows())[23].trim()).toBe(':two! three');
  });

  it('neither cancels a prompt nor fires a hotkey', async () => {
    const journey = await Journey.start();
    const before = journey.state;
    await journey.press('\x1bs', 'W', '\x1bX', '\x1bq');
    expect((await journey.rows())[23]).toContain('SaveScreen FILE: screen.txt');
    expect([journey.state, journey.host.quit.mock.calls]).toEqual([before, []]);
  });
});

it("takes rxvt's Shift-arrows, and loses no key after its Shift-Delete", async () => {
  const { controller } = await Journey.start().press('\x1b[c', '\x1b[a', '\x1b[3$l');
  expect(controller.cursor.at).toEqual({ x: 39n, y: 3n });
});

describe('wide characters', () => {
  const NAMES = [
    'グライダー.rle',
    `${'生命游戏'.repeat(9)}.rle`,
    `a${'생명'.repeat(20)}.rle`,
    'cafe\u0301.rle',
  ];

  async function columnsOf(journey: Journey, row: number, sign: string) {
    const columns = [];
    for (let x = 0; x < 80; x++)
      if ((await journey.character(x, row)).text === sign) columns.push(x);
    return columns;
  }

  it('show in the browser, the title and a prompt, and push no border about', async () => {
    const journey = await Journey.start();
    mkdirSync(journey.path('in'));
    for (const name of NAMES) writeFileSync(journey.path(`in/${name}`), 'x = 3, y = 1\n3o!');
    const rows = await journey.press('O', `${journey.path('in')}\r`).rows();
    expect(rows.join('\n')).toMatch(/a생명생명[^]*café\.rle[^]*グライダー\.rle[^]*生命游戏/);
    for (let row = 3; row < 7; row++)
      expect(await columnsOf(journey, row, '│')).toEqual([0, 33, 79]);

    expect((await journey.press('グ\r').settle().rows())[0]).toContain('グライダー.rle · Life');
    expect(await columnsOf(journey, 0, '╮')).toEqual([57, 79]);
    expect((await journey.press(':', '生'.repeat(60), '命').rows())[23]).toMatch(/^ : ?生+命 *$/);
  });

  it('leave nothing behind when they are covered or moved', async () => {
    const typed = await Journey.start().press(':', '生命游戏');
    for (const key of ['\x01', 'a', 'b', KEY.right, KEY.delete, KEY.backspace])
      await typed.press(key).rows();
    expect((await typed.rows())[23].trim()).toBe(':ab游戏');
    expect(await typed.press(KEY.escape).screen()).toBe(await Journey.start().screen());
  });
});
