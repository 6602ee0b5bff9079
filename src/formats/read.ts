import { InputError, withErrorContext } from '../core/errors';
import type { Pattern } from '../core/pattern';
import type { Rule } from '../core/rule';
import { parseRule } from '../rules/registry';
import { isArchive, unpack } from './archive';
import { bundledRuleFinder, extractRuleFiles, type RuleFinder } from './bundled-rules';
import { isCode, MAX_CODE_LENGTH, readCode } from './codes';
import { isDblife, readDblife } from './dblife';
import { decodeFile } from './encoding';
import { readGrid } from './grid/read';
import { readLife105 } from './life-105';
import { readLife106 } from './life-106';
import { charCode, HASH, LineScanner } from './line-scanner';
import { readMacrocell } from './macrocell/read';
import { readMCell } from './mcell';
import { MAX_COMMENTS, PatternMetadata } from './metadata';
import { rejectImage, rejectRuleFile } from './not-a-pattern';
import { detachRule } from './rle/attached-rule';
import { isAttributeLine } from './rle/attributes';
import { isHeader, startsHeaderlessRle } from './rle/header';
import { readRle } from './rle/read';
import { isRuleTextLine } from './rule-text';

export interface ReadOptions {
  /** A rule that the user chose. It overrides the file's rule, even an unsupported one. */
  readonly rule?: Rule;
  /** Finds a rule that the file names but does not include. By default, it must be built in. */
  readonly findRule?: RuleFinder;
  /** The pattern to open, if the file is an archive with several. */
  readonly entry?: string;
}

type Reader = (lines: LineScanner, metadata: PatternMetadata) => Pattern;

/** How many lines of ordinary text, such as a forum post, may come before the pattern. */
const MAX_LINES_OF_PROSE = 1000;
/** Lines such as `-----` may be text or cells. More than this many are taken as a grid. */
const MAX_ROW_LIKE_LINES = 10;
const BANG = charCode('!');

/** Reads a pattern file of any format, which is detected from its content. */
export function readPattern(bytes: Uint8Array, options: ReadOptions = {}): Pattern {
  rejectImage(bytes);
  if (!isArchive(bytes)) return readFile(bytes, options);
  const { name, pattern, rules } = unpack(bytes, options.entry);
  const findRule = bundledRuleFinder(rules, options.findRule ?? parseRule);
  return withErrorContext(name, () => readFile(pattern, { ...options, findRule }));
}

function readFile(bytes: Uint8Array, options: ReadOptions): Pattern {
  // A rule table comes off first if the file announces one, as ours do, since that can be checked for
  // truncation. Any other rule files, such as those pasted from a forum, come off next.
  const detached = detachRule(decodeFile(bytes));
  const { text, rules } = extractRuleFiles(detached.text);
  if (detached.rule) rules.unshift(detached.rule);
  // A short file may hold only a code for a pattern, such as an apgcode (see codes.ts).
  const whole = text.length <= MAX_CODE_LENGTH ? Buffer.from(text).toString() : '';
  const findRule = bundledRuleFinder(rules, options.findRule ?? parseRule);
  if (isCode(whole)) return readCode(whole, options.rule, findRule);
  const read = isDblife(new LineScanner(text), options.rule)
    ? readDblife
    : detectReader(new LineScanner(text));
  if (read === readGrid) rejectRuleFile(text);
  const metadata = new PatternMetadata(options.rule, findRule);
  if (detached.warning) metadata.warn(detached.warning);
  const pattern = read(new LineScanner(text), metadata);
  return read === readGrid ? { ...pattern, isGrid: true } : pattern;
}

/** The scan goes beyond the limit on comments, so that a file near that limit is still recognised. */
const MAX_SCANNED_LINES = 2 * MAX_COMMENTS;

const isHashComment = (line: string): boolean => /[^#.\s]/.test(line);
/** A row of dots and live cells, with at least one of each, can only belong to a text grid. */
const isGridRow = (line: string): boolean =>
  /^[.Oo*Xx\s]+$/.test(line) && /\./.test(line) && /[^.\s]/.test(line);
/** The line has only the symbols and separators that other text grids use. */
const mayBeGridRow = (line: string): boolean => /^[\d.bo*x#_,;\s-]+$/i.test(line);

/** Detects the format, by scanning the lines up to the first cells. */
function detectReader(lines: LineScanner): Reader {
  let declared: Reader | undefined;
  let hasBlocks = false;
  let proseLines = 0;
  let rowLikeLines = 0;
  for (let seen = 0; seen < MAX_SCANNED_LINES && lines.nextNonBlank(); seen++) {
    // `!` starts a comment in a text grid, and only a grid embeds its rule in such comments.
    if (lines.firstByte === BANG && isRuleTextLine(lines.head())) return readGrid;
    if (lines.firstByte === BANG) continue;
    const head = lines.head();
    // Embedded rule text and attributes have their own size limits, so they do not count as scanned.
    if (isRuleTextLine(head) || isAttributeLine(head)) seen--;
    if (/^3D\s+version=/.test(head)) throw lines.error('3D patterns are not supported');
    if (/^#MC(ell|Life)\b/i.test(head)) return readMCell;
    if (head.startsWith('[M2]')) return readMacrocell;
    if (/^#Life\s+1\.0\d/i.test(head)) declared = /1\.06/.test(head) ? readLife106 : readLife105;
    // In Life 1.05, a `#P` line starts a block of cells.
    hasBlocks ||= /^#P(\s*[+-]?\d|\s*$)/.test(head);
    if (lines.firstByte === HASH && isHashComment(head)) continue;
    // Binary files are rejected early, since some line in one is bound to look like RLE.
    if (head.includes('\0')) throw lines.error('binary data, so this is not a pattern file');
    if (isHeader(head)) return readRle;
    if ((declared || hasBlocks) && /^[.*]+\s*$/.test(head)) return readLife105;
    if (declared) return declared;
    if (startsHeaderlessRle(lines)) return readRle;
    if (isGridRow(head)) break;
    // A bare # may be a grid's row or an empty RLE comment, so it does not count as text.
    if (lines.firstByte === HASH) continue;
    if (mayBeGridRow(head) && ++rowLikeLines > MAX_ROW_LIKE_LINES) break;
    if (++proseLines > MAX_LINES_OF_PROSE) break;
  }
  if (lines.number === 0) throw new InputError('is empty, so it is not a pattern file');
  return declared ?? readGrid;
}
