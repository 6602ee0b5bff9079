// Describes the current paste or selection: a short summary, and a panel that predicts a paste's
// result.
import type { Box } from '../../../core/box';
import { formatSize } from '../../../core/geometry';
import { formatToWidth } from '../../../core/numbers';
import { drawFootnote, drawFrame, hintSpans } from '../../../render/text/borders';
import type { DisplayStyle } from '../../../render/text/display-style';
import { insideBorder, type Layout } from '../../../render/text/layout';
import { BOLD, PLAIN, type Span, type Surface, wrapText } from '../../../render/text/surface';
import type { Controller } from '../../controller/controller';

const HEIGHT_OVER_BOARD = 4;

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

/** The panel covers the statistics pane if there is one, so that it hides no cells. */
export function pastePreviewBox({ stats, board }: Layout): Box {
  if (stats.height > 0) return stats;
  const content = insideBorder(board);
  return {
    ...content,
    top: content.top + content.height - HEIGHT_OVER_BOARD,
    height: HEIGHT_OVER_BOARD,
  };
}

export function drawPastePreview(
  surface: Surface,
  { pastePreview }: Controller,
  display: DisplayStyle,
): void {
  if (!pastePreview.lines) return;
  const content = drawFrame(surface, display, 'If it lands here', false).inset(1, 0);
  pastePreview.lines
    .flatMap((text, index) =>
      wrapText(text, content.width).map((line): Span => [line, index ? PLAIN : PLAIN | BOLD]),
    )
    .forEach((span, y) => content.write(0, y, span));
  drawFootnote(
    surface,
    ...hintSpans(
      [
        ['.', 'advance'],
        ['u', 'back'],
        ['< >', 'turn'],
        ['| _', 'flip'],
        ['i', 'close'],
      ],
      display,
    ),
  );
}
