import { takeCensus } from '../../src/analysis/census';
import { SoupCensus } from '../../src/analysis/search/soup-census';
import { addSoup, emptyTally, totalObjects, rankedObjects } from '../../src/analysis/search/tally';
import { seededRandom } from '../../src/core/random';
import type { Rule } from '../../src/core/rule';
import { NEVER, runToCompletion } from '../../src/core/work';
import { createUniverse } from '../../src/engines/registry';
import { SOUP_SYMMETRIES, soupCells, type SoupSymmetry } from '../../src/formats/catagolue-soup';
import { LIFE, parseRule } from '../../src/rules/registry';

const ROOT = 'k_lifeboard';

/** What the general engines and the general census make of a soup, long after it has settled. */
function plainCensus(rule: Rule, symmetry: SoupSymmetry, index: number, root = ROOT) {
  const world = { rule, board: null, seed: 1 };
  const cells = soupCells(root + index, symmetry);
  const universe = createUniverse({ world, cells, generation: 0n });
  universe.advanceTo(2n ** 16n, NEVER);
  const { objects, unsettled } = runToCompletion(takeCensus({ world, ...universe.snapshot() }));
  if (unsettled > 0) return null;
  return objects.flatMap(({ apgcode, count }) => new Array<string>(count).fill(apgcode)).sort();
}

function expectPlainResults(rule: Rule, symmetry: SoupSymmetry, indices: number[], root = ROOT) {
  const census = new SoupCensus(rule, root, symmetry);
  const found = indices.map((index) => census.objectsOf(index)?.toSorted() ?? null);
  expect(found).toEqual(indices.map((index) => plainCensus(rule, symmetry, index, root)));
  return found.flat();
}

const first = (count: number) => Array.from({ length: count }, (_, index) => index);

// These figures are from apgsearch 5.2, by Adam P. Goucher.
describe('beside apgsearch', () => {
  const census = new SoupCensus(LIFE, ROOT, 'C1');

  test('ten thousand soups leave the same objects', () => {
    const tally = emptyTally();
    for (const index of first(10_000)) addSoup(tally, index, census.objectsOf(index));
    expect([totalObjects(tally), tally.unsettled]).toEqual([220_770, []]);
    expect(rankedObjects(tally).slice(0, 4)).toMatchObject([
      ['xs4_33', { count: 68_199 }],
      ['xp2_7', { count: 63_342 }],
      ['xs6_696', { count: 36_451 }],
      ['xq4_153', { count: 19_186 }],
    ]);
  });

  test('a switch engine never settles, and leaves no trace on the next soup', () => {
    expect([census.objectsOf(66_069), census.objectsOf(82_786)]).toEqual([null, null]);
    expect(census.objectsOf(0)).toEqual(['xp2_7', 'xp2_7', 'xp2_7', 'xp2_7']);
  });

  test('a soup whose population repeats before it has settled is run to its end', () => {
    expect(census.objectsOf(23_330)).toHaveLength(89);
  });
});

describe('beside a plain run', () => {
  test.each(SOUP_SYMMETRIES)('%s', (symmetry) => {
    expectPlainResults(LIFE, symmetry, first(8));
  });

  test('C2_2 under a root that starts with l_', () => {
    expectPlainResults(LIFE, 'C2_2', first(4), 'l_lifeboard');
  });

  test('longer periods, larger ships, and an object in two parts', () => {
    const found = expectPlainResults(LIFE, 'C1', [3132, 3283, 5437, 7623, 2571]);
    expect(found).toEqual(expect.arrayContaining(['xp15_4r4z4r4', 'xq4_27deee6', 'xs6_39c']));
  });

  test('a ship that is too large for the kernel to know', () => {
    const found = expectPlainResults(parseRule('B3678/S34678'), 'D2_+1', [12]);
    expect(found).toContainEqual(expect.stringMatching(/^xq/));
  });

  test('a part of an object is not taken for the ship or oscillator that it would be alone', () => {
    expectPlainResults(parseRule('B2-a/S12'), 'C1', [0, 24, 89, 363]);
  });

  test.each([
    'HighLife',
    'B3678/S34678',
    'B36/S245',
    'B36/S125',
    'B2-a/S12',
    'B2/S34H',
    'B2/S013V',
  ])('%s', (rule) => void expectPlainResults(parseRule(rule), 'C1', first(10)));

  test('a rule that tells left from right', () => {
    // Life with a few births taken away.
    const random = seededRandom(5);
    const bits = Buffer.alloc(64);
    for (let cells = 0; cells < 512; cells++) {
      const [count, isAlive] = [cells.toString(2).replaceAll('0', '').length, cells & 16];
      const lives = isAlive ? count === 3 || count === 4 : count === 3 && random() > 0.1;
      if (lives) bits[cells >> 3] |= 0x80 >> (cells & 7);
    }
    expectPlainResults(parseRule(`MAP${bits.toString('base64')}`), 'C1', first(10));
  });
});

test.each(['B2/S', 'B34/S34', 'B1357/S1357'])('a soup of %s explodes', (rule) => {
  expect(new SoupCensus(parseRule(rule), ROOT, 'D8_1').objectsOf(0)).toBeNull();
});
