import { InputError } from '../core/errors';
import { sanitiseText } from '../core/text';

const MAX_QUOTE_LENGTH = 100;

/** Quotes a rule string for an error message, shortened and without control characters. */
export const quoteRule = (text: string): string =>
  `"${sanitiseText(text.slice(0, MAX_QUOTE_LENGTH))}${text.length > MAX_QUOTE_LENGTH ? '...' : ''}"`;

/** An error in text that is clearly meant as a rule string. `at` is a zero-based index. */
export function syntaxError(text: string, at: number, cause: string): InputError {
  const place = at >= text.length ? 'its end' : `character ${at + 1}`;
  return new InputError(
    `rule ${quoteRule(text)} has a syntax error at ${place}: ${sanitiseText(cause)}`,
  );
}
