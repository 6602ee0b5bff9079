// Recognises an RLE header, such as `x = 3, y = 3, rule = B3/S23`, even in pasted text.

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
