import { InputError } from '../core/errors';
import { sanitiseText } from '../core/text';

const LONGEST_QUOTE = 100;

/** A rule's text for a message. */
export const quoteRule = (text: string): string =>
  `"${sanitiseText(text.slice(0, LONGEST_QUOTE))}${text.length > LONGEST_QUOTE ? '...' : ''}"`;

/** A fault in text that is plainly meant as a rule's notation. `at` counts from 0. */
export function syntaxError(text: string, at: number, cause: string): InputError {
  const place = at >= text.length ? 'its end' : `character ${at + 1}`;
  return new InputError(`rule ${quoteRule(text)} has a slip at ${place}: ${sanitiseText(cause)}`);
}
