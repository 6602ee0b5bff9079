import { DEAD, WRAP } from '../../src/core/board';
import { seededRandom } from '../../src/core/random';
import { checkTranscript } from '../../src/grading/check';
import { describeVerdict, verdictToJson } from '../../src/grading/reports/report';
import { ALL_FAMILIES, BOARD_EDGES, scene } from '../analysis/scenes';
import { drawn, randomField } from '../support/fields';
import { referenceStep } from '../support/reference';
import { beginnersRun, type Flaws, printed, type Rows } from './programs';

const verdict = (text: string, options = {}) => checkTranscript(Buffer.from(text), options);
const facts = (text: string, options = {}) => verdictToJson(verdict(text, options));
const soup = (seed: number) => randomField(12, 9, 2, seed).rows;
const NO_WRAP = { wrapsX: false, wrapsY: false };

test('it says which edges fitted', () => {
  expect(facts(printed(beginnersRun(soup(1), 9)))).toMatchObject({
    ok: true,
    steps: 9,
    fits: ['wrap'],
  });
  expect(facts(printed(beginnersRun(soup(1), 9, NO_WRAP)))).toMatchObject({
    ok: true,
    fits: ['dead'],
  });
  const blinker = printed(beginnersRun(drawn('...../...../.OOO./...../.....').rows, 2));
  expect(describeVerdict(verdict(blinker), 80)).toEqual([
    'All 2 steps are right (B3/S23, 5x5, wrap or dead edges).',
    'Read as 3 grids of 5x5 from line 1, with "." dead and "O" alive.',
  ]);
});

test.each<[string, Flaws, object]>([
  ['in-place', { inPlace: true }, {}],
  ['in-place', { inPlace: true, ...NO_WRAP }, {}],
  ['in-place', { inPlace: true, ...NO_WRAP }, { edges: WRAP }],
  ['no-wrap', NO_WRAP, { edges: WRAP }],
  ['no-wrap', { wrapsY: false }, {}],
  ['counts-self', { countsSelf: true }, {}],
  ['counts-self', { countsSelf: true, ...NO_WRAP }, { edges: DEAD }],
  ['wrong-rule', { birth: [2, 3] }, {}],
  ['wrong-rule', { survival: [2, 3, 4], ...NO_WRAP }, {}],
])('%s is named for a program with %j, given %j', (likely, flaws, options) => {
  for (let seed = 1; seed <= 8; seed++) {
    expect(facts(printed(beginnersRun(soup(seed), 6, flaws)), options)).toMatchObject({
      ok: false,
      step: 1,
      likely,
    });
  }
});

test('a different rule is spelt out', () => {
  const { fault } = verdict(printed(beginnersRun(soup(2), 30, { birth: [3, 6] })));
  expect(fault?.mistakes[0].description).toBe('a different rule, B36/S23');
});

test('a stray cell is found, and blamed on nothing', () => {
  const grids = beginnersRun(soup(1), 6);
  const was = grids[4][5][7];
  grids[4][5][7] ^= 1;
  expect(facts(printed(grids))).toMatchObject({
    step: 4,
    x: 7,
    y: 5,
    expected: '.O'[was],
    found: 'O.'[was],
    likely: null,
  });
});

test('wrapping where the edges should be dead is pointed out', () => {
  const lines = describeVerdict(verdict(printed(beginnersRun(soup(1), 3)), { edges: DEAD }), 80);
  expect(lines).toContain('Every step would be right with --edges wrap.');
});

test('the report', () => {
  const blinker = drawn('...../...../.OOO./...../.....').rows;
  expect(
    describeVerdict(verdict(printed(beginnersRun(blinker, 1, { countsSelf: true }))), 80),
  ).toEqual([
    'Step 1 is wrong in 2 cells (B3/S23, 5x5, wrap edges).',
    '',
    ' Grid 0        Right         Yours',
    ' . . . . .     . . . . .     . . . . .',
    ' . . . . .     . . O . .     . . O . .',
    ' .[O]O[O].     .[.]O[.].     .[O]O[O].',
    ' . . . . .     . . O . .     . . O . .',
    ' . . . . .     . . . . .     . . . . .',
    '',
    'The first is in row 3, column 2, counting from 1 (x 1, y 2).',
    'It should be dead (.), and yours is alive (O).',
    'Alive, 1 live neighbour: dies of underpopulation (survival needs 2 or 3).',
    'Likely mistake: counting a cell as its own neighbour.',
    'That accounts for every step of yours.',
    'Hint: How many cells do you look at for each cell, and how many neighbours has it?',
    'Another cause of the same output: old states staying in the temporary array, as only live cells are written.',
    'Another cause of the same output: a different rule, B3/S0123.',
    'Read as 2 grids of 5x5 from line 1, with "." dead and "O" alive.',
  ]);
});

test('a large board is shown around the first wrong cell', () => {
  const grids = beginnersRun(randomField(80, 48, 2, 1).rows, 1);
  grids[1][40][70] ^= 1;
  const lines = describeVerdict(verdict(printed(grids)), 80);
  expect(lines).toContain(' (x 65 to 75, y 24 to 47)');
  expect(lines.filter((line) => line.length > 80)).toEqual([]);
});

describe('forms of transcript', () => {
  const start = drawn('......./..O..../...O.../.OOO.../......./.......').rows;
  const grids = beginnersRun(start, 12);
  const headed = (heading: (step: number) => string, symbols = '.O', between = '') =>
    grids.map((rows, step) => heading(step) + printed([rows], symbols, between)).join('');

  test.each([
    ['ones and zeros', printed(grids, '01', ' ')],
    ['commas', printed(grids, '01', ',')],
    ['stars and spaces', printed(grids, ' *')],
    ['hashes and dashes', printed(grids, '-#')],
    ['squares', printed(grids, '□■', ' ')],
    ['CRLF', printed(grids).replaceAll('\n', '\r\n')],
    ['headings', headed((step) => `Step ${step}:\n`)],
    ['a heading and an empty line', headed((step) => `\nGeneration ${step}\n\n`)],
    ['bare numbers', headed((step) => `${step}\n`)],
    ['bare numbers among digits', headed((step) => `${step}\n`, '01')],
    ['rulers of dashes', headed(() => '-------\n')],
    ['rulers among stars', headed(() => '#######\n', ' *')],
    ['a cleared screen', headed(() => '\x1b[2J\x1b[H')],
    ['a frame', headed(() => '+-------+\n', ' X').replace(/^[ X]+$/gm, '|$&|')],
    ['lists', grids.map((rows) => JSON.stringify(rows).replaceAll('],', '],\n ')).join('\n\n')],
  ])('%s', (_, text) => {
    expect(facts(text)).toMatchObject({
      ok: true,
      steps: 12,
      readAs: expect.stringContaining('7x6'),
    });
  });

  test('--size cuts up grids with nothing between them', () => {
    const text = printed([[0, 1, 2].flatMap((seed) => randomField(7, 6, 2, seed).rows)]);
    expect(() => verdict(text)).toThrow(/only one grid.*--size/);
    expect(facts(text, { size: { width: 7, height: 6 } })).toMatchObject({ ok: false, steps: 2 });
  });

  test.each([
    ['Hello, world\n', /no grid of cells/],
    ['...\n...\n\n...\n...\n...\n', /line 4: this grid is 3x3, but the first is 3x2/],
    ['Generation 0\n.O\nOO\nGeneration 5\nO.\n..\n', /line 5: .* 5 generations after/],
  ])('%j is refused', (text, cause) => {
    expect(() => verdict(text)).toThrow(cause);
  });
});

test.each(Object.entries(ALL_FAMILIES))(
  '%s: the reference passes on every kind of edges',
  (_, ruleFor) => {
    ['infinite', ...BOARD_EDGES].forEach((edges, seed) => {
      const { world } = scene('', {
        rule: ruleFor(seededRandom(seed + 20)),
        edges,
        width: 8,
        seed,
      });
      const symbols = world.rule.states.map(({ symbol }) => symbol);
      let field = randomField(8, 8, Math.min(symbols.length, 4), seed);
      const grids: Rows[] = [field.rows];
      for (let time = 0n; time < 5n; time++)
        grids.push((field = referenceStep(world, field, time)).rows);
      const options = { rule: world.rule, edges: world.board?.edges ?? null };
      expect(verdict(printed(grids, symbols.join('')), options).fault).toBeNull();
      grids[5][0] = grids[5][0].map((state) => (state === 1 ? 0 : 1));
      expect(verdict(printed(grids, symbols.join('')), options).fault?.step).toBe(5);
    });
  },
);

test('a wrong cell well inside the grid is reported even if the size had to be guessed', () => {
  const grids = beginnersRun(soup(1), 4).map((rows) => rows.map((row) => [...row]));
  grids[4][4][5] ^= 1;
  const undivided = grids.flat().map((row) => row.map((state) => '.O'[state]).join(''));
  expect(facts(undivided.join('\n'))).toMatchObject({ ok: false, step: 4, x: 5, y: 4 });
});

test.each([
  '...../...../.OOO./...../.....',
  '......../.O....../......O./........',
  '........./......O../..OO...../.........',
  '......./......./..OOO../.......',
])('a program that prints %s unchanged does not pass on a few of its columns', (picture) => {
  const grid = `${picture.replaceAll('/', '\n')}\n`;
  const { fault } = checkTranscript(Buffer.from(`${grid}\n${grid}`), {});
  expect(fault?.step).toBe(1);
});
