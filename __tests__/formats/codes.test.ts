import { createHash } from 'node:crypto';
import { cellListOf } from '../../src/analysis/objects/cell-list';
import { symmetryOf } from '../../src/analysis/objects/symmetry';
import { readPattern } from '../../src/formats/read';
import { loadPattern } from '../../src/platform/pattern-files';
import { parseRule } from '../../src/rules/registry';
import { advanced, at, library } from '../analysis/scenes';
import { listCells } from '../support/fields';

const read = (text: string, rule?: string) =>
  readPattern(Buffer.from(text), { rule: rule ? parseRule(rule) : undefined });

test.each(['xq4_153', ' XQ4_153\r\n', '\ufeffxq4_153\n'])('%j is a glider', (text) => {
  expect(listCells(read(text).cells)).toEqual(at('OOO/..O/.O'));
});

test('an apgcode has gaps, strips and further states', () => {
  expect(listCells(loadPattern('xs5_1w1x1y11zz2').cells)).toEqual([
    ...at('O..O...O.....O'),
    ...at('O', 0, 11),
  ]);
  expect(listCells(read('xq1_03_3', '/2/3').cells)).toEqual(at('2O/2O'));
});

test.each([
  ['xs4_', /not a valid apgcode/],
  ['xs4_33y', /not a valid apgcode/],
  ['xq1_03_3', /states that B3\/S23 lacks/],
  ['ov_p177', /holds no cells/],
  ['soup:', /needs an id/],
  ['soup:D9/k_a1', /not a symmetry/],
])('%s is refused', (code, cause) => expect(() => loadPattern(code)).toThrow(cause));

test('a still life that was cut short gets a warning', () => {
  expect(read('xs7_259').warnings).toEqual([expect.stringMatching(/7 cells, but holds 5/)]);
});

// The populations are those of apgsearch's soups, at generations 0 and 100.
test.each([
  ['C1', 127, 12],
  ['C2_1', 254, 24],
  ['C2_2', 254, 24],
  ['C2_4', 254, 24],
  ['C4_1', 492, 24],
  ['C4_4', 508, 344],
  ['D2_+1', 247, 22],
  ['D2_+2', 254, 30],
  ['D2_x', 129, 38],
  ['D4_+1', 480, 0],
  ['D4_+2', 494, 16],
  ['D4_+4', 508, 248],
  ['D4_x1', 492, 120],
  ['D4_x4', 508, 140],
  ['D8_1', 488, 144],
  ['D8_4', 516, 136],
])("a %s soup is Catagolue's, and has that symmetry", (symmetry, first, later) => {
  const soup = library(`soup:${symmetry}/k_lifeboard0`);
  expect([soup, advanced(soup, 100)].map(({ cells }) => Number(cells.population))).toEqual([
    first,
    later,
  ]);
  expect(symmetryOf(cellListOf(soup.cells, soup.world))).toBe(symmetry);
});

test('a soup has no symmetry unless it names one', () => {
  expect(read('soup:k_lifeboard0\n').cells.population).toBe(127n);
});

describe("Catagolue's addresses", () => {
  const cellsOf = (code: string) => listCells(loadPattern(code).cells);
  const sorted = (cells: number[][]) => cells.map(String).sort();
  const HOST = 'https://catagolue.hatsya.com';

  test.each([
    `${HOST}/hashsoup/D2_+1/k_lifeboard0/b36s23`,
    'http://catagolue.appspot.com/hashsoup/D2_%2B1/k_lifeboard0/b36s23/',
    'gol.hatsya.co.uk/hashsoup/H2_+1/k_lifeboard0/b36s23?x=1#top',
  ])('%s is a soup', (address) => {
    expect(cellsOf(address)).toEqual(cellsOf('soup:D2_+1/k_lifeboard0'));
    expect(read(`${address}\n`).rule?.name).toBe('B36/S23');
  });

  test.each([
    ['xq4_153', undefined],
    ['xq4_153/b3s23', 'B3/S23'],
    ['xp2_3/b2os2m34h', 'B2o/S2m34H'],
    ['xp2_3/r2b7t8s6t9', 'R2,C0,M1,S6..9,B7..8,NM'],
    ['xp2_3/xwireworld', 'WireWorld'],
  ])('the object %s has its rule', (path, name) => {
    expect(loadPattern(`https://gol.hatsya.co.uk/object/${path}`).rule?.name).toBe(name);
  });

  test("a Generations object has Catagolue's numbers for its dying states", () => {
    expect(cellsOf(`${HOST}/object/xq1_3_03/g3b2s`)).toEqual(at('O2/O2'));
    expect(cellsOf(`${HOST}/object/xq1_3_033_03/g4b2s345`)).toEqual(at('O23/O23'));
  });

  test.each([
    ['object/yl144_1_16_afb5f3db909e60548f086e22ee3353ac/b3s23', 'holds no cells'],
    ['object/PATHOLOGICAL/b3s23', 'holds no apgcode'],
    ['object/xq1_3_03_03/g3b2s', 'rule of 3 states'],
    ['hashsoup/C1', 'needs an id'],
    ['hashsoup/D12/k_a1/b2s34h', 'hexagonal symmetry D12'],
  ])('%s is refused', (path, cause) => {
    expect(() => loadPattern(`${HOST}/${path}`)).toThrow(cause);
  });

  test.each([
    ['G1', 'C1'],
    ['G2_2', 'C2_2'],
    ['H4_+4', 'D4_+4'],
  ])('%s has the soups of %s', (given, usual) => {
    expect(cellsOf(`soup:${given}/k_a1`)).toEqual(cellsOf(`soup:${usual}/k_a1`));
  });

  // The layouts are those of lifelib's hashsoup.h, for the live cell (x, y) of the square.
  test.each<[string, (x: number, y: number) => number[][]]>([
    ['C1/k_a1/b2s34h', (x, y) => [[0 - x, y]]],
    ['1x256/k_a1', (x, y) => [[16 * y + x, 0]]],
    ['8x32/k_a1', (x, y) => [[16 * (y % 2) + x, y >> 1]]],
    ['iG1/k_a1', (x, y) => [0, 1].flatMap((dy) => [0, 1].map((dx) => [2 * x + dx, 2 * y + dy]))],
    ['D2_+1_gO1s1/k_a1', (x, y) => [0, 1].map((far) => (far ? [x - 1, -2 - y] : [x, y]))],
  ])('hashsoup/%s lays out the bits of the hash', (path, places) => {
    const digest = createHash('sha256').update('k_a1').digest();
    const expected = [...Array(256).keys()]
      .filter((bit) => digest[bit >> 3] & (0x80 >> (bit % 8)))
      .flatMap((bit) => places(bit % 16, bit >> 4));
    const found = cellsOf(`${HOST}/hashsoup/${path}`).map(([x, y]) => [x, y]);
    expect(sorted(found)).toEqual(sorted(expected));
  });
});
