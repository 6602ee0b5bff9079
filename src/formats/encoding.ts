import { gunzipSync, gzipSync } from 'node:zlib';
import { InputError, LimitError } from '../core/errors';
import { LIMITS, MEGABYTE } from '../core/limits';
import { clamp } from '../core/numbers';

const GZIP = [0x1f, 0x8b];
const UTF8_MARK = [0xef, 0xbb, 0xbf];
const UTF16_LITTLE_MARK = [0xff, 0xfe];
const UTF16_BIG_MARK = [0xfe, 0xff];
const DOS_END_MARK = 0x1a;
const FOREIGN_CONTAINERS: readonly (readonly [string, readonly number[]])[] = [
  ['zip', [0x50, 0x4b, 0x03, 0x04]],
  ['xz', [0xfd, 0x37, 0x7a, 0x58]],
  ['zstd', [0x28, 0xb5, 0x2f, 0xfd]],
];
const GZIP_MEMBER_CHARACTERS = 2 ** 17;

const startsWith = (bytes: Uint8Array, mark: readonly number[]): boolean =>
  mark.every((byte, index) => bytes[index] === byte);

export function fileTooLarge(): LimitError {
  return new LimitError(`past the limit of ${LIMITS.fileBytes / MEGABYTE} MB for a file`);
}

/** Undoes gzip and UTF-16, leaving bytes in which ASCII stands for itself. */
export function decoded(file: Uint8Array): Buffer {
  if (file.length > LIMITS.fileBytes) throw fileTooLarge();
  const stored = Buffer.from(file.buffer, file.byteOffset, file.length);
  const bytes = startsWith(stored, GZIP) ? unzipped(stored) : stored;
  const [container] = FOREIGN_CONTAINERS.find(([, mark]) => startsWith(bytes, mark)) ?? [];
  if (container) throw new InputError(`${container} archives are not supported; unpack it first`);
  const text = withoutByteOrderMark(bytes);
  return text.at(-1) === DOS_END_MARK ? text.subarray(0, -1) : text;
}

function unzipped(bytes: Buffer): Buffer {
  // Room for it all in one piece saves a copy, and memory is not taken until it is written to.
  // The trailer gives the length, but only of the last member.
  const hint = bytes.length < 4 ? 0 : bytes.readUInt32LE(bytes.length - 4);
  for (const room of new Set([clamp(hint, MEGABYTE, LIMITS.fileBytes), LIMITS.fileBytes])) {
    try {
      return gunzipSync(bytes, { chunkSize: room + 1, maxOutputLength: room });
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'ERR_BUFFER_TOO_LARGE') continue;
      throw new InputError(`the gzip data is ${code === 'Z_BUF_ERROR' ? 'cut short' : 'damaged'}`);
    }
  }
  throw fileTooLarge();
}

function withoutByteOrderMark(bytes: Buffer): Buffer {
  if (startsWith(bytes, UTF8_MARK)) return bytes.subarray(UTF8_MARK.length);
  const bigEndian = startsWith(bytes, UTF16_BIG_MARK);
  if (!bigEndian && !startsWith(bytes, UTF16_LITTLE_MARK)) return bytes;
  if (bytes.length % 2) throw new InputError('the UTF-16 text is cut short');
  const units = bytes.subarray(2);
  return Buffer.from((bigEndian ? Buffer.from(units).swap16() : units).toString('utf16le'));
}

/** Compresses a piece at a time. A gzip file may be a series of members, read as one. */
export function* gzipped(chunks: Iterable<string>): Iterable<Uint8Array> {
  let waiting = '';
  for (const chunk of chunks) {
    if (waiting.length >= GZIP_MEMBER_CHARACTERS) {
      yield gzipSync(waiting);
      waiting = '';
    }
    waiting += chunk;
  }
  yield gzipSync(waiting);
}
