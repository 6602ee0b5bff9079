// Jumps long enough for the planner to choose mosaics, compared with bgolly cell by cell.
import { readFileSync } from 'node:fs';
import { sameShape } from '../../src/core/cells/operations';
import { LIFE } from '../../src/core/rules/parse';
import { finish } from '../../src/core/work';
import { HashLife } from '../../src/engines/hashlife/hashlife';
import { CostPlanner } from '../../src/engines/hashlife/planner';
import { readPattern } from '../../src/formats/read';
import { bgolly, cellsOfRle } from './golly';

test.each([
  ['Oscillators/p103079214841.rle', 2n ** 22n, 2 ** 28],
  ['Oscillators/p103079214841.rle', 23n * 2n ** 17n, 2 ** 20],
  ['Oscillators/billiard-table.rle', 19n * 2n ** 16n, 2 ** 28],
  ['Syntheses/make-osc-p5-plus.rle', 39n * 2n ** 18n, 2 ** 28],
])('%s at generation %i, in %i bytes', (name, generations, memory) => {
  const path = `/usr/share/golly/Patterns/Life/${name}`;
  const planner = new CostPlanner();
  const choices = jest.spyOn(planner, 'pieceLevel');
  const engine = new HashLife(LIFE, memory, () => planner);
  finish(engine.load(readPattern(readFileSync(path)).cells));
  for (let left = generations; left > 0n;) left -= engine.advance(left);

  const expected = cellsOfRle(
    bgolly(path, 'HashLife', generations, 'rle', ['-i', `${generations}`]),
  );
  expect(sameShape(finish(engine.export()), expected)).toBe(true);
  expect(choices.mock.results.some(({ value }) => value !== null)).toBe(true);
});
