import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtInPuzzles, loadPuzzle } from '../../src/operations/puzzles';
import { Journey, KEY, mouse, pasted, scratchFolder } from '../support/journey';

const open = (puzzle: string, home?: string) => Journey.start({ puzzle, home }).wait(50);
const verdictOf = (journey: Journey) => journey.controller.frame.attempt?.verdict;

async function runAttempt(journey: Journey) {
  await journey.run('speed max').press('g');
  while (journey.controller.playback.isRunning) await journey.wait(50);
  return journey.screen();
}

test('there are twenty built-in puzzles', () => expect(builtInPuzzles()).toHaveLength(20));

test.each(builtInPuzzles().map(({ name }) => name))(
  '%s fails when empty, and is solved by its solution',
  async (name) => {
    const { solution = [], hint } = loadPuzzle(name);
    const journey = await open(name);
    expect(hint).toBeDefined();
    expect(journey.controller.viewport.sampleGrid.scale).toBe(0);
    // A card with too much text grows, and takes its room from the board.
    const cardRow = async () => (await journey.rows()).findIndex((row) => /Puzzle \d+\//.test(row));
    expect(await cardRow()).toBe(15);
    await journey.press('n');
    expect(await cardRow()).toBe(15);
    await journey.press('n');
    expect(await runAttempt(journey)).toContain('Not yet. At generation');
    expect(await cardRow()).toBe(15);
    await journey.press(KEY.enter);
    for (const { at, state } of solution)
      await journey.run(`${state ? 'bringtolife' : 'kill'} ${at.x} ${at.y}`);
    const { changesLeft, puzzle } = journey.controller.frame.attempt!;
    expect(changesLeft).toBe(puzzle.maxChanges - solution.length);
    expect(await runAttempt(journey)).toContain('Solved!');
  },
);

test('a failed attempt says why, and one key returns to the drawing', async () => {
  const journey = await open('make-an-oscillator').run('bringtolife 1 1', 'bringtolife 2 1');
  await journey.run('bringtolife 1 2');
  // Three cells of a square become a block.
  expect(await runAttempt(journey)).toMatch(
    /At generation 2, the board has an[^]*unchanging shape, but needs/,
  );
  expect(await journey.press(' ').screen()).toContain('R returns to the drawing');
  await journey.press(KEY.enter);
  expect([journey.generation, journey.cells]).toEqual([0n, ['1,1', '2,1', '1,2']]);
});

test('stepping reaches a verdict too, and a change withdraws it', async () => {
  const journey = await open('make-an-oscillator').run('blinker 3 2').press('s');
  expect(verdictOf(journey)).toBeNull();
  expect(await journey.press('s').screen()).toContain('Solved!');
  await journey.press('R', 'X', 's', 's');
  expect(verdictOf(journey)?.isSolved).toBe(false);
});

test('steps taken while the attempt is being judged all count', async () => {
  const journey = await open('five-cells-that-last').run('glider 0 0');
  // A slow machine takes long enough over the 500 generations for later requests to overtake.
  journey.clock.msPerReading = 1;
  for (let step = 0; step < 5; step++) journey.dashboard.receive('s');
  await journey.wait(10);
  expect(journey.generation).toBe(0n);
  await journey.press('s', 's').settle();
  expect(journey.generation).toBe(7n);
});

test('a hint comes only on request', async () => {
  const journey = await open('2');
  expect(await journey.screen()).not.toContain('straight line');
  expect(await journey.press('n').screen()).toContain('Hint: Try a straight line');
});

describe('the limits', () => {
  it.each([
    ['bringtolife 0 11', /shaded area, 8,5 to 14,10/],
    ['kill 4 0', /shaded area/],
    ['glider 9 6', /only 4 changes/],
    ['random', /only 4 changes/],
    ['soup', /only 4 changes/],
    ['rule B3/S', /cannot be changed/],
    ['rule Livestock', /cannot be changed/],
    ['size 10x10', /cannot be changed/],
    ['edges wrap', /cannot be changed/],
  ])('refuse :%s', async (line, message) => {
    const journey = await open('stop-the-glider');
    const before = journey.state;
    expect(await journey.run(line).screen()).toMatch(message);
    expect(journey.state).toEqual(before);
  });

  it('hold for the mouse, a paste and a moved selection', async () => {
    const journey = await open('stop-the-glider');
    const glider = journey.cells;
    await journey.press(mouse('press', 10, 11), mouse('release', 10, 11));
    await journey.press(pasted('x = 5, y = 1\n5o!'), KEY.enter, KEY.escape);
    expect(await journey.press('\x01', '>').screen()).toMatch(/shaded area|only 4/);
    expect(journey.cells).toEqual(glider);
    await journey.press(KEY.escape, mouse('press', 25, 7));
    for (let column = 27; column < 40; column += 2) await journey.press(mouse('drag', column, 7));
    expect(journey.cells).toHaveLength(glider.length + 4);
  });

  it("hold for a model's parameters, and a new start is the puzzle's own", async () => {
    const journey = await open('cut-a-firebreak');
    const before = journey.state;
    expect(await journey.run('set spread 0').screen()).toContain('cannot be changed');
    await journey.press('C', KEY.left, KEY.escape, '\x0e');
    expect(journey.state).toEqual(before);
  });

  it.each(['stop-the-glider', 'against-the-wind'])('give back a change in %s', async (name) => {
    const journey = await open(name);
    const { maxChanges } = loadPuzzle(name);
    expect(await journey.press(' ').screen()).toContain(`${maxChanges - 1} of ${maxChanges} `);
    expect(await journey.press(' ').screen()).toContain(`${maxChanges} of ${maxChanges} `);
  });
});

describe("the user's own world", () => {
  it('comes back after puzzles and the tour, with its speed', async () => {
    const journey = await Journey.empty().run('glider 3 3', 'step 2', 'speed 2');
    const own = journey.state;
    await journey.run('puzzle 1', 'puzzle 14').press('T');
    expect(await journey.screen()).toContain('Tour 1/');
    expect(await journey.run('puzzle 9').screen()).not.toContain('Tour 1/');
    expect(await journey.press('Q', KEY.left).screen()).toContain(' 2 gen/s');
    expect(journey.state).toEqual(own);
  });

  it('is the later one, if undo has left the puzzle and the user has drawn on', async () => {
    const journey = await Journey.empty().run('puzzle 1').press('u').run('blinker 3 3');
    const own = journey.state;
    await journey.run('puzzle 2').press('Q');
    expect(journey.state).toEqual(own);
  });

  it('is untouched by a file with a mistake', async () => {
    const journey = await Journey.empty({ screen: '160x48' });
    writeFileSync(journey.path('p.yaml'), 'name: A\nworld: Life\ndraw: { cells: many }\ngoal: x');
    expect(await journey.run(`puzzle ${journey.path('p.yaml')}`).screen()).toContain('line 3');
    expect(journey.controller.keptWorlds.isOwnWorldSetAside).toBe(false);
  });
});

test('the first screen and the gallery lead to the puzzles', async () => {
  const journey = await Journey.start({ options: {} });
  expect(await journey.screen()).toContain('! puzzles');
  expect(await journey.press('!', KEY.enter).screen()).toContain('Puzzle 1/20');
  expect(await journey.press('/', 'firebreak', KEY.enter).screen()).toContain('Puzzle 9/20');
});

describe('solved puzzles', () => {
  const homeWith = (fixture: string) => {
    const home = scratchFolder();
    const settings = join(home, '.config/lifeboard/settings.json');
    cpSync(join(__dirname, '../fixtures/state', fixture), settings);
    return { home, settings };
  };

  it('are added to older settings', async () => {
    const { home, settings } = homeWith('settings-v1.json');
    const old = JSON.parse(readFileSync(settings, 'utf8'));
    await runAttempt(await open('2', home).run('blinker 3 2'));
    const solved = ['make-an-oscillator'];
    expect(JSON.parse(readFileSync(settings, 'utf8'))).toEqual({ ...old, solved });
  });

  it('are marked in the list, and skipped on the way to the next', async () => {
    const journey = await open('2', homeWith('settings-v1-solved.json').home).run('blinker 3 2');
    await runAttempt(journey);
    expect(await journey.press(KEY.enter).screen()).toContain('Puzzle 4/20');
    expect(await journey.press('!').screen()).toMatch(/3 of 20 solved[^]*beehive +solved/);
  });
});

test("the manual's example is solved by its solution", async () => {
  const manual = readFileSync(join(__dirname, '../../docs/learning.md'), 'utf8');
  const path = join(scratchFolder(), 'mine.yaml');
  writeFileSync(path, /```yaml\n(name:[^`]*)/.exec(manual)![1]);
  const journey = await open(path);
  for (const { at } of loadPuzzle(path).solution!) await journey.run(`bringtolife ${at.x} ${at.y}`);
  expect(await runAttempt(journey)).toContain('Solved!');
});
