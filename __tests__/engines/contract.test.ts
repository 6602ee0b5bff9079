// One contract for every engine: whatever is done to it, it shows what the reference shows.
import fc from 'fast-check';
import { type Board, parseEdges } from '../../src/core/board';
import { NO_CELLS } from '../../src/core/cells/run-list';
import { point, rectAt } from '../../src/core/geometry';
import { seededRandom } from '../../src/core/random';
import { speciesOf } from '../../src/core/rule';
import { stateAt, type Universe, type World } from '../../src/core/universe';
import { NEVER } from '../../src/core/work';
import { PlaneUniverse } from '../../src/engines/plane/plane-universe';
import { createUniverse } from '../../src/engines/registry';
import { parseRule, parseRuleText } from '../../src/rules/registry';
import { freshScene } from '../../src/rules/setup';
import { whole } from '../support/arbitraries';
import { cellsOf, expectSameCells, listCells, listField, randomField } from '../support/fields';
import {
  FURTHER_FAMILIES,
  GENERATIONS_FAMILIES,
  TWO_STATE_FAMILIES,
} from '../support/random-rules';
import { TABLE_FAMILIES } from '../support/random-tables';
import { type Field, referenceRun } from '../support/reference';
import { inTurn } from './engine-selectors';

const SPECIES_FAMILIES = { Livestock: () => 'Livestock', Pasture: () => 'Pasture' };
const MANY_STATE_FAMILIES = { ...GENERATIONS_FAMILIES, ...SPECIES_FAMILIES };
const ALL_FAMILIES = {
  ...TWO_STATE_FAMILIES,
  ...MANY_STATE_FAMILIES,
  ...TABLE_FAMILIES,
  ...FURTHER_FAMILIES,
};
const AWKWARD_SIDES = [1, 2, 63, 64, 65, 127, 129];
const EDGES = ['wrap', 'dead', 'klein', 'klein-sides', 'cross-surface', 'sphere'].concat([
  'klein+1',
  'klein-sides+1',
  'shifted+5',
  'shifted-sides-3',
]);

const THREAD_COUNTS = [1, 2, 3];
const forced = (count: number) => ({ count, areForced: true });
/** Each world starts its own threads, which takes longer than all the rest. */
const runsWith = (threads: number, runs: number) => Math.ceil(runs / threads ** 2);

const seeds = whole(0, 1e9);
const rulesOf = (families) =>
  fc
    .tuple(fc.constantFrom(...Object.keys(families)), seeds)
    .map(([family, seed]) => families[family](seededRandom(seed)))
    .map((text) => (text.startsWith('@RULE') ? parseRuleText(text) : parseRule(text)));

/** Uneven steps, some in the smallest possible time slices, and edits and rewinds between them. */
const scripts = (longestStep) =>
  fc.array(
    fc.record({
      steps: whole(1, longestStep),
      isRushed: fc.boolean(),
      then: fc.constantFrom('nothing', 'edit', 'drop a step', 'rewind'),
      seed: seeds,
    }),
    { minLength: 2, maxLength: 3 },
  );

function expectToShow(universe: Universe, field: Field): void {
  const cells = listField(field);
  // Under a History rule, only the odd states are counted.
  const live = cells.filter(([, , state]) => !universe.world.rule.live || state % 2 === 1);
  const [xs, ys] = [0, 1].map((axis) => live.map((cell) => cell[axis]).sort((a, b) => a - b));
  const span = (sorted) => sorted.at(-1) - sorted[0] + 1;
  const tally = (state) => BigInt(cells.filter((cell) => cell[2] === state).length);
  expect([universe.population(), universe.counts(), universe.bounds()]).toEqual([
    BigInt(live.length),
    speciesOf(universe.world.rule).map((_, index) => tally(index + 1)),
    live.length > 0 ? rectAt(point(xs[0], ys[0]), span(xs), span(ys)) : null,
  ]);

  const [left, top, width, height] = [field.left + 3, field.top - 2, 70, 50];
  const [painted, expected] = [0, 1].map(() => new Uint8Array(width * height));
  universe.paint({ ...point(left, top), scale: 0, width, height }, painted);
  for (const [x, y, state] of cells) {
    if (x >= left && x < left + width) expected[(y - top) * width + x - left] = state;
  }
  expect(painted.join('')).toBe(expected.join(''));
  for (const [x, y, state] of cells.slice(-1)) expect(stateAt(universe, point(x, y))).toBe(state);
  expectSameCells(listCells(universe.snapshot().cells), cells);
}

/** Erases one random rectangle and scatters cells over another, in both. */
function editBoth(universe: Universe, { left, top, rows }: Field, seed: number): Field {
  const random = seededRandom(seed);
  const below = (limit) => Math.floor(random() * limit);
  const anyArea = () => {
    const [x, y] = [below(rows[0].length), below(rows.length)];
    return [x, y, 1 + below(rows[0].length - x), 1 + below(rows.length - y)];
  };
  const [[x, y, width, height], [addX, addY, ...size]] = [anyArea(), anyArea()];
  const patch = randomField(size[0], size[1], universe.world.rule.states.length, seed, 0.2);
  universe.edit({
    erase: [rectAt(point(left + x, top + y), width, height)],
    add: cellsOf({ ...patch, left: left + addX, top: top + addY }),
  });
  const isErased = (a, b) => a >= x && a < x + width && b >= y && b < y + height;
  const edited = rows.map((row, b) =>
    row.map((state, a) => patch.rows[b - addY]?.[a - addX] || (isErased(a, b) ? 0 : state)),
  );
  return { left, top, rows: edited };
}

function play(universe: Universe, start: Field, script): void {
  let field = start;
  universe.restore({ generation: 0n, cells: cellsOf(start) });
  for (const { steps, isRushed, then, seed } of script) {
    const [before, fieldBefore] = [universe.snapshot(), field];
    const target = before.generation + BigInt(steps);
    while (universe.generation < target) universe.advanceTo(target, () => isRushed);
    expect(universe.generation).toBe(target);
    field = referenceRun(universe.world, field, steps, before.generation);
    expectToShow(universe, field);

    if (then === 'edit') field = editBoth(universe, field, seed);
    if (then === 'drop a step') {
      universe.advanceTo(target + 2n, () => true);
      field = referenceRun(universe.world, field, Number(universe.generation - target), target);
    }
    if (then === 'rewind') {
      universe.restore(before);
      field = fieldBefore;
    }
    if (then !== 'nothing') expectToShow(universe, field);
  }
}

const emptyUniverse = (world: World, count = 1) =>
  createUniverse({ world, generation: 0n, cells: cellsOf([]) }, undefined, forced(count));

function playOnBoard(rule, board: Board, seed, script, threads): void {
  const field = randomField(board.width, board.height, rule.states.length, seed);
  play(emptyUniverse({ rule, board, seed }, threads), field, script);
}

function boardOf(edgesName: string, width: number, height: number): Board {
  const edges = parseEdges(edgesName)!;
  const even = (side) => (edgesName.match(/klein.*1/) ? side + (side % 2) : side);
  return { width: even(width), height: edges.kind === 'sphere' ? width : even(height), edges };
}

describe.each(THREAD_COUNTS)('a board on %i threads equals the reference', (threads) => {
  test.each(AWKWARD_SIDES)('with a side of %i', (side) => {
    const rules = fc.oneof(rulesOf(TWO_STATE_FAMILIES), rulesOf(MANY_STATE_FAMILIES));
    const edges = fc.constantFrom(...EDGES.filter((name) => name !== 'sphere'));
    const sizes = whole(1, 11).chain((other) => fc.constantFrom([side, other], [other, side]));
    fc.assert(
      fc.property(rules, edges, sizes, seeds, scripts(2), (rule, name, size, seed, script) =>
        playOnBoard(rule, boardOf(name, size[0], size[1]), seed, script, threads),
      ),
      { seed: side, numRuns: runsWith(threads, 12) },
    );
  });

  test.each(['wrap', 'dead'])('with %s edges, over many generations in one pass', (name) => {
    const widths = fc.constantFrom(8, 24, 120, 128, 136, ...AWKWARD_SIDES);
    fc.assert(
      fc.property(
        rulesOf(TWO_STATE_FAMILIES),
        widths,
        whole(1, 12),
        seeds,
        scripts(20),
        (rule, width, height, seed, script) =>
          playOnBoard(rule, boardOf(name, width, height), seed, script, threads),
      ),
      { seed: 9, numRuns: runsWith(threads, 14) },
    );
  });

  test.each(EDGES)('with %s edges, under every family of rules', (name) => {
    Object.entries(ALL_FAMILIES).forEach(([family, make], index) => {
      const rules = rulesOf({ [family]: make });
      const sides = fc.oneof(whole(1, 3), whole(4, 19));
      fc.assert(
        fc.property(rules, sides, sides, seeds, scripts(3), (rule, width, height, seed, script) =>
          playOnBoard(rule, boardOf(name, width, height), seed, script, threads),
        ),
        { seed: EDGES.indexOf(name) * 100 + index, numRuns: runsWith(threads, 2) },
      );
    });
  });
});

// The reference is too slow for a board of many bands, so single generations stand in for it.
test.each([
  ['wrap', 1, 'B3/S23'],
  ['dead', 1, 'B36/S23'],
  ['wrap', 3, 'B2-a/S12'],
  ['dead', 2, 'B3/S23'],
])('bands with %s edges on %i threads equal single generations of %s', (edges, threads, name) => {
  const options = { size: { width: 8003, height: 401 }, random: true, seed: 1 };
  const scene = freshScene({ ...options, rule: parseRule(name), edges: parseEdges(edges) });
  const inBands = createUniverse(scene, undefined, forced(threads));
  const oneByOne = createUniverse(scene, undefined, forced(1));
  // A pass that has been started is abandoned when the target comes nearer than its end.
  inBands.advanceTo(100n, () => true);
  for (const target of [inBands.generation + 3n, 57n]) {
    inBands.advanceTo(target, NEVER);
    while (oneByOne.generation < target) oneByOne.advanceTo(oneByOne.generation + 1n, NEVER);
    expect([inBands.generation, inBands.fingerprint()]).toEqual([target, oneByOne.fingerprint()]);
  }
});

function checkOnPlane(families, make: (world) => Universe, longestStep, numRuns): void {
  // Corners that put the soup across the borders of chunks and tiles, near and far.
  const corners = fc
    .tuple(fc.constantFrom(0, -64, 64, -(2 ** 32), 2 ** 40), whole(-20, 0))
    .map(([border, offset]) => border + offset);
  const fields = fc.tuple(corners, corners, whole(1, 24), whole(1, 24));
  fc.assert(
    fc.property(
      rulesOf(families),
      fields,
      seeds,
      scripts(longestStep),
      (rule, at, seed, script) => {
        const [left, top, width, height] = at;
        const field = { ...randomField(width, height, rule.states.length, seed), left, top };
        play(make({ rule, board: null, seed }), field, script);
      },
    ),
    { seed: 4, numRuns },
  );
}

describe.each(['wrap', 'dead'])('a tube with %s edges equals the reference', (name) => {
  const families = {
    ...TWO_STATE_FAMILIES,
    ...GENERATIONS_FAMILIES,
    ...TABLE_FAMILIES,
    ...FURTHER_FAMILIES,
  };
  test.each(Object.entries(families))('under %s', (family, make) => {
    const shapes = fc.record({ isWide: fc.boolean(), across: whole(1, 12), from: whole(-70, 70) });
    fc.assert(
      fc.property(
        rulesOf({ [family]: make }),
        shapes,
        seeds,
        scripts(4),
        (rule, shape, seed, script) => {
          const { isWide, across, from } = shape;
          const board = isWide ? boardOf(name, Infinity, across) : boardOf(name, across, Infinity);
          const field = isWide
            ? { ...randomField(15, across, rule.states.length, seed), left: from }
            : { ...randomField(across, 15, rule.states.length, seed), top: from };
          play(emptyUniverse({ rule, board, seed }), field, script);
        },
      ),
      { seed: 5, numRuns: 3 },
    );
  });
});

describe('the plane equals the reference', () => {
  test.each(Object.entries(MANY_STATE_FAMILIES))('in chunks, under %s', (family, make) => {
    checkOnPlane({ [family]: make }, emptyUniverse, 4, family in SPECIES_FAMILIES ? 12 : 4);
  });

  test.each(Object.entries(FURTHER_FAMILIES))('under %s', (family, make) => {
    checkOnPlane({ [family]: make }, emptyUniverse, 4, 6);
  });

  test.each([2 ** 26, 100_000])('under rule files, in %i bytes', (memory) => {
    const make = (world) => createUniverse({ world, generation: 0n, cells: NO_CELLS }, memory);
    checkOnPlane(TABLE_FAMILIES, make, 11, 16);
  });

  test.each([
    ['with HashLife alone', 2 ** 24, inTurn('hashlife')],
    ['with HashLife alone in 24 kB', 24_000, inTurn('hashlife')],
    ['with tiles alone', 2 ** 24, inTurn('tiles')],
    ['with a handover at every turn', 2 ** 24, inTurn('hashlife', 'tiles')],
    ['with handovers in 24 kB', 24_000, inTurn('tiles', 'hashlife')],
    ['with the default selector', 2 ** 24, undefined],
  ])('%s', (_, memory, selector) => {
    checkOnPlane(TWO_STATE_FAMILIES, (world) => new PlaneUniverse(world, memory, selector), 11, 10);
  });

  test.each([2, 3])('with tiles on %i threads', (threads) => {
    const make = (world) => new PlaneUniverse(world, 2 ** 24, inTurn('tiles'), forced(threads));
    checkOnPlane(TWO_STATE_FAMILIES, make, 11, 10);
  });
});
