import fc from 'fast-check';
import { describeIdentity, identify } from '../../src/analysis/identify';
import { growsQuadratically } from '../../src/analysis/identify/trend';
import type { Scene } from '../../src/core/pattern';
import { seededRandom } from '../../src/core/random';
import { runToCompletion } from '../../src/core/work';
import { parseRule } from '../../src/rules/registry';
import { listField, randomField } from '../support/fields';
import { referenceStep } from '../support/reference';
import { advanced, at, BLOCK, BOARD_EDGES, GLIDER, library, scene, TABLE_FAMILIES } from './scenes';

const identified = (start: Scene) => runToCompletion(identify(start));

test.each([
  ['block', { kind: 'still-life', period: 1, name: 'block', apgcode: 'xs4_33' }],
  ['pulsar', { kind: 'oscillator', period: 3, name: 'pulsar' }],
  ['glider', { kind: 'spaceship', period: 4, dx: 1, dy: 1, speed: 'c/4', apgcode: 'xq4_153' }],
  ['lightweight-spaceship', { kind: 'spaceship', period: 4, speed: 'c/2', apgcode: 'xq4_6frc' }],
  ['copperhead', { kind: 'spaceship', period: 10, speed: 'c/10', name: 'copperhead' }],
  ['weekender', { kind: 'spaceship', period: 7, speed: '2c/7' }],
  ['sir-robin', { kind: 'spaceship', period: 6, speed: '(2,1)c/6' }],
  ['highlife-bomber', { kind: 'spaceship', period: 48, speed: 'c/6' }],
  ['tlife-t-ship', { kind: 'spaceship', period: 5, speed: 'c/5', name: undefined }],
  ['brians-brain-ship', { kind: 'spaceship', period: 1, speed: 'c' }],
  ['diehard', { kind: 'dies', generation: 130n, name: 'diehard' }],
  ['gosper-glider-gun', { kind: 'grows', period: 30, name: 'Gosper glider gun' }],
  ['simkin-glider-gun', { kind: 'grows', period: 120, name: 'Simkin glider gun' }],
  ['space-rake', { kind: 'grows', period: 20 }],
])('%s', (name, expected) => {
  expect(identified(library(name))).toMatchObject({ generation: 0n, ...expected });
});

test.each([
  ['century', 103n],
  ['herschel', 128n],
  ['b-heptomino', 148n],
  ['pi-heptomino', 173n],
  ['thunderbird', 243n],
  ['r-pentomino', 1103n],
  ['acorn', 5206n],
  ['rabbits', 17331n],
])('%s has its published lifespan', (name, generation) => {
  expect(identified(library(name))).toMatchObject({ kind: 'stabilises', generation });
});

test('a row of ten cells', () => {
  expect(describeIdentity(identified(scene('OOOOOOOOOO')))).toEqual([
    'Pentadecathlon: oscillator, period 15, from generation 2',
    'apgcode xp15_4r4z4r4',
    '12 to 40 cells, mod 15, heat 22.4, symmetry D4_+2',
    'Rotor 80, stator 0, volatility 1',
    expect.stringMatching(/^Works from B3\/S23 to /),
    expect.stringMatching(/^Among isotropic rules, from B3\S+ to B/),
    'Bounding box 10x1 at the start, and 16x9 over a whole period',
  ]);
});

test("generations count on from the scene's own", () => {
  expect(identified(advanced(library('r-pentomino'), 1000)).generation).toBe(1103n);
  expect(identified(advanced(library('r-pentomino'), 2000)).generation).toBe(2000n);
  expect(identified(advanced(library('gosper-glider-gun'), 77)).name).toBe('Gosper glider gun');
});

test('a glider has not escaped while something lies in its way', () => {
  const escaping = identified(scene([...at(GLIDER), ...at(BLOCK, -300, -300)]));
  expect(escaping).toMatchObject({ kind: 'stabilises', generation: 0n });
  expect(identified(scene([...at(GLIDER), ...at(BLOCK, 300, 300)])).generation).toBeGreaterThan(
    1180n,
  );
});

test('a reflector and the glider that is still leaving it are both listed', () => {
  // The Life Lexicon's buckaroo, which has turned the glider round by generation 12.
  const buckaroo = [
    '...........O',
    '.........O.O',
    '........O.O',
    '.......O..O...........OO',
    '........O.O...........OO',
    '...OO....O.O',
    '..O.O......O',
    '..O',
    '.OO',
  ].join('/');
  const start = scene([...at('..O/O.O/.OO'), ...at(buckaroo, 0, 3)]);
  for (const generation of [0, 12, 13, 14]) {
    expect(identified(advanced(start, generation))).toMatchObject({
      kind: 'stabilises',
      generation: BigInt(Math.max(12, generation)),
      objects: [
        { name: 'buckaroo', count: 1 },
        { name: 'glider', count: 1 },
      ],
    });
  }
});

test('a gun that fires into a distant eater does not grow', () => {
  const gun = library('gosper-glider-gun');
  const cells = [...gun.cells.runs()].flatMap((run) => at('O'.repeat(run.length), run.x, run.y));
  const fed = identified(scene([...cells, ...at('OO/O.O/..O/..OO', 23 + 80, 9 + 80)]));
  expect(fed).toMatchObject({ kind: 'oscillator', period: 30 });
});

test("a puffer's period is its own, not its population's", () => {
  const blockLayer = 'OOO.O/O/...OO/.OO.O/O.O.O';
  expect(identified(scene(blockLayer))).toMatchObject({ kind: 'grows', period: 288 });
  // Its beacons swell and shrink, so its population gains unevenly.
  expect(identified(library('noahs-ark'))).toMatchObject({ kind: 'grows', period: 1344 });
});

test('growth with no period is quadratic, or says that it is not sure', () => {
  const identity = identified(library('spacefiller'));
  expect([identity.kind, identity.period]).toEqual(['grows', undefined]);
  expect(describeIdentity(identity)[0]).toBe('Grows quadratically');
  expect(describeIdentity({ ...identity, quadratic: false })).toContain('It may yet settle');
});

test.each([
  ['t^2, with a period', (t: number) => 5000 + Math.floor(t / 30) ** 2 + (t % 7), true],
  ['t^2, with noise', (t: number) => Math.round(t * t * (1 + Math.sin(t * t) / 50)), true],
  ['t', (t: number) => 36 + 5 * Math.floor(t / 30), false],
  ['t log t', (t: number) => Math.round(100 * t * Math.log(t + 1)), false],
  ['t^1.5', (t: number) => Math.round(100 * t ** 1.5), false],
])('whether growth like %s is quadratic', (_, population, expected) => {
  expect(growsQuadratically(Array.from({ length: 4000 }, (_, t) => population(t)))).toBe(expected);
});

test.each(['wrap', 'shifted+3', 'klein'])('a glider on a %s board is a glider', (edges) => {
  for (const width of [8, 500]) {
    const identity = identified(scene(at(GLIDER, 2, 2), { edges, width }));
    expect(identity).toMatchObject({
      kind: 'spaceship',
      generation: 0n,
      period: 4,
      name: 'glider',
    });
  }
});

test('a glider between dead edges ends as a block', () => {
  expect(identified(scene(GLIDER, { edges: 'dead' }))).toMatchObject({
    kind: 'still-life',
    name: 'block',
  });
});

test.each(Object.entries(TABLE_FAMILIES))(
  '%s: small boards end as the reference says',
  (_, ruleFor) => {
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom(...BOARD_EDGES), (seed, edges) => {
        const rule = ruleFor(seededRandom(seed));
        let field = randomField(4, 4, parseRule(rule).states.length, seed);
        const start = scene(listField(field), { rule, edges, width: 4 });
        const seen = new Map<string, number>();
        for (
          ;
          !seen.has(`${field.rows}`) && seen.size < 300;
          field = referenceStep(start.world, field, 0n)
        ) {
          seen.set(`${field.rows}`, seen.size);
        }
        const first = seen.get(`${field.rows}`);
        fc.pre(first !== undefined);
        const { kind, generation, period = 1 } = identified(start);
        expect(generation).toBe(BigInt(first));
        expect(kind === 'dies').toBe(listField(field).length === 0);
        // A ship is back in shape before it is back in place.
        if (kind === 'spaceship') expect((seen.size - first) % period).toBe(0);
        else expect(period).toBe(seen.size - first);
      }),
      { seed: 7, numRuns: 15 },
    );
  },
);

describe('species', () => {
  const livestock = (picture: string, options = {}) =>
    identified(scene(picture, { rule: 'Livestock', ...options }));

  test('without farmers there is no chance', () => {
    expect(livestock('S...W')).toMatchObject({ kind: 'still-life', seed: undefined });
    expect(livestock('W', { rule: 'Pasture' })).toMatchObject({ kind: 'dies', generation: 1n });
  });

  test('a farmer with one free cell oscillates', () => {
    expect(livestock('F.', { edges: 'dead', width: 2, height: 1 })).toMatchObject({
      kind: 'oscillator',
      period: 2,
    });
  });

  test('a farmer who comes back by luck does not', () => {
    const identity = livestock('F..', { edges: 'dead', width: 3, height: 1 });
    expect(identity).toMatchObject({ kind: 'unknown', seed: 1 });
    expect(describeIdentity(identity)[0]).toBe('Unknown after 131,072 generations');
  });
});

test('an empty world is dead already', () => {
  expect(describeIdentity(identified(scene('')))).toEqual(['Empty: nothing is alive']);
});
