// A saved RLE gives its rule table after the cells.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseRuleText } from '../../src/rules/registry';
import { sceneOf } from '../../src/rules/setup';
import { essence, read, written } from './support';

const TABLE = '@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n0,1,0,0,0,2\n';
const RULE = `@RULE Foo\n${TABLE}`;

function sceneUnder(ruleText: string, afterword?: string[]) {
  const pattern = read('x = 3, y = 1, rule = WireWorld\nABA!');
  const notes = { comments: ['@RULE Bar'], ...(afterword && { afterword }) };
  return sceneOf({ ...pattern, rule: parseRuleText(ruleText), notes });
}

test('the table follows the cells and the text after them, and is not repeated in comments', () => {
  const file = written(sceneUnder(RULE, ['[[ ZOOM 4 ]]']), 'rle');
  expect(file.slice(file.indexOf('x = 3'))).toBe(
    `x = 3, y = 1, rule = Foo\nABA!\n[[ ZOOM 4 ]]\n${RULE}#CLifeboard End\n`,
  );
  expect(file).not.toContain('Lifeboard-rule');
});

test.each([
  ['nothing unusual', RULE],
  ['tabs and accents', `@RULE Foo\n\tCafé\n${TABLE}`],
  ['a pattern quoted in its last section', `${RULE}@NOTES\nx = 1, y = 1\no!\n[/code]\n`],
  ['a second @RULE line', `@RULE Foo\n@RULE Bar was its old name\n${TABLE}`],
  ['a comment on top', `# By a user\n${RULE}`],
  ['a name that a header cannot hold', `@rule Foo:1/2\n${TABLE}`],
  ['control characters', `${RULE}# \x1b[2J\n`],
  ['the end mark of the file that it came from', `${RULE}#CLifeboard End\n1,1,0,0,0,2\n`],
])('a table with %s comes back exactly', (_, text) => {
  const scene = sceneUnder(text, ['Remarks']);
  const file = written(scene, 'rle');
  expect(file).not.toContain('\x1b');
  expect(/^@RULE (.*)/m.exec(file)![1]).toBe(/rule = (.*)/.exec(file)![1]);
  for (const copy of [file, file.replaceAll('\n', '\r\n')]) {
    const pattern = read(copy);
    expect([pattern.rule?.text, pattern.warnings]).toEqual([text, []]);
    expect(essence(sceneOf(pattern))).toEqual(essence(scene));
  }
});

test('a note that starts with @RULE is not taken for the table', () => {
  expect(read(written(sceneUnder(RULE, ['@RULE Foo']), 'rle')).rule?.text).toBe(RULE);
});

test('a file that is cut anywhere in its table is refused', () => {
  const whole = written(sceneUnder(RULE), 'rle').trimEnd();
  for (let length = whole.indexOf(RULE) + '@RULE'.length; length < whole.length; length++)
    expect(() => read(whole.slice(0, length))).toThrow('the file is cut short');
});

test('a file that has lost its whole table warns before it uses another rule of that name', () => {
  const whole = written(sceneUnder(`@RULE WireWorld\n${TABLE}`), 'rle');
  expect(read(whole.slice(0, whole.indexOf('!') + 1)).warnings).toEqual([
    expect.stringContaining('@RULE section that it announces is missing'),
  ]);
});

test.each(['fuse-v2.rle', 'fuse-v2.mc'])('%s opens as the same world as version 1', (name) => {
  const [earlier, later] = ['fuse.rle', name].map((file) =>
    sceneOf(read(readFileSync(join(__dirname, '../fixtures/tables', file)))),
  );
  expect(essence(later)).toEqual(essence(earlier));
  expect(later.world.rule.text).toBe(earlier.world.rule.text);
});
