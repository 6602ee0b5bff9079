import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { checkBoard, edgesName, parseEdges } from '../../src/core/board';
import { InputError } from '../../src/core/errors';
import { seededRandom } from '../../src/core/random';
import { NAMED_RULES } from '../../src/rules/life-like/family';
import type { LifeLikeRule } from '../../src/rules/life-like/rule';
import { LIFE, parseRule } from '../../src/rules/registry';
import { ruleWithSuffix, splitSuffix } from '../../src/rules/suffix';
import { shippedPath } from '../../src/runtime/package-root';
import { LIVESTOCK } from '../support/models';
import { GENERATIONS_FAMILIES, TWO_STATE_FAMILIES } from '../support/random-rules';

const tableOf = (text: string) => [...(parseRule(text) as LifeLikeRule).table];

test.each([
  ['B3/S23', ['b3s23', 'S23/B3', '23/3', 'B3/S32', 'Life', " conway's life ", 'B3_S23', 's23b3']],
  ['B2/S', ['Seeds', '/2', 'B2', 'B2/']],
  ['B3678/S34678', ['Day & Night', 'day-and-night', 'DayAndNight']],
  ['B2-a/S12', ['B2-a_S12', 'b2ceikns12', 'B2-a/S1ce2']],
  ['345/2/4', ['B2/S345/C4', 'B2/S345/4', 'Star Wars']],
  ['/2/3', ['B2/S/C3', "Brian's Brain", 'brians-brain']],
  ['B2/S34H', ['b2s34h', '34/2H']],
  ['B13/S13V', ['13/13v']],
  ['B/S', ['B/S', '/']],
])('%s has other spellings', (name, spellings) => {
  expect(spellings.map((text) => parseRule(text).name)).toEqual(spellings.map(() => name));
});

test('a B/S table holds what the digits say', () => {
  const digits = (least) => fc.subarray([0, 1, 2, 3, 4, 5, 6, 7, 8].slice(least));
  fc.assert(
    fc.property(digits(1), digits(0), (birth, survival) => {
      const expected = Array.from({ length: 512 }, (_, cells) => {
        const square = [...cells.toString(2).padStart(9, '0')].map(Number);
        const neighbours = square.reduce((sum, cell) => sum + cell) - square[4];
        return Number((square[4] ? survival : birth).includes(neighbours));
      });
      expect(tableOf(`B${birth.join('')}/S${survival.join('')}`)).toEqual(expected);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("a rule's name reads back as the same rule", () => {
  const random = seededRandom(1);
  const families = Object.values({ ...TWO_STATE_FAMILIES, ...GENERATIONS_FAMILIES });
  const texts = [1, 2, 3, 4].flatMap(() => families.map((make) => make(random)));
  for (const text of [...texts, ...NAMED_RULES.map(({ name }) => name)]) {
    const rule = parseRule(text);
    expect(JSON.stringify(parseRule(rule.name))).toBe(JSON.stringify(rule));
  }
});

test.each([
  ['HihgLife', 'did you mean HighLife?'],
  ['B9/S', '9 neighbours'],
  ['B5/SV', '5 neighbours'],
  ['B1k/S', '1k'],
  ['B2-/S', 'no letters'],
  ['B2a/SV', 'letters with V'],
  ['B2a/SH', '2a, which is not an arrangement of 6'],
  ['B2o/S2m34', '2o, which is not an arrangement of 8'],
  ['23/3/257', '2 to 256 states'],
  ['B3/S29', 'syntax error at character 6: it counts 9'],
  ['B3/S2x3', 'syntax error at character 6: "x3" does not belong'],
  ['B36/S23Hstory', 'syntax error at character 9'],
  ['B3//S23', 'syntax error at character 5'],
  ['b3s2-j4z5x', 'syntax error at character 10'],
  ['23/3/', 'syntax error at its end'],
  ['JvN29', 'is one of von Neumann'],
  ['Nobili32', 'is one of von Neumann'],
  ['hutton32', 'is one of von Neumann'],
  ['3D5..7/6', 'three dimensions'],
  ['Banks-I', 'unknown rule'],
  ['', 'unknown rule'],
])('"%s" is refused by name', (text, cause) => {
  expect(() => parseRule(text)).toThrow(InputError);
  expect(() => parseRule(text)).toThrow(cause);
});

test('notation is never mistaken for a name', () => {
  expect(['2/2', '3/4', '2x2'].map((text) => parseRule(text).name)).toEqual([
    'B2/S2',
    'B4/S3',
    'B36/S125',
  ]);
});

test.each([
  ['T30,20', 'wrap'],
  ['P30,20', 'dead'],
  ['T30+5,20', 'shifted+5'],
  ['T30,20-2', 'shifted-sides-2'],
  ['K30*,20', 'klein'],
  ['K30,20*', 'klein-sides'],
  ['K30*+1,20', 'klein+1'],
  ['C30,20', 'cross-surface'],
  ['S30', 'sphere'],
])(':%s is %s, both ways', (suffix, name) => {
  const { board } = splitSuffix(`B3/S23:${suffix}`);
  expect(edgesName(board!)).toBe(name);
  expect(ruleWithSuffix(LIFE, { ...board!, edges: parseEdges(name)! })).toBe(`B3/S23:${suffix}`);
});

test.each([
  ['K0,20', 'infinite side'],
  ['T30+1,20+1', 'both ways'],
  ['P30*,20', 'twist'],
  ['X30', 'not one that Lifeboard knows'],
])(':%s is refused', (suffix, cause) => {
  expect(() => splitSuffix(`B3/S23:${suffix}`)).toThrow(cause);
});

test('boards are refused past their limits, and where they cannot exist', () => {
  const check = (width, height, edges, rule) => () =>
    checkBoard({ width, height, edges: parseEdges(edges)! }, rule);
  expect(check(2 ** 14, 2 ** 14, 'wrap', LIFE)).not.toThrow();
  expect(check(2 ** 14, 2 ** 14 + 1, 'wrap', LIFE)).toThrow('limit of 268,435,456');
  expect(check(2 ** 13, 2 ** 13 + 1, 'dead', LIVESTOCK)).toThrow('limit of 67,108,864');
  expect(check(3, 4, 'sphere', LIFE)).toThrow('square');
  expect(check(3, 4, 'klein+1', LIFE)).toThrow('even');
  expect(() => parseEdges('round')).toThrow('choose from wrap, dead');
});

test('docs/rules.md lists every named rule as it is', () => {
  const page = readFileSync(shippedPath('docs', 'rules.md'), 'utf8').replace(/ +/g, ' ');
  for (const { name, notation, description } of NAMED_RULES)
    expect(page).toContain(`| ${name} | \`${notation}\` | ${description} |`);
});
