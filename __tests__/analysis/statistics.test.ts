import { describeIdentity, identityToJson, identify } from '../../src/analysis/identify';
import type { Scene } from '../../src/core/pattern';
import { runToCompletion } from '../../src/core/work';
import { readPattern } from '../../src/formats/read';
import { parseRule } from '../../src/rules/registry';
import { sceneOf } from '../../src/rules/setup';
import { type Cell, listCells } from '../support/fields';
import { advanced, at, GLIDER, library, scene } from './scenes';

const facts = (start: Scene) => identityToJson(runToCompletion(identify(start)));

test.each([
  ['pulsar', { mod: 3, heat: 128 / 3, rotor: 64, stator: 24, volatility: 64 / 88 }],
  ['pulsar', { minPopulation: 48, maxPopulation: 72, symmetry: 'D8_1' }],
  ['pentadecathlon', { mod: 15, heat: 22.4, rotor: 80, stator: 0 }],
  ['glider', { mod: 2, heat: 4 }],
  ['lightweight-spaceship', { mod: 2, heat: 11, minPopulation: 9, maxPopulation: 12 }],
  ['blinker', { mod: 1, heat: 4, rotor: 4, stator: 1 }],
  ['block', { mod: 1, heat: 0, minRule: 'B/S3', maxRule: 'B345678/S012345678' }],
])("%s has LifeWiki's figures", (name, expected) => {
  expect(facts(library(name))).toMatchObject(expected);
});

test('the figures are the same across the corner of a torus', () => {
  const blinker = scene([...at('OO'), ...at('O', 19)], { edges: 'wrap' });
  expect(facts(blinker)).toMatchObject({ mod: 1, heat: 4, rotor: 4, stator: 1, symmetry: 'D4_+1' });
  const glider = facts(scene(GLIDER, { edges: 'wrap' }));
  expect(glider).toMatchObject({ mod: 2, heat: 4, minIsotropicRule: 'B3aijn/S2ae3jnr' });
});

test.each(['pulsar', 'lightweight-spaceship', 'tlife-t-ship', 'brians-brain-ship'])(
  '%s does the same at both ends of its ranges of rules',
  (name) => {
    const start = library(name);
    const { period, minRule, maxRule, minIsotropicRule, maxIsotropicRule } = facts(start);
    const after = (rule) =>
      listCells(advanced({ ...start, world: { ...start.world, rule } }, period! + 1).cells);
    for (const rule of [minRule, maxRule, minIsotropicRule, maxIsotropicRule]) {
      expect(after(parseRule(rule!))).toEqual(after(start.world.rule));
    }
  },
);

describe('output', () => {
  const gliders = (count: number, directions: object) => [
    { name: 'glider', apgcode: 'xq4_153', count, directions },
  ];

  test('a gun emits, and has no speed', () => {
    const gun = facts(library('gosper-glider-gun'));
    expect([gun.emits, gun.speed]).toEqual([gliders(1, { SE: 1 }), undefined]);
  });

  test('a rake and a switch engine have their speeds', () => {
    expect(facts(library('space-rake'))).toMatchObject({
      emits: gliders(1, { NE: 1 }),
      speed: 'c/2',
    });
    expect(facts(scene('OOO.O/O/...OO/.OO.O/O.O.O'))).toMatchObject({
      speed: 'c/12',
      emits: [{ name: 'block', count: 8 }],
    });
  });

  const placed = (name: string, left: number, top: number): Cell[] => {
    const { cells } = library(name);
    return [...cells.runs()].flatMap(({ x, y, length }) =>
      at('O'.repeat(length), left + x, top + y),
    );
  };

  test('streams that get longer, but from which nothing escapes, are not output', () => {
    // The rakes fly apart, and their gliders destroy each other on the diagonal between them.
    // Golly counts 10,242 cells at generation 16,000 and 20,242 at 32,000: half of what they fire.
    const rake = placed('backrake', 60, 0);
    const mirrored = rake.map(([x, y, state]): Cell => [y, x, state]);
    const found = facts(scene([...rake, ...mirrored]));
    expect([found.kind, found.emits, found.speed]).toEqual(['grows', undefined, undefined]);
  });

  test('a pattern has no speed if part of its machinery stays behind', () => {
    const found = facts(
      scene([...placed('space-rake', 0, -200), ...placed('gosper-glider-gun', -400, 200)]),
    );
    expect([found.period, found.emits, found.speed]).toEqual([
      60,
      gliders(3 + 2, { NE: 3, SE: 2 }),
      undefined,
    ]);
  });

  test('a rake that leaves an oscillator behind keeps its speed', () => {
    const found = facts(
      scene([...placed('space-rake', 0, -200), ...placed('queen-bee-shuttle', -400, 200)]),
    );
    expect([found.period, found.emits, found.speed]).toEqual([60, gliders(3, { NE: 3 }), 'c/2']);
  });

  test('the puffer train has one period throughout', () => {
    const train = '3bo$4bo$o3bo$b4o4$o$b2o$2bo$2bo$bo3$3bo$4bo$o3bo$b4o!';
    const lines = describeIdentity(
      runToCompletion(identify(sceneOf(readPattern(Buffer.from(train))))),
    );
    expect(lines[0]).toMatch(/period 140, speed c\/2/);
    expect(lines[1]).toMatch(/^Gains [\d.,]+ cells every 140 generations, on average$/);
  });
});
