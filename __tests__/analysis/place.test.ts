import { type ObjectCount, takeCensus } from '../../src/analysis/census';
import { describeResult } from '../../src/analysis/place/outcome';
import { Placer } from '../../src/analysis/place/placer';
import { addPlacementTally, bestFirst, emptyPlacementTally } from '../../src/analysis/place/tally';
import { parseArea } from '../../src/analysis/place/area';
import type { Scene } from '../../src/core/pattern';
import { runToCompletion } from '../../src/core/work';
import { planPlacements } from '../../src/operations/place/place';
import { placedCells } from '../../src/operations/place/report';
import type { LifeLikeRule } from '../../src/rules/life-like/rule';
import { type Cell, cellsOf, listCells } from '../support/fields';
import { advanced, at, BLOCK, GLIDER, library, scene } from './scenes';

const B0_SHIP = 'O./.O/../.O';
const EATER = 'OO../O.O./..O./..OO';

function search(world: Scene, part: Scene, area?: string, generations?: number) {
  const options = { area: area ? parseArea(area) : undefined, generations };
  const plan = runToCompletion(planPlacements(world, { cells: part.cells, rule: null }, options));
  const [placer, tally] = [new Placer(plan.settings), emptyPlacementTally()];
  for (const job of plan.jobs) addPlacementTally(tally, placer.tally(job));
  return { plan, tally, outcomes: bestFirst(tally) };
}

// The plain runs keep a set of cells, and share no code with the search.
const keyOf = (x: number, y: number) => (y + 2000) * 4096 + x + 2000;
const setOf = (cells: Cell[]) => new Set(cells.map(([x, y]) => keyOf(x, y)));
const listOf = (keys: Iterable<number>): Cell[] =>
  [...keys].map((key) => [(key % 4096) - 2000, (key >> 12) - 2000, 1]);
const AROUND = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => dy * 4096 + dx));

/** The tables take turns. */
function plainRun(start: Set<number>, tables: Uint8Array[], generations: number): Set<number>[] {
  const frames = [start];
  while (frames.length <= generations) {
    const around = new Map<number, number>();
    for (const key of frames.at(-1)!)
      for (let bit = 0; bit < 9; bit++)
        around.set(key - AROUND[bit], (around.get(key - AROUND[bit]) ?? 0) | (1 << bit));
    const table = tables[(frames.length - 1) % tables.length];
    const next = new Set<number>();
    around.forEach((bits, key) => table[bits] && next.add(key));
    frames.push(next);
  }
  return frames;
}

/** Every distinct orientation and phase, with its box at the origin. */
function plainVariants(part: Cell[], tables: Uint8Array[], period: number): Cell[][] {
  const variants = new Map<string, Cell[]>();
  for (let turn = 0; turn < 8; turn++) {
    const turned = part
      .map(([x, y]) => (turn & 1 ? [y, x] : [x, y]))
      .map(([x, y]): Cell => [turn & 2 ? -x : x, turn & 4 ? -y : y, 1]);
    const frames = plainRun(setOf(turned), tables, period - 1);
    for (const frame of frames.filter((_, time) => time % tables.length === 0)) {
      const cells = listOf(frame);
      const [left, top] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
      const moved = cells.map(([x, y]): Cell => [x - left, y - top, 1]);
      variants.set([...setOf(moved)].sort().join(), moved);
    }
  }
  return [...variants.values()];
}

const summary = (settled: boolean, survives: boolean, objects: readonly ObjectCount[]) =>
  JSON.stringify([
    settled,
    survives,
    objects
      .map(({ apgcode, count, directions = {} }) => [
        apgcode,
        count,
        Object.entries(directions).sort(),
      ])
      .sort(),
  ]);

function plainSearch(world: Scene, part: Cell[], period: number, area: string, limit: number) {
  const { table, oddTable } = world.world.rule as LifeLikeRule;
  const tables = !oddTable
    ? [table]
    : world.generation % 2n
      ? [oddTable, table]
      : [table, oddTable];
  const worldCells = listCells(world.cells);
  const worldAlone = plainRun(setOf(worldCells), tables, limit);
  const [x1, y1, x2, y2] = area.split(',').map(Number);
  const counts: Record<string, number> = {};
  const judge = (cells: Cell[], partAlone: Set<number>[], shift: number) => {
    const frames = plainRun(setOf([...worldCells, ...cells]), tables, limit);
    const hasPart = (time: number) =>
      [...partAlone[time]].every((key) => frames[time].has(key + shift));
    const isUntouched = (frame: Set<number>, time: number) =>
      frame.size === worldAlone[time].size + partAlone[time].size &&
      hasPart(time) &&
      [...worldAlone[time]].every((key) => frame.has(key));
    if (frames.every(isUntouched)) return 'missed';
    const end = { ...world, cells: cellsOf(listOf(frames[limit])) };
    if ([120, 1200].some((time) => advanced(end, time).cells.population !== end.cells.population))
      return summary(false, false, []);
    for (const survives of hasPart(limit) ? [true, false] : [false]) {
      const rest = [...frames[limit]].filter(
        (key) => !survives || !partAlone[limit].has(key - shift),
      );
      const census = runToCompletion(takeCensus({ ...end, cells: cellsOf(listOf(rest)) }));
      if (census.unsettled === 0) return summary(true, survives, census.objects);
    }
    return summary(false, false, []);
  };
  for (const variant of plainVariants(part, tables, period)) {
    const partAlone = plainRun(setOf(variant), tables, limit);
    for (let top = y1; top <= y2; top++) {
      for (let left = x1; left <= x2; left++) {
        const cells = variant.map(([x, y]): Cell => [x + left, y + top, 1]);
        if (
          cells.some(([x, y]) =>
            worldCells.some(([a, b]) => Math.max(Math.abs(x - a), Math.abs(y - b)) <= 2),
          )
        )
          continue;
        const key = judge(cells, partAlone, top * 4096 + left);
        counts[key] = (counts[key] ?? 0) + 1;
      }
    }
  }
  return counts;
}

test.each([
  ['an eater and a glider', 'Life', GLIDER, EATER, 1, '0,3,9,5', 121],
  ['an oscillating part', 'Life', GLIDER, 'OOO', 2, '-2,2,10,7', 150],
  ['a moving part', 'Life', BLOCK, GLIDER, 4, '-9,-6,-2,-5', 100],
  ['HighLife', 'B36/S23', GLIDER, 'OO./O.O/.O.', 1, '0,4,10,6', 120],
  ['a non-totalistic rule', 'B3/S2-i34q', GLIDER, BLOCK, 1, '-2,2,10,8', 120],
  ['an alternating B0 rule', 'B026/S1', B0_SHIP, 'O', 2, '-18,-7,4,-7', 100],
  ['the same from an odd generation', 'B026/S1', B0_SHIP, 'OOO/OOO/OOO', 2, '-18,-7,4,-7', 100],
])(
  '%s: the outcomes are those of plain runs of every placement',
  (name, rule, picture, part, period, area, limit) => {
    const world = advanced(scene(picture, { rule }), name.endsWith('odd generation') ? 1 : 0);
    const { tally, outcomes } = search(world, scene(part), area, limit);
    const counts = outcomes.map(({ settled, survives, objects, count }) => [
      summary(settled, survives, objects),
      count,
    ]);
    const expected = plainSearch(world, at(part), period, area, limit);
    expect({ missed: tally.missed, ...Object.fromEntries(counts) }).toEqual(expected);
    expect(tally.tried).toBe(Object.values(expected).reduce((a, b) => a + b));
    expect(outcomes.length).toBeGreaterThan(3);
  },
  60_000,
);

test('a Snark turns a glider either way', () => {
  const { outcomes } = search(scene(GLIDER), library('snark'), '0,10,32,11');
  expect(outcomes.map(describeResult)).toEqual(
    expect.arrayContaining([
      'survives, and the glider leaves north-east',
      'survives, and the glider leaves south-west',
    ]),
  );
});

test('a placement that would react after the limit has not missed', () => {
  const [soon, late] = [1000, 10].map((limit) =>
    search(scene(GLIDER), scene(BLOCK), '15,20,30,20', limit),
  );
  expect(late.tally.missed).toBe(soon.tally.missed);
  expect(late.outcomes).toMatchObject([{ settled: false, survives: false, objects: [] }]);
});

test("against a gun's stream, what is absorbed stays bounded and what leaves does not", () => {
  const gun = library('gosper-glider-gun');
  const { x, y } = gun.cells.bounds!;
  const { plan, outcomes } = search(gun, scene(EATER), [x + 30n, y + 24n, x + 46n, y + 24n].join());
  expect(describeResult(outcomes[0])).toBe('survives, and a Gosper glider gun remains');
  const settled = outcomes.filter((outcome) => outcome.settled);
  expect(settled.some(({ objects }) => objects.some(({ streams }) => streams?.SE === 30))).toBe(
    true,
  );
  for (const { examples, objects } of settled) {
    const cells = [...plan.settings.cells, ...placedCells(plan, examples[0])];
    const start = scene(cells.map(({ x, y }): Cell => [x, y, 1]));
    const gain = advanced(start, 3600).cells.population - advanced(start, 3000).cells.population;
    expect(gain).toBe(objects.some(({ streams }) => streams) ? 5n * 20n : 0n);
  }
}, 60_000);

test('an eater survives so near to a gun that a glider is nearly always beside it', () => {
  const gun = library('gosper-glider-gun');
  const { x, y } = gun.cells.bounds!;
  const { plan, outcomes } = search(gun, scene(EATER), [x + 29n, y + 15n, x + 29n, y + 15n].join());
  expect(describeResult(outcomes[0])).toBe('survives, and a Gosper glider gun remains');
  const cells = [...plan.settings.cells, ...placedCells(plan, outcomes[0].examples[0])];
  const start = scene(cells.map(({ x, y }): Cell => [x, y, 1]));
  expect(advanced(start, 3000).cells.population).toBe(advanced(start, 60).cells.population);
});

test('too large a search is refused, with an area that is accepted', () => {
  const plan = (area: string) =>
    runToCompletion(
      planPlacements(
        scene(GLIDER),
        { cells: scene(EATER).cells, rule: null },
        { area: parseArea(area) },
      ),
    );
  const refusal = /too many .*; the area (\S+) would do/;
  expect(() => plan('-1e6,-1e6,1e6,1e6')).toThrow(refusal);
  try {
    plan('-1e6,-1e6,1e6,1e6');
  } catch (error) {
    expect(plan(refusal.exec(`${error}`)![1]).jobs.length).toBeGreaterThan(0);
  }
});

test.each([
  [{ rule: 'Livestock' }, /4 states/],
  [{ edges: 'wrap' }, /infinite plane/],
])('a world with %j is refused', (options, message) => {
  expect(() => search(scene(GLIDER, options), scene(BLOCK))).toThrow(message);
});
