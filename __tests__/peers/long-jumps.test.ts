// HashLife over long jumps of Golly's patterns, compared with bgolly cell by cell.
import { readFileSync } from 'node:fs';
import { sameShape } from '../../src/core/cells/operations';
import { runToCompletion } from '../../src/core/work';
import { forTwoStates, HashLife } from '../../src/engines/plane/hashlife/hashlife';
import { CostPlanner } from '../../src/engines/plane/hashlife/planner';
import { readPattern } from '../../src/formats/read';
import { LIFE } from '../../src/rules/registry';
import { bgolly, cellsOfRle } from './golly';

function expectJumpAsGolly(engine, name, generations) {
  const path = `/usr/share/golly/Patterns/Life/${name}`;
  runToCompletion(engine.load(readPattern(readFileSync(path)).cells));
  for (let left = generations; left > 0n;) left -= engine.advance(left);
  const expected = bgolly(path, 'HashLife', generations, 'rle', ['-i', `${generations}`]);
  expect(sameShape(runToCompletion(engine.export()), cellsOfRle(expected))).toBe(true);
}

test.each([
  ['Oscillators/p103079214841.rle', 2n ** 22n, 2 ** 28],
  ['Oscillators/p103079214841.rle', 23n * 2n ** 17n, 2 ** 21],
  ['Oscillators/billiard-table.rle', 19n * 2n ** 16n, 2 ** 28],
  ['Syntheses/make-osc-p5-plus.rle', 39n * 2n ** 18n, 2 ** 28],
])(
  'the planner finds a mosaic for %s to generation %i, in %i bytes',
  (name, generations, memory) => {
    const planner = new CostPlanner();
    const choices = jest.spyOn(planner, 'pieceLevel');
    expectJumpAsGolly(new HashLife(forTwoStates(LIFE), memory, () => planner), name, generations);
    expect(choices.mock.results.some(({ value }) => value !== null)).toBe(true);
  },
);

test('in a tight memory, the nodes leave the memo enough to be of use', () => {
  const [roomy, tight] = [256, 9].map((megabytes) => {
    const engine = new HashLife(forTwoStates(LIFE), megabytes * 2 ** 20);
    expectJumpAsGolly(engine, 'Signal-Circuitry/Turing-Machine-3-state.rle', 2n ** 18n);
    return engine.effort;
  });
  expect(tight / roomy).toBeLessThan(5);
});
