// The panel that explains what the rule will do to the cell under the cursor.

import type { Box } from '../../../core/box';
import { centreOf } from '../../../core/geometry';
import { drawFootnote, drawFrame, hintSpans } from '../../../render/text/borders';
import type { DisplayStyle } from '../../../render/text/display-style';
import { cardBox, insideBorder, type Layout } from '../../../render/text/layout';
import { neighbourhoodLines } from '../../../render/text/rule-page';
import { PLAIN, type Surface, wrapText } from '../../../render/text/surface';
import type { Controller } from '../../controller/controller';
import { formatPoint } from '../../world/editing/areas';

const WIDTH_OVER_BOARD = 56;
/** The picture shows the cell and its neighbours. Its size is in characters. */
const PICTURE_WIDTH = 8;
const PICTURE_HEIGHT = 3;
/** A narrower panel puts its text under the picture. */
const MIN_WIDTH_FOR_COLUMNS = 30;

const linesBeside = (text: string, width: number): string[] =>
  wrapText(text, width - PICTURE_WIDTH - 3);

/**
 * Positions the panel beside the statistics or, during the guided tour, over the menu. It covers
 * part of the board only on a tiny screen.
 */
export function explanationBox(
  layout: Layout,
  { frame, cursor, viewport }: Controller,
  isTouring: boolean,
): Box {
  const text = frame.explanation?.text ?? '';
  const heightAt = (width: number): number =>
    Math.max(PICTURE_HEIGHT, linesBeside(text, width).length) + 2;
  if (isTouring && layout.menu.width > 0) return layout.menu;
  if (!isTouring && layout.stats.height > 0)
    return cardBox(layout, heightAt(cardBox(layout).width));
  const board = insideBorder(layout.board);
  const width = Math.min(WIDTH_OVER_BOARD, board.width);
  const height = Math.min(heightAt(width), board.height);
  const isCursorLow = cursor.at.y > centreOf(viewport.area).y;
  return { ...board, top: board.top + (isCursorLow ? 0 : board.height - height), width, height };
}

export function drawExplanation(
  surface: Surface,
  { frame }: Controller,
  display: DisplayStyle,
): void {
  if (!frame.explanation || !frame.view.explainAt) return;
  const { neighbourhood, text } = frame.explanation;
  const content = drawFrame(surface, display, `Cell ${formatPoint(frame.view.explainAt)}`, false);
  const picture = neighbourhoodLines(frame.world.rule, neighbourhood, display);
  picture.forEach((spans, y) => content.write(1, y, ...spans));
  const [left, top, lines] =
    surface.width < MIN_WIDTH_FOR_COLUMNS && content.height > 2 * PICTURE_HEIGHT
      ? [1, picture.length + 1, wrapText(text, content.width - 2)]
      : [PICTURE_WIDTH, 0, linesBeside(text, surface.width)];
  lines.forEach((line, y) => content.write(left, top + y, [line, PLAIN]));
  drawFootnote(surface, ...hintSpans([['e', 'close']], display));
}
