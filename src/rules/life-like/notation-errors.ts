// Finds the slip in text that is meant as B/S notation, but has not its shape.
import type { InputError } from '../../core/errors';
import { syntaxError } from '../syntax-error';
import { hasShapeOfRule } from './notation';

/** A name such as Banks-I or 34Life starts alike, but has no slash and no B and S with counts. */
const MEANT_AS_NOTATION = /^[bs]?[\d/][^/]*\/|^[bs]?\d*\/|^b\d[\da-z-]*s\d/i;

export function findNotationError(text: string): InputError | null {
  if (!MEANT_AS_NOTATION.test(text)) return null;
  const couldGoOn = (start: string): boolean =>
    ['', '/', '2'].some((end) => hasShapeOfRule(start + end));
  let at = 0;
  while (at < text.length && couldGoOn(text.slice(0, at + 1).replaceAll(' ', ''))) at++;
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
