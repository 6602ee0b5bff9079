import { GLIDER, jsonLines, refusal, workplace } from '../support/command-line';

const { lifeboard, json, shell, write } = workplace();

describe('identify', () => {
  test('answers in words and in JSON', () => {
    expect(lifeboard('identify -', GLIDER).stdout).toBe(
      'Glider: spaceship, period 4, speed c/4\nMoves 1 right and 1 down every 4 generations, going south-east\napgcode xq4_153\n' +
        '5 cells, mod 2, heat 4, symmetry C1\nWorks from B3/S23 to B3678/S0235678\n' +
        'Among isotropic rules, from B3aijn/S2ae3jnr to B2ikn34-r5-n678/S0234-k5678\nBounding box 3x3\n',
    );
    expect(json('identify glider')).toEqual({
      ...{ kind: 'spaceship', generation: '0', period: 4, dx: 1, dy: 1, directions: { SE: 1 } },
      ...{ speed: 'c/4', name: 'glider', apgcode: 'xq4_153' },
      ...{ file: 'glider', mod: 2, heat: 4, minPopulation: 5, maxPopulation: 5, symmetry: 'C1' },
      ...{ minRule: 'B3/S23', maxRule: 'B3678/S0235678' },
      ...{ minIsotropicRule: 'B3aijn/S2ae3jnr', maxIsotropicRule: 'B2ikn34-r5-n678/S0234-k5678' },
    });
  });

  test('takes several patterns, and goes on past one that it cannot read', () => {
    const { status, stdout, stderr } = lifeboard('identify xp2_7 missing.rle block --json');
    expect(jsonLines(stdout)).toMatchObject([
      { file: 'xp2_7', name: 'blinker' },
      { file: 'missing.rle', error: expect.stringMatching(/no such file/) },
      { file: 'block', name: 'block' },
    ]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/missing.rle/)]);
  });

  test('needs a pattern', () => {
    expect(lifeboard('identify')).toEqual(refusal(/name a pattern/));
    expect(lifeboard('identify missing.rle')).toEqual(refusal(/missing.rle/));
  });
});

test('census advances first', () => {
  expect(json('census b-heptomino -n 1e9')).toEqual({
    generation: '1000000000',
    objects: [
      { name: 'block', apgcode: 'xs4_33', count: 3 },
      { name: 'glider', apgcode: 'xq4_153', count: 2, directions: { NE: 1, NW: 1 } },
      { name: 'ship', apgcode: 'xs6_356', count: 1 },
    ],
    unsettled: 0,
  });
});

describe('check', () => {
  test.each([
    ['lifeboard run acorn --size 12x9 -n 30 --print', 'B3/S23, 12x9, wrap edges'],
    ['lifeboard run glider -n 30 --print', 'B3/S23, infinite plane'],
    ["printf 'O.O' | lifeboard run - -n 30 --print", 'B3/S23, infinite plane'],
    ["printf '20 20\\n30\\n' | lifeboard livestock --seed 1", 'Livestock, 20x20, dead edges'],
  ])('passes the output of %s', (command, setting) => {
    const stdout = expect.stringContaining(`All 30 steps are right (${setting}).\n`);
    expect(shell(`${command} | lifeboard check -`)).toMatchObject({ status: 0, stdout });
  });

  test('a wrong step gives status 1', () => {
    write('still.txt', '.....\n.OOO.\n.....\n.....\n\n.....\n.OOO.\n.....\n....O\n');
    const { status, stdout } = lifeboard('check still.txt --edges dead --json');
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      ok: false,
      step: 1,
      x: 2,
      y: 0,
      expected: 'O',
      found: '.',
      likely: null,
    });
  });

  test('bad input gives status 2', () => {
    write('prose.txt', 'Nothing to see here\n');
    expect(lifeboard('check prose.txt')).toEqual(refusal(/prose.txt: has no grid/));
    expect(lifeboard('check missing.txt')).toEqual(refusal(/missing.txt: no such file/));
  });
});
