// Picks a pattern and its rule files out of a zip archive. The archive is read in memory, and any
// scripts in it are ignored.
import { posix } from 'node:path';
import { InputError, LimitError, withErrorContext } from '../core/errors';
import { LIMITS } from '../core/limits';
import { formatCount, formatThousands } from '../core/numbers';
import { formatList, sanitiseText } from '../core/text';
import { RULE_EXTENSIONS, ruleFileTooLarge } from '../rules/table/read';
import { type BundledRule, readBundledRule } from './bundled-rules';
import { decodeFile, fileTooLarge } from './encoding';
import { extract, normalisedName, zipEntries, type ZipEntry } from './zip';

const PATTERN = /\.(rle|mc|mcl|l|lif|life|cells)(\.gz)?$/i;
/** Matches hidden files, and the metadata folder that macOS adds to archives. */
const HIDDEN_FILE = /(^|\/)(__MACOSX\/|\.[^./][^/]*$)/;
const MAX_NAMES_LISTED = 30;

export const isArchive = (bytes: Uint8Array): boolean =>
  ['PK\x03\x04', 'PK\x05\x06'].includes(String.fromCharCode(...bytes.subarray(0, 4)));

export interface UnpackedPattern {
  readonly name: string;
  readonly pattern: Uint8Array;
  readonly rules: readonly BundledRule[];
}

/** Extracts one pattern. If there are several, `wanted` must be its path or the end of its path. */
export function unpack(file: Uint8Array, wanted?: string): UnpackedPattern {
  const archive = Buffer.from(file.buffer, file.byteOffset, file.length);
  const entries = listFiles(archive);
  const chosen = choosePattern(entries, wanted && normalisedName(wanted));
  // Rule files in the pattern's own folder take priority over those elsewhere.
  const folderPriority = ({ name }: ZipEntry): number =>
    Number(posix.dirname(name) === posix.dirname(chosen.name));
  const ruleFiles = RULE_EXTENSIONS.flatMap((extension) =>
    entries.filter(({ name }) => name.toLowerCase().endsWith(extension)),
  );
  const rules = ruleFiles
    .sort((a, b) => folderPriority(b) - folderPriority(a))
    .map((entry): BundledRule => ({
      name: posix.parse(entry.name).name,
      read(): ReturnType<BundledRule['read']> {
        const bytes = extractWithinLimit(archive, entry, LIMITS.ruleFileBytes, ruleFileTooLarge);
        return readBundledRule(decodeFile(bytes).toString(), entry.name);
      },
    }));
  const pattern = extractWithinLimit(archive, chosen, LIMITS.fileBytes, fileTooLarge);
  return { name: chosen.name, pattern, rules };
}

function listFiles(archive: Buffer): ZipEntry[] {
  const files: ZipEntry[] = [];
  for (const entry of zipEntries(archive)) {
    if (entry.name.endsWith('/') || HIDDEN_FILE.test(entry.name)) continue;
    files.push(entry);
    if (files.length > LIMITS.archiveEntries)
      throw new LimitError(
        `past the limit of ${formatThousands(LIMITS.archiveEntries)} files in an archive`,
      );
  }
  return files;
}

function choosePattern(entries: readonly ZipEntry[], wanted?: string): ZipEntry {
  const known = entries.filter(({ name }) => PATTERN.test(name));
  const patterns = known.length > 0 ? known : entries.filter(({ name }) => /\.txt$/i.test(name));
  const exact = entries.find(({ name }) => name === wanted);
  const matching = patterns.filter(({ name }) => !wanted || name.endsWith(`/${wanted}`));
  if (exact || matching.length === 1) return exact ?? matching[0];
  if (patterns.length === 0) {
    const contents =
      entries.length > 0 ? `only ${listNames(entries)}, and scripts are never run` : 'nothing';
    throw new InputError(`the archive has no pattern: it holds ${contents}`);
  }
  if (wanted && matching.length === 0) {
    throw new InputError(`the archive has no such pattern; it holds ${listNames(patterns)}`);
  }
  throw new InputError(
    `the archive holds ${formatCount(matching.length, 'pattern')}${wanted ? ' of that name' : ''}; ` +
      `add a slash and one of these to its name: ${listNames(matching)}`,
  );
}

function listNames(entries: readonly ZipEntry[]): string {
  const names = entries
    .slice(0, MAX_NAMES_LISTED)
    .map(({ name }) => sanitiseText(name.slice(0, 200)));
  const more = entries.length - names.length;
  return formatList(more > 0 ? [...names, `${formatThousands(more)} more`] : names, 'and');
}

function extractWithinLimit(
  archive: Buffer,
  entry: ZipEntry,
  limit: number,
  tooLarge: () => Error,
): Buffer {
  return withErrorContext(entry.name, () => {
    if (entry.size > limit) throw tooLarge();
    return extract(archive, entry);
  });
}
