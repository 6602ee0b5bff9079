import { ORIGIN } from '../../src/core/geometry';
import { AgeTracker, JUST_DIED } from '../../src/render/ages';

const grid = { ...ORIGIN, scale: 0, width: 3, height: 1 };

function tracker() {
  const ages = new AgeTracker();
  return (dots, generation, revision = generation) => [
    ...ages.update(grid, Uint8Array.from(dots), BigInt(generation), revision),
  ];
}

it('ages a dot once for each drawn generation, and marks a death for one', () => {
  const draw = tracker();
  draw([0, 0, 0], 0);
  expect(draw([1, 2, 0], 1)).toEqual([1, 1, 0]);
  expect(draw([1, 0, 1], 2)).toEqual([2, JUST_DIED, 1]);
  expect(draw([1, 0, 1], 2)).toEqual([2, JUST_DIED, 1]);
  expect(draw([1, 0, 1], 3)).toEqual([3, 0, 2]);
});

it('shows no deaths after an edit or a long jump', () => {
  const draw = tracker();
  draw([0, 0, 0], 0);
  draw([1, 1, 0], 1);
  expect(draw([1, 0, 0], 1, 2)).toEqual([1, 0, 0]);
  expect(draw([0, 0, 0], 100)).toEqual([0, 0, 0]);
});

it('never takes a very old dot for a dead one', () => {
  const draw = tracker();
  for (let generation = 0; generation < 300; generation++)
    expect(draw([1, 0, 0], generation)[0]).not.toBe(JUST_DIED);
});
