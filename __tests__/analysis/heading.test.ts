import { censusToJson, takeCensus } from '../../src/analysis/census';
import { identify, identityToJson } from '../../src/analysis/identify';
import type { Scene } from '../../src/core/pattern';
import { runToCompletion } from '../../src/core/work';
import { advanced, at, BLOCK, GLIDER, library, scene } from './scenes';

const objectsOf = (start: Scene) => censusToJson(runToCompletion(takeCensus(start, true))).objects;

test.each(['glider', 'lightweight-spaceship', 'loafer', 'sir-robin'])(
  'the lane and timing of a %s stay the same as it flies',
  (name) => {
    const courses = [0, 1, 2, 3, 50].map((time) => {
      const [{ direction, lane, timing }] = objectsOf(advanced(library(name), time))[0].places!;
      return { direction, lane, timing };
    });
    expect(courses[0].lane).toEqual(expect.any(Number));
    expect(courses).toEqual(courses.map(() => courses[0]));
  },
);

test('a glider ahead shares the lane, and one to the side does not', () => {
  const cells = [at(GLIDER), at(GLIDER, 10, 10), at(GLIDER, 30, 20), at(BLOCK, -9, 4)].flat();
  const [gliders, block] = objectsOf(scene(cells));
  const [first, ahead, aside] = gliders.places!;
  expect(gliders.directions).toEqual({ SE: 3 });
  expect(ahead).toEqual({ ...first, x: 10, y: 10, timing: first.timing! - 40 });
  expect(aside.lane).toBe(first.lane! + 10);
  expect(block).toEqual({ name: 'block', apgcode: 'xs4_33', count: 1, places: [{ x: -9, y: 4 }] });
});

test('identify gives places only on request', () => {
  const start = scene(at('OOO/O../.O.', 5, 7));
  const json = (places: boolean) =>
    identityToJson(runToCompletion(identify(start, undefined, places)));
  expect(json(false).places).toBeUndefined();
  expect(json(true)).toMatchObject({
    directions: { NW: 1 },
    places: [{ x: 5, y: 7, direction: 'NW' }],
  });
});
