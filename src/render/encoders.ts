// The encoding of PNG, SVG and GIF files, which pictures and charts share.

import type { PNG } from 'pngjs';
import type { Size } from '../core/geometry';
import { sanitiseText } from '../core/text';
import { channelsOf } from './colour';
import type { Pixels } from './pixels/pixels';

/** PNG's colour type for RGB without alpha. */
const PNG_RGB = 2;
/**
 * Flat colours repeat exactly, so they compress best with no filter and deflate's default strategy.
 */
const PNG_COMPRESSION = { filterType: 0, deflateStrategy: 0, deflateLevel: 6 };

/** `data` has red, green and blue for each pixel. */
export function encodePng({ width, height }: Size, data: ArrayBufferView): Uint8Array {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- loaded only when it is used
  const pngjs: typeof import('pngjs') = require('pngjs');
  const image = { width, height, data: Buffer.from(data.buffer, data.byteOffset, data.byteLength) };
  return pngjs.PNG.sync.write(image as PNG, {
    colorType: PNG_RGB,
    inputColorType: PNG_RGB,
    inputHasAlpha: false,
    ...PNG_COMPRESSION,
  });
}

/** Escapes untrusted text for XML, and replaces the characters that XML forbids. */
export function xmlText(text: string): string {
  return sanitiseText(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function svgStart({ width, height }: Size, title?: string): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>\n',
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">\n`,
    title ? `<title>${xmlText(title)}</title>\n` : '',
  ].join('');
}

export const SVG_END = '</svg>\n';

/** The part of gifenc that Lifeboard uses. The package has no type declarations. */
interface Gifenc {
  writeHeader(): void;
  writeFrame(data: Uint8Array, width: number, height: number, options: object): void;
  finish(): void;
  bytes(): Uint8Array;
  reset(): void;
}

/**
 * Encodes a looping GIF one frame at a time, without keeping the frames. They all share one
 * palette.
 */
export class GifEncoder {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- loaded only when it is used
  private readonly encoder: Gifenc = require('gifenc').GIFEncoder({ auto: false });
  private isFirst = true;

  constructor(private readonly millisecondsPerFrame: number) {}

  frame({ data, width, height, palette }: Pixels): Uint8Array {
    const { encoder, isFirst } = this;
    if (isFirst) encoder.writeHeader();
    encoder.writeFrame(data, width, height, {
      first: isFirst,
      palette: isFirst ? palette.map(channelsOf) : undefined,
      colorDepth: Math.ceil(Math.log2(palette.length)),
      delay: this.millisecondsPerFrame,
    });
    this.isFirst = false;
    return this.take();
  }

  end(): Uint8Array {
    this.encoder.finish();
    return this.take();
  }

  private take(): Uint8Array {
    const bytes = this.encoder.bytes();
    this.encoder.reset();
    return bytes;
  }
}
