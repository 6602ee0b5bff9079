import { Footprint, totalsOf, wordsOf } from '../../src/analysis/objects/bit-words';
import { boxOf, cellAt, type CellList } from '../../src/analysis/objects/cell-list';
import { phaseOf } from '../../src/analysis/objects/phase';
import { step } from '../../src/analysis/objects/step';
import { parseRule } from '../../src/rules/registry';

/** A ragged patch, 70 cells wide, with gaps between its rows. */
function patchAt(left: number, top: number): CellList {
  const cells = Array.from({ length: 70 * 12 }, (_, n) => [n % 70, Math.floor(n / 70), n]);
  return cells
    .filter(([, y, n]) => (y < 7 || y > 9) && (n * n) % 97 < 45)
    .map(([x, y]) => cellAt(left + x, top + y, 1));
}

describe.each(['B3/S23', 'B3678/S34678', 'B1/S012345678', 'B2/S'])('under %s', (name) => {
  it.each([0, -45, 2 ** 49 + 5, -(2 ** 49)])('words at %d step as listed cells do', (corner) => {
    const space = { rule: parseRule(name), board: null };
    expect(totalsOf(space.rule)).not.toBeNull();
    let figure = patchAt(corner, corner);
    let phase = phaseOf(figure, space);
    for (let time = 0; time < 12; time++) {
      [figure, phase] = [step(figure, space)!, phase.next()!];
      expect(JSON.stringify(phase.cells())).toBe(JSON.stringify(figure));
      expect([phase.population, phase.box()]).toEqual([figure.length, boxOf(figure)]);
    }
  });
});

it.each(['B2-a/S12', 'B2/S34H', 'B2/S/3', 'W30', 'WireWorld'])(
  '%s is more than a count',
  (name) => {
    expect(totalsOf(parseRule(name))).toBeNull();
  },
);

test('a footprint gives each place once', () => {
  const footprint = new Footprint();
  const extend = (...columns: number[]) =>
    footprint.extend(wordsOf(columns.map((x) => cellAt(x, 4, 1)))).map(({ x }) => x);
  expect(extend(-33, -1, 31)).toEqual([-33, -1, 31]);
  expect(extend(-33, -32, 0, 31, 32)).toEqual([-32, 0, 32]);
});
