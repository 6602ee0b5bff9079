// The notations of Larger than Life, B0, MAP, Wolfram and History rules, and what they say.
import { InputError } from '../../src/core/errors';
import { Game } from '../../src/index';
import { ALIASES } from '../../src/rules/aliases';
import type { LifeLikeRule } from '../../src/rules/life-like/rule';
import { describeRule, familyOf, LIFE, namedRules, parseRule } from '../../src/rules/registry';

const BOSCO = 'R5,C0,M1,S34..58,B34..45,NM';
const LIFE_MAP =
  'MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA';

test.each([
  ['5,34,45,34,58', BOSCO],
  ['r5, c2, m1, s34..58, b34..45, nm', BOSCO],
  ["bosco's rule", BOSCO],
  ['R2,C0,S9,6-8,B7..8,NM', 'R2,C2,S6-9,B7-8'],
  ['R2,B3,S,N+', 'R2,C2,S,B3,N+'],
  ['R2,C3,M1,S3,5,B4,NN', 'R2,C3,S2,4,B4,NN'],
  [`${LIFE_MAP}==`, LIFE_MAP],
  [`${LIFE_MAP}/4`, `${LIFE_MAP}/4`],
  ['w030', 'W30'],
  ['Rule 90', 'W90'],
  ['b03s23', 'B03/S23'],
  ['leaplife', 'B2n3/S23-q'],
  ['B3/S23History', 'LifeHistory'],
  ['HighLifeHistory', 'B36/S23History'],
  ['b2n3s23-qsuper', 'B2n3/S23-qHistory'],
  ['BoscoHistory', `${BOSCO}History`],
])('%s is %s', (text, name) => {
  expect(parseRule(text).name).toBe(name);
  expect(parseRule(name).name).toBe(name);
});

test.each([
  ['R5,C0,M1,S34.58,B34..45,NM', 'syntax error at character 11: expected a count'],
  ['R5,C0,M1,S58..34,B34..45,NM', 'syntax error at character 11: the span 58..34 runs backwards'],
  ['R5,C0,M2,S34..58,B34..45,NM', 'syntax error at character 8'],
  ['R501,C0,S1,B1', 'syntax error at character 2: the range must be a number from 1 to 500'],
  ['R2,C2,S1,B26', "syntax error at character 11: 26 is more than the neighbourhood's 25 cells"],
  ['R2,C2,S1,B2,NQ', 'syntax error at character 14: "Q" is not a neighbourhood'],
  ['R2,C2,S1,T2', 'syntax error at character 10: expected R, C, M, S, B or N'],
  ['R2,C2,S1', 'syntax error at its end: B and its counts are missing'],
  ['R2,C2,S1,B2,N@8918', 'needs 6 hexadecimal digits, not 4'],
  ['5,34,45,34', 'syntax error at its end: it needs five numbers'],
  ['R2,C2,S1,B2,NL', 'triangular'],
  ['R2,C3,S1,B0', 'B0'],
  ['23/03/3', 'B0'],
  [
    LIFE_MAP.slice(0, -1),
    'syntax error at its end: a MAP rule has 86, 22 or 6 characters after MAP, and this has 85',
  ],
  [LIFE_MAP.replace('Z', '_'), 'syntax error at character 10: "_" is not a digit of base 64'],
  ['W300', 'syntax error at character 2'],
  ['W111', 'even'],
  ['345/2/4History', 'more than two states'],
  ['B39/S23History', '9 neighbours'],
])('%s is refused', (text, cause) => {
  expect(() => parseRule(text)).toThrow(InputError);
  expect(() => parseRule(text)).toThrow(cause);
});

test("Life's map is Life's table", () => {
  expect((parseRule(LIFE_MAP) as LifeLikeRule).table).toEqual((LIFE as LifeLikeRule).table);
});

test.each([
  ['Conway++', 'B3/S234c'],
  ['conway --', 'B3/S2-ei3'],
  ['Conway+-1', 'B3/S23-inqy4aikqtwz'],
  ['Conway', 'B3/S23'],
  ['Conway’s Life', 'B3/S23'],
  ['3-4 Life', 'B34/S34'],
  ['day_and_night', 'B3678/S34678'],
  ['brians-brain', '/2/3'],
])('the name %s is %s', (name, notation) => {
  expect(parseRule(name).name).toBe(parseRule(notation).name);
});

test.each(['Conway+', 'Life-', 'Life*', 'Life²', 'HighLife++', 'Seeds#', 'Mazeé', 'Livestock+'])(
  '%s is not the rule whose name it resembles',
  (name) => expect(() => parseRule(name)).toThrow(/unknown rule/),
);

test('every further name is a rule in its usual form, and hides no other name', () => {
  for (const [name, notation] of Object.entries(ALIASES))
    expect(parseRule(name).name).toBe(notation);
  expect(namedRules().filter(({ name }) => name in ALIASES)).toEqual([]);
});

test.each([
  [
    'B03/S23',
    '000000000',
    0n,
    'The next generation is shown inverted. Dead, 0 live neighbours: is born',
    0,
  ],
  [
    'B03/S23',
    '111101000',
    1n,
    'This generation is shown inverted. Alive, 3 live neighbours: survives',
    1,
  ],
  ['AntiLife', '111000000', 0n, 'Shown inverted. Alive, 5 live neighbours: dies', 1],
  ['W30', '100000000', 0n, 'Dead, below 100: is born (bit 4 of 30 is 1)', 1],
  [LIFE_MAP, '000000111', 0n, 'is born (this arrangement is entry 7 of the map)', 1],
  [
    'Bosco',
    '110010000',
    0n,
    'Alive, 3 live cells within range 5, itself included: dies (survival needs 34 to 58)',
    0,
  ],
  [
    'LifeHistory',
    '135040000',
    0n,
    'Dead, 3 live neighbours: is born. Its state becomes "marked alive"',
    3,
  ],
  ['LifeHistory', '116010000', 0n, 'next to a wall: dies', 2],
])('%s explains %s', (name, picture, generation, text, next) => {
  const [rule, cells] = [parseRule(name), [...picture].map(Number)];
  expect(familyOf(rule).explain(rule, cells, generation)).toContain(text);
  expect(familyOf(rule).outcomes(rule, cells, generation)).toEqual([next]);
});

test.each([
  ['Bosco', '120 neighbours, in a square, up to 5 cells away. It counts itself too.'],
  ['R2,C3,S2,4-5,B3,NN', 'a count of 2 or 4 to 5 survives. Any other starts dying.'],
  ['B03/S23', 'Odd generations are therefore shown inverted'],
  ['W110', 'Below 111, a dead cell stays dead.'],
  [LIFE_MAP, 'exactly 3 live neighbours is born'],
  ['LifeHistory', 'A wall never changes'],
])('the page of %s', (name, text) => {
  expect(
    describeRule(parseRule(name))
      .map((one) => one.text)
      .join(' '),
  ).toContain(text);
});

describe('studies', () => {
  const glider = (rule: string) => new Game({ text: `x = 3, y = 3, rule = ${rule}\nbo$2bo$3o!` });

  test.each(['1,3,3,3,4', LIFE_MAP, 'AntiLife', 'LifeHistory', 'B3/S23:T0,9'])(
    'identify finds the glider under %s',
    (rule) => {
      expect(glider(rule).identify()).toMatchObject({ kind: 'spaceship', period: 4, speed: 'c/4' });
    },
  );

  test('a rule that alternates has only even periods', () => {
    // Every cell flips in each generation, and so looks the same.
    const game = new Game({ text: 'x = 1, y = 1, rule = B012345678/S\no!' });
    expect(game.clone().step().toString()).toBe('O');
    expect(game.identify()).toMatchObject({ period: 2 });
  });

  test('a census names a ship of an alternating B0 rule, in odd and even generations alike', () => {
    const game = new Game({ text: 'x = 3, y = 4, rule = B026/S1\no$bo2$bo!' });
    const { period } = game.identify();
    const [even, odd] = [0, 1].map((time) => game.clone().run(time).census());
    expect(even.objects).toMatchObject([{ apgcode: `xq${period}_1a`, count: 1 }]);
    expect(odd.objects).toEqual(even.objects);
  });

  test('a census says why it cannot be taken under Larger than Life', () => {
    expect(() => glider('Bosco').census()).toThrow('cannot tell objects apart');
  });
});
