// A rule's sentences, laid out with their before-and-after pictures.
import type { Neighbourhood } from '../../core/neighbourhood';
import { EMPTY, type Rule } from '../../core/rule';
import type { RuleSentence } from '../../rules/family';
import { colourOf, type DisplayStyle } from './display-style';
import { BOLD, PLAIN, type Span, style, widthOfSpans, wrapped } from './surface';

type Lines = Span[][];
type Example = NonNullable<RuleSentence['example']>;

const GAP = 3;
/** With less room than this beside a picture, the words stand alone. */
const MIN_TEXT_WIDTH = 16;

const blank = (width: number): Span => [' '.repeat(Math.max(0, width)), PLAIN];

const sign = (text: string, { theme }: DisplayStyle): Span => [text, style(theme.muted)];

function cellSpan(rule: Rule, index: number, { theme }: DisplayStyle): Span {
  const state = rule.states[index];
  if (index === EMPTY) return ['·', style(theme.muted)];
  const symbol = state.role === 'life' ? '■' : state.role === 'dying' ? '░' : state.symbol || '■';
  return [symbol, style(colourOf(rule, state, theme)) | BOLD];
}

/** A square of cells, with the middle one in brackets. */
export function neighbourhoodLines(rule: Rule, cells: Neighbourhood, look: DisplayStyle): Lines {
  const side = Math.sqrt(cells.length);
  const middle = side >> 1;
  return Array.from({ length: side }, (_, y) => {
    const row = cells.slice(y * side, (y + 1) * side).map((state) => cellSpan(rule, state, look));
    const gaps = y === middle ? { [middle]: '[', [middle + 1]: ']' } : {};
    return row.flatMap((cell, x) => (x > 0 ? [sign(gaps[x] ?? ' ', look), cell] : [cell]));
  });
}

function picture(rule: Rule, { before, after }: Example, look: DisplayStyle): Lines {
  const lines = neighbourhoodLines(rule, before, look);
  lines[lines.length >> 1].push(sign(' → [', look), cellSpan(rule, after, look), sign(']', look));
  return lines;
}

/** `right` starts at a column, and the shorter of the two is centred on the other. */
function beside(left: Lines, column: number, right: Lines): Lines {
  const rows = Math.max(left.length, right.length);
  const rowOf = (lines: Lines, y: number): Span[] => lines[y - ((rows - lines.length) >> 1)] ?? [];
  return Array.from({ length: rows }, (_, y) => {
    const start = rowOf(left, y);
    return [...start, blank(column - widthOfSpans(start)), ...rowOf(right, y)];
  });
}

function block(
  rule: Rule,
  { text, example }: RuleSentence,
  width: number,
  look: DisplayStyle,
): Lines {
  const words = (room: number): Lines => wrapped(text, room).map((line) => [[line, PLAIN]]);
  const drawn = example ? picture(rule, example, look) : [];
  const column = Math.max(...drawn.map(widthOfSpans)) + 2;
  if (!example || width - column < MIN_TEXT_WIDTH) return words(width);
  return beside(drawn, column, words(width - column));
}

/** Pictures go two abreast, in reading order, if all are 3x3 and their sentences are short enough. */
export function rulePage(
  rule: Rule,
  sentences: readonly RuleSentence[],
  width: number,
  look: DisplayStyle,
): Lines {
  const half = (width - GAP) >> 1;
  const isPaired = sentences.every(
    (one) =>
      !one.example ||
      (half >= 30 && one.example.before.length <= 9 && block(rule, one, half, look).length <= 3),
  );
  const lines: Lines = [];
  for (let n = 0; n < sentences.length; n++) {
    const [sentence, next] = [sentences[n], sentences[n + 1]];
    if (n > 0 && (sentence.example || sentences[n - 1].example)) lines.push([]);
    if (isPaired && sentence.example && next?.example) {
      lines.push(
        ...beside(block(rule, sentence, half, look), half + GAP, block(rule, next, half, look)),
      );
      n++;
    } else lines.push(...block(rule, sentence, width, look));
  }
  return lines;
}
