import { distance as editDistance } from 'fastest-levenshtein';

/** Makes untrusted text safe for one line of a terminal or file, by removing control characters. */
export function sanitiseText(text: string): string {
  return text
    .replace(/[\t\r\n\u2028\u2029]/g, ' ')
    .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '');
}

/** Quotes the start of some untrusted text, for use in a message. */
export const quoted = (text: string): string => `"${sanitiseText(text.slice(0, 40))}"`;

/**
 * A name reduced to what tells it from other names: `Brian's Brain` becomes `briansbrain`. Letter
 * case, spaces, quotes, the punctuation of a sentence and hyphens between words are dropped. All
 * other characters are kept, because `Conway++` and `Conway--` are not `Conway`.
 */
export function nameKey(name: string): string {
  return name
    .toLowerCase()
    .replaceAll('&', 'and')
    .replace(/[\s\p{Cf}\p{Quotation_Mark}`´_.,;:!?()]/gu, '')
    .replace(/(?<=[\p{L}\p{N}])\p{Dash}+(?=[\p{L}\p{N}])/gu, '');
}

/** Only the ASCII letters and digits of a name, for searches, where a near match is welcome. */
export const searchKey = (name: string): string => nameKey(name).replace(/[^a-z0-9]/g, '');

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `a`, `a or b`, `a, b or c`. */
export function formatList(words: readonly string[], conjunction: string): string {
  if (words.length < 2) return words.join('');
  return `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`;
}

/** `; did you mean X?` when one of the names is close to the misspelt one, else nothing. */
export function didYouMean(misspelt: string, names: readonly string[]): string {
  const wanted = searchKey(misspelt).slice(0, 60);
  const distance = (key: string): number =>
    Math.min(editDistance(wanted, key), wanted.length > 3 && key.includes(wanted) ? 2 : Infinity);
  const [nearest] = names
    .map((name) => ({ name, distance: distance(searchKey(name)) }))
    .sort((a, b) => a.distance - b.distance);
  const close = nearest && nearest.distance <= Math.max(2, wanted.length / 3);
  return close ? `; did you mean ${nearest.name}?` : '';
}
