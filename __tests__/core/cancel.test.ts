import { Cancelled, newCancelFlag, requestCancel, withCancelFlag } from '../../src/core/cancel';
import { Raster } from '../../src/core/cells/raster';

test('shading a board stops as soon as it is cancelled', () => {
  const board = new Raster(
    { width: 8, height: 8, stride: 8, depth: 8 },
    new Uint8Array(64).fill(1),
  );
  const [flag, density] = [newCancelFlag(), new Float64Array(16)];
  const grid = { x: 0n, y: 0n, scale: 1, width: 4, height: 4 };
  requestCancel(flag);
  expect(() => withCancelFlag(flag, () => board.paint(grid, new Uint8Array(16), density))).toThrow(
    Cancelled,
  );
  expect(Math.max(...density)).toBe(0);
});
