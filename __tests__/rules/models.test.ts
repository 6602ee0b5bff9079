import { Game } from '../../src';
import { InputError } from '../../src/core/errors';
import { LIMITS } from '../../src/core/limits';
import {
  checkPlane,
  describeRule,
  familyOf,
  parseRule,
  parseRuleText,
  withParameters,
} from '../../src/rules/registry';
import { SHIPPED_NAMES } from '../../src/rules/model/shipped';
import type { Model } from '../../src/rules/model/model';

const POND = `name: Pond
parameters:
  bite: 0.5 # how hungry they are
states:
  - { name: water, symbol: "." }
  - { name: flies, singular: fly, symbol: f, start: 0.3 }
  - { name: frogs, singular: frog, symbol: F, colour: green, start: 0.1 }
rules:
  - { from: flies, to: frogs, if: frogs >= 1 and flies < 4, chance: bite, because: a meal }
  - { from: frogs, to: water, if: flies = 0, because: hunger }
`;

const changed = (from: string, to: string) => POND.replace(from, () => to);
const withRule = (rule: string) => `${POND}  - ${rule}\n`;
const meaningOf = (text: string) => ({ ...parseRuleText(text), text: undefined });

function faultIn(text: string): string {
  try {
    parseRuleText(text);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  return 'no fault';
}

test('a model is read as plain data', () => {
  const pond = parseRuleText(POND) as Model;
  expect(pond.transitions).toEqual([
    {
      ...{ from: 1, to: 2, chance: 0.5, because: 'a meal', tests: [] },
      conditions: [
        { state: 2, comparison: '>=', count: 1 },
        { state: 1, comparison: '<', count: 4 },
      ],
    },
    {
      ...{ from: 2, to: 0, chance: 1, because: 'hunger', tests: [] },
      conditions: [{ state: 1, comparison: '=', count: 0 }],
    },
  ]);
  expect(pond.states.map(({ share }) => share)).toEqual([0, 0.3, 0.1]);
  expect(structuredClone(pond)).toEqual(pond);
});

test.each([
  ['Windows line ends', POND.replaceAll('\n', '\r\n')],
  ['a byte-order mark', `\ufeff${POND}`],
  ['a document mark and blank lines', `---\n\n${POND}\n\n`],
  ['no-break spaces', POND.replaceAll(' ', '\u00a0')],
  ['a code fence', `\`\`\`yaml\n${POND}\`\`\`\n`],
  ['curly quotes', changed('"."', '“.”').replace('symbol: f', 'symbol: ‘f’')],
  ['curly quotes at the very end', `${changed('name: Pond\n', '')}name: “Pond”`],
  ['American spelling', changed('colour', 'color')],
  ['capitals', changed('from: flies', 'From: Flies').replace(' and ', ' AND ')],
  ['no spaces round a comparison', changed('frogs >= 1', 'frogs>=1')],
  ['a singular', changed('frogs >= 1', 'frog >= 1')],
  ['a percentage', changed('0.3', '30%')],
  ['an alias', changed('to: frogs', 'to: &green frogs').replace('from: frogs', 'from: *green')],
  [
    'a rule on several lines',
    changed(
      '{ from: frogs, to: water, if: flies = 0, because: hunger }',
      'from: frogs\n    to: water\n    if: flies = 0\n    because: hunger',
    ),
  ],
])('%s makes no difference', (_, text) => {
  expect(meaningOf(text)).toEqual(meaningOf(POND));
});

test('curly quotes within a sentence stay as they are', () => {
  const about = '“Pond”, after Thoreau';
  expect(parseRuleText(`about: ${about}\n${POND}`)).toMatchObject({ about });
});

test.each([
  ['to: frogs', 'to: frgos', 9, 'no state "frgos"', 'frogs'],
  ['to: frogs', 'to: herons', 9, 'no state "herons"', 'water, flies and frogs'],
  ['flies = 0', 'flys = 0', 10, 'no state "flys"', 'flies'],
  ['chance: bite', 'chance: bitte', 9, 'neither a number nor a parameter', 'bite'],
  ['chance: bite', 'chnace: bite', 9, '"chnace" is not a key', 'chance'],
  ['chance: bite', 'chance: 30', 9, 'from 0 to 1', '0.3 for 30%'],
  ['bite: 0.5', 'bite: 1.5', 3, 'bite is 1.5', '0.3 for 30%'],
  ['bite: 0.5', 'bite: often', 3, 'not a number', '0.3'],
  ['flies = 0', 'flies => 1', 10, 'not a comparison', '>='],
  ['flies = 0', 'flies', 10, 'not a condition', 'flies >= 1'],
  ['flies = 0', 'flies = 0.5', 10, 'whole number', '2'],
  ['flies = 0', 'flies = 0 or frogs = 8', 10, '"or"', 'a rule for each'],
  ['to: water, ', '', 10, 'has no "to"', 'add "to'],
  ['symbol: F', 'symbol: f', 7, 'already stands for flies', 'free'],
  ['symbol: F', 'symbol: Fr', 7, 'one ASCII character', 'letter'],
  ['name: frogs', 'name: flies', 7, 'an earlier state has it', 'another'],
  ['name: frogs', 'name: "=1+1"', 7, "cannot be a state's name", 'a letter'],
  ['green', 'grreen', 7, 'colour', 'green'],
  ['start: 0.1', 'start: 0.8', 7, 'add up to 1.1 (flies 0.3, frogs 0.8)', 'lower one'],
  ['"." }', '".", start: 0.8 }', 6, 'add up to 1.2 (water 0.8, flies 0.3, frogs 0.1)', 'lower'],
  ['flies = 0', 'flies > frogs', 10, 'not with another count', '"flies > 2"'],
  ['flies = 0', 'flies + frogs > 2', 10, 'no arithmetic', 'one state in each condition'],
  ['chance: bite', 'chance: 1-bite', 9, 'no arithmetic', 'a parameter of its own'],
  ['chance: bite', 'chance: 2 * (1 - bite)', 9, 'no arithmetic', 'a parameter of its own'],
  ['chance: bite', 'chance: 1/4', 9, 'no arithmetic', 'write 0.25'],
  ['bite: 0.5', 'bite: 1/8', 3, 'no arithmetic', 'write 0.125'],
  ['from: frogs', 'from: [flies,frogs]', 10, 'not several', 'a rule for each'],
  ['from: frogs', 'from: flies or frogs', 10, 'several states', 'a rule for each'],
  ['flies = 0', '[flies = 0, frogs > 1]', 10, 'not several', 'with "and"'],
  ['flies = 0', 'flies = 0, if: frogs > 1', 10, '"if" is given twice', 'with "and"'],
  ['flies = 0', 'flies = 0, If: frogs > 1', 10, '"if" is given twice', 'with "and"'],
  ['start: 0.1', 'wanders: maybe', 7, 'maybe', 'true or false'],
  ['rules:', 'rule:', 8, '"rule" is not a key', 'rules'],
  ['parameters:', 'neighbours: more\nparameters:', 2, 'kind of neighbours', 'moore'],
  ['flies = 0', 'flies == 0', 10, 'not a comparison', 'write ='],
  ['flies = 0', 'flies ≥ 1', 10, 'not a comparison', 'write >='],
  ['flies = 0', 'flies = 0, frogs > 1', 10, 'a comma', '"and"'],
  ['start: 0.3', 'start: 0,3', 6, 'a comma', 'with a point'],
  ['a meal', 'a meal, at last', 9, '"at last" is not a key', 'holds a comma'],
  ['to: frogs', 'to:frogs', 9, 'no space', 'key: value'],
  ['to: frogs,', 'to: frogs', 9, 'a comma is missing', 'put a comma'],
  ['a meal }', 'a meal', 9, '{ is not closed', 'end it with }'],
  ['hunger }', 'hunger', 10, '{ is not closed', 'end it with }'],
  ['symbol: f,', "symbol: 'f,", 6, "' is not closed", "end it with '"],
  ['colour: green', 'colour: #00ff00', 7, 'begins a comment', 'quotes'],
  ['bite: 0.5', 'bite: 0.5\n  rest = 0.1', 4, '"=" does not', 'key: value'],
  ['bite: 0.5', 'bite: 0.5\n  rest:0.1', 4, 'no space', 'key: value'],
  ['rules:', 'rules', 8, 'a colon is missing', 'key:'],
  ['name: Pond', 'name: Pond: a story', 1, 'holds a colon', 'quotes'],
  ['- { from: frogs', '{ from: frogs', 10, 'not an item', '"- "'],
  ['- { from: frogs', '– { from: frogs', 10, 'not an item', '"- "'],
  ['name: Pond', 'My model, by Sam\n# for Monday\nname: Pond', 1, 'a colon is missing', 'a title'],
  ['name: Pond', 'My model\nname: Pond', 1, 'a colon is missing', 'a title'],
  ['name: Pond', 'name: Pond\n  about: flies', 2, 'indented too far', 'line it up'],
  ['{ from: frogs, to', 'from: frogs, to', 10, 'braces are missing', '- {'],
  ['  bite', '\tbite', 3, 'not valid YAML', 'spaces'],
  ['name: Pond', 'name: Pond\nname: Lake', 2, 'not valid YAML', 'keep one'],
])('%s written as %s gets its line, cause and a suggestion', (from, to, line, cause, advice) => {
  const [, where, why, hint] = /^line (\d+): (.*?); (.*)$/.exec(faultIn(changed(from, to))) ?? [];
  expect([Number(where), why, hint]).toEqual([
    line,
    expect.stringContaining(cause),
    expect.stringContaining(advice),
  ]);
});

test.each([
  ['{ from: frogs, to: flies, if: flies = 0 and frogs > 1 }', 'the rule on line 10 decides first'],
  ['{ from: frogs, to: flies, if: flies > 8 }', 'no 8 neighbours meet'],
  ['{ from: frogs, to: flies, if: flies > 4 and frogs > 3 }', 'no 8 neighbours meet'],
  ['{ from: frogs, to: flies, if: frogs = 8 }', 'the rule on line 10 decides first'],
  ['{ from: frogs, to: flies, chance: 0 }', 'its chance is 0'],
])('%s is a rule that can never fire', (rule, why) => {
  expect(parseRuleText(withRule(rule)).warnings).toEqual([
    expect.stringContaining(`line 11: this rule can never fire, as ${why}`),
  ]);
});

test('a rule behind one that is left to chance can fire', () => {
  const rule = '{ from: flies, to: water, if: frogs >= 1 and flies < 4 }';
  expect(parseRuleText(withRule(rule)).warnings).toEqual([]);
});

test.each(SHIPPED_NAMES)('%s has no warnings, and says what to try', (name) => {
  expect(parseRule(name)).toMatchObject({
    name,
    warnings: [],
    text: expect.stringMatching(/^# Try: /m),
  });
});

describe('limits', () => {
  const lines = (count: number, line: (n: number) => string) =>
    Array.from({ length: count }, (_, n) => `${line(n)}\n`).join('');
  const states = (count: number) =>
    changed(
      'rules:',
      `${lines(count - 3, (n) => `  - { name: s${n}, symbol: ${'GHIJKLMNOPQRSTU'[n]} }`)}rules:`,
    );
  const rules = (count: number) => POND + lines(count - 2, () => '  - { from: flies, to: water }');
  const parameters = (count: number) =>
    changed('states:', `${lines(count - 1, (n) => `  p${n}: 1`)}states:`);
  const aliases = (count: number) =>
    changed('to: water', 'to: &w water') + lines(count, () => '  - { from: flies, to: *w }');
  const bytes = (count: number) => POND.padEnd(count, '#');

  test.each([
    ['states', LIMITS.modelStates, states],
    ['rules', LIMITS.modelRules, rules],
    ['parameters', LIMITS.modelParameters, parameters],
    ['aliases', LIMITS.modelAliases, aliases],
    ['bytes', LIMITS.modelBytes, bytes],
  ])('a model may have so many %s, and no more', (what, limit, make) => {
    expect(faultIn(make(limit))).toBe('no fault');
    expect(faultIn(make(limit + 1))).toContain(`limit of ${limit.toLocaleString('en')} ${what}`);
  });

  test.each([
    [
      'aliases of aliases',
      `a0: &a0 [x]\n${lines(9, (n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`)}`,
    ],
    ['an alias of itself', POND.replace(/rules:.*/s, 'rules: &r [*r]')],
    ['deep lists', `name: ${'['.repeat(30_000)}${']'.repeat(30_000)}`],
    ['nothing at all', ''],
  ])('%s is refused', (_, text) => {
    expect(faultIn(text)).toMatch(/^line \d+: /);
  });
});

test.each([
  ['chance: bite', 'chance: "(globalThis.ran = 1)"'],
  ['flies = 0', '"flies = (globalThis.ran++)"'],
  ['bite: 0.5', 'bite: !!js/function "function () { globalThis.ran = 1 }"'],
  ['bite: 0.5', '__proto__: { ran: 1 }'],
  ['chance: bite', 'chance: constructor'],
])('nothing is evaluated: %s written as %s is refused', (from, to) => {
  expect(faultIn(changed(from, to))).toMatch(/^line \d+: /);
  expect('ran' in globalThis).toBe(false);
});

test("a model's words cannot control the terminal", () => {
  const rule = parseRuleText(changed('a meal', '"a \\e[2J\\nmeal"').replace('Pond', '"P\\aond"'));
  expect(JSON.stringify([rule.name, describeRule(rule)])).not.toMatch(/\\(u00|n)/);
});

test('a parameter stands for any number, and setting it rewrites just its value', () => {
  const text = changed('flies < 4', 'flies < swarm')
    .replace('start: 0.3', 'start: share')
    .replace('states:', '  swarm: 4\n  share: 0.3\nstates:');
  const values = Object.entries({ bite: 0.25, swarm: 6, share: 0.7 });
  const pond = withParameters(parseRuleText(text), values) as Model;
  const [{ chance, conditions }] = pond.transitions;
  expect([chance, conditions[1].count, pond.states[1].share]).toEqual([0.25, 6, 0.7]);
  expect(pond.text).toContain('  bite: 0.25 # how hungry they are\n  swarm: 6\n  share: 0.7\n');
  expect(() => withParameters(pond, [['swarm', 2.5]])).toThrow(/^swarm is 2.5, .*whole number/);
  expect(() => withParameters(pond, [['bit', 1]])).toThrow(/no parameter "bit".*bite/);
});

describe('with YAML aliases', () => {
  const modelOf = (parameters: string, lastChance = 'die') =>
    parseRuleText(
      [
        'name: Anchor',
        `parameters: ${parameters}`,
        'states: [{ name: empty, symbol: . }, { name: plants, symbol: p }]',
        'rules:',
        '  - { from: empty, to: plants, chance: grow }',
        `  - { from: plants, to: empty, chance: ${lastChance} }`,
      ].join('\n'),
    ) as Model;
  const chancesOf = (model: Model) => model.transitions.map(({ chance }) => chance);

  test.each([
    '{ grow: &p 0.3, die: *p }',
    '{ die: &p 0.3, grow: *p }',
    '\n  grow: &p "0.3" # shared\n  die: *p',
    '\n  grow: &p |\n    0.3\n  die: *p',
  ])('each parameter of %j is set on its own, also in the text that is saved', (parameters) => {
    for (const values of [
      { grow: 0.9 },
      { die: 0.2 },
      { grow: 0.9, die: 0.3 },
      { grow: 0.3, die: 1 },
    ]) {
      const wanted = { grow: 0.3, die: 0.3, ...values };
      const model = withParameters(modelOf(parameters), Object.entries(values)) as Model;
      const reported = model.parameters!.map(({ name, value }) => [name, value]);
      expect(Object.fromEntries(reported)).toEqual(wanted);
      expect(chancesOf(model)).toEqual([wanted.grow, wanted.die]);
      expect(chancesOf(parseRuleText(model.text) as Model)).toEqual([wanted.grow, wanted.die]);
    }
  });

  test("an alias in a rule follows the anchor's parameter, and counts as a use of it", () => {
    const model = modelOf('{ grow: 0.3, die: &d 0 }', '*d');
    expect(model.warnings).toEqual([]);
    expect(chancesOf(withParameters(model, [['die', 0.5]]) as Model)).toEqual([0.3, 0.5]);
  });
});

test("an explanation quotes the rule's reason", () => {
  const pond = parseRuleText(POND);
  const explain = (cells: number[]) => familyOf(pond).explain(pond, cells);
  expect(explain([0, 2, 0, 0, 1, 0, 0, 0, 0])).toMatch(/^Fly, .*a frog, on a 50% chance \(a meal/);
  expect(explain([0, 0, 0, 0, 2, 0, 0, 0, 0])).toBe('Frog, no fly next to it: dies (hunger)');
});

test('only a model that fills space from nothing is refused on the plane', () => {
  const onPlane = (condition: string) => () =>
    checkPlane(
      parseRuleText(withRule(`{ from: water, to: flies, if: ${condition}, chance: 0.1 }`)),
    );
  expect(onPlane('flies = 1')).not.toThrow();
  expect(onPlane('water < 8')).not.toThrow();
  expect(onPlane('frogs = 0')).toThrow(/Pond cannot run on the infinite plane, as it fills empty/);
});

test('a Game takes a model, and its parameters', () => {
  const game = new Game({ model: POND, parameters: { bite: 0 }, text: 'fF', edges: 'dead' });
  expect([game.step().toString(), game.parameters]).toEqual(['fF', { bite: 0 }]);
  const copy = new Game({ text: game.setParameter('bite', 1).toRle() });
  expect(copy.step().counts()).toEqual({ flies: 0n, frogs: 2n });
  expect(copy.step().toString()).toBe('..');
});
