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
  expect(lifeboard('convert glider')).toEqual(refusal(/<out> is missing/));
});

test('--format plain is the rows alone', () => {
  expect(lifeboard('convert glider - --format plain --size 5x3').stdout).toMatch(
    /^([.O]{5}\n){3}$/,
  );
  expect(
    lifeboard('run - -n 1 --edges dead --out - --format plain', '...\nOOO\n...\n').stdout,
  ).toBe('.O.\n.O.\n.O.\n');
});

test.each(['rle', 'mc', 'cells'])(
  '%s has a seed only if it was given, or chance can use it',
  (format) => {
    const saved = (options: string, input = GLIDER) =>
      lifeboard(`convert - - --format ${format}${options}`, input).stdout;
    expect(saved('')).not.toMatch(/seed/i);
    expect(saved(' --size 9x9')).not.toMatch(/seed|CLifeboard(?! End)/i);
    expect(saved('', saved(' --seed 12'))).toMatch(/Seed(=|: )12/);
    expect(saved('', 'SW\nF.\n')).toMatch(/Seed(=|: )\d/);
  },
);

test('Life 1.06 has comment lines only where the cells alone would mislead, and says so', () => {
  const saved = (options: string) =>
    lifeboard(`convert - - --format lif${options}`, `#N Glider\n${GLIDER}`);
  expect(saved('')).toMatchObject({
    stdout: '#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n',
    stderr: expect.stringMatching(/^lifeboard: warning: left out the name and notes.*\n$/),
  });
  expect(saved(' --rule HighLife --size 9x9')).toMatchObject({
    stdout: expect.stringContaining('\n#R B36/S23:T9,9\n'),
    stderr: expect.stringMatching(/keep the rule and board, and LifeViewer/),
  });
});

test.each(['old.zip', 'old.MCL', 'old.mcl.gz', 'old.rule', 'old.yaml'])(
  '%s is of a kind that is only read, and is not written over',
  (name) => {
    write(name, 'kept');
    for (const line of [`convert glider ${name}`, `run glider -n 1 --out ${name}`])
      expect(lifeboard(line)).toEqual(refusal(/cannot save as .*old\.rle/));
    expect(read(name)).toBe('kept');
  },
);
