import fc from 'fast-check';
import { asTree } from '../../src/core/quadtree/build';
import { seededRandom } from '../../src/core/random';
import { runToCompletion } from '../../src/core/work';
import { forTwoStates, HashLife } from '../../src/engines/plane/hashlife/hashlife';
import { CostPlanner } from '../../src/engines/plane/hashlife/planner';
import { Tiles } from '../../src/engines/plane/tiles/tiles';
import { LIFE, parseRule } from '../../src/rules/registry';
import { whole } from '../support/arbitraries';
import {
  cellsOf,
  drawn,
  expectSameCells,
  listCells,
  listField,
  randomField,
} from '../support/fields';
import { TWO_STATE_FAMILIES } from '../support/random-rules';
import { referenceRun } from '../support/reference';
import { ACORN, DIEHARD, GLIDER } from './patterns';

/** Takes every step that it can as a mosaic, and notes whether each one was finished as such. */
function withMosaics(level, memory = 2 ** 26, rule = LIFE) {
  const counts = { begun: 0, finished: 0 };
  const engine = new HashLife(forTwoStates(rule), memory, () => ({
    pieceLevel(_, exponent) {
      if (exponent < level) return null;
      counts.begun++;
      return level;
    },
    record(_, quads) {
      if (quads.length === level + 2) counts.finished++;
    },
  }));
  return { engine, counts };
}

function run(engine, cells, ...jumps) {
  runToCompletion(engine.load(cells));
  for (const jump of jumps) for (let left = BigInt(jump); left > 0n;) left -= engine.advance(left);
  return listCells(runToCompletion(engine.export()));
}

describe('a mosaic', () => {
  test.each(Object.entries(TWO_STATE_FAMILIES))(
    'equals the reference under %s rules',
    (_, make) => {
      fc.assert(
        fc.property(whole(0, 1e9), whole(1, 20), whole(32, 40), (seed, side, steps) => {
          const rule = parseRule(make(seededRandom(seed)));
          const field = randomField(side, 21 - side, 2, seed);
          const expected = referenceRun({ rule, board: null, seed }, field, steps, 0n);
          const { engine } = withMosaics(4, 2 ** 24, rule);
          expectSameCells(run(engine, cellsOf(field), steps), listField(expected));
        }),
        { seed: 9, numRuns: 2 },
      );
    },
  );

  test.each([4, 5, 7, 10])('of pieces of level %i agrees with the tiles', (level) => {
    const { engine, counts } = withMosaics(level);
    const cells = run(engine, ACORN, 4096, 1110);
    expect(cells).toHaveLength(633);
    expectSameCells(cells, run(new Tiles(LIFE, 2 ** 26, { count: 1 }), ACORN, 5206));
    expect(counts.finished).toBeGreaterThan(0);
  });

  test('leaves the very tree that a step of the tree leaves', () => {
    const [{ view: one }, { view: other }] = [5, Infinity].map((level) => {
      const { engine } = withMosaics(level);
      run(engine, GLIDER, 2048);
      return engine;
    });
    expect([one.level, one.origin]).toEqual([other.level, other.origin]);
  });

  test('survives collections, and so do the answers', () => {
    const { engine, counts } = withMosaics(5, 80_000);
    expect(run(engine, ACORN, 5206)).toHaveLength(633);
    const [collections] = engine.fingerprint().split(',');
    expect([Number(collections) > 5, counts.finished > 3]).toEqual([true, true]);
  });

  test('of a pattern that dies leaves nothing', () => {
    expect(run(withMosaics(4).engine, DIEHARD, 512)).toEqual([]);
  });

  test('that outgrows the kernel is taken again by the tree', () => {
    // Under this rule a cell makes 8^k cells at generation 2^k - 1, and eight at 2^k.
    const { engine, counts } = withMosaics(4, 2 ** 26, parseRule('B1357/S1357'));
    const cells = run(engine, cellsOf(drawn('O')), 8192).map(([x, y]) => [x / 8192, y / 8192]);
    const square = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => [x, y]));
    expect(cells).toEqual(square.filter(([x, y]) => x || y));
    expect(counts.begun).toBe(counts.finished + 1);
  });
});

describe('the planner', () => {
  const small = asTree(cellsOf(randomField(200, 200, 2, 1)));
  /** Four new quads at every turn of every level from `lowest` up: nothing there repeats. */
  const novelFrom = (lowest, exponent) =>
    Array.from({ length: 64 }, (_, level) =>
      level >= lowest && level <= exponent + 2 ? 4 * 2 ** (exponent - level + 2) : 0,
    );

  function plan(tallyOf, stepsLeft, tree = small) {
    const planner = new CostPlanner();
    for (const exponent of [19, 20]) planner.record(exponent, tallyOf(exponent));
    return planner.pieceLevel(tree, 21, stepsLeft * 2 ** 21);
  }

  test.each([8, 11])('cuts just below the levels from %i up, where nothing repeats', (lowest) => {
    // Quads are one level above their pieces.
    expect(plan((exponent) => novelFrom(lowest, exponent), 7)).toBe(lowest - 2);
  });

  test('keeps the tree while there is time for it to find a cycle', () => {
    expect(plan((exponent) => novelFrom(8, exponent), 1000)).toBeNull();
  });

  test('keeps the tree when a step twice as long cost it no more', () => {
    const atTheTop = (exponent) => novelFrom(exponent - 10, exponent);
    expect(plan(atTheTop, 15, asTree(cellsOf(randomField(9, 9, 2, 1))))).toBeNull();
  });

  test.each([[[20]], [[3, 4]], [[3, 20]]])(
    'draws no conclusion from steps of 2^%j',
    (exponents) => {
      const planner = new CostPlanner();
      for (const exponent of exponents) planner.record(exponent, novelFrom(8, 20));
      expect(planner.pieceLevel(small, 21, 2 ** 21)).toBeNull();
    },
  );

  test('keeps the tree when the work is all at the bottom', () => {
    const chaos = (exponent) => [0, 0, 0, 0, 0, 2 ** exponent];
    expect(plan(chaos, 7)).toBeNull();
  });
});
