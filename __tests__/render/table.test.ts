import { formatTable } from '../../src/render/text/table';

test('columns are aligned by their width on a terminal', () => {
  const rows = [
    ['1,200', '日本', 'first'],
    ['7', 'abc', ''],
  ];
  expect(formatTable(rows, ['right'])).toEqual(['1,200  日本  first', '    7  abc']);
});

test('a cell cannot send control characters to the terminal', () => {
  expect(formatTable([['a\x1b[2Jb']])[0]).not.toContain('\x1b');
});

test('a table with no rows has no lines', () => {
  expect(formatTable([])).toEqual([]);
});
