import { GLIDER, picture, read } from './support';

test.each([
  ['ragged rows', '.O\n..O\nOOO'],
  ['stars', '.*.\n..*\n***'],
  ['hashes', '.#.\n..#\n###'],
  ['crosses and dashes', '-X-\n__x\nXXX'],
  ['ones and zeros', '010\n001\n111'],
  ['spaces between cells', '0 1 0\n0 0 1\n1 1 1 '],
  ['spaces for dead cells', ' *\n  *\n***'],
  ['indentation', '    .O.\n\t..O\n    OOO  '],
  ['spaces, and a tab after each row', '0 1 0\t\n0 0 1\t\n1 1 1\t'],
  ['spaces, and a comma after each row', '0 1 0,\n0 0 1,\n1 1 1'],
  ['tabs', '0\t1\t0\n0\t0\t1\n1\t1\t1'],
  ['commas', '0,1,0\n0, 0, 1\n1,1,1,'],
  ['semicolons and quotes', '"0";"1";"0"\n"0";"0";"1"\n"1";"1";"1"'],
  ['empty fields for dead cells', ',x,\n,,x\nx,x,x'],
  ['empty fields between tabs', '\tx\t\n\t\tx\nx\tx\tx'],
  ['brackets', '[[0, 1, 0],\n [0, 0, 1],\n [1, 1, 1]]'],
  ['decimals', '0.0 1.0 0.0\n0. 0. 1.\n1.00e+00 1.00e+00 1.00e+00'],
  ['exponents', '0e+00,1e+00,0e+00\n0,0,1\n1,1,1'],
  ['a ruled title', '--- Step 1 ---\n.O.\n..O\nOOO'],
  ['a title', 'Box of tricks\n\n.O.\n..O\nOOO\n\n'],
  ['a title and a size', 'Generation 0\n3 3\n.O.\n..O\nOOO'],
  ['comments', '! one\n# two words\n.O.\n! three\n..O\nOOO\n#C four'],
  ['the size on two lines', '# A colony\n3\n3\n-X-\n--X\nXXX'],
  ['the side of a square', '3\n010\n001\n111'],
  ['a matrix on one line', '[[0,1,0],[0,0,1],[1,1,1]]'],
  ['braces on one line', '{{0, 1, 0}, {0, 0, 1}, {1, 1, 1}};'],
  ['ones and spaces', ' 1\n  1\n111'],
  ['0 as alive', '-0-\n--0\n000'],
  ["a spreadsheet's empty lines", '0;1;0\n\n0;0;1\n\n1;1;1'],
  ['words', '[False, True, False]\n[False, False, True]\n[True, True, True]'],
  ['squares', '□ ■ □\n□ □ ■\n■ ■ ■'],
  ['a frame', '+---+\n| * |\n|  *|\n|***|\n+---+'],
  ['numbered rows', '  0 1 2\n0 . X .\n1 . . X\n2 X X X'],
  ['a code fence', '```\n.O.\n..O\nOOO\n```'],
])('reads a grid with %s', (_, file) => {
  expect(picture(file)).toBe(GLIDER);
});

test('an empty line between rows is a dead row', () => {
  expect(picture('\nO.\n\n.O\n\n')).toBe('O./../.O');
});

test('a line of hashes is a row, not a comment', () => {
  expect(picture('##\n#.')).toBe('OO/O.');
  expect(picture('# #\n #')).toBe('O.O/.O.');
});

test.each(['2 4', '4 2', '4x2', '2,4'])('the size may be given as %s', (size) => {
  expect(picture(`${size}\n011\n1`)).toBe('.OO./O...');
});

test.each([
  ['1 11\n111\n 1', 'O.OO/OOO./.O..'],
  ['10\n11\n01', 'O./OO/.O'],
  ['11\n11', 'OO/OO'],
  ['110\n011\n010', 'OO./.OO/.O.'],
  ['1,0\n,\n0,1', 'O./../.O'],
])('%j is all rows', (file, rows) => {
  expect(picture(file)).toBe(rows);
});

test('a size in ones and zeros is a size where it fits', () => {
  expect(read(`10\n11\n${'01000000000\n'.repeat(10)}`).frame).toMatchObject({
    width: 11n,
    height: 10n,
  });
});

test('two cells are not taken for a size', () => {
  expect(picture('1 1\n1 0')).toBe('OO/O.');
});

test.each([
  ['SW\n.F', undefined, 'Livestock'],
  ['! Pasture\nSW\n.F', undefined, 'Pasture'],
  ['! rule = Pasture\nSW\n.F', undefined, 'Pasture'],
  ['S W\n. F', 'Pasture', 'Pasture'],
])('%j with the rule %s is %s', (file, chosen, name) => {
  expect([picture(file, chosen), read(file, chosen).rule?.name]).toEqual(['SW/.F', name]);
});

test('dying cells are written as their state', () => {
  expect(picture('!Rule: 345/2/4\nO23.')).toBe('O23.');
  expect(picture('0 1 2', '/2/3')).toBe('.O2');
});

test('a bare grid says nothing of rule or board', () => {
  expect(read('.O')).toMatchObject({ rule: undefined, board: undefined });
});

test.each([
  ['.O.\n.?O', 'line 2: "?" in column 2'],
  ['.Q.\n..O', 'line 1: "Q" in column 2'],
  ['#.?#\n####', 'line 1: "?" in column 3'],
  ['.O.\nS..', 'line 2: "S"'],
  ['.O.\n.2.', 'line 2: "2"'],
  ['0,1\n0,10', 'line 2: "10" is not one cell'],
  ['inf,1,0\n0,0,1', 'line 1: "inf" is not one cell'],
  ['#DIV/0!,1,0\n0,0,1', 'line 1: "#DIV/0!" is not one cell'],
  ['.O.oops\n..O', 'line 1: "p" in column 6'],
  ['5 5\n.O\nO.', 'line 1: the size is given as 5 by 5, but the grid is 2x2'],
  ['3\n4 7\n5 7\n6 7', 'list of coordinates'],
  ['[(1, 2), (2, 3), (3, 1)]', 'list of coordinates'],
  ['x,y\n4,7\n5,7', 'list of coordinates'],
  ['P1\n2 2\n0 1\n1 0', 'is an image'],
  ['!Edges: round\nO', 'line 1: "round" is not a kind of edges'],
])('refuses %j', (file, cause) => {
  expect(() => read(file)).toThrow(cause);
});
