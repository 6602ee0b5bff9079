// Patterns that bring their rule: in their own text, or in an archive.
import { strToU8, zipSync } from 'fflate';
import { readPattern, type ReadOptions } from '../../src/formats/read';
import { parseRule } from '../../src/rules/registry';
import { listCells } from '../support/fields';

const ruleOf = (name: string, states: number) =>
  `@RULE ${name}\n@TABLE\nn_states:${states}\nneighborhood:vonNeumann\nsymmetries:none\n100002\n`;
const patternIn = (name: string) => `#N Pair\nx = 2, y = 1, rule = ${name}\nAB!\n`;
const zip = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));

function opened(file: string | Uint8Array, options?: ReadOptions) {
  const { rule, cells, notes } = readPattern(Buffer.from(file), options);
  return [rule?.name, rule?.states.length, notes.name, listCells(cells).join(' ')];
}

const PAIR = '0,0,1 1,0,2';

test.each([
  ['after the cells', patternIn('Mine') + ruleOf('Mine', 5)],
  ['before the cells', ruleOf('Mine', 5) + patternIn('Mine')],
  ['among other rules', patternIn('Mine') + ruleOf('Other', 3) + ruleOf('Mine', 5)],
  ['in a forum post', `[code]\n${patternIn('Mine')}\n${ruleOf('Mine', 5)}[/code]\nEnjoy`],
  [
    'in code boxes that open and close on its own lines',
    `Rule: [code]${ruleOf('Mine', 5).trim()}[/code]\n[code]${patternIn('Mine').trim()}[/code]`,
  ],
  [
    'copied from a forum page, with words before the cells',
    `Code: Select all\n${ruleOf('Mine', 5)}\nHere is a pair:\n\nCode: Select all\n${patternIn('Mine')}`,
  ],
  [
    'in an archive from Windows',
    zip({ 'a\\p.rle': patternIn('Mine'), 'a\\Mine.rule': ruleOf('Mine', 5) }),
  ],
  ['in an archive', zip({ 'a/p.rle': patternIn('Mine'), 'Mine.rule': ruleOf('Mine', 5) })],
  [
    'in an archive from macOS',
    zip({
      'p.RLE': patternIn('Mine'),
      '__MACOSX/._p.rle': '\0',
      'mine.rule': ruleOf('Mine', 5),
      'go.lua': '',
    }),
  ],
])('a rule %s', (_, file) => {
  expect(opened(file)).toEqual(['Mine', 5, 'Pair', PAIR]);
});

test('it comes before a built-in rule of its name, unless it holds only colours', () => {
  expect(opened(patternIn('WireWorld') + ruleOf('WireWorld', 5))[1]).toBe(5);
  expect(opened(`${patternIn('WireWorld')}@RULE WireWorld\n@COLORS\n1 9 9 9`)[1]).toBe(4);
});

test('a fault in it is placed', () => {
  const broken = ruleOf('Mine', 5).replace('100002', '1,x,0,0,0,2');
  expect(() => opened(patternIn('Mine') + broken)).toThrow(
    'the rule at line 4, counting from there: line 6: "x"',
  );
  expect(() => opened(zip({ 'p.rle': patternIn('Mine'), 'Mine.rule': broken }))).toThrow(
    'Mine.rule: line 6: "x"',
  );
});

describe('an archive', () => {
  const several = zip({ 'a.rle': patternIn('/2/3'), 'more/b.rle': patternIn('WireWorld') });

  test.each(['NFC', 'NFD'])('has names in UTF-8 (%s), even if it does not say so', (form) => {
    // An ASCII name of the same length leaves the archive's flag for UTF-8 unset.
    const bytes = Buffer.from('café'.normalize(form)).toString('latin1');
    const ascii = 'Q'.repeat(bytes.length);
    const plain = zip({ [`${ascii}.rle`]: patternIn('WireWorld'), 'z.rle': patternIn('/2/3') });
    const text = Buffer.from(plain).toString('latin1').replaceAll(ascii, bytes);
    const archive = Buffer.from(text, 'latin1');
    expect(() => opened(archive)).toThrow('café.rle and z.rle');
    expect(opened(archive, { entry: 'café.rle' })[0]).toBe('WireWorld');
  });

  test('with several patterns says which there are, and opens the one that is named', () => {
    expect(() => opened(several)).toThrow(/2 patterns.* a.rle and more\/b.rle/);
    expect(() => opened(several, { entry: 'c.rle' })).toThrow(/no such pattern.* a.rle and/);
    for (const entry of ['more/b.rle', 'b.rle'])
      expect(opened(several, { entry })[0]).toBe('WireWorld');
    expect(() => opened(several, { entry: 'c.rle' })).toThrow('a.rle and more/b.rle');
  });

  /** The size of the only file, as the archive's directory states it. */
  function claiming(bytes: number, level: 0 | 6) {
    const archive = Buffer.from(
      zipSync({ 'p.rle': strToU8(patternIn('Life').repeat(1000)) }, { level }),
    );
    archive.writeUInt32LE(bytes, archive.indexOf('PK\x01\x02') + 24);
    return archive;
  }

  test.each([
    ['only a script', zip({ 'go.lua': 'x' }), 'has no pattern: it holds only go.lua'],
    ['nothing', zip({}), 'it holds nothing'],
    ['its end cut off', several.subarray(0, 90), 'cut short'],
    ['a huge file', claiming(2 ** 30, 0), 'limit of 256 MB'],
    ['a file larger than it says', claiming(100, 6), 'damaged'],
  ])('with %s is refused', (_, archive, cause) => {
    expect(() => opened(archive)).toThrow(cause);
  });
});

describe('many-state RLE with no header', () => {
  const BODIES = ['.2C$BA.C$.2C!', '.2C$BA.C$\n.2C!\n', '#C A loop\n.2C$BA.C$.2C'];

  test.each(BODIES)('%j opens under a chosen rule, and otherwise asks for one', (body) => {
    const cells = '1,0,3 2,0,3 0,1,2 1,1,1 3,1,3 1,2,3 2,2,3';
    expect(opened(body, { rule: parseRule('WireWorld') })[3]).toBe(cells);
    expect(() => opened(body)).toThrow('RLE with more than two states');
  });

  test('is not taken for words, below a header with no rule', () => {
    expect(() => opened('x = 9, y = 1\n2C.3DE2F!')).toThrow(
      'line 2: this is RLE with more than two',
    );
  });

  test('is Life if it has only the first state', () => {
    expect(opened('.A$2.A$3A!')[3]).toBe('1,0,1 2,1,1 0,2,1 1,2,1 2,2,1');
  });
});
