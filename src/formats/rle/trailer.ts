// Reads and writes the text after an RLE's final `!`: free-form comments, or a LifeViewer script.
import { formatThousands } from '../../core/numbers';
import type { Notes } from '../../core/pattern';
import { sanitiseText } from '../../core/text';
import type { LineScanner } from '../line-scanner';
import { MAX_COMMENTS, type PatternMetadata } from '../metadata';
import { isClosingMarkup } from './body';
import { isHeader } from './header';

/** Matches a comment line in which Lifeboard stores settings that RLE has no field for. */
const LIFEBOARD_LINE = /^#CLifeboard\b/;

/** Whether the start of a line looks like an RLE header or like encoded cells. */
const startsPattern = (head: string): boolean =>
  isHeader(head) || /^[\dbo]*\$[\dbo$]*!?$/.test(head);

/** `rest` is the text after the cells on their last line, which is the scanner's current line. */
export function readTrailer(rest: string, lines: LineScanner, metadata: PatternMetadata): void {
  const kept: string[] = [];
  // Text after the end of a forum's code block is not part of the file, and is dropped.
  let isInsideBlock = true;
  const keep = (text: string): void => {
    const [inside] = text.split(/\[\/code\]|<\/(?:pre|code)>|```/i, 1);
    isInsideBlock = !isClosingMarkup(text.trimStart());
    if (isInsideBlock) kept.push(sanitiseText(inside).trimEnd());
    isInsideBlock &&= inside === text;
  };
  keep(rest.trimStart());
  while (lines.next()) {
    const head = lines.head();
    if (!isClosingMarkup(head) && startsPattern(head)) {
      metadata.warn(`read only the first pattern; more cells follow at line ${lines.number}`);
      // Comments directly above the second pattern belong to it.
      while (kept.at(-1)?.startsWith('#')) kept.pop();
      break;
    }
    if (!isInsideBlock || LIFEBOARD_LINE.test(head)) continue;
    if (kept.length <= MAX_COMMENTS) keep(lines.text(lines.start));
    else
      metadata.warn(`kept only ${formatThousands(MAX_COMMENTS)} lines of the text after the cells`);
  }
  metadata.afterword = kept.slice(kept.findIndex(Boolean), kept.findLastIndex(Boolean) + 1);
}

/** The trailer's lines. Any that would be misread as cells, markup or a rule become comments. */
export function trailerLines({ afterword = [] }: Notes): string[] {
  return afterword.map(sanitiseText).map((line) => {
    const head = line.trimStart();
    return startsPattern(head) ||
      isClosingMarkup(head) ||
      LIFEBOARD_LINE.test(head) ||
      head.startsWith('@RULE')
      ? `#C ${line}`
      : line;
  });
}
