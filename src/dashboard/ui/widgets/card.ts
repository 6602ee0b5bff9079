// A card is a panel of instructions that takes the plot's place. The tour shows its lessons on
// one, and a puzzle its goal.
import { drawFootnote, drawFrame, type Hint, hintSpans } from '../../../render/text/borders';
import type { DisplayStyle } from '../../../render/text/display-style';
import {
  BOLD,
  PLAIN,
  type Span,
  style,
  type Surface,
  wrapText,
} from '../../../render/text/surface';

export interface Paragraph {
  readonly text: string;
  readonly colour?: 'good' | 'error' | 'key' | 'muted';
}

export interface Card {
  readonly title: string;
  readonly paragraphs: readonly Paragraph[];
  /** The keys for the task, shown under the text. */
  readonly keys: readonly Hint[];
  /** The keys that leave or skip the task, shown in the border. */
  readonly footnote: readonly Hint[];
}

const MAX_TEXT_WIDTH = 72;
const USUAL_HEIGHT = 8;
/** The border takes two rows and the keys one. Each side has a column of border and one of margin. */
const OTHER_ROWS = 3;
const OTHER_COLUMNS = 4;

const linesOf = ({ paragraphs }: Card, cardWidth: number): Paragraph[] =>
  paragraphs.flatMap(({ text, colour }) => {
    const width = Math.max(1, Math.min(MAX_TEXT_WIDTH, cardWidth - OTHER_COLUMNS));
    return text ? wrapText(text, width).map((line) => ({ text: line, colour })) : [];
  });

/** A card grows for a long text, but to no more than twice its usual height. */
export const cardHeight = (card: Card, width: number): number =>
  Math.min(2 * USUAL_HEIGHT, Math.max(USUAL_HEIGHT, linesOf(card, width).length + OTHER_ROWS));

export function drawCard(surface: Surface, card: Card, display: DisplayStyle): void {
  const content = drawFrame(surface, display, card.title, true).inset(1, 0);
  const lines = linesOf(card, surface.width).map(({ text, colour }): Span => {
    const weight = colour === 'good' || colour === 'error' ? BOLD : 0;
    return [text, colour ? style(display.theme[colour]) | weight : PLAIN];
  });
  const top = Math.max(0, (content.height - lines.length - 2) >> 1);
  const keysRow = Math.min(top + lines.length + 1, content.height - 1);
  lines.slice(0, keysRow).forEach((line, y) => content.write(0, top + y, line));
  content.write(0, keysRow, ...hintSpans(card.keys, display));
  drawFootnote(surface, ...hintSpans(card.footnote, display));
}
