// Describes the current paste or selection: a short summary, and a panel that predicts a paste's
// result.
import { formatSize } from '../../../core/geometry';
import { formatToWidth } from '../../../core/numbers';
import { drawFrame, type Hint } from '../../../render/text/borders';
import { BOLD, PLAIN, type Span, wrapText } from '../../../render/text/surface';
import type { Controller } from '../../controller/controller';
import { type DockedPanel, drawHintRows } from './dock';

const MIN_WIDTH = 30;
const HINTS: readonly Hint[] = [
  ['.', 'advance'],
  ['u', 'back'],
  ['< >', 'turn'],
  ['| _', 'flip'],
  ['@', 'find a place'],
  ['i', 'close'],
];

const cellsText = (count: bigint): string =>
  `${formatToWidth(count, 9)} cell${count === 1n ? '' : 's'}`;

/**
 * Returns a summary such as `12x9, 36 cells` or `3x3 paste +2, xor`, or null if there is nothing to
 * describe.
 */
export function selectionSummary({ frame, cursor, editor }: Controller): string | null {
  const { paste, selectedPopulation } = frame;
  if (paste) {
    const age = paste.age > 0n ? ` +${formatToWidth(paste.age, 7)}` : '';
    return `${formatSize(paste.frame)} paste${age}, ${editor.pasteMode}`;
  }
  if (!cursor.selection) return null;
  return `${formatSize(cursor.selection.rect)}${selectedPopulation === null ? '' : `, ${cellsText(selectedPopulation)}`}`;
}

export function pastePreviewPanel({ pastePreview }: Controller): DockedPanel {
  return {
    minWidth: MIN_WIDTH,
    isOpen: () => pastePreview.lines !== null,
    draw(surface, display): void {
      const content = drawFrame(surface, display, 'If it lands here', false).inset(1, 0);
      const lines = (pastePreview.lines ?? []).flatMap((text, index) =>
        wrapText(text, content.width).map((line): Span => [line, index ? PLAIN : PLAIN | BOLD]),
      );
      lines.forEach((span, y) => content.write(0, y, span));
      drawHintRows(content, HINTS, lines.length, display);
    },
  };
}
