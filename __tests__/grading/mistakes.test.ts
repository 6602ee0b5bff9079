import { DEAD, parseEdges, WRAP } from '../../src/core/board';
import { seededRandom } from '../../src/core/random';
import { chooseCases, DEFAULT_SIZES } from '../../src/grading/cases';
import { checkTranscript } from '../../src/grading/check';
import type { StateGrid } from '../../src/grading/grid';
import { HINTS } from '../../src/grading/mistakes/hints';
import type { CheckOptions } from '../../src/grading/options';
import { verdictToJson } from '../../src/grading/reports/report';
import { LIFE, parseRule, parseRuleText } from '../../src/rules/registry';
import { drawn, randomField } from '../support/fields';
import { referenceStep } from '../support/reference';
import { farm, FARM_PROGRAMS, LIFE_PROGRAMS, lifePrograms, type Program } from './faulty-programs';
import { beginnersRun, printed, type Rows } from './programs';

const LIVESTOCK = parseRule('Livestock');
const facts = (text: string, options: CheckOptions = {}) =>
  verdictToJson(checkTranscript(Buffer.from(text), options));
const kindOf = (name: string) => name.split(',')[0];
const gridOf = (rows: Rows): StateGrid => ({
  width: rows[0].length,
  height: rows.length,
  states: Uint8Array.from(rows.flat()),
});
const rowsOf = ({ width, height, states }: StateGrid): Rows =>
  Array.from({ length: height }, (_, y) => [...states.subarray(y * width, (y + 1) * width)]);
const soup = randomField(12, 9, 2, 1).rows;

test('there is a program here for every mistake', () => {
  const kinds = Object.keys({ ...LIFE_PROGRAMS, ...FARM_PROGRAMS }).map(kindOf);
  expect(new Set(kinds)).toEqual(new Set(Object.keys(HINTS)));
});

test.each(Object.entries(LIFE_PROGRAMS))('Life: %s is named', (name, program) => {
  const start = name === 'transposed' ? randomField(10, 10, 2, 1).rows : soup;
  const options = { edges: WRAP, steps: 5, start: gridOf(start) };
  expect(facts(printed(program(start, 5, seededRandom(1))), options).mistakes).toEqual([
    kindOf(name),
  ]);
});

test.each(Object.entries(FARM_PROGRAMS))('Livestock: %s is named', (name, program) => {
  const grids = program(randomField(16, 14, 4, 1, 0.7).rows, 5, seededRandom(1));
  expect(facts(printed(grids, '.SWF')).mistakes).toEqual([kindOf(name)]);
});

test.each([
  [{ inPlace: true, countsSelf: true }, ['counts-self', 'in-place']],
  [{ countsSelf: true, wrapsY: false }, ['counts-self', 'no-wrap']],
  [{ inPlace: true, birth: [2, 3], survival: [3] }, ['in-place', 'wrong-rule']],
])('two at once: %j', (flaws, kinds) => {
  expect(facts(printed(beginnersRun(soup, 5, flaws)), { edges: WRAP }).mistakes.toSorted()).toEqual(
    kinds,
  );
});

test('a mistake that explains only some steps is not named', () => {
  const grids = beginnersRun(soup, 1, { inPlace: true });
  expect(facts(printed([grids[0], ...beginnersRun(grids[1], 4)]))).toMatchObject({
    step: 1,
    mistakes: [],
  });
});

describe('the start and the number of steps', () => {
  const grids = beginnersRun(soup, 5);
  const start = gridOf(soup);

  test('the output may or may not repeat the start', () => {
    for (const shown of [grids, grids.slice(1)])
      expect(facts(printed(shown), { start, steps: 5 })).toMatchObject({
        ok: true,
        steps: 5,
        warnings: [],
      });
  });

  test('the start gives the size of grids with nothing between them', () => {
    expect(facts(printed([grids.flat()]), { start, steps: 5 })).toMatchObject({ ok: true });
  });

  test.each(['.O', 'pq'])('a crash after echoing the start in %s is stopping early', (symbols) => {
    const text = `${printed([soup], symbols)}Traceback (most recent call last):\n`;
    expect(facts(text, { start, steps: 5 }).mistakes).toEqual(['stops-early']);
  });

  test('without the start, as many grids as steps pass with a warning', () => {
    expect(facts(printed(grids.slice(1)), { steps: 5 })).toMatchObject({
      ok: true,
      warnings: [expect.stringContaining('--start')],
    });
  });

  test.each([1, 3])('%i grids stop early', (count) => {
    expect(facts(printed(grids.slice(0, count)), { steps: 5 })).toMatchObject({
      step: count,
      x: null,
      found: null,
      likely: 'stops-early',
    });
  });

  test('a program that makes its own start, or lays it on its side, is wrong', () => {
    const other = beginnersRun(randomField(12, 9, 2, 2).rows, 5);
    expect(facts(printed(other), { start })).toMatchObject({ ok: false, step: 1 });
    const turned = grids.map((rows) => rows[0].map((_, x) => rows.map((row) => row[x])));
    for (const symbols of ['.O', '.S', 'pq', 'qp'])
      expect(facts(printed(turned, symbols), { start }).mistakes).toEqual(['transposed']);
  });
});

test.each([
  ['..../..../..../....', /No cell is ever alive/],
  ['....../....../..OO../..OO../....../......', /Nothing ever changes/],
  [
    '......../......../O......./O......./O......./......../........',
    /Not every edge was put to the test/,
  ],
])('a pass from %s proves little', (start, warning) => {
  const { ok, warnings } = facts(printed(beginnersRun(drawn(start).rows, 3)), { edges: WRAP });
  expect([ok, warnings.join(' ')]).toEqual([true, expect.stringMatching(warning)]);
});

describe('models', () => {
  test.each(['Meadow', 'ForestFire', 'Epidemic', 'RockPaperScissors', 'Pasture'])(
    '%s passes',
    (name) => {
      const world = { rule: parseRule(name), board: { width: 9, height: 8, edges: WRAP }, seed: 1 };
      let field = randomField(9, 8, world.rule.states.length, 1, 0.7);
      const grids = [field.rows];
      for (let time = 0n; time < 4n; time++)
        grids.push((field = referenceStep(world, field, time)).rows);
      const symbols = world.rule.states.map(({ symbol }) => symbol).join('');
      expect(facts(printed(grids, symbols), { rule: world.rule })).toMatchObject({
        ok: true,
        steps: 4,
      });
      expect(facts(printed(grids.toReversed(), symbols), { rule: world.rule }).ok).toBe(false);
    },
  );

  test('a rule that cannot be decided is refused with the reason', () => {
    const rule = parseRuleText(
      'name: Ants\nstates: [{name: empty, symbol: "."}, {name: ants, symbol: a, wanders: true}]\nrules: [{from: ants, to: empty, chance: 0.1}]',
    );
    expect(() => facts('a.\n..\n\n.a\n..\n', { rule })).toThrow(
      /ants move, and are also born or changed by chance/,
    );
    expect(() => facts(printed([soup, soup]), { rule: parseRule("Bosco's Rule") })).toThrow(
      /more than the 3x3/,
    );
  });
});

describe('cases', () => {
  const catches = (cases: StateGrid[], program: Program, options: CheckOptions, symbols: string) =>
    cases.some((start) => {
      const text = printed(program(rowsOf(start), 5, seededRandom(2)), symbols);
      return !facts(text, { ...options, start, steps: 5 }).ok;
    });

  test.each([[DEFAULT_SIZES], [[{ width: 20, height: 10 }]], [[{ width: 5, height: 4 }]]])(
    'of %j show every mistake in Life',
    (sizes) => {
      const cases = chooseCases({ rule: LIFE, edges: WRAP, steps: 5 }, sizes);
      const missed = Object.keys(LIFE_PROGRAMS).filter(
        (name) => !catches(cases, LIFE_PROGRAMS[name], { edges: WRAP }, '.O'),
      );
      expect(missed).toEqual([]);
      expect(
        catches(cases, (start, steps) => beginnersRun(start, steps), { edges: WRAP }, '.O'),
      ).toBe(false);
      expect(cases.length).toBeLessThan(9);
    },
  );

  describe.each([
    ['B3/S23', [3], [2, 3]],
    ['B36/S23', [3, 6], [2, 3]],
    ['B2/S', [2], []],
    ['B3678/S34678', [3, 6, 7, 8], [3, 4, 6, 7, 8]],
    ['B3/S012345678', [3], [0, 1, 2, 3, 4, 5, 6, 7, 8]],
  ])('under %s', (notation, birth, survival) => {
    test.each([
      ['wrap', 5, DEFAULT_SIZES],
      ['dead', 5, DEFAULT_SIZES],
      ['wrap', 1, DEFAULT_SIZES],
      ['wrap', 2, [{ width: 4, height: 4 }]],
      ['dead', 3, [{ width: 3, height: 7 }]],
    ])('with %s edges and %i steps, show what random starts can', (edges, steps, sizes) => {
      const task = { birth, survival, wrapsX: edges === 'wrap', wrapsY: edges === 'wrap' };
      const shows = (program: Program) => (start: Rows) =>
        printed(program(start, steps, seededRandom(1))) !==
        printed(beginnersRun(start, steps, task));
      const rule = parseRule(notation);
      const cases = chooseCases({ rule, edges: parseEdges(edges), steps }, sizes).map(rowsOf);
      const starts = sizes.flatMap(({ width, height }) =>
        Array.from(
          { length: 40 },
          (_, seed) => randomField(width, height, 2, seed, seed / 40).rows,
        ),
      );
      const missed = Object.entries(lifePrograms(task)).filter(
        ([, program]) => !cases.some(shows(program)) && starts.some(shows(program)),
      );
      expect(missed.map(([name]) => name)).toEqual([]);
    });
  });

  test('do not die out or stand still before the last step', () => {
    const cases = chooseCases({ rule: LIFE, edges: WRAP, steps: 5 }, DEFAULT_SIZES);
    for (const start of cases) {
      const [last, next] = beginnersRun(rowsOf(start), 5).slice(-2);
      expect(next).not.toEqual(last);
    }
  });

  test('show every mistake in Livestock', () => {
    const options = { rule: LIVESTOCK, edges: DEAD };
    const cases = chooseCases({ ...options, steps: 5 }, DEFAULT_SIZES);
    const missed = Object.keys(FARM_PROGRAMS).filter(
      (name) => !catches(cases, FARM_PROGRAMS[name], options, '.SWF'),
    );
    expect(missed).toEqual([]);
    expect(catches(cases, farm({}), options, '.SWF')).toBe(false);
  });
});
