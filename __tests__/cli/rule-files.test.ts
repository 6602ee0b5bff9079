import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { refusal, workplace } from '../support/command-line';

const { folder, env, lifeboard, json, write, read } = workplace();
Object.assign(env, { XDG_DATA_HOME: join(folder, 'data') });

/** A lone cell in state 1 turns into `state`. */
const turningInto = (state: number) =>
  `@RULE Turn\n@TABLE\nn_states:9\nneighborhood:vonNeumann\nsymmetries:none\n10000${state}\n`;
const lastRow = (line: string) =>
  lifeboard(`${line} -n 1 --out - --format cells`).stdout.trim().split('\n').at(-1);

function put(path: string, text: string): void {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  write(path, text);
}

beforeAll(() => put('patterns/dot.rle', 'x = 1, y = 1, rule = Turn\nA!\n'));

test('the places are tried in order, and the error lists them', () => {
  const places = ['patterns', '.', 'chosen', 'data/lifeboard/rules', 'data/golly/Rules'];
  places.forEach((place, index) => put(`${place}/Turn.rule`, turningInto(index + 2)));
  const found = places.map((place) => {
    const state = lastRow('run patterns/dot.rle --rules chosen');
    rmSync(join(folder, place, 'Turn.rule'));
    return state;
  });
  expect(found.join('')).toBe('23456');
  expect(lifeboard('run patterns/dot.rle --rules chosen -n 1')).toEqual(
    refusal(/no Turn.rule in .*patterns, .*chosen, .*data\/lifeboard\/rules, .*golly/),
  );
});

test('--rule takes a path or a name, and a saved world needs neither again', () => {
  put('patterns/Other.rule', turningInto(7).replace('Turn', 'Other'));
  expect(lastRow('run patterns/dot.rle --rule Other')).toBe('7');
  for (const ending of ['rle', 'mc', 'cells'])
    lifeboard(`convert patterns/dot.rle saved.${ending} --rule patterns/Other.rule`);
  rmSync(join(folder, 'patterns/Other.rule'));
  expect(['rle', 'mc', 'cells'].map((ending) => lastRow(`run saved.${ending}`))).toEqual([
    '7',
    '7',
    '7',
  ]);
});

test('a built-in table is saved by its name', () => {
  lifeboard('convert wireworld-clock clock.rle');
  expect(read('clock.rle')).toMatch(/^(?![^]*@TABLE)[^]*rule = WireWorld\n/);
});

describe('a rule file with the name of a built-in rule', () => {
  const putRule = (place: string, name: string) =>
    put(`${place}/${name}.rule`, turningInto(7).replace('Turn', name));
  const putDot = (place: string, name: string) =>
    put(`${place}/dot.rle`, `x = 1, y = 1, rule = ${name}\nA!\n`);

  test.each(['ForestFire', 'Coral', 'WireWorld', 'Livestock', 'LifeHistory'])(
    '%s wins beside the pattern, with a note, and is saved with the world',
    (name) => {
      putRule(name, name);
      putDot(name, name);
      const { stderr } = lifeboard(`convert ${name}/dot.rle kept.rle --force`);
      expect(stderr).toMatch(new RegExp(`^.*using .*${name}.rule, not the built-in ${name}\n$`));
      expect([lastRow(`run ${name}/dot.rle`), lastRow('run kept.rle')]).toEqual(['7', '7']);
    },
  );

  test('wins in --rules; elsewhere, and for --rule, a note says that it is not used', () => {
    putRule('far', 'Seeds');
    putDot('near', 'Seeds');
    expect(lastRow('run near/dot.rle --rules far')).toBe('7');
    expect(lifeboard('run near/dot.rle -n 1').stderr).toBe('');
    putRule('.', 'Seeds');
    for (const line of ['run near/dot.rle', 'run near/dot.rle --rule Seeds']) {
      expect(lifeboard(`${line} -n 1`).stderr).toMatch(
        /using the built-in Seeds; to use .*Seeds.rule/,
      );
      expect(json(`${line} -n 1`).rule).toBe('B2/S');
    }
  });

  test('does not win if it holds only colours', () => {
    put('tinted/Coral.rule', '@RULE Coral\n@COLORS\n1 255 0 0\n');
    putDot('tinted', 'Coral');
    expect(json('run tinted/dot.rle -n 1').rule).toBe('B3/S45678');
  });

  test.each(['rle', 'mc', 'cells'])(
    'does not take over a built-in world saved as .%s',
    (ending) => {
      putRule('mine', 'WireWorld');
      put('head.rle', 'x = 1, y = 1, rule = WireWorld:T1,1\nA!\n');
      lifeboard(`convert head.rle mine/head.${ending}`);
      // Under the built-in rule a head turns into a tail, which is state 2.
      expect(lifeboard(`run mine/head.${ending} -n 1 --out - --format rle`).stdout).toMatch(
        /^B!$/m,
      );
    },
  );
});

describe('a .table or .tree file', () => {
  const table = (state: number) => turningInto(state).split('@TABLE\n')[1];
  /** Every cell takes state 2, unless it and its four neighbours are all empty. */
  const TREE = [
    '# A comment',
    'num_states=3\nnum_neighbors=4\nnum_nodes=9',
    '1 0 2 2\n1 2 2 2\n2 0 1 1\n2 1 1 1\n3 2 3 3\n3 3 3 3\n4 4 5 5\n4 5 5 5\n5 6 7 7',
  ].join('\n');

  test('is found by name, after a .rule file that defines the rule', () => {
    put('old/dot.rle', 'x = 1, y = 1, rule = Old:P1,1\nA!\n');
    put('old/Old.rule', '@RULE Old\n@COLORS\n1 255 0 0\n');
    const files = { 'Old.tree': TREE, 'old.TABLE': table(3), 'Old.rule': turningInto(4) };
    const found = Object.entries(files).map(([name, text]) => {
      put(`old/${name}`, text);
      return lastRow('run old/dot.rle');
    });
    expect(found).toEqual(['2', '3', '4']);
  });

  test('is taken by --rule, and saved with the world', () => {
    put('Bare.table', table(5));
    lifeboard('convert patterns/dot.rle bare.rle --rule Bare.table');
    rmSync(join(folder, 'Bare.table'));
    expect([json('run bare.rle -n 1').rule, lastRow('run bare.rle')]).toEqual(['Bare', '5']);
  });

  test('is found in an archive', () => {
    const files = {
      'dot.rle': Buffer.from('x = 1, y = 1, rule = Packed\nA!\n'),
      'Packed.rule': Buffer.from('@RULE Packed\n@COLORS\n1 255 0 0\n'),
      'Packed.table': Buffer.from(table(6)),
    };
    writeFileSync(join(folder, 'packed.zip'), zipSync(files));
    expect(lastRow('run packed.zip')).toBe('6');
  });

  test('has its own line numbers in an error, and is no pattern', () => {
    put('Bad.table', `${table(2)}1,0\n`);
    expect(lifeboard('run glider -n 1 --rule Bad.table')).toEqual(refusal(/Bad.table: line 5:/));
    expect(lifeboard('run Bad.table -n 1')).toEqual(refusal(/is a rule file, not a pattern/));
  });
});

test('a name in a pattern does not lead to another folder', () => {
  put('Secret.rule', turningInto(2));
  put('patterns/prying.rle', 'x = 1, y = 1, rule = ../Secret\nA!\n');
  expect(lifeboard('run patterns/prying.rle -n 1')).toEqual(refusal(/unknown rule/));
});

test('a broken rule file is named with its line, and a missing folder is refused', () => {
  put('Broken.rule', turningInto(9));
  expect(lifeboard('run glider --rule Broken -n 1')).toEqual(
    refusal(/Broken.rule: line 6: .* no state "9"/),
  );
  expect(lifeboard('run glider --rules nowhere -n 1')).toEqual(refusal(/nowhere is not a folder/));
});

test('identify and census work under a table', () => {
  expect(json('identify wireworld-clock')).toMatchObject({ kind: 'oscillator', period: 12 });
  expect(json('identify langtons-ant')).toMatchObject({ kind: 'grows', period: 104 });
  expect(json('census wireworld-clock')).toMatchObject({ objects: [{ count: 1 }], unsettled: 0 });
});

test('a rule file of colours alone is named as the cause, unless another defines the rule', () => {
  const colours = '@RULE Tint\n@COLORS\n1 255 0 0\n';
  const pattern = 'x = 1, y = 1, rule = Tint\nA!\n';
  const cause = refusal(/Tint.* has neither a @TABLE nor a @TREE/);
  put('bundled.rle', pattern + colours);
  expect(lifeboard('run bundled.rle -n 1')).toEqual(cause);
  put('tint.rle', pattern);
  put('Tint.rule', colours);
  expect(lifeboard('run tint.rle -n 1')).toEqual(cause);
  expect(lifeboard('run glider --rule Tint -n 1')).toEqual(cause);
  put('chosen/Tint.rule', turningInto(3).replace('Turn', 'Tint'));
  expect(lastRow('run bundled.rle --rules chosen')).toBe('3');
});

test.each([
  ['Old.txt', turningInto(2).split('@TABLE\n')[1], /older format; call it Old.table/],
  ['Older.txt', 'num_states=2\nnum_neighbors=4\nnum_nodes=5\n', /call it Older.tree/],
  ['w.rle', 'x = 1, y = 1\no!\n', /is a pattern, not a rule/],
  ['w.cells', '!Name: dot\nO\n', /is a pattern, not a rule/],
  ['w.txt', '#Life 1.06\n0 0\n', /is a pattern, not a rule/],
  ['notes.txt', 'Buy milk\n', /neither a model in YAML nor a rule file/],
  ['model.txt', 'name: Pond\n', /line 1: the model has no "states"/],
])('--rule %s is refused for what it is', (name, text, cause) => {
  put(name, text);
  expect(lifeboard(`run glider --rule ${name} -n 1`)).toEqual(refusal(cause));
});
