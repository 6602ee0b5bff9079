// kitty's graphics protocol.
import { constants, deflateSync } from 'node:zlib';
import type { Size } from '../../core/geometry';
import { channelsOf } from '../colour';
import type { Pixels } from '../pixels/pixels';

// eslint-disable-next-line @typescript-eslint/no-require-imports -- this part of pngjs has no types
const { crc32 }: { crc32(bytes: Buffer): number } = require('pngjs/lib/crc');

const LONGEST_CHUNK = 4096;
const PNG_SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const [BIT_DEPTH, INDEXED] = [8, 3];

/**
 * Shows an image at the cursor, in place of the last one with this number. It is scaled to cover
 * `characters` exactly, in case the terminal has told a character's size wrongly.
 */
export function kittyImage(pixels: Pixels, id: number, characters: Size): string {
  // iTerm2 removes every placement with the same id, whatever its image, so each needs its own.
  const placement = `p=${id},c=${characters.width},r=${characters.height}`;
  const payload = indexedPng(pixels).toString('base64');
  let text = '';
  for (let at = 0; at < payload.length; at += LONGEST_CHUNK) {
    const keys = at === 0 ? `a=T,f=100,i=${id},${placement},C=1,` : '';
    const more = Number(at + LONGEST_CHUNK < payload.length);
    text += `\x1b_G${keys}q=2,m=${more};${payload.slice(at, at + LONGEST_CHUNK)}\x1b\\`;
  }
  return text;
}

/**
 * PNG is the one way to send kitty a byte for each pixel, which is three times as quick to
 * compress as RGB. pngjs cannot write that kind, so this wraps zlib's output in its chunks.
 */
function indexedPng({ width, height, data, palette }: Pixels): Buffer {
  // Each row starts with its filter, which is none.
  const rows = Buffer.alloc((width + 1) * height);
  for (let y = 0; y < height; y++)
    rows.set(data.subarray(y * width, (y + 1) * width), y * (width + 1) + 1);
  return Buffer.concat([
    PNG_SIGNATURE,
    chunk('IHDR', Buffer.of(...word(width), ...word(height), BIT_DEPTH, INDEXED, 0, 0, 0)),
    chunk('PLTE', Buffer.from(palette.flatMap(channelsOf))),
    // The background is left to the terminal.
    chunk('tRNS', Buffer.of(0)),
    chunk('IDAT', deflateSync(rows, { level: constants.Z_BEST_SPEED })),
    chunk('IEND', Buffer.of()),
  ]);
}

const word = (value: number): Buffer => Buffer.of(value >> 24, value >> 16, value >> 8, value);

function chunk(name: string, body: Buffer): Buffer {
  const named = Buffer.concat([Buffer.from(name), body]);
  return Buffer.concat([word(body.length), named, word(crc32(named))]);
}
