// The panel that explains what the rule will do to the cell under the cursor.

import { drawFootnote, drawFrame, hintSpans } from '../../../render/text/borders';
import type { DisplayStyle } from '../../../render/text/display-style';
import { neighbourhoodLines } from '../../../render/text/rule-page';
import { PLAIN, type Surface, widthOfSpans, wrapText } from '../../../render/text/surface';
import type { Controller } from '../../controller/controller';
import { formatPoint } from '../../world/editing/areas';
import type { DockedPanel } from './dock';

/** This is the menu's width, so that the board need not change when the panel takes its place. */
const MIN_WIDTH = 22;
/** There is much more to say about a creature. */
const CREATURE_WIDTH = 34;

export function explanationPanel(controller: Controller): DockedPanel {
  return {
    get minWidth(): number {
      return controller.frame.world.rule.hasAttributes ? CREATURE_WIDTH : MIN_WIDTH;
    },
    isOpen: () => controller.isOn('explanation'),
    draw: (surface, display) => drawExplanation(surface, controller, display),
  };
}

function drawExplanation(
  surface: Surface,
  { frame, cursor }: Controller,
  display: DisplayStyle,
): void {
  const title = `Cell ${formatPoint(frame.view.explainAt ?? cursor.at)}`;
  const content = drawFrame(surface, display, title, false).inset(1, 0);
  drawFootnote(surface, ...hintSpans([['e', 'close']], display));
  if (!frame.explanation) return;
  const { neighbourhood, text } = frame.explanation;
  const picture = neighbourhoodLines(frame.world.rule, neighbourhood, display);
  const wrapped = (width: number): string[] =>
    text.split('\n').flatMap((paragraph) => wrapText(paragraph, width));
  // The text goes under the picture of the cell and its neighbours or, in a short panel, beside it.
  // If it fits in neither place, the picture is left out.
  const places = [
    [0, picture.length + 1],
    [widthOfSpans(picture[0]) + 2, 0],
  ];
  const place = places.find(([x, y]) => y + wrapped(content.width - x).length <= content.height);
  if (place) picture.forEach((spans, y) => content.write(0, y, ...spans));
  const [left, top] = place ?? [0, 0];
  const lines = wrapped(content.width - left);
  if (lines.length > content.height) lines[content.height - 1] = '… E shows all the rules';
  lines.forEach((line, y) => content.write(left, top + y, [line, PLAIN]));
}
