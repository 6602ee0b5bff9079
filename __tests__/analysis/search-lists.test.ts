import { identify } from '../../src/analysis/identify';
import { findFormation } from '../../src/analysis/search/formation';
import { switchEngineOf } from '../../src/analysis/search/growth';
import { SoupCensus } from '../../src/analysis/search/soup-census';
import { TallyKeeper } from '../../src/analysis/search/tally-keeper';
import { runToCompletion } from '../../src/core/work';
import { soupCells, type SoupSymmetry } from '../../src/formats/catagolue-soup';
import { LIFE, parseRule } from '../../src/rules/registry';
import type { Cell } from '../support/fields';
import { library, scene } from './scenes';

const ROOT = 'k_lifeboard';
const first = (count: number) => Array.from({ length: count }, (_, index) => index);
const soupOf = (index: number, symmetry: SoupSymmetry = 'C1', rule = LIFE) => ({
  world: { rule, board: null, seed: 1 },
  cells: soupCells(ROOT + index, symmetry),
  generation: 0n,
});

test.each([
  ['Life', 'C1', 40],
  ['Life', 'D8_1', 80],
  ['HighLife', 'D2_x', 30],
  ['B3678/S34678', 'D2_+1', 30],
] as const)('the lists of %s, %s agree with identify on every soup', (name, symmetry, count) => {
  const rule = parseRule(name);
  const census = new SoupCensus(rule, ROOT, symmetry);
  const { lists, unsettled } = new TallyKeeper(census).tallyOf(first(count));
  const all = first(count)
    .filter((index) => !unsettled.includes(index))
    .map((index) => {
      const { kind, generation } = runToCompletion(identify(soupOf(index, symmetry, rule)));
      return { index, kind, generation: Number(generation) };
    })
    .sort((a, b) => b.generation - a.generation);
  const topTen = (soups: typeof all) =>
    soups.slice(0, 10).map(({ index, generation }) => ({ index, generation }));
  expect(lists.longest).toEqual(topTen(all));
  expect(lists.diehards).toEqual(topTen(all.filter(({ kind }) => kind === 'dies')));
});

test('a soup that makes a switch engine is named, with the period that identify gives', () => {
  const index = 66_069;
  const { period } = runToCompletion(identify(soupOf(index)));
  const { lists } = new TallyKeeper(new SoupCensus(LIFE, ROOT, 'C1')).tallyOf([index]);
  const name = 'block-laying switch engine';
  expect(lists).toEqual({ longest: [], diehards: [], growing: [{ index, period, name }] });
});

test('the glider-producing switch engine is known by its growth, in Life only', () => {
  const { period, trend } = runToCompletion(identify(library('glider-producing-switch-engine')));
  const name = 'glider-producing switch engine';
  expect(switchEngineOf(LIFE, trend!.period, trend!.gain)).toEqual({ period, name });
  expect(switchEngineOf(LIFE, trend!.period, 2 * trend!.gain)).toEqual({ period, name });
  expect(switchEngineOf(parseRule('HighLife'), trend!.period, trend!.gain)).toBeUndefined();
});

test('an object forms when it first stands alone', () => {
  // Three cells of a block become a block at once, while the row far away takes 6 generations to
  // become a traffic light.
  const start = scene([
    [0, 0, 1],
    [1, 0, 1],
    [0, 1, 1],
    ...first(5).map((x): Cell => [40 + x, 40, 1]),
  ]);
  const formationOf = (apgcode: string) => runToCompletion(findFormation(start, apgcode));
  expect(formationOf('xs4_33')).toEqual({ generation: 1n, place: { x: 1n, y: 1n } });
  expect(formationOf('xp2_7')?.generation).toBe(6n);
  expect(formationOf('xq4_153')).toBeNull();
});
