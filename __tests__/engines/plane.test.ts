import { Raster, rasterShape } from '../../src/core/cells/raster';
import { MemoryLimitError } from '../../src/core/errors';
import { point, rectAt } from '../../src/core/geometry';
import { asTree } from '../../src/core/quadtree/build';
import { WORDS } from '../../src/core/quadtree/store';
import { NEVER } from '../../src/core/work';
import { PlaneUniverse } from '../../src/engines/plane/plane-universe';
import { LIFE, parseRule } from '../../src/rules/registry';
import {
  cellsOf,
  drawn,
  expectSameCells,
  listCells,
  listField,
  planeSoup,
  randomField,
} from '../support/fields';
import { referenceRun } from '../support/reference';
import { inTurn } from './engine-selectors';
import { ACORN, DIEHARD, GLIDER } from './patterns';

const R_PENTOMINO = cellsOf(drawn('.OO/OO./.O.'));
const GOSPER_GUN = cellsOf(
  drawn(
    [
      '........................O...........',
      '......................O.O...........',
      '............OO......OO............OO',
      '...........O...O....OO............OO',
      'OO........O.....O...OO..............',
      'OO........O...O.OO....O.O...........',
      '..........O.....O.......O...........',
      '...........O...O....................',
      '............OO......................',
    ].join('/'),
  ),
);
const soup = (side) => planeSoup(side).cells;

/** Blinkers down a slope, at uneven gaps of about `gap` cells, in both their phases. */
function blinkerLine(count, gap, left) {
  const middles = Array.from({ length: count }, (_, n) => [left + n * gap + (n ** 2 % 101), 7 * n]);
  const blinkers = (across, down) =>
    cellsOf(middles.flatMap(([x, y]) => [-1, 0, 1].map((n) => [x + n * across, y + n * down, 1])));
  return { level: blinkers(1, 0), upright: blinkers(0, 1) };
}

function plane(cells, selector?, memory = 2 ** 28, rule = LIFE) {
  const universe = new PlaneUniverse({ rule, board: null, seed: 0 }, memory, selector);
  universe.restore({ generation: 0n, cells });
  return universe;
}

function at(universe, generation) {
  universe.advanceTo(BigInt(generation), NEVER);
  return universe;
}

const listed = (universe) => listCells(universe.snapshot().cells);

describe.each([
  ['HashLife', inTurn('hashlife')],
  ['tiles', inTurn('tiles')],
  ['both in turn', inTurn('tiles', 'hashlife')],
  ['the default selector', undefined],
])('%s', (name, selector) => {
  test.each([
    ['the R-pentomino', 1102, 118, R_PENTOMINO],
    ['the R-pentomino', 1103, 116, R_PENTOMINO],
    ['the acorn', 5206, 633, ACORN],
    ['diehard', 129, 2, DIEHARD],
    ['diehard', 130, 0, DIEHARD],
  ])('%s at generation %i has %i cells', (_, generation, population, cells) => {
    expect(at(plane(cells, selector), generation).population()).toBe(BigInt(population));
  });

  test('coordinates are exact far from the origin', () => {
    const far = point(-(10n ** 40n), 2n ** 200n + 1n);
    const universe = at(plane(GLIDER.moved(far), selector), 400);
    expect(universe.bounds()).toEqual(rectAt(point(far.x + 100n, far.y + 100n), 3, 3));
  });

  test.each([0, 2, 5, 9])('at scale %i, dots and cells lie within a dot of each other', (scale) => {
    const universe = at(plane(ACORN, selector), 3000);
    const grid = { ...point(-40 << scale, -30 << scale), scale, width: 80, height: 60 };
    const dots = new Uint8Array(grid.width * grid.height);
    universe.paint(grid, dots);
    const lit = [...dots.keys()].filter((n) => dots[n]).map((n) => [n % 80, Math.floor(n / 80)]);
    const cells = listed(universe).map(([x, y]) => [(x >> scale) + 40, (y >> scale) + 30]);
    const strays = (these, those) =>
      these.filter(([x, y]) => !those.some(([a, b]) => Math.hypot(x - a, y - b) < 1.5));
    const inView = cells.filter(([x, y]) => x > 0 && y > 0 && x < 79 && y < 59);
    expect(lit.length).toBeGreaterThan(0);
    expect([strays(lit, cells), strays(inView, lit)]).toEqual([[], []]);
  });

  test('a snapshot can be prepared in slices, and dropped half way', () => {
    const [universe, undisturbed] = [plane(soup(700), selector), plane(soup(700))];
    const rushed = () => true;
    expect(at(universe, 1).prepareSnapshot(rushed)).toBe(false);
    expect(at(universe, 3).prepareSnapshot(rushed)).toBe(false);
    while (!universe.prepareSnapshot(rushed));
    expectSameCells(listed(universe), listed(at(undisturbed, 3)));
  });

  if (name === 'both in turn') return;
  test('fingerprints repeat when the cells do, and not for a ship that has moved', () => {
    const prints = (universe) => [2, 3, 4, 6].map((n) => at(universe, n).fingerprint());
    const blinker = prints(plane(cellsOf(drawn('OOO')), selector));
    expect(blinker.map((print) => blinker.indexOf(print))).toEqual([0, 1, 0, 0]);
    expect(new Set(prints(plane(GLIDER, selector))).size).toBe(4);
  });
});

test.each([
  [0, 900, 700],
  [0, 40, 30],
  [1, 90, 70],
  [3, 30, 20],
  [4, 9, 7],
])(
  'at scale %i, the tiles light exactly the dots of their cells, of %ix%i',
  (scale, width, height) => {
    const universe = at(plane(soup(400), inTurn('tiles')), 40);
    const [left, top] = [width > 400 ? -411 : -3, height > 400 ? -205 : 21];
    const [painted, expected] = [0, 1].map(() => new Uint8Array(width * height));
    universe.paint({ ...point(left, top), scale, width, height }, painted);
    for (const [x, y] of listed(universe)) {
      const [across, down] = [(x - left) >> scale, (y - top) >> scale];
      if (across >= 0 && across < width && down >= 0) expected[down * width + across] = 1;
    }
    expect(expected).toContain(1);
    expect(Buffer.compare(painted, expected)).toBe(0);
  },
);

test.each([
  [0n, 36n],
  [10n ** 9n, 166_666_713n],
  [2n ** 100n, 211_275_100_038_038_233_582_783_867_604n],
])("Gosper's gun at generation %s has %s cells", (generation, population) => {
  expect(at(plane(GOSPER_GUN), generation).population()).toBe(population);
});

test('a glider is where it should be after 10^500 generations', () => {
  const distance = 10n ** 500n / 4n;
  expect(at(plane(GLIDER), 10n ** 500n).bounds()).toEqual(rectAt(point(distance, distance), 3, 3));
});

test('an edit reaches into a pattern too large to list', () => {
  const universe = at(plane(GOSPER_GUN), 30n * 2n ** 60n);
  const before = universe.population();
  universe.edit({ erase: [rectAt(point(0, 0), 36, 9)], add: GLIDER.moved(point(-99, 0)) });
  expect(universe.population()).toBe(before - 36n + 5n);
});

test.each(['B3/S23', 'B3/S234c', 'B36/S125'])('the engines agree on a long soup of %s', (name) => {
  const [hashlife, tiles, both] = [['hashlife'], ['tiles'], ['tiles', 'hashlife']].map((names) =>
    listed(at(plane(soup(150), inTurn(...names), 2 ** 28, parseRule(name)), 777)),
  );
  expectSameCells(tiles, hashlife);
  expectSameCells(both, hashlife);
});

describe.each(['hashlife', 'tiles'])('a bitmap goes into %s as it is', (engine) => {
  test.each([
    [1, 1],
    [30, 17],
    [64, 64],
    [77, 130],
    [600, 500],
  ])('at %ix%i, without the bits past its width', (width, height) => {
    const field = { ...randomField(width, height, 2, width), left: -5, top: 3 };
    const bitmap = new Raster(rasterShape({ width, height }, 2), undefined, point(-5, 3));
    bitmap.data.fill(0xff);
    field.rows.forEach((row, y) => row.forEach((state, x) => bitmap.fill(x, y, 1, state)));
    const universe = at(plane(bitmap, inTurn(engine)), 1);
    const expected = listField(referenceRun(universe.world, field, 1));
    expect(universe.bounds()).toEqual(cellsOf(expected).bounds);
    expectSameCells(listed(universe), expected);
  });
});

describe.each(['hashlife', 'tiles'])('runs go into %s as they are', (engine) => {
  test.each([0.3, 0.97])('across the borders of tiles, at density %d', (density) => {
    const field = { ...randomField(140, 70, 2, 1, density), left: -37, top: 5 };
    const universe = at(plane(cellsOf(field), inTurn(engine)), 1);
    expectSameCells(listed(universe), listField(referenceRun(universe.world, field, 1)));
  });

  test.each([2 ** 30 - 4, 2 ** 31, 2 ** 33])('with %i cells between two blinkers', (far) => {
    const blinkers = cellsOf([0, far].flatMap((x) => [0, 1, 2].map((n) => [x + n, 0, 1])));
    const universe = at(plane(blinkers, inTurn(engine)), 1);
    const expected = [-1, 0, 1].flatMap((y) => [1, far + 1].map((x) => [x, y, 1]));
    expect(listed(universe)).toEqual(expected);
  });

  test.each([0, -(2 ** 40), 2 ** 40])('in many pieces, from x = %i', (left) => {
    const { level, upright } = blinkerLine(6000, 200, left);
    expectSameCells(listed(at(plane(level, inTurn(engine)), 1)), listCells(upright));
  });
});

test.each([
  ['runs', (cells) => cells],
  ['a tree', asTree],
])('HashLife takes %s of more nodes than a draft holds', (_, form) => {
  const { level, upright } = blinkerLine(25_000, 20_011, 0);
  const cells = form(level);
  expect(asTree(cells).store.words.length / WORDS).toBeGreaterThan(2 ** 17);
  expectSameCells(listed(at(plane(cells, inTurn('hashlife')), 1)), listCells(upright));
});

test('a memo that has to forget results, and grow on the way, changes no answer', () => {
  for (const memory of [2 ** 20, 2 ** 28]) {
    const universe = plane(GOSPER_GUN, inTurn('hashlife'), memory);
    expect(at(universe, 10 ** 9).population()).toBe(166_666_713n);
    expect(at(universe, 2n ** 100n).population()).toBe(211_275_100_038_038_233_582_783_867_604n);
  }
  const cramped = at(plane(soup(300), inTurn('hashlife'), 2 ** 22), 500);
  expectSameCells(listed(cramped), listed(at(plane(soup(300), inTurn('tiles')), 500)));
});

test('collecting, in the smallest time slices, changes no answer', () => {
  const universe = plane(ACORN, inTurn('hashlife'), 150_000);
  while (universe.generation < 5206n) {
    universe.advanceTo(5206n, () => true);
    expect(universe.population()).toBeGreaterThan(0n);
  }
  expectSameCells(listed(universe), listed(at(plane(ACORN), 5206)));
});

describe.each([
  ['hashlife', 'tiles'],
  ['tiles', 'hashlife'],
])('a handover from %s to %s', (from, to) => {
  const cells = soup(900);
  const alone = (generation) => listed(at(plane(cells, inTurn('tiles')), generation));

  /** At generation 1, with the handover some slices on. */
  function handingOver(slices) {
    let engine = from;
    const universe = at(
      plane(cells, () => ({ ...inTurn()(), choose: () => engine })),
      1,
    );
    engine = to;
    for (let slice = 0; slice < slices; slice++) universe.advanceTo(2n, () => true);
    return universe;
  }

  test.each([1, 3])('leaves the world whole after %i slices', (slices) => {
    const universe = handingOver(slices);
    expect(universe.generation).toBe(1n);
    expectSameCells(listed(universe), alone(1));
    expectSameCells(listed(at(universe, 3)), alone(3));
  });

  test('gives way to an edit', () => {
    const universe = handingOver(3);
    universe.edit({ erase: [universe.bounds()], add: R_PENTOMINO });
    expect(at(universe, 1 + 1103).population()).toBe(116n);
  });
});

test('a long step can be cut short, at a whole generation', () => {
  const universe = plane(soup(200), inTurn('hashlife'));
  for (let slice = 0; slice < 60; slice++) universe.advanceTo(2n ** 40n, () => true);
  const target = universe.generation + 1n;
  expectSameCells(listed(at(universe, target)), listed(at(plane(soup(200)), target)));
});

test.each([
  ['HashLife', inTurn('hashlife')],
  ['tiles', inTurn('tiles')],
  ['the default selector', undefined],
])('when the pattern outgrows memory, %s stops with the world intact', (_, selector) => {
  const seeds = parseRule('Seeds');
  const universe = plane(soup(10), selector, 60_000, seeds);
  expect(() => at(universe, 10_000)).toThrow(MemoryLimitError);
  expect(universe.generation).toBeGreaterThan(20n);
  const roomy = at(plane(soup(10), undefined, undefined, seeds), universe.generation);
  expectSameCells(listed(universe), listed(roomy));

  universe.restore({ generation: 0n, cells: soup(10) });
  expect(at(universe, 5).generation).toBe(5n);
});
