// What follows the `!` of an RLE: remarks, or a script for LifeViewer.
import { formatThousands } from '../../core/numbers';
import type { Notes } from '../../core/pattern';
import { sanitiseText } from '../../core/text';
import type { LineScanner } from '../line-scanner';
import { MAX_COMMENTS, type PatternMetadata } from '../metadata';
import { isClosingMarkup } from './body';
import { isHeader } from './header';

const OWN_LINE = /^#CLifeboard\b/;

const startsPattern = (head: string): boolean =>
  isHeader(head) || /^[\dbo]*\$[\dbo$]*!?$/.test(head);

/** `rest` is what follows the cells on their last line, which is where `lines` stands. */
export function readTrailer(rest: string, lines: LineScanner, heading: PatternMetadata): void {
  const kept: string[] = [];
  // The end of a forum's code box is the end of the file that it holds.
  let isOpen = true;
  const keep = (text: string): void => {
    const [inside] = text.split(/\[\/code\]|<\/(?:pre|code)>|```/i, 1);
    isOpen = !isClosingMarkup(text.trimStart());
    if (isOpen) kept.push(sanitiseText(inside).trimEnd());
    isOpen &&= inside === text;
  };
  keep(rest.trimStart());
  while (lines.next()) {
    const head = lines.head();
    if (!isClosingMarkup(head) && startsPattern(head)) {
      heading.warn(`read only the first pattern; more cells follow at line ${lines.number}`);
      // The lines just above them are their own heading.
      while (kept.at(-1)?.startsWith('#')) kept.pop();
      break;
    }
    if (!isOpen || OWN_LINE.test(head)) continue;
    if (kept.length <= MAX_COMMENTS) keep(lines.text(lines.start));
    else
      heading.warn(`kept only ${formatThousands(MAX_COMMENTS)} lines of the text after the cells`);
  }
  heading.afterword = kept.slice(kept.findIndex(Boolean), kept.findLastIndex(Boolean) + 1);
}

/** A line that a reader would not take for plain text is written as a comment. */
export function trailerLines({ afterword = [] }: Notes): string[] {
  return afterword.map(sanitiseText).map((line) => {
    const head = line.trimStart();
    return startsPattern(head) ||
      isClosingMarkup(head) ||
      OWN_LINE.test(head) ||
      head.startsWith('@RULE')
      ? `#C ${line}`
      : line;
  });
}
