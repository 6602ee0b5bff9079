import { takeCensus } from '../../src/analysis/census';
import type { Scene } from '../../src/core/pattern';
import { runToCompletion } from '../../src/core/work';
import { libraryEntries } from '../../src/platform/library';
import { type Cell, listCells } from '../support/fields';
import { advanced, at, BLOCK, library, R_PENTOMINO, scene } from './scenes';

const census = (start: Scene) => runToCompletion(takeCensus(start));

function counts(start: Scene) {
  const { objects, unsettled } = census(start);
  return { ...Object.fromEntries(objects.map(({ name, count }) => [name, count])), unsettled };
}

function placed(name: string, left: number, top: number): Cell[] {
  const { cells } = library(name);
  const [dx, dy] = [left - Number(cells.bounds!.x), top - Number(cells.bounds!.y)];
  return listCells(cells).map(([x, y, state]) => [x + dx, y + dy, state]);
}

const GOSPER = 'Gosper glider gun';

test('a gun is one object throughout its period, and its stream is gliders', () => {
  for (let generation = 300; generation < 330; generation += 3) {
    const { glider, ...rest } = counts(advanced(library('gosper'), generation));
    expect(rest).toEqual({ [GOSPER]: 1, unsettled: 0 });
    expect([9, 10, 11]).toContain(glider);
  }
});

test.each(libraryEntries().filter(({ category }) => category === 'guns'))(
  '$name is known by its name',
  ({ name, title }) => {
    const { objects, unsettled } = census(advanced(library(name), 53));
    const stationary = objects.filter(({ directions }) => !directions);
    expect(stationary.map((row) => [row.name!.toLowerCase(), row.count])).toEqual([
      [title.toLowerCase(), 1],
    ]);
    expect(unsettled).toBe(0);
  },
);

test('guns are told from their neighbours, whichever way they face', () => {
  const turned = placed('gosper', 0, 60).map(([x, y, state]): Cell => [-y, x, state]);
  const neighbours = [...at(BLOCK, -3, 4), ...at('OOO', 10, -4), ...at(R_PENTOMINO, 10, -50)];
  expect(counts(scene([...placed('gosper', 0, 0), ...turned, ...neighbours]))).toEqual({
    [GOSPER]: 2,
    block: 1,
    blinker: 1,
    unsettled: 5,
  });
});

test('a gun is found on a board', () => {
  const start = scene(placed('gosper', 5, 5), { edges: 'wrap', width: 60 });
  expect(counts(advanced(start, 60))).toEqual({ [GOSPER]: 1, glider: 2, unsettled: 0 });
});

test('a gun without a name is called by its period', () => {
  // The Gosper gun works in this rule too, but names belong to one rule.
  const { objects } = census(scene(placed('gosper', 0, 0), { rule: 'B38/S238' }));
  expect(objects.map(({ name }) => name)).toEqual(['gun of period 30']);
});

test("a gun's code opens as that gun", () => {
  const [{ apgcode }] = census(library('gosper')).objects;
  expect(counts(advanced(library(apgcode), 90))).toMatchObject({ [GOSPER]: 1, unsettled: 0 });
});

test('a gun that fires into an eater is one oscillator, named after the gun', () => {
  const start = scene([...placed('gosper', 0, 0), ...at('OO/O.O/..O/..OO', 46, 32)]);
  expect(counts(start)).toEqual({ [GOSPER]: 1, 'eater 1': 1, unsettled: 0 });
  for (const generation of [300, 311, 322])
    expect(counts(advanced(start, generation))).toEqual({
      [`${GOSPER}, with its stream stopped`]: 1,
      unsettled: 0,
    });
});
