// Patterns as they come out of forum posts, chat messages and Catagolue's pages.
import { readPattern } from '../../src/formats/read';
import { writeScene } from '../../src/formats/write';
import { parseRule } from '../../src/rules/registry';
import { sceneOf } from '../../src/rules/setup';

const GLIDER = 'x = 3, y = 3, rule = B36/S23\nbo$2bo$3o!';

function opened(text: string, options = {}) {
  const { rule, cells } = readPattern(Buffer.from(text), options);
  return [rule?.name, cells.population];
}

test.each([
  `Look: [code]${GLIDER}[/code] neat`,
  `I found this \`\`\`${GLIDER}\`\`\``,
  `a small ship: ${GLIDER}`,
  `#C Not this: x = 1, y = 1, rule = B2/S\n${GLIDER}`,
  `It ends up at: x = 5, y = 7\n${GLIDER}`,
  'xq4_153/b36s23',
  'https://catagolue.hatsya.com/object/xq4_153/b36s23\n',
])('the rule is kept in %j', (text) => {
  expect(opened(text)).toEqual(['B36/S23', 5n]);
});

test("the user's rule wins over an apgcode's", () => {
  expect(opened('xq4_153/b36s23', { rule: parseRule('B38/S23') })).toEqual(['B38/S23', 5n]);
});

test.each([
  ['M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15', 'Margolus'],
  ['B45/S34L', 'triangular'],
  ['B3/S23|B36/S23', 'take turns'],
  ['B3/S23Investigator', 'an Investigator rule'],
])('%s is refused by name, and not as a syntax error', (rule, kind) => {
  expect(() => parseRule(rule)).toThrow(new RegExp(`${kind}.*not supported`));
});

test('plain rows name no rule, so they hold no marks', () => {
  const marked = readPattern(Buffer.from('x = 3, y = 2, rule = LifeHistory\nABC$DEA!'));
  expect([...writeScene(sceneOf(marked), 'plain')].join('')).toBe('O.O\n.OO\n');
});
