import { PassThrough } from 'node:stream';
import { DEAD, WRAP } from '../../src/core/board';
import { seededRandom } from '../../src/core/random';
import { checkTranscript } from '../../src/grading/check';
import type { CheckOptions } from '../../src/grading/options';
import { describeVerdict, verdictToJson } from '../../src/grading/reports/report';
import { readUntilEnough } from '../../src/operations/check/endless';
import { parseRule } from '../../src/rules/registry';
import { drawn, randomField } from '../support/fields';
import { beginnersRun, type Flaws, printed, type Rows } from './programs';

const verdict = (text: string, options: CheckOptions = {}) =>
  checkTranscript(Buffer.from(text), options);
const facts = (text: string, options: CheckOptions = {}) => verdictToJson(verdict(text, options));
const soup = (seed: number, width = 10) => randomField(width, 8, 2, seed).rows;
const gridOf = (rows: Rows) => ({
  width: rows[0].length,
  height: rows.length,
  states: Uint8Array.from(rows.flat()),
});
const under = (heading: string, grids: Rows[], from = 0) =>
  grids.map((rows, n) => `${heading.replace('#', `${n + from}`)}\n${printed([rows])}`).join('');
const toggled = (rows: Rows, x: number, y: number) => rows.with(y, rows[y].with(x, 1 - rows[y][x]));
const run = beginnersRun(soup(1), 4);
const asked = { start: gridOf(run[0]), steps: 4 };

test('a line of dots between grids of a known height is not a row', () => {
  const text = run.slice(1).map((rows) => `${printed([rows], '.O').trim()}\n..........\n`);
  expect(verdict(text.join(''), asked).fault).toBeNull();
});

test('grids that stand side by side get no verdict', () => {
  const pairs = run.slice(1).map((rows, n) => rows.map((row, y) => [...run[n][y], ...row]));
  expect(() => verdict(printed(pairs), asked)).toThrow(/20x8, where 10x8 was expected/);
});

const MENU = '1) Next 2) Add a cell 3) Show 4) Quit\nChoice:';

/** Each session has four steps, and the given number of grids that are not steps. */
const SESSIONS: [string, number, (steps: (start: Rows, count: number) => Rows[]) => string][] = [
  [
    'a board that is filled in from a menu',
    5,
    (steps) => {
      const boards = [soup(1).map((row) => row.map(() => 0))];
      for (const [x, y] of ['43', '53', '34', '44', '45'].map((place) => [...place].map(Number)))
        boards.push(toggled(boards.at(-1)!, x, y));
      return under(MENU, [...boards, ...steps(boards[5], 4).slice(1)]);
    },
  ],
  [
    'an edit between steps',
    1,
    (steps) => {
      const first = steps(soup(1), 2);
      const [edited, ...later] = steps(toggled(first[2], 3, 3), 2);
      return under(MENU, first) + under(`${MENU} Row? Column?`, [edited]) + under(MENU, later);
    },
  ],
  [
    'boards that are shown again',
    3,
    (steps) =>
      under(
        MENU,
        [0, 1, 1, 1, 2, 3, 4, 4].map((n) => steps(soup(1), 4)[n]),
      ),
  ],
  [
    'a second run that counts from the beginning',
    1,
    (steps) => under('Day #', steps(soup(1), 2), 1) + under('Day #', steps(soup(2), 2), 1),
  ],
  [
    'a second run under the first heading',
    1,
    (steps) =>
      [1, 2]
        .map((seed) => steps(soup(seed), 2))
        .map(([first, ...rest]) => under('Before', [first]) + under('After', rest))
        .join(''),
  ],
];

describe.each(SESSIONS)('%s', (_, setAside, session) => {
  const textOf = (flaws: Flaws) => session((start, count) => beginnersRun(start, count, flaws));

  test('is right, and says what was set aside', () => {
    const result = facts(textOf({}));
    expect(result).toMatchObject({ ok: true, steps: 4, warnings: [] });
    expect(result.setAside).toHaveLength(setAside);
    expect(result.readAs).toMatch(/set aside as .* at lines? \d/);
  });

  test.each([{ inPlace: true }, { countsSelf: true }])('does not hide %j', (flaws) => {
    expect(facts(textOf(flaws)).ok).toBe(false);
  });
});

test('a second run may have another size, and is checked too', () => {
  const text = (flaws: Flaws) =>
    under('Day #', run) + under('Day #', beginnersRun(soup(2, 7), 2, flaws));
  expect(facts(text({}))).toMatchObject({ ok: true, steps: 6 });
  expect(facts(text({ countsSelf: true }))).toMatchObject({ ok: false, step: 5 });
});

test('an unrelated board is wrong if it is numbered as a step, and otherwise in doubt', () => {
  const grids = [...run, ...beginnersRun(soup(5), 3)];
  expect(facts(under('Step #', grids))).toMatchObject({ ok: false, step: 5 });
  expect(() => facts(printed(grids))).toThrow(/line 46: .* may not be meant as a step/);
});

test('a board that stands still under rising numbers is wrong', () => {
  const grids = [0, 1, 1, 2, 3].map((n) => run[n]);
  expect(facts(under('Step #', grids))).toMatchObject({ ok: false, step: 2 });
});

describe('only the last generation', () => {
  test('passes with a warning', () => {
    for (const grids of [[run[4]], [run[0], run[4]]])
      expect(facts(printed(grids), asked)).toMatchObject({
        ok: true,
        steps: 4,
        warnings: [expect.stringMatching(/Not every generation/)],
      });
  });

  test('is diagnosed', () => {
    const last = beginnersRun(soup(1), 4, { inPlace: true }).slice(4);
    expect(facts(printed(last), asked)).toMatchObject({ step: 4, mistakes: ['in-place'] });
  });

  test('cannot be told from a crash if the pattern repeats', () => {
    const blinker = drawn('...../...../.OOO./...../.....').rows;
    const options = { start: gridOf(blinker), steps: 4 };
    expect(() => facts(printed([blinker]), options)).toThrow(/print every generation/);
  });
});

describe('the size', () => {
  const widened = (rows: Rows) => rows.map((row) => [...row, 0]);

  test('must be that of the start, if the steps are given too', () => {
    const text = printed(beginnersRun(widened(soup(1)), 4));
    expect(facts(text, { start: asked.start }).ok).toBe(true);
    expect(describeVerdict(verdict(text, asked), 80).join('\n')).toMatch(/11x8.*should be 10x8/);
  });

  test('must be the one given, either way round', () => {
    expect(facts(printed(run), { size: { width: 9, height: 7 } }).ok).toBe(false);
    expect(() => facts(printed(run), { size: { width: 8, height: 10 } })).toThrow(/10x8/);
  });

  test('may not change at every step', () => {
    expect(facts(printed([soup(1, 6), soup(2, 7), soup(3, 8)]))).toMatchObject({ ok: false });
  });
});

test.each([
  ["life.c:4:9: error: expected ';' before 'int'\n    4 | int x\n      |     ^~~~", /compiler's/],
  ['  File "life.py", line 2\n    if x\n       ^\nSyntaxError: invalid syntax', /compiler's/],
  ['Traceback (most recent call last):\nIndexError: out of range', /traceback \(line 2: Index/],
  ['Round 0: (0, 0) (0, 4) (1, 0)\nRound 1: (0, 0) (0, 3) (1, 0)', /lists of coordinates/],
])('%j is called what it is', (text, name) => {
  expect(() => verdict(text, asked)).toThrow(name);
});

test.each(['.*', ' *'])('one sparse grid in "%s" is not cut into steps', (symbols) => {
  const empty = '............/';
  for (const pattern of ['.O........../'.repeat(3), '....OO....../'.repeat(2)]) {
    const { rows } = drawn(`${empty.repeat(2)}${pattern}${empty.repeat(9)}`.slice(0, -1));
    expect(() => facts(printed([rows], symbols))).toThrow(/only one grid/);
  }
});

test('spaces between cells are not shown as cells in a wrong step', () => {
  const text = printed([soup(1), soup(2), soup(3)], ' *', ' ').replaceAll(/(?<=.)\n/g, ' \n');
  expect(facts(text)).toMatchObject({ ok: false, readAs: expect.stringContaining('of 10x8') });
});

test('random boards behind the same prompt as right steps are not wrong steps', () => {
  const text = under('Your command?', [soup(2), soup(3), soup(4), ...run.slice(0, 3)]);
  expect(() => facts(text)).toThrow(/may not be meant as a step/);
});

test('grids with nothing between them may end in half a grid', () => {
  const joined = (grids: Rows[]) => printed([grids.flat().slice(0, -3)]);
  expect(facts(joined(beginnersRun(soup(1), 5)), asked)).toMatchObject({ ok: true, steps: 4 });
  const wide = joined(beginnersRun(soup(1, 60), 7));
  expect(() => facts(wide, { steps: 4 })).toThrow(/--size/);
});

test('a start that dies at once passes with a warning', () => {
  const lone = beginnersRun(drawn('...../..O../...../.....').rows, 3, { birth: [2, 3] });
  expect(facts(printed(lone))).toMatchObject({
    ok: true,
    warnings: [expect.stringMatching(/dies/)],
  });
});

test('a screen that is cleared inside a row does not break the grid', () => {
  const text = under('Round #', run);
  expect(facts(`${text.slice(0, 130)}\x1b[H\x1b[2J${text.slice(130)}`).steps).toBe(4);
});

test('output past the limit is judged only on steps that lie within it', () => {
  const blinker = printed(beginnersRun(drawn('...../...../.OOO./...../.....').rows, 1));
  const text = `${blinker}${'\n'.repeat(1000)}`.repeat(260);
  expect(() => facts(text)).toThrow(/longer than can be checked.*--steps/);
  expect(() => facts(text, { steps: 519 })).toThrow(/longer than can be checked/);
  expect(facts(text, { steps: 100 }).ok).toBe(true);
});

test.each([{}, { inPlace: true }])('a pipe is read until it has the steps: %j', async (flaws) => {
  const [pipe, text] = [new PassThrough(), printed(beginnersRun(soup(1), 4, flaws))];
  pipe.write(text.slice(0, 200));
  setTimeout(() => pipe.write(`${text.slice(200)}Again?`), 300);
  expect(`${await readUntilEnough(pipe, { ...asked, edges: WRAP })}`).toBe(text);
});

describe('Livestock', () => {
  /** One pass over the grid. In place, each farmer moves as soon as it is met. */
  function farmStep(grid: Rows, isHungry: boolean, random?: () => number): Rows {
    const next = grid.map((row) => [...row]);
    const source = random ? next : grid;
    for (let y = 0; y < grid.length; y++) {
      for (let x = 0; x < grid[0].length; x++) {
        const around = [y - 1, y, y + 1]
          .flatMap((j) => [x - 1, x, x + 1].map((i) => [j, i]))
          .filter(([j, i]) => j !== y || i !== x);
        const near = (state: number) => around.filter(([j, i]) => source[j]?.[i] === state);
        const [empty, sheep, wolves, farmers] = [0, 1, 2, 3].map((state) => near(state).length);
        const state = source[y][x];
        if (state === 0) next[y][x] = [sheep, wolves, farmers].indexOf(2) + 1;
        if (state === 1 && (wolves > 0 || sheep > 3)) next[y][x] = 0;
        if (state === 2 && (farmers > 0 || (isHungry && (wolves > 3 || !sheep)))) next[y][x] = 0;
        if (state === 3 && empty > 0 && random) {
          const [j, i] = near(0)[Math.floor(random() * empty)];
          [next[j][i], next[y][x]] = [3, 0];
        }
      }
    }
    return next;
  }

  function farmRun(start: Rows, isHungry: boolean, random?: () => number) {
    const grids = [start];
    while (grids.length < 5) grids.push(farmStep(grids.at(-1)!, isHungry, random));
    return printed(grids, '.SWF');
  }

  test.each([1, 2, 3, 4])('one pass over one grid is in-place, seed %i', (seed) => {
    const start = randomField(6 + 4 * seed, 10, 4, seed, 0.6).rows;
    expect(facts(farmRun(start, seed > 2, seededRandom(seed))).mistakes).toEqual(['in-place']);
  });

  test('hungry wolves are right, unless the rule is given', () => {
    const text = farmRun(randomField(12, 10, 3, 1, 0.5).rows, true);
    const startRule = parseRule('Livestock');
    for (const options of [{}, { startRule }])
      expect(facts(text, options)).toMatchObject({ ok: true, rule: 'HungryLivestock' });
    expect(facts(text, { rule: startRule, edges: DEAD }).mistakes).toEqual(['wrong-rule']);
  });
});
