// The frame that answers a key may leave out the board. The screen must still end up whole.
import { Terminal } from '@xterm/headless';
import { seededRandom } from '../../src/core/random';
import { Journey, KEY } from '../support/journey';

const [COLUMNS, ROWS] = [80, 24];
const { up, down, left, right, tab, escape } = KEY;
const KEYS = [...'aaasgbxr12Zuvy P<e[]fF0#tA?:/T', up, down, left, right, tab, escape, escape];

/** The text, colours and attributes of every character, after the terminal has had the output. */
async function charactersAfter(terminal: Terminal, output: string) {
  await new Promise<void>((done) => terminal.write(output, done));
  return Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: COLUMNS }, (_, column) => {
      const cell = terminal.buffer.active.getLine(row)!.getCell(column)!;
      const looks = [cell.getFgColor(), cell.getBgColor(), cell.isBold(), cell.isInverse()];
      return (cell.getChars() || ' ') + looks.join();
    }).join(' '),
  );
}

const newTerminal = () => new Terminal({ cols: COLUMNS, rows: ROWS, allowProposedApi: true });

/** Records, for each frame from now on, whether it draws the board. */
function watchFrames(journey: Journey) {
  const { board, screen } = journey.dashboard['panes'];
  const drawBoard = jest.spyOn(board, 'draw');
  const frame = screen.frame.bind(screen);
  const hasBoard: boolean[] = [];
  jest.spyOn(screen, 'frame').mockImplementation(() => {
    drawBoard.mockClear();
    const output = frame();
    hasBoard.push(drawBoard.mock.calls.length > 0);
    return output;
  });
  return hasBoard;
}

test.each([1, 2, 3])(
  'after random keys the screen equals a full redraw (seed %i)',
  async (seed) => {
    const random = seededRandom(seed);
    const journey = await Journey.start({ size: '30x30' });
    const { controller, dashboard } = journey;
    const [incremental, redrawn] = [newTerminal(), newTerminal()];
    const hasBoard = watchFrames(journey);
    for (let round = 0; round < 25; round++) {
      for (let n = 0; n < 4; n++) await journey.press(KEYS[Math.floor(random() * KEYS.length)]);
      // The world must stand still for the comparison.
      if (controller.playback.isRunning) controller.attempt(() => controller.playback.pause());
      await journey.settle().wait(200);
      const seen = await charactersAfter(incremental, journey.sent);
      journey.sent = '';
      dashboard.refresh();
      dashboard.drawFrame();
      expect(seen).toEqual(await charactersAfter(redrawn, journey.sent));
      if (dashboard['panes'].popups.top && random() < 0.7) await journey.press(escape);
    }
    expect(hasBoard).toContain(false);
  },
);

test('a key that leaves the board alone is answered without it, and a whole frame follows', async () => {
  const journey = await Journey.empty().wait(100);
  const hasBoard = watchFrames(journey);
  journey.sent = '';
  await journey.press('a').wait(100);
  expect(hasBoard).toEqual([false, true]);
  expect(journey.sent.split('\x1b[?2026l')[0]).toContain('log scale');
});

test.each([right, 'b', 's', ']', '#', 't', 'v', tab])(
  'the first frame after %j has the board',
  async (key) => {
    const journey = await Journey.empty().wait(100);
    const hasBoard = watchFrames(journey);
    await journey.press(key).wait(100);
    expect(hasBoard[0]).toBe(true);
  },
);

test('a board that a pop-up covers is drawn for every key, since the pop-up may shrink', async () => {
  const journey = await Journey.empty().press('/').wait(100);
  const hasBoard = watchFrames(journey);
  await journey.press('z', 'o', 'o').wait(100);
  expect(new Set(hasBoard)).toEqual(new Set([true]));
});
