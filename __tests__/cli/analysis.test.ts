import { GLIDER, refusal, workplace } from '../support/command-line';

const { lifeboard, json, shell, write } = workplace();

describe('identify', () => {
  test('answers in words and in JSON', () => {
    expect(lifeboard('identify -', GLIDER).stdout).toBe(
      'Glider: spaceship, period 4, speed c/4\nMoves 1 right and 1 down every 4 generations\napgcode xq4_153\n',
    );
    expect(json('identify glider')).toEqual({
      ...{ kind: 'spaceship', generation: '0', period: 4, dx: 1, dy: 1 },
      ...{ speed: 'c/4', name: 'glider', apgcode: 'xq4_153' },
    });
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
      { name: 'glider', apgcode: 'xq4_153', count: 2 },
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
    const stdout = `All 30 steps are right (${setting}).\n`;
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
