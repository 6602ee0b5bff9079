// Converts between a pattern file's bytes and its text: gzip, character encodings and size limits.
import { gunzipSync } from 'node:zlib';
import type * as Fflate from 'fflate';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError, LimitError } from '../core/errors';
import { LIMITS, MEGABYTE } from '../core/limits';

const GZIP = [0x1f, 0x8b];
const DOS_END_MARK = 0x1a;
const ARCHIVE_SIGNATURES: readonly (readonly [string, readonly number[]])[] = [
  ['zip', [0x50, 0x4b, 0x03, 0x04]],
  ['xz', [0xfd, 0x37, 0x7a, 0x58]],
  ['zstd', [0x28, 0xb5, 0x2f, 0xfd]],
];

const startsWith = (bytes: Uint8Array, signature: readonly number[]): boolean =>
  signature.every((byte, index) => bytes[index] === byte);

export function fileTooLarge(): LimitError {
  return new LimitError(`past the limit of ${LIMITS.fileBytes / MEGABYTE} MB for a file`);
}

/** Returns a file's text as UTF-8. It handles gzip, and byte-order marks for other encodings. */
export function decodeFile(file: Uint8Array): Buffer {
  if (file.length > LIMITS.fileBytes) throw fileTooLarge();
  const stored = Buffer.from(file.buffer, file.byteOffset, file.length);
  const bytes = startsWith(stored, GZIP) ? gunzip(stored) : stored;
  const [container] =
    ARCHIVE_SIGNATURES.find(([, signature]) => startsWith(bytes, signature)) ?? [];
  if (container === 'zip')
    throw new InputError('a zip archive cannot be read here; unpack it first');
  if (container) throw new InputError(`${container} archives are not supported; unpack it first`);
  const text = Buffer.from(legacyHookDecode(bytes));
  return text.at(-1) === DOS_END_MARK ? text.subarray(0, -1) : text;
}

function gunzip(bytes: Buffer): Buffer {
  try {
    return gunzipSync(bytes, { maxOutputLength: LIMITS.fileBytes });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ERR_BUFFER_TOO_LARGE') throw fileTooLarge();
    throw new InputError(`the gzip data is ${code === 'Z_BUF_ERROR' ? 'cut short' : 'damaged'}`);
  }
}

/** Passes the chunks through, but throws once the text is too large to be read back. */
export function* withinFileLimit(chunks: Iterable<string>): Iterable<string> {
  let bytes = 0;
  for (const chunk of chunks) {
    bytes += Buffer.byteLength(chunk);
    if (bytes > LIMITS.fileBytes) {
      throw new LimitError(`${fileTooLarge().message}; .rle and .mc are the smallest formats`);
    }
    yield chunk;
  }
}

/**
 * Compresses a chunk at a time, into a single gzip member with one checksum for the whole text.
 * A series of members would still be valid if it were cut short between two of them.
 */
export function* gzipped(chunks: Iterable<string>): Iterable<Uint8Array> {
  const output: Uint8Array[] = [];
  const gzip = new (fflate().Gzip)({ mtime: 0 }, (bytes) => output.push(bytes));
  for (const chunk of chunks) {
    gzip.push(Buffer.from(chunk));
    // Even an empty piece is yielded, because the caller pauses between pieces.
    yield Buffer.concat(output.splice(0));
  }
  gzip.push(new Uint8Array(0), true);
  yield* output;
}

/** The compression library is loaded on first use, so that it does not slow every start. */
// eslint-disable-next-line @typescript-eslint/no-require-imports
export const fflate = (): typeof Fflate => require('fflate');
