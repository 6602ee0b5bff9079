import fc from 'fast-check';
import { resample } from '../../src/core/cells/sampling';

const lenses = fc.record({
  x: fc.bigInt(-40n, 40n),
  y: fc.bigInt(-40n, 40n),
  scale: fc.nat(2),
  width: fc.integer({ min: 1, max: 30 }),
  height: fc.integer({ min: 1, max: 30 }),
});

test('under another grid, each dot shows the old dot that holds its first cell', () => {
  fc.assert(
    fc.property(lenses, lenses, (from, to) => {
      const dots = Uint8Array.from({ length: from.width * from.height }, (_, n) => 1 + (n % 251));
      const oldDot = (axis: 'x' | 'y', dot: number) =>
        Math.floor((Number(to[axis] - from[axis]) + dot * 2 ** to.scale) / 2 ** from.scale);
      const expected = Uint8Array.from({ length: to.width * to.height }, (_, n) => {
        const [x, y] = [oldDot('x', n % to.width), oldDot('y', Math.floor(n / to.width))];
        return x >= 0 && x < from.width ? (dots[y * from.width + x] ?? 0) : 0;
      });
      expect(resample(dots, from, to)).toEqual(expected);
    }),
    { seed: 1, numRuns: 300 },
  );
});
