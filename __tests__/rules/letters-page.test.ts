import { describeRule, parseRule } from '../../src/rules/registry';

const sentences = (rule: string) => describeRule(parseRule(rule));
const labels = (rule: string) =>
  sentences(rule).flatMap(({ drawings }) =>
    drawings ? [drawings.map(({ label }) => label).join(' ')] : [],
  );

test('a rule with letters draws those that it takes in, and then the others', () => {
  expect(labels('B2-a/S12')).toEqual(['2c 2e 2i 2k 2n', '2a']);
  expect(labels('B3/S237c')).toEqual(['7c', '7e']);
  expect(labels('B2o/S2H')).toEqual(['2o', '2m 2p']);
  expect(labels('Life')).toEqual([]);
});

test('a drawing shows its arrangement, around a cell that is alive only for survival', () => {
  const drawings = sentences('B2n/S4e').flatMap(({ drawings }) => drawings ?? []);
  const cellsOf = (label: string) => drawings.find((one) => one.label === label)!.cells.join('');
  expect(['100000001', '001000100']).toContain(cellsOf('2n'));
  expect(cellsOf('4e')).toBe('010111010');
});

test('the sentences give the letters', () => {
  expect(sentences('B2ce3/S23').map(({ text }) => text)).toContain(
    'A dead cell with 2ce or 3 live neighbours is born.',
  );
});
