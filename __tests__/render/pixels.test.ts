import fc from 'fast-check';
import { WRAP } from '../../src/core/board';
import { point } from '../../src/core/geometry';
import { NO_NOTES } from '../../src/core/pattern';
import { asTree } from '../../src/core/quadtree/build';
import { Quadtree } from '../../src/core/quadtree/quadtree';
import { ArrayStore } from '../../src/core/quadtree/store';
import { NEVER } from '../../src/core/work';
import { createUniverse } from '../../src/engines/registry';
import { chartFile } from '../../src/render/charts/file';
import { populationChart } from '../../src/render/charts/populations';
import { contrast } from '../../src/render/colour';
import { followMotion, STILL_SIZE } from '../../src/render/pixels/framing';
import { framingOf, PictureRenderer } from '../../src/render/pixels/picture-renderer';
import { PAPER, THEMES } from '../../src/render/themes';
import { LIFE, parseRule } from '../../src/rules/registry';
import { whole } from '../support/arbitraries';
import { cellsOf, drawn, listField, randomField } from '../support/fields';
import { referenceRun } from '../support/reference';

const [theme] = THEMES;
const PLANE = { rule: LIFE, board: null, seed: 0 };
const universeOf = (world, field) =>
  createUniverse({ world, cells: cellsOf(field), generation: 0n, notes: NO_NOTES }, 2 ** 28);

function sightOf(source, grid) {
  const [states, density] = [
    new Uint8Array(grid.width * grid.height),
    new Float64Array(grid.width * grid.height),
  ];
  source.paint(grid, states, density);
  return { states, density };
}

describe('density', () => {
  it.each([
    ['a board', { ...PLANE, board: { width: 70, height: 50, edges: WRAP } }],
    [
      'a board of many states',
      { ...PLANE, rule: parseRule('Star Wars'), board: { width: 70, height: 50, edges: WRAP } },
    ],
    ['the plane', PLANE],
    ['the plane with many states', { ...PLANE, rule: parseRule('Star Wars') }],
  ])('is the share of live cells on %s, and in its snapshot', (_, world) => {
    const start = randomField(70, 50, world.rule.states.length, 3);
    const universe = universeOf(world, start);
    universe.advanceTo(3n, NEVER);
    const cells = listField(referenceRun(world, start, 3));
    const lenses = fc.record({ x: whole(-20, 20), y: whole(-20, 20), scale: whole(1, 3) });
    const check = (source) =>
      fc.property(lenses, ({ x, y, scale }) => {
        const expected = new Float64Array(9 * 7);
        for (const [column, row] of cells.map((cell) => [
          (cell[0] - x) >> scale,
          (cell[1] - y) >> scale,
        ]))
          if (column >= 0 && column < 9 && row >= 0 && row < 7)
            expected[row * 9 + column] += 4 ** -scale;
        const { density, states } = sightOf(source, { ...point(x, y), scale, width: 9, height: 7 });
        expect(density).toEqual(expected);
        expect([...states].map(Boolean)).toEqual([...expected].map(Boolean));
      });
    fc.assert(check(universe), { seed: 1, numRuns: 25 });
    fc.assert(check(universe.snapshot().cells), { seed: 2, numRuns: 25 });
  });

  it('adds up to the population of a tree, however far out', () => {
    const tree = asTree(cellsOf(randomField(200, 200, 2, 5)));
    for (const scale of [4, 6, 20]) {
      const corner = -(2 ** scale);
      const { density } = sightOf(tree, {
        ...point(corner, corner),
        scale,
        width: 20,
        height: 20,
      });
      expect([...density].reduce((a, b) => a + b) * 4 ** scale).toBe(Number(tree.population));
    }
  });

  it('shades a tree of 2^1200 cells, its denser half the stronger', () => {
    const store = new ArrayStore();
    let [dense, sparse] = [0x5555, 0x0001].map((row) => store.leaf(new Uint16Array(16).fill(row)));
    for (let level = 5; level < 600; level++)
      [dense, sparse] = [dense, sparse].map((node) => store.branch(node, node, node, node));
    const tree = new Quadtree(store, store.branch(dense, sparse, dense, sparse), 600);
    const framing = framingOf(PLANE, tree.bounds, { theme }, { ...STILL_SIZE, longestSide: 100 });
    const { data, width, height, palette } = new PictureRenderer(PLANE, theme).pixels(
      tree,
      framing,
    );
    const [left, right] = [1, 3].map((quarters) =>
      contrast(palette[data[(height >> 1) * width + ((quarters * width) >> 2)]], theme.background),
    );
    expect(width).toBeLessThanOrEqual(100);
    expect(left).toBeGreaterThan(right);
    expect(right).toBeGreaterThan(2);
  });
});

it('glides with a ship, so that a period on, the picture is the same', () => {
  const universe = universeOf(PLANE, drawn('OOO/O../.O.'));
  const framing = framingOf(PLANE, universe.bounds(), { theme }, STILL_SIZE);
  const motion = { x: -1n, y: -1n, period: 4n };
  const [first, between, again] = [0n, 2n, 4n].map((generation) => {
    universe.advanceTo(generation, NEVER);
    return Buffer.from(
      new PictureRenderer(PLANE, theme).pixels(universe, followMotion(framing, motion, generation))
        .data,
    );
  });
  expect(again.equals(first)).toBe(true);
  expect(between.equals(first)).toBe(false);
  expect(followMotion(framing, motion, 2n).hidden).toEqual([32, 32]);
});

describe('a plot', () => {
  const labels = (...points: [bigint, bigint][]) => {
    const samples = points.map(([generation, count]) => ({
      generation,
      lows: [count],
      highs: [count],
    }));
    const chart = populationChart({ world: PLANE, notes: NO_NOTES, samples, remarks: [] }, PAPER);
    const svg = Buffer.from(chartFile(chart, 'svg')).toString();
    expect(svg).not.toMatch(/NaN|Infinity/);
    return [...svg.matchAll(/>([^<]*)<\/text>/g)].map(([, text]) => text);
  };

  it('has round ticks, labels and a legend', () => {
    expect(labels([0n, 5n], [1000n, 1234n])).toEqual(
      expect.arrayContaining([
        'Live cells',
        'Generation',
        'Population',
        '0',
        '500',
        '1,000',
        '1,400',
      ]),
    );
  });

  it('copes with one empty generation, a late start, and numbers past any double', () => {
    expect(labels([0n, 0n])).toContain('1');
    expect(labels([10n ** 20n, 3n], [10n ** 20n + 4n, 3n])).toContain(
      'Generations after 100,000,000,000,000,000,000',
    );
    expect(labels([0n, 3n], [10n ** 400n, 5n * 10n ** 399n])).toEqual(
      expect.arrayContaining(['Generation (× 1e400)', 'Population (× 1e399)']),
    );
  });
});
