import { GLIDER, refusal, workplace } from '../support/command-line';

const { lifeboard, write, read } = workplace();

test('a glider survives a chain of every format', () => {
  write('a.rle', GLIDER);
  const chain = ['a.rle', 'b.mc.gz', 'c.lif', 'd.cells', 'e.rle'];
  for (const [index, file] of chain.slice(1).entries()) {
    expect(lifeboard(['convert', chain[index], file])).toEqual({
      status: 0,
      stdout: '',
      stderr: '',
    });
  }
  expect(read('c.lif')).toMatch(/^#Life 1.06\n/);
  expect(read('d.cells')).toMatch(/^\.O\.\n\.\.O\nOOO\n/m);
  expect(read('e.rle')).toContain('bo$2bo$3o!');
});

test('it is a filter, and takes world options', () => {
  expect(lifeboard('convert - - --rule HighLife --size 9x8', GLIDER).stdout).toContain(
    'rule = B36/S23:T9,8',
  );
});

test('--format wins over the extension', () => {
  lifeboard('convert glider odd.rle --format mc');
  expect(read('odd.rle')).toMatch(/^\[M2\]/);
});

test('a refusal leaves the old file as it was', () => {
  write('old.lif', 'kept');
  expect(lifeboard('convert - old.lif --seed 1', 'SWF\n')).toEqual(refusal(/1\.06/));
  expect(lifeboard('convert missing.rle old.lif')).toEqual(refusal(/missing.rle/));
  expect(read('old.lif')).toBe('kept');
});

test('it needs both files', () => {
  expect(lifeboard('convert glider')).toEqual(refusal(/not enough/));
});
