// Lays out the sentences that explain a rule, each beside its before-and-after picture.
import type { Neighbourhood } from '../../core/neighbourhood';
import { EMPTY, type Rule } from '../../core/rule';
import type { RuleSentence } from '../../rules/family';
import { colourOf } from '../state-colours';
import type { DisplayStyle } from './display-style';
import { BOLD, PLAIN, type Span, style, widthOfSpans, wrapText } from './surface';

type Lines = Span[][];
type Example = NonNullable<RuleSentence['example']>;
type Drawings = NonNullable<RuleSentence['drawings']>;

const GAP = 3;
/** A 3x3 neighbourhood is five columns wide, and a gap follows it. */
const DRAWING_PITCH = 5 + GAP;
/** A picture is left out if it would leave fewer columns than this for its sentence. */
const MIN_TEXT_WIDTH = 16;

const blank = (width: number): Span => [' '.repeat(Math.max(0, width)), PLAIN];

const punctuation = (text: string, { theme }: DisplayStyle): Span => [text, style(theme.muted)];

function cellSpan(rule: Rule, index: number, { theme }: DisplayStyle): Span {
  const state = rule.states[index];
  if (index === EMPTY) return ['·', style(theme.muted)];
  const symbol = state.role === 'life' ? '■' : state.role === 'dying' ? '░' : state.symbol || '■';
  return [symbol, style(colourOf(rule, state, theme)) | BOLD];
}

/** Draws a neighbourhood as a square of cells, with the centre cell in brackets. */
export function neighbourhoodLines(rule: Rule, cells: Neighbourhood, display: DisplayStyle): Lines {
  const side = Math.sqrt(cells.length);
  const middle = side >> 1;
  return Array.from({ length: side }, (_, y) => {
    const row = cells
      .slice(y * side, (y + 1) * side)
      .map((state) => cellSpan(rule, state, display));
    const gaps = y === middle ? { [middle]: '[', [middle + 1]: ']' } : {};
    return row.flatMap((cell, x) =>
      x > 0 ? [punctuation(gaps[x] ?? ' ', display), cell] : [cell],
    );
  });
}

function picture(rule: Rule, { before, after }: Example, display: DisplayStyle): Lines {
  const lines = neighbourhoodLines(rule, before, display);
  lines[lines.length >> 1].push(
    punctuation(' → [', display),
    cellSpan(rule, after, display),
    punctuation(']', display),
  );
  return lines;
}

/**
 * Joins two blocks side by side, with `right` starting at `column`. The shorter is centred
 * vertically.
 */
function beside(left: Lines, column: number, right: Lines): Lines {
  const rows = Math.max(left.length, right.length);
  const rowOf = (lines: Lines, y: number): Span[] => lines[y - ((rows - lines.length) >> 1)] ?? [];
  return Array.from({ length: rows }, (_, y) => {
    const start = rowOf(left, y);
    return [...start, blank(column - widthOfSpans(start)), ...rowOf(right, y)];
  });
}

/** Draws labelled neighbourhoods side by side, in as many rows as the width needs. */
function drawingRows(rule: Rule, drawings: Drawings, width: number, display: DisplayStyle): Lines {
  const perRow = Math.max(1, Math.floor((width + GAP) / DRAWING_PITCH));
  const lines: Lines = [];
  for (let first = 0; first < drawings.length; first += perRow) {
    const row = drawings
      .slice(first, first + perRow)
      .map(({ label, cells }): Lines => [
        [[label, PLAIN | BOLD]],
        ...neighbourhoodLines(rule, cells, display),
      ]);
    lines.push(...row.reduce((left, right, n) => beside(left, n * DRAWING_PITCH, right)));
  }
  return lines;
}

function block(
  rule: Rule,
  { text, example, drawings }: RuleSentence,
  width: number,
  display: DisplayStyle,
): Lines {
  const words = (textWidth: number): Lines =>
    wrapText(text, textWidth).map((line) => [[line, PLAIN]]);
  if (drawings) return [...words(width), ...drawingRows(rule, drawings, width, display)];
  const drawn = example ? picture(rule, example, display) : [];
  const column = Math.max(...drawn.map(widthOfSpans)) + 2;
  if (!example || width - column < MIN_TEXT_WIDTH) return words(width);
  return beside(drawn, column, words(width - column));
}

/**
 * Lays out the page. It has two columns if all the pictures are 3x3 and their sentences are short.
 */
export function rulePage(
  rule: Rule,
  sentences: readonly RuleSentence[],
  width: number,
  display: DisplayStyle,
): Lines {
  const half = (width - GAP) >> 1;
  const hasTwoColumns = sentences.every(
    (one) =>
      !one.example ||
      (half >= 30 && one.example.before.length <= 9 && block(rule, one, half, display).length <= 3),
  );
  const lines: Lines = [];
  for (let n = 0; n < sentences.length; n++) {
    const sentence = sentences[n];
    const next = sentences[n + 1];
    if (n > 0 && [sentence, sentences[n - 1]].some((one) => one.example ?? one.drawings))
      lines.push([]);
    if (hasTwoColumns && sentence.example && next?.example) {
      lines.push(
        ...beside(
          block(rule, sentence, half, display),
          half + GAP,
          block(rule, next, half, display),
        ),
      );
      n++;
    } else lines.push(...block(rule, sentence, width, display));
  }
  return lines;
}
