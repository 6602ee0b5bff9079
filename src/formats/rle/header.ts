// Recognises where an RLE begins, even in pasted text: at a header such as
// `x = 3, y = 3, rule = B3/S23`, or at cells that have lost theirs.
import { InputError } from '../../core/errors';
import { charCode, type LineScanner } from '../line-scanner';

/** Markup that a forum or an email program puts before the first line of a pattern. */
const MARKUP = /^(?:[>\s`]|\[code\]|<pre>|<code>|code: select all)*/i;
/**
 * Prose before a header on the same line, as in `Try this: x = 3, y = 3, rule = B36/S23`. It must
 * be skipped, or the header's rule would be lost.
 */
const LEAD_IN = /^[^#!]*?(?:[:`>]|\[code\]) *(?=x *= *\d+ *, *y *= *\d+ *, *rule *=)/i;

/** How many characters of prose or markup to skip. MARKUP always matches, if only with length 0. */
export const markupLength = (lineStart: string): number =>
  ((LEAD_IN.exec(lineStart) ?? MARKUP.exec(lineStart)) as string[])[0].length;

export function isHeader(lineStart: string): boolean {
  return /^x\s*=\s*-?\d+\s*($|[,;]|y\s*=)/i.test(lineStart.slice(markupLength(lineStart)));
}

// Recognises RLE that has no header line, as often happens when it is pasted from a chat.

const TWO_STATE_BYTES = new Set([...'0123456789boBO$ \t'].map(charCode));
const [DOLLAR, BANG, DEAD] = [...'$!b'].map(charCode);
const MAX_LINES = 1000;
/** How many characters are examined to decide whether text is RLE. */
const MAX_SAMPLE_LENGTH = 100_000;

export class RuleNeededError extends InputError {
  constructor() {
    super(
      'this is RLE with more than two states, but it names no rule that has them; ' +
        'give --rule, or a first line like "x = 0, y = 0, rule = WireWorld"',
    );
  }
}

/** Whether RLE without a header starts on the scanner's current line. */
export const startsHeaderlessRle = (from: LineScanner): boolean =>
  startsTwoStates(from) || startsManyStates(from);

/** Two-state RLE consists of `b`, `o` and counts, up to a `$` or a `!`. */
function startsTwoStates(from: LineScanner): boolean {
  const lines = from.copy();
  let hasCells = false;
  let hasDead = false;
  do {
    const start = lines.first + (lines.number === from.number ? markupLength(lines.head()) : 0);
    if (start === lines.end) return false;
    for (let at = start; at < lines.end; at++) {
      const byte = lines.bytes[at];
      // At the start of a line, a "!" may instead begin a text grid's comment.
      if (byte === BANG) return at > start ? hasCells : hasDead;
      if (byte === DOLLAR) return /^[\dbo$\s]*(!|$|`|\[\/|<\/)/i.test(lines.text(at, lines.end));
      if (!TWO_STATE_BYTES.has(byte)) return false;
      hasCells ||= byte > charCode('9');
      hasDead ||= byte === DEAD;
    }
  } while (hasCells && lines.number < from.number + MAX_LINES && lines.next());
  return false;
}

/**
 * Whether the text is many-state RLE: only dots, state letters, counts and `$`. It must have a
 * count or a `$`, since otherwise any word in capitals would match.
 */
export const isManyStateText = (text: string): boolean =>
  !/[^\d.A-Xp-y$]|[p-y](?![A-X])/.test(text) && /[A-X]/.test(text) && /\d[^\d]|\$/.test(text);

/** Many-state RLE has dots, capitals and counts, and a `$` or `!` that a text grid would not. */
export function startsManyStates(from: LineScanner): boolean {
  const lines = from.copy();
  let text = '';
  do {
    const start = lines.first + markupLength(lines.head());
    const [cells, end] = lines
      .text(start, Math.min(lines.end, start + MAX_SAMPLE_LENGTH))
      .trimEnd()
      .split('!', 2);
    // Most text grids have neither a count nor a `$` in their first row, so they are ruled out
    // here.
    if (!cells || /[^\d.A-Xp-y$]/.test(cells) || !(text || /[\d$]/.test(cells))) break;
    text += cells;
    if (end !== undefined) return isManyStateText(text) && (text.includes('$') || /\./.test(text));
  } while (text.length < MAX_SAMPLE_LENGTH && lines.next());
  return text.includes('$') && isManyStateText(text);
}
