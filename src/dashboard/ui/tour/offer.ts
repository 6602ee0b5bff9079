import { lastCell } from '../../../core/geometry';
import { max } from '../../../core/numbers';
import type { DisplayStyle } from '../../../render/text/display-style';
import { BOLD, type Span, style, type Surface, widthOfSpans } from '../../../render/text/surface';
import { TOUR_KEY } from '../../commands/learn';
import type { Controller } from '../../controller/controller';

/**
 * Offers the tour at the bottom of the board until the user starts editing. It never hides a cell.
 */
export function drawTourOffer(
  board: Surface,
  { frame, cursor, viewport, world }: Controller,
  { theme }: DisplayStyle,
): void {
  if (!world.hasWorld || frame.canUndo || frame.canRedo || frame.isCarrying || cursor.selection)
    return;
  const y = board.height - 1;
  const lowest = frame.bounds ? max(lastCell(frame.bounds).y, cursor.at.y) : cursor.at.y;
  const spans: Span[] = [
    ['New here? Press ', style(theme.muted)],
    [TOUR_KEY, style(theme.key) | BOLD],
    [' for a two-minute tour', style(theme.muted)],
  ];
  const x = (board.width - widthOfSpans(spans)) >> 1;
  if (x >= 0 && lowest < viewport.cellAt(0, y - 1).y) board.write(x, y, ...spans);
}
