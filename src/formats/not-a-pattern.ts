// Recognises files that users pass by mistake for a pattern, so the error can say what they are.
import { InputError } from '../core/errors';

const IMAGE =
  /^(\x89PNG|GIF8[79]a|\xff\xd8\xff|BM....\0\0\0\0|RIFF....WEBP|II\*\0|MM\0\*|P[1-6]\s+(#.*\s+)*\d+\s+\d+\s|(<\?xml[^>]*>\s*)?<svg\b)/;
const PAIR = /^[[({]?\s*-?\d+\s*[\s,;]\s*-?\d+\s*[\])}]?,?$/;
const PAIRS = /^[[({]?(\s*[[({]-?\d+, ?-?\d+[\])}],?)+\s*[\])}]?$/;
const START_BYTES = 2000;

const startOf = (bytes: Uint8Array): string =>
  Buffer.from(bytes.subarray(0, START_BYTES)).toString('latin1');

export function rejectImage(bytes: Uint8Array): void {
  if (IMAGE.test(startOf(bytes))) throw new InputError('is an image, so it is not a pattern file');
}

export function rejectRuleFile(text: Uint8Array): void {
  if (/^(n_states ?:|num_states ?=) ?\d/m.test(startOf(text)))
    throw new InputError('is a rule file, not a pattern; give it to --rule or :rule');
  if (/^(states|rules):/im.test(startOf(text)) && /\bsymbol:/i.test(startOf(text)))
    throw new InputError(
      'is a model, not a pattern; give it with --rule, or :rule in the dashboard',
    );
}

/**
 * A bare list of coordinates is ambiguous: a pair may be x and y or row and column, and may count
 * from 0 or 1. The error tells the user how to make it a Life 1.06 file.
 */
export function rejectCoordinates(bytes: Uint8Array): void {
  // Skip a last line that was cut short, comments, lone counts, and headings such as `x,y`.
  const lines = startOf(bytes)
    .split(/[\r\n]+/)
    .slice(0, bytes.length > START_BYTES ? -1 : undefined)
    .map((line) => line.trim())
    .filter((line) => line && !/^([#!]|\d+$|[a-z]+\W+[a-z]+$)/i.test(line));
  const isList =
    lines.length > 1
      ? lines.every((line) => PAIR.test(line) || PAIRS.test(line))
      : PAIRS.test(lines[0] ?? '');
  // Pairs of only 0 and 1 may be a grid that is two cells wide, below a line that gives its size.
  if (!isList || !/[2-9]|-/.test(lines.slice(lines.length > 1 ? 1 : 0).join(' '))) return;
  throw new InputError(
    'is a list of coordinates, not a grid; to open it, put the line "#Life 1.06" first, and then only "X Y" for each cell',
  );
}
