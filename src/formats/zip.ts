// Lists a zip archive and extracts single files from it. The central directory is read here because
// fflate reports neither the checksum of an entry nor its position. The offsets are those of
// PKWARE's APPNOTE.TXT, section 4.3.
import { inflateRawSync } from 'node:zlib';
import { InputError } from '../core/errors';
import { fflate } from './encoding';

export interface ZipEntry {
  readonly name: string;
  /** The size after extraction, as the directory states it. */
  readonly size: number;
  readonly compressedSize: number;
  readonly method: number;
  readonly checksum: number;
  /** Where the entry's local header starts. */
  readonly offset: number;
}

const DIRECTORY_END = 'PK\x05\x06';
const ZIP64_LOCATOR = 0x07064b50;
const DIRECTORY_ENTRY = 0x02014b50;
const ZIP64_FIELD = 1;
/** A size or an offset with this value is given in the entry's Zip64 field instead. */
const SEE_ZIP64 = 0xffffffff;
// The supported compression methods.
const STORED = 0;
const DEFLATED = 8;

const damaged = (): InputError => new InputError('the zip data is damaged, cut short or encrypted');

/** Some Windows tools separate folders with backslashes, and macOS decomposes accented letters. */
export const normalisedName = (name: string): string => name.replaceAll('\\', '/').normalize();

/** The zip tools of macOS and Linux write names in UTF-8 without always setting the flag for it. */
const nameAt = (archive: Buffer, start: number, length: number): string =>
  normalisedName(archive.toString('utf8', start, start + length));

/** Every file and folder in the archive. */
export function* zipEntries(archive: Buffer): Iterable<ZipEntry> {
  try {
    const { start, length } = findDirectory(archive);
    for (let at = start; at < start + length;) {
      if (archive.readUInt32LE(at) !== DIRECTORY_ENTRY) throw damaged();
      const nameLength = archive.readUInt16LE(at + 28);
      const extraStart = at + 46 + nameLength;
      const extraEnd = extraStart + archive.readUInt16LE(at + 30);
      const [size, compressedSize, offset] = withZip64Values(
        [24, 20, 42].map((field) => archive.readUInt32LE(at + field)),
        archive.subarray(extraStart, extraEnd),
      );
      const name = nameAt(archive, at + 46, nameLength);
      const method = archive.readUInt16LE(at + 10);
      const checksum = archive.readUInt32LE(at + 16);
      yield { name, size, compressedSize, method, checksum, offset };
      at = extraEnd + archive.readUInt16LE(at + 32);
    }
  } catch {
    throw damaged();
  }
}

/**
 * Locates the central directory. Its length is used and not its count of entries, because some
 * tools let the count overflow at 65,536.
 */
function findDirectory(archive: Buffer): { start: number; length: number } {
  const end = archive.lastIndexOf(DIRECTORY_END);
  if (end < 0) throw damaged();
  if (end < 20 || archive.readUInt32LE(end - 20) !== ZIP64_LOCATOR)
    return { start: archive.readUInt32LE(end + 16), length: archive.readUInt32LE(end + 12) };
  const record = readUInt64(archive, end - 12);
  return { start: readUInt64(archive, record + 48), length: readUInt64(archive, record + 40) };
}

function withZip64Values(values: number[], extraFields: Buffer): number[] {
  if (!values.includes(SEE_ZIP64)) return values;
  let field = 0;
  while (extraFields.readUInt16LE(field) !== ZIP64_FIELD)
    field += 4 + extraFields.readUInt16LE(field + 2);
  let taken = 0;
  return values.map((value) =>
    value === SEE_ZIP64 ? readUInt64(extraFields, field + 4 + 8 * taken++) : value,
  );
}

const readUInt64 = (bytes: Buffer, at: number): number => Number(bytes.readBigUInt64LE(at));

/** The contents of one file, checked against the size and checksum in the directory. */
export function extract(archive: Buffer, entry: ZipEntry): Buffer {
  if (entry.method !== STORED && entry.method !== DEFLATED)
    throw new InputError('uses a compression method that is not supported; unpack it first');
  const bytes = decompress(archive, entry);
  if (bytes.length !== entry.size) throw damaged();
  if (crc32(bytes) !== entry.checksum)
    throw new InputError('the zip data is damaged: its checksum is wrong');
  return bytes;
}

function decompress(archive: Buffer, entry: ZipEntry): Buffer {
  try {
    const { offset } = entry;
    const nameLength = archive.readUInt16LE(offset + 26);
    if (nameAt(archive, offset + 30, nameLength) !== entry.name) throw damaged();
    const start = offset + 30 + nameLength + archive.readUInt16LE(offset + 28);
    const data = archive.subarray(start, start + entry.compressedSize);
    // The stated size may be false, so zlib is told to stop just past it.
    const maxOutputLength = entry.size + 1;
    return entry.method === STORED ? data : inflateRawSync(data, { maxOutputLength });
  } catch {
    throw damaged();
  }
}

/** Node has `zlib.crc32` only from version 20.15, so fflate's zip writer computes the checksum. */
function crc32(bytes: Uint8Array): number {
  const file = new (fflate().ZipPassThrough)('');
  file.ondata = (): void => {};
  file.push(bytes, true);
  return file.crc >>> 0;
}
