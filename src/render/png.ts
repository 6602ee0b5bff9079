import type { PNG } from 'pngjs';
import type { Size } from '../core/geometry';

/** PNG's colour type for RGB without alpha. */
const RGB = 2;
/**
 * Flat colours repeat exactly, so they compress best with no filter and deflate's default strategy.
 */
const FOR_FLAT_COLOURS = { filterType: 0, deflateStrategy: 0, deflateLevel: 6 };

/** `data` has red, green and blue for each pixel. */
export function encodePng({ width, height }: Size, data: ArrayBufferView): Uint8Array {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- loaded only when it is used
  const pngjs: typeof import('pngjs') = require('pngjs');
  const image = { width, height, data: Buffer.from(data.buffer, data.byteOffset, data.byteLength) };
  return pngjs.PNG.sync.write(image as PNG, {
    colorType: RGB,
    inputColorType: RGB,
    inputHasAlpha: false,
    ...FOR_FLAT_COLOURS,
  });
}
