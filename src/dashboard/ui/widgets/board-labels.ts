// Draws the text on the board's border: the title, the cursor position, and the zoom or selection.
import { basename } from 'node:path';
import { edgesName } from '../../../core/board';
import { formatSize } from '../../../core/geometry';
import { searchKey } from '../../../core/text';
import { drawFootnote, drawTitle, hintSpans } from '../../../render/text/borders';
import type { DisplayStyle } from '../../../render/text/display-style';
import { widthOf } from '../../../render/text/glyphs';
import {
  PLAIN,
  style,
  type Surface,
  truncate,
  truncateMiddle,
  widthOfSpans,
} from '../../../render/text/surface';
import { ruleTitle } from '../../../rules/registry';
import { otherGameName, SWITCH_KEY } from '../../commands/games';
import type { Controller } from '../../controller/controller';
import { formatPoint } from '../../world/editing/areas';
import type { Frame } from '../../world/frame';
import { selectionSummary } from './paste-preview-panel';

const SEPARATOR = ' · ';
/** A name is never shortened below this width to make room for the rule and the board size. */
const MIN_NAME_WIDTH = 16;

/**
 * Builds a title such as `gun.rle* · Life B3/S23 · 56x26 wrap`, where the star means unsaved edits.
 */
function titleOf({ world, notes, file, isUnsaved }: Frame, maxWidth: number): string {
  const { rule, board } = world;
  const shape = `${board ? `${formatSize(board)} ` : ''}${edgesName(board)}`;
  const details = ruleTitle(rule) + SEPARATOR + shape;
  const star = isUnsaved ? '*' : '';
  const nameWidth = Math.max(MIN_NAME_WIDTH, maxWidth - widthOf(star + SEPARATOR + details));
  const name = notes.name || (isUnsaved ? 'Untitled' : '');
  if (!file) return name ? truncate(name, nameWidth) + star + SEPARATOR + details : details;
  const fileName = truncateMiddle(basename(file), nameWidth);
  const differsFromFileName =
    !!notes.name && !searchKey(fileName).startsWith(searchKey(name) || name);
  const hasRoom = widthOf(fileName + SEPARATOR + name) <= nameWidth;
  return [fileName + star, ...(differsFromFileName && hasRoom ? [name] : []), details].join(
    SEPARATOR,
  );
}

export function drawBoardLabels(
  surface: Surface,
  controller: Controller,
  display: DisplayStyle,
  hasFocus: boolean,
): void {
  const { frame, viewport, cursor } = controller;
  const { width, height } = surface;
  const muted = style(display.theme.muted);
  const title = titleOf(frame, width - 6);
  drawTitle(surface, display, title, hasFocus);
  const switchHint = hintSpans([[SWITCH_KEY, otherGameName(controller)]], display);
  const x = width - widthOfSpans(switchHint) - 4;
  if (x > widthOf(title) + 4) surface.write(x, 0, [' ', PLAIN], ...switchHint, [' ', PLAIN]);

  const summary = selectionSummary(controller);
  const view =
    summary ?? `${viewport.isFollowing ? `following${SEPARATOR}` : ''}zoom ${viewport.zoomText}`;
  const position = truncate(`cursor ${formatPoint(cursor.at)}`, width - view.length - 9);
  if (position.length > 1) surface.write(2, height - 1, [` ${position} `, muted]);
  drawFootnote(surface, [view, summary ? style(display.theme.key) : muted]);
}
