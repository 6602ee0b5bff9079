// Encodes images in the two terminal graphics protocols, kitty's and sixel.

import { constants, deflateSync } from 'node:zlib';
import { FINALIZER, introducer, sixelEncodeIndexed } from 'sixel/lib/SixelEncoder';
import type { Size } from '../../core/geometry';
import { channelsOf, nearestIn, type Rgb } from '../colour';
import type { Pixels } from '../pixels/pixels';
import { mapThrough } from '../pixels/state-palette';

// eslint-disable-next-line @typescript-eslint/no-require-imports -- this part of pngjs has no types
const { crc32 }: { crc32(bytes: Buffer): number } = require('pngjs/lib/crc');

/** The protocol allows this many base64 characters in one escape sequence. */
const MAX_CHUNK_LENGTH = 4096;
const PNG_SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const BIT_DEPTH = 8;
const INDEXED = 3;

/**
 * Returns the escape sequences that show an image at the cursor, replacing any image with the same
 * id. The image is scaled to cover `characters` exactly, in case the terminal misreported its font
 * size.
 */
export function kittyImage(pixels: Pixels, id: number, characters: Size): string {
  // iTerm2 removes every placement with the same id, whatever its image, so each needs its own.
  const placement = `p=${id},c=${characters.width},r=${characters.height}`;
  const payload = indexedPng(pixels).toString('base64');
  let text = '';
  for (let at = 0; at < payload.length; at += MAX_CHUNK_LENGTH) {
    // The keys mean: transmit and show (a=T) a PNG (f=100), leave the cursor where it is (C=1), and
    // send no reply (q=2).
    const keys = at === 0 ? `a=T,f=100,i=${id},${placement},C=1,` : '';
    const more = Number(at + MAX_CHUNK_LENGTH < payload.length);
    text += `\x1b_G${keys}q=2,m=${more};${payload.slice(at, at + MAX_CHUNK_LENGTH)}\x1b\\`;
  }
  return text;
}

/**
 * Encodes a PNG with a palette. That is the only way to send kitty one byte per pixel, which
 * compresses three times as fast as RGB. pngjs cannot write such files, so the chunks are built
 * here.
 */
function indexedPng({ width, height, data, palette }: Pixels): Buffer {
  // Each row starts with a filter byte, and 0 means no filter.
  const rows = Buffer.alloc((width + 1) * height);
  for (let y = 0; y < height; y++)
    rows.set(data.subarray(y * width, (y + 1) * width), y * (width + 1) + 1);
  return Buffer.concat([
    PNG_SIGNATURE,
    chunk('IHDR', Buffer.of(...uint32(width), ...uint32(height), BIT_DEPTH, INDEXED, 0, 0, 0)),
    chunk('PLTE', Buffer.from(palette.flatMap(channelsOf))),
    // Colour 0 is transparent, so that the terminal's own background shows.
    chunk('tRNS', Buffer.of(0)),
    chunk('IDAT', deflateSync(rows, { level: constants.Z_BEST_SPEED })),
    chunk('IEND', Buffer.of()),
  ]);
}

const uint32 = (value: number): Buffer => Buffer.of(value >> 24, value >> 16, value >> 8, value);

function chunk(name: string, body: Buffer): Buffer {
  const named = Buffer.concat([Buffer.from(name), body]);
  return Buffer.concat([uint32(body.length), named, uint32(crc32(named))]);
}

/**
 * Sixel draws in bands of six rows. This mode leaves the rows of a band below the image unchanged.
 */
const TRANSPARENT_BACKGROUND = 1;

/**
 * Returns the escape sequence that shows an image at the cursor. If the image has more colours than
 * the terminal allows, the commonest are kept and the rest are mapped to the nearest of those.
 */
export function sixelImage({ data, width, height, palette }: Pixels, maxColours: number): string {
  const uses = new Uint32Array(palette.length);
  for (let pixel = 0; pixel < data.length; pixel++) uses[data[pixel]]++;
  const inUse = [...palette.keys()]
    .filter((index) => uses[index] > 0)
    .sort((a, b) => uses[b] - uses[a]);
  const colours: Rgb[] = inUse.slice(0, maxColours).map((index) => palette[index]);
  const newIndices = Uint8Array.from(palette, (rgb, index) =>
    uses[index] ? nearestIn(colours, rgb) : 0,
  );
  // The library's types ask for 16-bit indices, but it only reads them, so bytes work too.
  const indices = mapThrough(data, newIndices) as unknown as Uint16Array;
  return (
    introducer(TRANSPARENT_BACKGROUND) +
    sixelEncodeIndexed(indices, width, height, colours.map(channelsOf)) +
    FINALIZER
  );
}
