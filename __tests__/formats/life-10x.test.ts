import { GLIDER, picture, read } from './support';

describe('Life 1.05', () => {
  test.each([
    ['one block', '#Life 1.05\n#P -1 -1\n.*\n..*\n***'],
    ['no label', '#P -1 -1\n.*\n..*\n***'],
    ['blocks in any order, which add up', '#Life 1.05\n#P -1 1\n**\n#P 0 -1\n*\n.*\n**'],
    ['pairs', '#Life 1.05\n#N\n0 -1\n1 0\n-1 1\n0 1\n1 1'],
    ['pairs beside a block', '#Life 1.05\n0 -1\n#P -1 1\n***\n1 0'],
    ['blocks under the label of Life 1.06', '#Life 1.06\n#P -1 -1\n.*\n..*\n***'],
    ['a bare #P and empty lines', '#Life 1.05\n#P -1 -1\n.*\n\n..*\n#P\n***'],
  ])('reads %s', (_, file) => {
    expect(picture(file)).toBe(GLIDER);
    expect(read(file).frame).toMatchObject({ x: -1n, y: -1n });
  });

  test('reads the rule and the description', () => {
    expect(read('#Life 1.05\n#N\n*').rule?.name).toBe('B3/S23');
    expect(read('#Life 1.05\n#D Hello\n#R 23/36\n*')).toMatchObject({
      rule: { name: 'B36/S23' },
      notes: { comments: ['Hello'] },
    });
  });

  test('names the line of a fault', () => {
    expect(() => read('#Life 1.05\n.*\n.?')).toThrow('line 3: "?"');
    expect(() => read('#Life 1.05\n#P 1 up\n*')).toThrow('line 2: "up"');
  });
});

describe('Life 1.06', () => {
  test('reads cells in any order, and each only once', () => {
    const file = '#Life 1.06\n1 1\n0 -1\n\n-1\t1\n1 0\n0 1\n1 1\n';
    expect(picture(file)).toBe(GLIDER);
    expect(read(file).cells).toMatchObject({ population: 5n, bounds: { x: -1n, y: -1n } });
  });

  test.each(['1', '1 2 3', '1 two', '1.5 2'])('refuses the line %j', (line) => {
    expect(() => read(`#Life 1.06\n0 0\n${line}`)).toThrow('line 3: expected two whole numbers');
  });

  test('refuses cells too far apart to list', () => {
    expect(() => read(`#Life 1.06\n0 0\n${2n ** 60n} 0`)).toThrow('limit of 2^50');
  });
});
