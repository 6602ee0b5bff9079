// Recognises an RLE header, such as `x = 3, y = 3, rule = B3/S23`, even in pasted text.

/** Markup that a forum or an email program puts before the first line of a pattern. */
const MARKUP = /^(?:[>\s`]|\[code\]|<pre>|<code>|code: select all)*/i;
/**
 * Text before a header on the same line. It must be skipped, or the header's rule would be lost.
 */
const LEAD_IN = /^[^#!]*?(?:[:`>]|\[code\]) *(?=x *= *\d+ *, *y *= *\d+ *, *rule *=)/i;

export const markupLength = (head: string): number =>
  ((LEAD_IN.exec(head) ?? MARKUP.exec(head)) as string[])[0].length;

export function isHeader(head: string): boolean {
  return /^x\s*=\s*-?\d+\s*($|[,;]|y\s*=)/i.test(head.slice(markupLength(head)));
}
