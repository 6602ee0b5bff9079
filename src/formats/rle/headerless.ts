// RLE that has lost its header.
import { InputError } from '../../core/errors';
import { code, type LineScanner } from '../line-scanner';
import { markupLength } from './header';

const BARE_BODY = new Set([...'0123456789boBO$ \t'].map(code));
const [DOLLAR, BANG, DEAD] = [...'$!b'].map(code);
const MAX_LINES = 1000;
/** Enough of a line to judge it by. */
const LONGEST_SAMPLE = 100_000;

export class RuleNeededError extends InputError {
  constructor() {
    super(
      'this is RLE with more than two states, but no rule with so many is named; ' +
        'give --rule, or a first line like "x = 0, y = 0, rule = WireWorld"',
    );
  }
}

/** Does RLE with no header start on this line? */
export const startsHeaderlessRle = (from: LineScanner): boolean =>
  startsTwoStates(from) || startsManyStates(from);

/** It has `b`, `o` and counts, then `$` or `!`. */
function startsTwoStates(from: LineScanner): boolean {
  const lines = from.copy();
  let [hasCells, hasDead] = [false, false];
  do {
    const start = lines.first + (lines.number === from.number ? markupLength(lines.head()) : 0);
    if (start === lines.end) return false;
    for (let at = start; at < lines.end; at++) {
      const byte = lines.bytes[at];
      // At the start of a line, a "!" may as well be a comment in a text grid.
      if (byte === BANG) return at > start ? hasCells : hasDead;
      if (byte === DOLLAR) return /^[\dbo$\s]*(!|$|`|\[\/|<\/)/i.test(lines.text(at, lines.end));
      if (!BARE_BODY.has(byte)) return false;
      hasCells ||= byte > code('9');
      hasDead ||= byte === DEAD;
    }
  } while (hasCells && lines.number < from.number + MAX_LINES && lines.next());
  return false;
}

/** Is this nothing but dots, states and `$`, with counts? A word in capitals would pass, but has none. */
export const isManyStateText = (text: string): boolean =>
  !/[^\d.A-Xp-y$]|[p-y](?![A-X])/.test(text) && /[A-X]/.test(text) && /\d[^\d]|\$/.test(text);

/** It has dots, capitals and counts, and a `$` or a `!` that no text grid would have. */
export function startsManyStates(from: LineScanner): boolean {
  const lines = from.copy();
  let text = '';
  do {
    const start = lines.first + markupLength(lines.head());
    const [cells, end] = lines
      .text(start, Math.min(lines.end, start + LONGEST_SAMPLE))
      .trimEnd()
      .split('!', 2);
    // Most text grids have neither a count nor a `$` in their first row, and are left at once.
    if (!cells || /[^\d.A-Xp-y$]/.test(cells) || !(text || /[\d$]/.test(cells))) break;
    text += cells;
    if (end !== undefined) return isManyStateText(text) && (text.includes('$') || /\./.test(text));
  } while (text.length < LONGEST_SAMPLE && lines.next());
  return text.includes('$') && isManyStateText(text);
}
