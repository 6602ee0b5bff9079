// The Larger than Life engine, against counting every neighbour of every cell.
import { type Board, cellOnBoard } from '../../src/core/board';
import { point, rectAt } from '../../src/core/geometry';
import { seededRandom } from '../../src/core/random';
import { NEVER } from '../../src/core/work';
import { linesOf } from '../../src/engines/larger/lines';
import { createUniverse } from '../../src/engines/registry';
import { explain } from '../../src/analysis/explain';
import { weightsOf } from '../../src/rules/larger/shapes';
import { parseRule } from '../../src/rules/registry';
import { splitSuffix } from '../../src/rules/suffix';
import {
  type Cell,
  cellsOf,
  expectSameCells,
  listCells,
  listField,
  randomField,
} from '../support/fields';

/** Each neighbourhood at range 2, as Golly's Help draws it. */
const PICTURES = {
  M: '11111 11111 11011 11111 11111',
  N: '00100 01110 11011 01110 00100',
  C: '01110 11111 11011 11111 01110',
  2: '00100 01110 11011 01110 00100',
  '+': '00100 00100 11011 00100 00100',
  X: '10001 01010 00000 01010 10001',
  '*': '10101 01110 11011 01110 10101',
  '#': '01010 11111 01010 11111 01010',
  B: '01010 10101 01010 10101 01010',
  D: '10101 01010 10001 01010 10101',
  H: '11100 11110 11011 01111 00111',
  A: '10100 01100 11011 00110 00101',
  3: '00100 00100 11000 00010 00001',
  '@891891': '10001 00100 01010 00100 10001',
  '@C00003': '11000 00000 00000 00000 00011',
  W1200000300004000005000012: '12000 00300 00400 00050 00012',
};

interface Plain {
  weights: number[][];
  births: number[];
  survivals: number[];
  states: number;
}

const weightsIn = (picture: string) => picture.split(' ').map((row) => [...row].map(Number));

function stepPlainly(cells: Cell[], rule: Plain, board: Board | null): Cell[] {
  const range = rule.weights.length >> 1;
  const states = new Map(cells.map(([x, y, state]) => [`${x},${y}`, state]));
  const at = (x, y) => states.get(`${board ? cellOnBoard(board, x, y) : [x, y]}`) ?? 0;
  const span = (axis: number, side?: number): number[] => {
    const all = cells.map((cell) => cell[axis]);
    return side ? [0, side - 1] : [Math.min(...all) - range, Math.max(...all) + range];
  };
  const [[left, right], [top, bottom]] = [span(0, board?.width), span(1, board?.height)];
  const next: Cell[] = [];
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      let count = 0;
      rule.weights.forEach((row, down) =>
        row.forEach((weight, across) => {
          if (at(x + across - range, y + down - range) === 1) count += weight;
        }),
      );
      const old = at(x, y);
      const lives = old <= 1 && (old ? rule.survivals : rule.births).includes(count);
      const state = lives ? 1 : old && (old + 1) % rule.states;
      if (state) next.push([x, y, state]);
    }
  }
  return next;
}

function universeOf(text: string, cells: Cell[]) {
  const { ruleText, board = null } = splitSuffix(text);
  const world = { rule: parseRule(ruleText), board, seed: 0 };
  return createUniverse({ world, generation: 0n, cells: cellsOf(cells) });
}

function compare(shape: string, suffix: string, seed: number, corner = 0): void {
  const random = seededRandom(seed);
  const weights = weightsIn(PICTURES[shape]);
  const most = weights.flat().reduce((sum, weight) => sum + weight);
  const some = () => Array.from({ length: most }, (_, n) => n + 1).filter(() => random() < 0.4);
  const rule = { weights, births: some(), survivals: some(), states: 2 + (seed % 3) };
  const text = `R2,C${rule.states},S${rule.survivals},B${rule.births},N${shape}${suffix}`;
  const { width = 20, height = 14 } = splitSuffix(text).board ?? {};
  const field = randomField(width, height, rule.states, seed);
  let cells = listField({ ...field, left: corner, top: corner });
  const universe = universeOf(text, cells);
  for (let generation = 1n; generation <= 3n; generation++) {
    const [x, y] = cells[0] ?? [0, 0];
    const [predicted] = explain(universe, point(x, y)).outcomes;
    cells = stepPlainly(cells, rule, universe.world.board);
    universe.advanceTo(generation, NEVER);
    expectSameCells(listCells(universe.snapshot().cells), cells);
    expect(universe.population()).toBe(BigInt(cells.length));
    expect(predicted).toBe(cells.find((cell) => cell[0] === x && cell[1] === y)?.[2] ?? 0);
  }
}

test.each(Object.keys(PICTURES))('N%s on the plane, across the corners of chunks', (shape) => {
  compare(shape, '', shape.charCodeAt(0), -135);
});

test.each(['T21,9', 'T1,3', 'P17,5', 'T20+3,8', 'K16*,9', 'K9,12*+1', 'C11,7', 'S10'])(
  'every kind of edges: :%s',
  (suffix) => ['M', 'N', '3'].forEach((shape, seed) => compare(shape, `:${suffix}`, seed + 1)),
);

test('the work for a cell does not grow with the square of the range', () => {
  const lines = (shape: string, range: number) => linesOf(weightsOf(shape, range), range).length;
  for (const shape of 'MN+X*#HA3') expect(lines(shape, 60)).toBeLessThanOrEqual(lines(shape, 10));
  for (const shape of 'C2BD') expect(lines(shape, 60)).toBeLessThan(5 * 60);
});

test('cells that lie far apart cost no more than those that lie near', () => {
  const far = 2 ** 40;
  const universe = universeOf('R3,C2,S,B1,N+', [
    [-far, 0, 1],
    [far, far, 1],
  ]);
  universe.advanceTo(1n, NEVER);
  expect(universe.population()).toBe(24n);
  universe.edit({ erase: [rectAt(point(0, 0), 2 * far, 2 * far)] });
  expect(universe.bounds()).toEqual(rectAt(point(-far - 3, -3), 7, 7));
});

test('a generation that is dropped half-way leaves no trace', () => {
  const cells = listField(randomField(500, 500, 2, 1, 0.5));
  const [stopped, plain] = [0, 1].map(() => universeOf('R40,C2,S2500-2700,B2500-2600,NC', cells));
  stopped.advanceTo(1n, () => true);
  expect(stopped.generation).toBe(0n);
  for (const universe of [stopped, plain]) {
    universe.edit({ erase: [rectAt(point(0, 0), 300, 300)] });
    universe.advanceTo(1n, NEVER);
  }
  expect(plain.population()).toBeGreaterThan(0n);
  expect(stopped.fingerprint()).toBe(plain.fingerprint());
});

test.each([
  ['R1,C2,S1,B0-1,7', 'B017/S1'],
  ['R1,C2,S0-4,6-8,B0-4,7-8', 'B0123478/S01234678'],
  ['R1,C0,M1,S2..3,B0..1,NN', 'B01/S12V'],
])('%s is shown as %s is', (larger, lifeLike) => {
  const cells = listField(randomField(20, 20, 2, 5));
  const universes = [larger, lifeLike].map((text) => universeOf(text, cells));
  for (const generation of [1n, 2n, 7n]) {
    const [found, expected] = universes.map((universe) => {
      universe.advanceTo(generation, NEVER);
      return listCells(universe.snapshot().cells);
    });
    expectSameCells(found, expected);
  }
});
