import { InputError, withErrorContext } from '../core/errors';
import type { Pattern } from '../core/pattern';
import type { Rule } from '../core/rule';
import { parseRule } from '../rules/registry';
import { isArchive, unpack } from './archive';
import { bundledRuleFinder, extractRuleFiles, type RuleFinder } from './bundled-rules';
import { isCode, LONGEST_CODE, readCode } from './codes';
import { isDblife, readDblife } from './dblife';
import { decodeFile } from './encoding';
import { readGrid } from './grid/read';
import { readLife105 } from './life-105';
import { readLife106 } from './life-106';
import { code, HASH, LineScanner } from './line-scanner';
import { readMacrocell } from './macrocell/read';
import { readMCell } from './mcell';
import { MAX_COMMENTS, PatternMetadata } from './metadata';
import { refuseImage, refuseModel } from './not-a-pattern';
import { detachRule } from './rle/attached-rule';
import { isHeader } from './rle/header';
import { startsHeaderlessRle } from './rle/headerless';
import { readRle } from './rle/read';
import { holdsRuleText } from './rule-text';

export interface ReadOptions {
  /** The user's rule. It wins over the file's, even over one that is refused. */
  readonly rule?: Rule;
  /** For a rule that the file names and does not bring. Unless set, it must be built in. */
  readonly findRule?: RuleFinder;
  /** Which of an archive's patterns. */
  readonly entry?: string;
}

type Reader = (lines: LineScanner, heading: PatternMetadata) => Pattern;

const FOREIGN_FORMATS: readonly (readonly [RegExp, string])[] = [[/^3D\s+version=/, '3D patterns']];
/** How much of a forum post may come before its pattern. */
const MAX_LINES_OF_PROSE = 1000;
/** Lines like `-----` may be part of that prose, or the rows of a grid. */
const MAX_RULED_LINES = 10;
const BANG = code('!');

/** Reads a pattern file of any format, which it tells from the content. */
export function readPattern(bytes: Uint8Array, options: ReadOptions = {}): Pattern {
  refuseImage(bytes);
  if (!isArchive(bytes)) return readFile(bytes, options);
  const { name, pattern, rules } = unpack(bytes, options.entry);
  const findRule = bundledRuleFinder(rules, options.findRule ?? parseRule);
  return withErrorContext(name, () => readFile(pattern, { ...options, findRule }));
}

function readFile(bytes: Uint8Array, options: ReadOptions): Pattern {
  const detached = detachRule(decodeFile(bytes));
  const { text, rules } = extractRuleFiles(detached.text);
  if (detached.rule) rules.unshift(detached.rule);
  const whole = text.length <= LONGEST_CODE ? Buffer.from(text).toString() : '';
  const findRule = bundledRuleFinder(rules, options.findRule ?? parseRule);
  if (isCode(whole)) return readCode(whole, options.rule, findRule);
  const read = isDblife(new LineScanner(text), options.rule)
    ? readDblife
    : readerFor(new LineScanner(text));
  if (read === readGrid) refuseModel(text);
  const heading = new PatternMetadata(options.rule, findRule);
  if (detached.warning) heading.warn(detached.warning);
  const pattern = read(new LineScanner(text), heading);
  return read === readGrid ? { ...pattern, isGrid: true } : pattern;
}

/** Looks at the lines up to the first cells. */
function readerFor(lines: LineScanner): Reader {
  let declared: Reader | undefined;
  let hasBlocks = false;
  let [prose, rowLike] = [0, 0];
  for (let seen = 0; seen < 2 * MAX_COMMENTS && lines.nextFilled(); seen++) {
    if (lines.lead === BANG && holdsRuleText(lines.head())) return readGrid;
    if (lines.lead === BANG) continue;
    const head = lines.head();
    // A rule's text has a limit of its own.
    if (holdsRuleText(head)) seen--;
    const [, foreign] = FOREIGN_FORMATS.find(([mark]) => mark.test(head)) ?? [];
    if (foreign) throw lines.fault(`${foreign} are not supported`);
    if (/^#MC(ell|Life)\b/i.test(head)) return readMCell;
    if (head.startsWith('[M2]')) return readMacrocell;
    if (/^#Life\s+1\.0\d/i.test(head)) declared = /1\.06/.test(head) ? readLife106 : readLife105;
    hasBlocks ||= /^#P(\s*[+-]?\d|\s*$)/.test(head);
    if (lines.lead === HASH && /[^#.\s]/.test(head)) continue;
    // A binary file is bound to hold, somewhere, a line that passes for RLE.
    if (head.includes('\0')) throw lines.fault('binary data, so this is not a pattern file');
    if (isHeader(head)) return readRle;
    if ((declared || hasBlocks) && /^[.*]+\s*$/.test(head)) return readLife105;
    if (declared) return declared;
    if (startsHeaderlessRle(lines)) return readRle;
    if (/^[.Oo*Xx\s]+$/.test(head) && /\./.test(head) && /[^.\s]/.test(head)) break;
    // A bare # is a row of a grid, or one of any number of blank lines among RLE's comments.
    if (lines.lead === HASH) continue;
    if (/^[\d.bo*x#_,;\s-]+$/i.test(head) && ++rowLike > MAX_RULED_LINES) break;
    if (++prose > MAX_LINES_OF_PROSE) break;
  }
  if (lines.number === 0) throw new InputError('is empty, so it is not a pattern file');
  return declared ?? readGrid;
}
