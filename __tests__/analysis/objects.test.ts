import fc from 'fast-check';
import { identify } from '../../src/analysis/identify';
import { shapeCode } from '../../src/analysis/objects/apgcode';
import { wrappedOntoBoard } from '../../src/analysis/objects/cell-list';
import { OBJECT_NAMES } from '../../src/formats/object-names';
import { step } from '../../src/analysis/objects/step';
import { seededRandom } from '../../src/core/random';
import { runToCompletion } from '../../src/core/work';
import { LIFE, parseRule } from '../../src/rules/registry';
import { type Cell, listField, randomField } from '../support/fields';
import { referenceStep } from '../support/reference';
import { at, BLOCK, BOARD_EDGES, scene, TABLE_FAMILIES } from './scenes';

const figureOf = (cells: Cell[]) => cells.map(([x, y, state]) => ({ x, y, state }));

test.each(Object.entries(TABLE_FAMILIES))(
  '%s: figures step as the reference does',
  (_, ruleFor) => {
    const edgeNames = fc.constantFrom('infinite', ...BOARD_EDGES);
    fc.assert(
      fc.property(fc.nat(), edgeNames, fc.constantFrom(2, 4, 8), (seed, edges, width) => {
        const { world } = scene('', { rule: ruleFor(seededRandom(seed)), edges, width });
        let field = randomField(width, width, world.rule.states.length, seed, 0.2);
        let figure = figureOf(listField(field));
        for (let time = 0; time < 6; time++) {
          field = referenceStep(world, field, 0n);
          figure = [...step(figure, world)!];
          expect(JSON.stringify(wrappedOntoBoard(figure, world.board))).toBe(
            JSON.stringify(figureOf(listField(field))),
          );
        }
      }),
      { seed: 7, numRuns: 30 },
    );
  },
);

/** Reads extended Wechsler format. */
function decoded(apgcode: string): Cell[] {
  const digits = apgcode
    .split('_')[1]
    .replace(/y(.)/g, (_, digit) => '0'.repeat(4 + parseInt(digit, 36)))
    .replace(/[wx]/g, (letter) => (letter === 'w' ? '00' : '000'));
  return digits
    .split('z')
    .flatMap((strip, band) =>
      [...strip].flatMap((digit, x) =>
        [0, 1, 2, 3, 4]
          .filter((bit) => (parseInt(digit, 32) >> bit) & 1)
          .map((bit): Cell => [x, 5 * band + bit, 1]),
      ),
    );
}

test('each named code is the code of the object that it spells out', () => {
  for (const [rule, names] of Object.entries(OBJECT_NAMES)) {
    for (const [apgcode, name] of Object.entries(names)) {
      const identity = runToCompletion(identify(scene(decoded(apgcode), { rule })));
      expect(identity).toMatchObject({ apgcode, name, generation: 0n });
    }
  }
});

test('an object is oversized past an area of 40,000, or a code of 1,280 characters', () => {
  const codeOf = (cells: Cell[]) => runToCompletion(identify(scene(cells))).apgcode;
  const twoBlocks = (width: number) => [...at(BLOCK), ...at(BLOCK, width - 2, 96)];
  expect(codeOf(twoBlocks(398))).toMatch(/^xs8_/);
  expect(codeOf(twoBlocks(399))).toBe('ov_s8');
  // A row of n blocks is 33, then x33 for each further one.
  const row = (n: number) => Array.from({ length: n }, (_, i) => at(BLOCK, 5 * i)).flat();
  expect(codeOf(row(424))).toBe(`xs1696_33${'x33'.repeat(423)}`);
  expect(codeOf(row(425))).toBe('ov_s1700');
});

test.each([
  [1, '101'],
  [2, '1w1'],
  [3, '1x1'],
  [4, '1y01'],
  [39, '1yz1'],
])('a gap of %d is %s', (gap, code) => {
  // The tall bar makes every other orientation longer.
  const cells = [
    ...at('O'),
    ...at('O', gap + 1),
    ...at('O/O/O/O/O', gap + 2),
    ...at('O/O/O/O/O', gap + 3),
  ];
  expect(shapeCode(figureOf(cells), LIFE)).toBe(`${code}vv`);
});

test('a hexagonal grid has its own symmetries', () => {
  const code = (picture: string) => shapeCode(figureOf(at(picture)), parseRule('B2/S34H'));
  expect(code('O./.O')).toBe(code('OO'));
  expect(code('.O/O.')).not.toBe(code('OO'));
});
