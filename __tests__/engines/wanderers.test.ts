import { DEAD, parseEdges, WRAP } from '../../src/core/board';
import { MemoryLimitError } from '../../src/core/errors';
import { NEVER } from '../../src/core/work';
import { createUniverse } from '../../src/engines/registry';
import { readModel } from '../../src/rules/model/read';
import {
  type Cell,
  cellsOf,
  expectSameCells,
  listCells,
  listField,
  randomField,
} from '../support/fields';
import { referenceRun } from '../support/reference';

const WALK = readModel(`name: Walk
states:
  - { name: empty, symbol: '.' }
  - { name: people, symbol: P, wanders: true }
rules:
  - { from: people, to: empty, chance: 0 }
`);

const worldOf = (edges, width: number, height = width) => ({
  rule: WALK,
  board: edges && { width, height, edges },
  seed: 5,
});

function after(steps: number, world, cells: Cell[], threads?): Cell[] {
  const scene = { world, generation: 0n, cells: cellsOf(cells) };
  const universe = createUniverse(scene, undefined, threads);
  universe.advanceTo(BigInt(steps), NEVER);
  return listCells(universe.snapshot().cells);
}

const crowd = (side: number, density: number) => listField(randomField(side, side, 2, 1, density));
const mean = (numbers: number[]) => numbers.reduce((sum, n) => sum + n) / numbers.length;
const AXES = [0, 1];

test('a crowd between dead edges stays evenly spread', () => {
  const end = after(1000, worldOf(DEAD, 100), crowd(100, 0.3));
  for (const axis of AXES) {
    for (const fifth of [0, 4]) {
      const share = end.filter((cell) => Math.floor(cell[axis] / 20) === fifth).length / 2000;
      // The standard deviation of a fifth's density is 0.01.
      expect(Math.abs(share - 0.3)).toBeLessThan(0.04);
    }
  }
});

test.each([
  ['across the corner of a torus', WRAP],
  ['on the plane', null],
])('the centre of a crowd %s stays where it is', (_, edges) => {
  const side = 400;
  const wrapped = (n: number) => (edges ? (n + side) % side : n);
  const unwrapped = (n: number) => (n >= side / 2 ? n - side : n);
  const start = crowd(300, 0.5).map(([x, y]): Cell => [wrapped(x - 150), wrapped(y - 150), 1]);
  const end = after(40, worldOf(edges, side), start);
  for (const axis of AXES) {
    const [from, to] = [start, end].map((cells) => mean(cells.map((at) => unwrapped(at[axis]))));
    // 45,000 independent walks of 40 steps would move it with a standard deviation of 0.026.
    expect(Math.abs(to - from)).toBeLessThan(0.1);
  }
});

test('within one generation, empty cells are taken evenly from all eight sides', () => {
  const side = 300;
  const places = Array.from({ length: side * side }, (_, n) => [n % side, Math.floor(n / side)]);
  const start = places.filter(([x, y]) => x % 3 !== 1 || y % 3 !== 1);
  const end = after(
    1,
    worldOf(WRAP, side),
    start.map(([x, y]): Cell => [x, y, 1]),
  );
  const expected = 10_000 / 8;
  const left = new Array(9).fill(10_000);
  for (const [x, y] of end) left[(y % 3) * 3 + (x % 3)]--;
  expect(left[4]).toBe(0);
  const squares = left.toSpliced(4, 1).map((count) => (count - expected) ** 2 / expected);
  // One fair trial in a thousand passes this with seven degrees of freedom.
  expect(squares.reduce((sum, one) => sum + one)).toBeLessThan(24.3);
});

test.each([
  ['dead edges', DEAD, 1],
  ['a torus', WRAP, 1],
  ['a Klein bottle', parseEdges('klein'), 1],
  ['a sphere', parseEdges('sphere'), 1],
  ['a torus with three threads', WRAP, 3],
  ['the plane', null, 1],
])('more turns than are sorted at once match the reference on %s', (_, edges, count) => {
  const world = worldOf(edges, 270);
  const corner = edges ? {} : { left: -100, top: -70 };
  const field = { ...randomField(270, 270, 2, 3, 0.6), ...corner };
  expectSameCells(
    after(3, world, listField(field), { count, areForced: count > 1 }),
    listField(referenceRun(world, field, 3)),
  );
});

test('turns that pass the memory limit leave the board as it was', () => {
  const start = crowd(200, 0.5);
  const scene = { world: worldOf(WRAP, 200), generation: 0n, cells: cellsOf(start) };
  const universe = createUniverse(scene, 150_000);
  expect(() => universe.advanceTo(1n, NEVER)).toThrow(MemoryLimitError);
  expect(universe.generation).toBe(0n);
  expectSameCells(listCells(universe.snapshot().cells), start);
});
