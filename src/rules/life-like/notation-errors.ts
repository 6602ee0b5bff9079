import type { InputError } from '../../core/errors';
import { syntaxError } from '../syntax-error';
import { hasShapeOfRule } from './notation';

/**
 * Text that is probably meant as B/S notation. Names such as Banks-I or 34Life start the same way,
 * but have neither a slash nor counts after both B and S.
 */
const MEANT_AS_NOTATION = /^[bs]?[\d/][^/]*\/|^[bs]?\d*\/|^b\d[\da-z-]*s\d/i;

/**
 * Locates the syntax error in malformed B/S notation: the first character after which the text can
 * no longer be completed to a rule. Returns null if the text is not meant as such notation.
 */
export function findNotationError(text: string): InputError | null {
  if (!MEANT_AS_NOTATION.test(text)) return null;
  const isValidPrefix = (start: string): boolean =>
    ['', '/', '2'].some((end) => hasShapeOfRule(start + end));
  let at = 0;
  while (at < text.length && isValidPrefix(text.slice(0, at + 1).replaceAll(' ', ''))) at++;
  const cause =
    at < text.length
      ? `"${text.slice(at, at + 20)}" does not belong there`
      : 'something is missing';
  return syntaxError(
    text,
    at,
    `${cause}; write it like B3/S23, B2-a/S12, 345/2/4 or B3/S23History`,
  );
}
