import { WRAP } from '../../src/core/board';
import { seededRandom } from '../../src/core/random';
import { checkTranscript } from '../../src/grading/check';
import type { CheckOptions } from '../../src/grading/options';
import { verdictToJson } from '../../src/grading/reports/report';
import { drawn, randomField } from '../support/fields';
import { farm } from './faulty-programs';
import { beginnersRun, printed } from './programs';
import { FARM_STYLES, STYLES } from './styles';

const facts = (text: string, options: CheckOptions = {}) =>
  verdictToJson(checkTranscript(Buffer.from(text), options));
/** Its full row and its empty one look like rulers. */
const soup = randomField(11, 10, 2, 1)
  .rows.with(3, new Array(11).fill(1))
  .with(7, new Array(11).fill(0));
const blinker = drawn('...../...../.OOO./...../.....').rows;

test.each(Object.entries(STYLES))('%s', (_, style) => {
  for (const start of [soup, blinker])
    expect(facts(style(beginnersRun(start, 4)), { edges: WRAP })).toMatchObject({
      ok: true,
      steps: 4,
    });
  const faulty = style(beginnersRun(soup, 4, { countsSelf: true }));
  expect(facts(faulty, { edges: WRAP })).toMatchObject({ step: 1, mistakes: ['counts-self'] });
});

test.each(Object.entries(FARM_STYLES))('Livestock in %s', (_, style) => {
  const grids = farm({})(randomField(9, 7, 4, 1, 0.6).rows, 4, seededRandom(1));
  expect(facts(style(grids))).toMatchObject({
    ok: true,
    rule: 'Livestock',
    steps: 4,
    reading: 'standard',
  });
});

test('many rows of letters after the same words are no sentence', () => {
  const text = printed(beginnersRun(soup, 4), 'DL').replace(/^[DL]/gm, 'INFO:root:$&');
  expect(facts(text)).toMatchObject({ ok: true, steps: 4 });
});

test('a step that changes nothing counts where each is printed before and after', () => {
  const dying = drawn('....../.O..../..O.../...O../......').rows;
  const text = STYLES['each step before and after'](beginnersRun(dying, 4));
  const start = { width: 6, height: 5, states: Uint8Array.from(dying.flat()) };
  expect(facts(text, { start, steps: 4 })).toMatchObject({ ok: true, steps: 4 });
});

test('one wolf at the side is a cell, not a frame', () => {
  const start = randomField(9, 7, 2, 1, 0.3).rows;
  start[3][0] = 2;
  const grids = farm({})(start, 3, seededRandom(1));
  expect(facts(FARM_STYLES['small letters and dashes'](grids))).toMatchObject({
    ok: true,
    steps: 3,
  });
});

test('more than four symbols are read where they are given', () => {
  const grids = beginnersRun(soup, 4);
  const ages = grids.map((rows, n) =>
    rows.map((row, y) =>
      row.map((_, x) => n - grids.slice(0, n + 1).findLastIndex((earlier) => !earlier[y][x])),
    ),
  );
  const text = printed(ages, '.12345');
  expect(facts(text, { alive: '12345' })).toMatchObject({ ok: true, steps: 4 });
  expect(() => facts(text, { steps: 4 })).toThrow(/--alive/);
});

describe('where nothing explains the output', () => {
  const noise = [1, 2, 3].map((seed) => randomField(9, 8, 2, seed, 0.5).rows);

  test('it is wrong if the symbols are the usual ones, or given', () => {
    expect(facts(printed(noise))).toMatchObject({ ok: false, mistakes: [] });
    expect(facts(printed(noise, 'pq'), { alive: 'q' })).toMatchObject({ ok: false, mistakes: [] });
  });

  test('otherwise it names the option that would settle it', () => {
    expect(() => facts(printed(noise, 'pq'))).toThrow(/cannot tell.*--alive and --dead/);
    const stripped = printed(noise, ' *').replace(/ +$/gm, '');
    expect(() => facts(stripped)).toThrow(/--size/);
    expect(facts(stripped, { size: { width: 9, height: 8 } }).ok).toBe(false);
  });
});

test('a still part of the output does not pass for the whole', () => {
  const glider = drawn('.O....../..O...../OOO...../......../......../........').rows;
  const grids = beginnersRun(glider, 5, { inPlace: true });
  for (const style of [
    'an indent',
    'a prompt before words',
    'bare numbers among digits',
    'X and O, spaced',
  ])
    expect(facts(STYLES[style](grids)).ok).toBe(false);
  const settling = beginnersRun(blinker, 4, { inPlace: true });
  for (const faulty of [grids, settling])
    expect(facts(STYLES['stripped rows under headings'](faulty)).ok).toBe(false);
  expect(() => facts('1. Step\n2. Stop\nEnter a number:\n'.repeat(50))).toThrow(/no grid/);
  expect(() => facts('-----\nWelcome\n-----\nTraceback\n')).toThrow(/no grid/);
});

test('rows with text between them are not called wrong as grids of one row', () => {
  const text = printed(beginnersRun(soup, 2)).replace(
    /^[.O]+$/gm,
    (row, at) => `${row}\nchecked ${at}`,
  );
  expect(() => facts(text)).toThrow(/--size/);
});
