import { GLIDER, picture, read } from './support';

const HEADER = '! "main" (cells 5 length 3 width 3 generation 0)\n';

test.each([
  ['moves and counts', `${HEADER}1k6h@!\n10.O\n11.O\n9.3O\n`],
  ['no moves', `${HEADER}@!\n.O\n..O\nOOO\n`],
  ['counts alone', '! A glider\r\n10.O\r\n11.O\r\n.........OOO\r\n'],
  ['a count of live cells', '!\n.O\n..O\n3O'],
  ['no comments', '2j3l@!\n1.O\n2.O\n3O'],
])('reads a glider with %s', (_, file) => expect(picture(file)).toBe(GLIDER));

test('the moves give the position, and the comments are kept', () => {
  expect(read('!Name: Pair\n! Two cells\n1k6h@!\n2O')).toMatchObject({
    frame: { x: -6n, y: -1n },
    notes: { name: 'Pair', comments: ['Two cells'] },
  });
});

test('a count alone on its line skips that many rows', () => {
  expect(picture('!\n@!\nO\n3\nO\n.\n\nO')).toBe('O/./././O/././O');
});

test('digits in a text grid are still cells', () => {
  expect(picture('! Ones and zeros\n010\n001\n111')).toBe(GLIDER);
  expect(picture('! Ones and dots\n.1.\n..1\n111')).toBe(GLIDER);
  expect(picture('!Rule: /2/3\n2O.\n2O.')).toBe('2O./2O.');
  expect(picture('! A ship\n2O.\n2O.', '/2/3')).toBe('2O./2O.');
});

test.each([
  ['!\n@!\n3O\n2?', 'line 4: "?" is not "." or "O"'],
  [`!\n@!\nO${'9'.repeat(30)}.O`, 'limit of 2^50'],
])('%j is refused', (file, cause) => expect(() => read(file)).toThrow(cause));
