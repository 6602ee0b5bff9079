// The words that models with creatures add to the format: their starts, their mistakes and their limits.
import { sampleStates } from '../../src/core/cells/sampling';
import { ORIGIN } from '../../src/core/geometry';
import { modelOf, started } from '../support/creatures';

const GARDEN = `name: Garden
ground:
  - { name: soil, symbol: ',' }
  - { name: moss, symbol: m, start: 0.5 }
states:
  - { name: empty, symbol: '.' }
  - name: snails
    symbol: s
    count: 5
    has: { food: [0, 3] }
    turn:
      - { if: on moss, move: empty, add: { food: 1 } }
rules:
  - { from: soil, to: moss, if: age > 3 }
`;

test.each([
  ['on moss', 'on mos', 12, /no state "mos".*moss/],
  ['on moss', 'on snails', 12, /not a state of the ground.*soil and moss/],
  ['on moss', 'fod > 1', 12, /no state or number "fod".*food/],
  ['on moss', 'wets is moss', 12, /not a direction.*west/],
  ['on moss', 'west = moss', 12, /is a direction.*west is moss/],
  ['on moss', 'alike < 30', 12, /from 0 to 1.*0\.3/],
  ['on moss', 'ate moss', 12, /does not eat the ground.*on moss/],
  ['move: empty', 'move: moss', 12, /is ground.*toward: moss/],
  ['move: empty', 'mvoe: empty', 12, /not a key.*move/],
  ['move: empty', 'toward: moss', 12, /has no "move".*move: empty/],
  ['move: empty', 'move: empty, away: snails, sight: 17', 12, /from 1 to 16/],
  ['move: empty', 'move: empty, away: snails, anywhere: true', 12, /chooses among neighbours/],
  ['move: empty', 'breed: near', 12, /no place to breed.*nearby/],
  ['move: empty', 'split: food', 12, /add "breed: nearby"/],
  ['move: empty', 'to: moss', 12, /write "ground: moss"/],
  [', move: empty, add: { food: 1 }', '', 12, /does nothing; give it move/],
  ['food: 1', 'food: 40000', 12, /from -32,767 to 32,767/],
  ['food: 1', 'foood: 1', 12, /has no number "foood".*food/],
  ['[0, 3]', '[3, 0]', 10, /put the least first/],
  ['[0, 3]', '0, a: 0, b: 0, c: 0, d: 0', 10, /limit of 4 numbers/],
  ['has: { food', 'has: { age', 10, /already has a meaning/],
  ['count: 5', 'count: 0.5', 9, /whole number/],
  ['count: 5', 'at: middle', 9, /no place to start.*centre/],
  ['count: 5', 'of: empty', 9, /add "start/],
  ['count: 5', 'wanders: true', 12, /both wander and have a turn/],
  ['start: 0.5', 'turn: []', 4, /the ground cannot have "turn"/],
  ['to: moss', 'to: snails', 14, /within one layer/],
  ['age > 3', 'moved', 14, /the rules fire before the turns/],
  ['age > 3', 'food > 3', 14, /"soil" has no number "food"/],
  ['rules:', `${'      - { move: empty }\n'.repeat(32)}rules:`, 44, /limit of 32 lines/],
])(
  'a mistake in place of %s gets its line, cause and a suggestion (%#)',
  (right, wrong, line, message) => {
    const read = () => modelOf(GARDEN.replace(right, wrong));
    expect(read).toThrow(message);
    expect(read).toThrow(`line ${line}:`);
  },
);

const withStates = (states: string, rules = '') =>
  `name: Start\nstates: [{ name: empty, symbol: '.' }, ${states}]\n${rules}`;

test("a state's name wins over a new word", () => {
  const rules = 'rules: [{ from: age, to: on fire, if: age >= 2 and on fire = 1 }]';
  const model = modelOf(
    withStates('{ name: age, symbol: a }, { name: on fire, symbol: f }', rules),
  );
  expect(model.transitions[0]).toMatchObject({
    conditions: [{ state: 1 }, { state: 2 }],
    tests: [],
  });
  expect(model.hasAttributes).toBe(false);
});

test('`count` and `of` are exact', () => {
  const model = withStates(
    '{ name: a, symbol: a, count: 40 }, { name: b, symbol: b, start: 0.25, of: a }, { name: c, symbol: c, start: 0.5, of: a }',
  );
  expect(started(model, { size: { width: 8, height: 6 } }).counts()).toEqual([10n, 10n, 20n]);
  expect(() => started(model, { size: { width: 6, height: 6 } })).toThrow(/count of 40.*only 36/);
});

test.each([
  ['centre', '111 121 111'],
  ['left', '211 211 211'],
  ['right', '112 112 112'],
  ['top', '222 111 111'],
  ['bottom', '111 111 222'],
])('`at: %s` covers what is there', (at, rows) => {
  const size = { width: 3, height: 3 };
  const universe = started(
    withStates(`{ name: a, symbol: a, start: 1 }, { name: b, symbol: b, at: ${at} }`),
    { size },
  );
  expect(sampleStates(universe, { ...ORIGIN, ...size, scale: 0 }).join('')).toBe(
    rows.replaceAll(' ', ''),
  );
});

test('the ground never gets equal shares', () => {
  const universe = started(GARDEN.replace(', start: 0.5', ''), { size: { width: 5, height: 4 } });
  expect(universe.counts()).toEqual([5n, 20n, 0n]);
  expect(universe.population()).toBe(5n);
});
