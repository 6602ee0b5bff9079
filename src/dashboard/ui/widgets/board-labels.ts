// What is written on the board's border.
import { basename } from 'node:path';
import { edgesName } from '../../../core/board';
import { formatSize } from '../../../core/geometry';
import { searchKey } from '../../../core/text';
import { drawFootnote, drawTitle, hintSpans } from '../../../render/text/borders';
import type { DisplayStyle } from '../../../render/text/display-style';
import { widthOf } from '../../../render/text/glyphs';
import {
  elided,
  PLAIN,
  shortened,
  style,
  type Surface,
  widthOfSpans,
} from '../../../render/text/surface';
import { ruleTitle } from '../../../rules/title';
import { otherGame, SWITCH_KEY } from '../../commands/games';
import type { Controller } from '../../controller/controller';
import { pointText } from '../../world/editing/areas';
import type { Frame } from '../../world/frame';
import { selectionSummary } from './paste-preview-panel';

const SEPARATOR = ' · ';
/** A name is cut no shorter than this for the sake of the facts that follow it. */
const SHORTEST_NAME = 16;

/** `gun.rle* · Life B3/S23 · 56x26 wrap`, where the star marks unsaved edits. */
function titleOf({ world, notes, file, isUnsaved }: Frame, room: number): string {
  const { rule, board } = world;
  const shape = `${board ? `${formatSize(board)} ` : ''}${edgesName(board)}`;
  const facts = ruleTitle(rule) + SEPARATOR + shape;
  const mark = isUnsaved ? '*' : '';
  const nameRoom = Math.max(SHORTEST_NAME, room - widthOf(mark + SEPARATOR + facts));
  const own = notes.name || (isUnsaved ? 'Untitled' : '');
  if (!file) return own ? shortened(own, nameRoom) + mark + SEPARATOR + facts : facts;
  const fileName = elided(basename(file), nameRoom);
  const addsSomething = !!notes.name && !searchKey(fileName).startsWith(searchKey(own) || own);
  const hasRoom = widthOf(fileName + SEPARATOR + own) <= nameRoom;
  return [fileName + mark, ...(addsSomething && hasRoom ? [own] : []), facts].join(SEPARATOR);
}

export function drawBoardLabels(
  surface: Surface,
  controller: Controller,
  look: DisplayStyle,
  hasFocus: boolean,
): void {
  const { frame, viewport, cursor } = controller;
  const { width, height } = surface;
  const muted = style(look.theme.muted);
  const title = titleOf(frame, width - 6);
  drawTitle(surface, look, title, hasFocus);
  const offer = hintSpans([[SWITCH_KEY, otherGame(frame)]], look);
  const x = width - widthOfSpans(offer) - 4;
  if (x > widthOf(title) + 4) surface.write(x, 0, [' ', PLAIN], ...offer, [' ', PLAIN]);

  const hand = selectionSummary(controller);
  const view =
    hand ?? `${viewport.follows ? `following${SEPARATOR}` : ''}zoom ${viewport.zoomText}`;
  const place = shortened(`cursor ${pointText(cursor.at)}`, width - view.length - 9);
  if (place.length > 1) surface.write(2, height - 1, [` ${place} `, muted]);
  drawFootnote(surface, [view, hand ? style(look.theme.key) : muted]);
}
