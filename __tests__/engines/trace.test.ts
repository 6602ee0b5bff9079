// The population of every generation, which the plane's engines report without stopping at each.
import fc from 'fast-check';
import { MemoryLimitError } from '../../src/core/errors';
import { Quadtree } from '../../src/core/quadtree/quadtree';
import { ArrayStore } from '../../src/core/quadtree/store';
import { seededRandom } from '../../src/core/random';
import { NEVER } from '../../src/core/work';
import { PlaneUniverse } from '../../src/engines/plane/plane-universe';
import { LIFE, parseRule } from '../../src/rules/registry';
import { whole } from '../support/arbitraries';
import { cellsOf, expectSameCells, listCells, listField, randomField } from '../support/fields';
import { TWO_STATE_FAMILIES } from '../support/random-rules';
import { referenceStep } from '../support/reference';
import { inTurn } from './engine-selectors';
import { ACORN, DIEHARD } from './patterns';

function plane(cells, selector?, memory = 2 ** 26, rule = LIFE) {
  const universe = new PlaneUniverse({ rule, board: null, seed: 0 }, memory, selector);
  universe.restore({ generation: 0n, cells });
  return universe;
}

function traced(universe, target, populations: number[] = []) {
  while (universe.generation < target)
    populations.push(...Array.from(universe.traceTowards(BigInt(target)), Number));
  return populations;
}

describe.each([
  ['HashLife', 2 ** 26, inTurn('hashlife')],
  ['HashLife in 24 kB', 24_000, inTurn('hashlife')],
  ['tiles', 2 ** 26, inTurn('tiles')],
  ['both in turn', 2 ** 26, inTurn('hashlife', 'tiles')],
  ['the default selector', 2 ** 26, undefined],
])('a trace by %s', (_, memory, selector) => {
  test('equals the reference, also between jumps and after being dropped half-way', () => {
    const families = fc.constantFrom(...Object.values(TWO_STATE_FAMILIES));
    const legs = fc.array(fc.tuple(whole(1, 19), whole(0, 3), whole(0, 3)), {
      minLength: 2,
      maxLength: 2,
    });
    fc.assert(
      fc.property(families, whole(0, 1e9), whole(-40, 40), legs, (make, seed, left, legs) => {
        const rule = parseRule(make(seededRandom(seed)));
        let field = { ...randomField(12, 9, 2, seed), left, top: -left };
        const universe = plane(cellsOf(field), selector, memory, rule);
        const expected = [listField(field).length];
        const catchUp = () => {
          while (expected.length <= universe.generation) {
            field = referenceStep(universe.world, field, 0n);
            expected.push(listField(field).length);
          }
        };
        for (const [length, dropped, jump] of legs) {
          const first = Number(universe.generation) + 1;
          const found = traced(universe, first + length - 1);
          for (let n = 0; n < dropped; n++)
            found.push(...Array.from(universe.traceTowards(universe.generation + 8n), Number));
          catchUp();
          expect(found).toEqual(expected.slice(first));
          universe.advanceTo(universe.generation + BigInt(jump), NEVER);
          catchUp();
          expect(Number(universe.population())).toBe(expected.at(-1));
        }
        expectSameCells(listCells(universe.snapshot().cells), listField(field));
      }),
      { seed: 12, numRuns: 8 },
    );
  });

  test('sees the diehard vanish, and carries on', () => {
    expect(traced(plane(DIEHARD, selector, memory), 150).slice(128)).toEqual([
      2,
      ...Array(21).fill(0),
    ]);
  });
});

test('both engines trace the acorn alike, to its published end', () => {
  const [first, ...others] = [
    plane(ACORN, inTurn('tiles')),
    plane(ACORN, inTurn('hashlife')),
    plane(ACORN, inTurn('hashlife'), 300_000),
  ].map((universe) => traced(universe, 5206));
  expect([first.length, first.at(-1), Math.max(...first)]).toEqual([5206, 633, 1057]);
  expect(others).toEqual([first, first]);
});

test.each([14, 15, 20])('4^%i beacons are counted exactly, within 32 bits or beyond', (levels) => {
  const store = new ArrayStore();
  let node = store.leaf(Uint16Array.of(0, 0, 0x0c, 0x0c, 0x30, 0x30, ...Array(10).fill(0)));
  for (let level = 0; level < levels; level++) node = store.branch(node, node, node, node);
  const universe = plane(new Quadtree(store, node, 4 + levels));
  const expected = Array.from({ length: 20 }, (_, n) => (n % 2 ? 8 : 6) * 4 ** levels);
  expect(traced(universe, 20)).toEqual(expected);
});

test('a trace that runs out of memory has reported every generation that it reached', () => {
  const seeds = parseRule('B2/S');
  const cells = cellsOf(randomField(16, 16, 2, 1));
  const universe = plane(cells, undefined, 40_000, seeds);
  const found = [];
  expect(() => traced(universe, 10_000, found)).toThrow(MemoryLimitError);
  expect(found.length).toBeGreaterThan(8);
  expect(found).toEqual(traced(plane(cells, inTurn('tiles'), 2 ** 26, seeds), universe.generation));
});
